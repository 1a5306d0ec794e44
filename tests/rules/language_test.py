"""Runs each file of language/ with both interpreters, and holds it to its own comments.

usage: language_test.py BIOTOPE-CLI [FILE...]

    # flags: --steps 5         More flags; by default one step on a torus of 10 by 10.
    # expect: a.v_mean == 7    A Python expression over the statistics at the end.
    ...  # fault: some words   The run stops at this line, with those words and exit status 1.
    ...  # refused: words      The same before anything runs, with status 2.
    ...  # warning: words      It runs, and says this of the line.
"""

import json
import math
import re
import subprocess
import sys
import unittest
from pathlib import Path
from types import SimpleNamespace

CLI = sys.argv[1]
FILES = [*map(Path, sys.argv[2:])] or sorted((Path(__file__).parent / "language").glob("*/*.rules"))
USUAL = {"--steps": "1", "world.width": "10", "world.height": "10", "world.shape": "torus"}
ONE_BY_ONE = ["--simd=scalar", "--threads=1"]


def flags_of(text):
    own = " ".join(re.findall(r"^# flags: (.*)", text, re.MULTILINE))
    usual = [
        f"{key}={value}" if key.startswith("--") else f"--set={key}={value}"
        for key, value in USUAL.items()
        if key not in own
    ]
    return usual + own.split()


def statistics_of(summary):
    populations = {}
    for key, value in summary["stats"].items():
        population, name = key.split(".")
        setattr(populations.setdefault(population, SimpleNamespace()), name, value)
    return populations


class Language(unittest.TestCase):
    def check(self, path):
        text = path.read_text()
        expectations = re.findall(r"^# expect: (.*)", text, re.MULTILINE)
        messages = [
            (number, *found.groups())
            for number, line in enumerate(text.splitlines(), 1)
            if (found := re.search(r"# (fault|refused|warning): (.*)", line))
        ]
        self.assertTrue(expectations or messages, "it expects nothing")
        command = [CLI, "run", path, "--json", *flags_of(text)]
        done, alone, plain = (
            subprocess.run(command + more, capture_output=True, text=True)
            for more in ([], ONE_BY_ONE, [*ONE_BY_ONE, "--rules-engine=interpreter"])
        )
        self.assertEqual(done.stderr, plain.stderr)
        self.assertEqual(alone.stderr, plain.stderr)
        if done.stdout:
            self.assertEqual(json.loads(alone.stdout)["hash"], json.loads(plain.stdout)["hash"])
        kinds = {kind for _, kind, _ in messages}
        status = 2 * ("refused" in kinds) + ("fault" in kinds)
        self.assertEqual(done.returncode, status, done.stderr)
        # A message quotes its line, and so the very words that are looked for.
        said = [line for line in done.stderr.splitlines() if not line.startswith(" ")]
        self.assertEqual(len(said), len(messages), done.stderr)
        for line, (number, _, words) in zip(said, messages, strict=True):
            self.assertIn(f"{path.name}:{number}:", line)
            self.assertIn(words, line)
        if done.returncode == 0:
            summary = json.loads(done.stdout)
            self.assertEqual(summary["hash"], json.loads(plain.stdout)["hash"])
            for expectation in expectations:
                holds = eval(expectation, vars(math) | statistics_of(summary))
                self.assertTrue(holds, f"{expectation}, but {summary['stats']}")

    def test_files(self):
        self.assertTrue(FILES)
        for path in FILES:
            with self.subTest(f"{path.parent.name}/{path.name}"):
                self.check(path)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
