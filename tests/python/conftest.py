"""CTest sets PYTHONPATH and BIOTOPE_CLI."""

import json
import os
import subprocess

import pytest


class Cli:
    """Runs biotope-cli in the test's own folder."""

    def __call__(self, *words, status=0):
        done = subprocess.run(
            [os.environ["BIOTOPE_CLI"], *map(str, words)], capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        return done.stdout if status == 0 else done.stderr

    def run(self, *words):
        return json.loads(self("run", *words, "--json"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli():
    return Cli()
