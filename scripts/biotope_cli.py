"""Runs build/bin/biotope-cli for the other scripts, and reads what it writes."""

import csv
import json
import os
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "build/bin"
CLI = PROGRAMS / "biotope-cli"

Table = list[dict[str, float]]
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def cli(*words: object) -> bytes:
    return subprocess.run([CLI, *map(str, words)], check=True, stdout=subprocess.PIPE).stdout


def summary(*words: object) -> dict[str, Any]:
    """Of a run or a contest on one thread."""
    return dict(json.loads(cli(*words, "--threads=1", "--json")))


def read_table(path: Path) -> Table:
    """Every column but the hash."""
    with path.open(newline="") as file:
        rows = csv.DictReader(file)
        return [
            {key: float(cell or "nan") for key, cell in row.items() if key != "hash"}
            for row in rows
        ]


def side_by_side(work: Callable[[Item], Outcome], items: Iterable[Item]) -> list[Outcome]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, items))
