"""The README's examples run in their order. usage: readme_test.py BUILD-FOLDER [--from-clean]

They run in a folder of their own. With --from-clean, that is a fresh clone, which scripts/run
builds.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, FROM_CLEAN = Path(sys.argv[1]).resolve(), "--from-clean" in sys.argv


def shell(line, folder):
    print("$", line, flush=True)
    headless = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    subprocess.run(["sh", "-ec", line], cwd=folder, env=headless, check=True)


def start(source, folder):
    if FROM_CLEAN:
        shell(f"scripts/run {source}", folder)
    else:
        shell(f"build/bin/biotope-cli run {source} --steps 60", folder)


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    if FROM_CLEAN:
        subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    else:
        (folder / "build").symlink_to(BUILD)
    readme = (ROOT / "README.md").read_text()
    setup, rules, python, commands = re.findall(r"```\w+\n(.*?)```", readme, re.DOTALL)

    assert setup.startswith("scripts/run")
    start("evolution", folder)
    (folder / "moth.rules").write_text(rules)
    start("moth.rules", folder)
    (folder / "example.py").write_text(python)
    shell(re.search(r"`(PYTHONPATH=.*?)`", readme)[1] + " -B example.py", folder)
    # The whole sweep takes a minute, which only the run from clean can spare.
    shell(commands if FROM_CLEAN else re.sub(r"--steps \d+", "--steps 60", commands), folder)
    assert all((folder / made).stat().st_size > 0 for made in ("pond.csv", "pond.png", "cost.csv"))
