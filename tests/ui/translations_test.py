"""Every string that a user can see is translated. usage: translations_test.py LUPDATE"""

import os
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
    """What the program fills in or reads: placeholders, keys, file patterns and the accelerator."""
    return sorted(re.findall(r"%\d|\*\.\w+|;;|&(?=\w)|\{[\w.@]+\}", text))


class Translations(unittest.TestCase):
    def test_nothing_is_untranslated(self):
        with tempfile.TemporaryDirectory() as folder:
            files = [shutil.copy(path, folder) for path in (ROOT / "translations").glob("*.ts")]
            self.assertEqual(len(files), 3)
            script = [sys.executable, ROOT / "scripts/translations", *files]
            subprocess.run(script, check=True, env=os.environ | {"LUPDATE": LUPDATE})
            for file in files:
                messages = list(ElementTree.parse(file).iter("message"))
                self.assertGreater(len(messages), 500)
                for message in messages:
                    source, translation = message.findtext("source"), message.find("translation")
                    with self.subTest(file=Path(file).name, source=source):
                        self.assertIsNone(translation.get("type"))
                        self.assertTrue(translation.text)
                        self.assertEqual(marks(translation.text), marks(source))

    def test_lessons_call_buttons_and_sliders_by_their_own_words(self):
        for file in (ROOT / "translations").glob("*.ts"):
            known = {}
            for context in ElementTree.parse(file).iter("context"):
                for message in context.iter("message"):
                    known.setdefault(message.findtext("source"), set()).add(
                        message.findtext("translation")
                    )
            pages = [source for source in known if "\n\n" in source and "**" in source]
            self.assertGreater(len(pages), 25)
            for page in pages:
                (translation,) = known[page]
                for word in set(re.findall(r"\*\*([A-Z].*?)\*\*", page)) & set(known):
                    with self.subTest(file=file.name, word=word):
                        self.assertTrue(any(f"**{own}**" in translation for own in known[word]))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
