"""Every string that a user can see is translated. usage: translations_test.py LUPDATE"""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
LUPDATE = sys.argv[1]


def marks(text):
    """What the program fills in or reads: placeholders, file patterns and the accelerator."""
    return sorted(re.findall(r"%\d|\*\.\w+|;;|&(?=\w)", text))


class Translations(unittest.TestCase):
    def test_nothing_is_untranslated(self):
        with tempfile.TemporaryDirectory() as folder:
            files = [shutil.copy(path, folder) for path in (ROOT / "translations").glob("*.ts")]
            self.assertEqual(len(files), 3)
            sources = [ROOT / "core", ROOT / "ui", "-I", ROOT, "-tr-function-alias", "tr+=mark"]
            subprocess.run(
                [LUPDATE, "-silent", "-no-obsolete", *sources, "-ts", *files], check=True
            )
            for file in files:
                messages = list(ElementTree.parse(file).iter("message"))
                self.assertGreater(len(messages), 500)
                for message in messages:
                    source, translation = message.findtext("source"), message.find("translation")
                    with self.subTest(file=Path(file).name, source=source):
                        self.assertIsNone(translation.get("type"))
                        self.assertTrue(translation.text)
                        self.assertEqual(marks(translation.text), marks(source))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
