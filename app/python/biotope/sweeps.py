"""Many runs side by side."""

import json
import os
import pathlib
from collections.abc import Iterable, Mapping

from biotope import _arguments, _core, _frames
from biotope._arguments import Path, Settings, Value
from biotope._frames import Frame
from biotope.errors import InputError


def sweep(
    source: Path | None = None,
    *,
    vary: Mapping[str, Iterable[Value]] | None = None,
    design: "Frame | Mapping[str, Iterable[Value]] | Path | None" = None,
    seeds: int | range = 1,
    steps: int | None = None,
    every: int | None = None,
    average: tuple[int, int] | None = None,
    until: str | Iterable[str] | None = None,
    set: Settings | None = None,
    at: Mapping[int, Settings] | None = None,
    rules: str | None = None,
    scenario: str | None = None,
    rewind: int | None = None,
    measure: str | Iterable[str] | None = None,
    threads: int | None = None,
) -> Frame:
    """Runs each setting with each seed, and returns the table that `biotope-cli sweep` writes.

    vary: some values for each key. Every combination is a setting.
    design: a frame, or a CSV file, with a column for each key and a row for each setting.
    seeds: N for the seeds 1 to N, or a range.
    steps: by default 600, or any number with `until`.
    every: also gives a row at each multiple of so many steps.
    average: the first and the last step over which to average each statistic.
    rewind: an earlier step of a snapshot's run, to begin at.

    The rest are as for a `World`. The frame's `attrs` say how it was made.
    """
    table, note, warnings = _core.sweep(
        _arguments.source(source, rules, scenario, None, set, at, rewind),
        [f"{key}={_listed(values)}" for key, values in (vary or {}).items()],
        _design(design),
        _seeds(seeds),
        None if steps is None else _arguments.whole("steps", steps, 0),
        0 if every is None else _arguments.whole("every", every, 1),
        _arguments.texts(until),
        _arguments.texts(measure),
        None if average is None else ":".join(map(str, average)),
        _arguments.threads(threads),
    )
    _arguments.warn(warnings)
    runs = _frames.of_table(table, {"hash": str})
    runs.attrs = json.loads(note)
    return runs


def _listed(values: Iterable[Value]) -> str:
    return values if isinstance(values, str) else ",".join(map(str, values))


def _seeds(seeds: int | range) -> str:
    if not isinstance(seeds, range):
        return str(seeds)
    if seeds.step != 1 or not seeds:
        raise InputError(f"seeds must be consecutive and at least one, not {seeds}")
    return f"{seeds[0]}:{seeds[-1]}"


def _design(design: "Frame | Mapping[str, Iterable[Value]] | Path | None") -> bytes | None:
    if design is None:
        return None
    if isinstance(design, str | os.PathLike):
        return pathlib.Path(design).read_bytes()
    # A row without any value would otherwise be a blank line, and be skipped.
    return str.encode(_frames.of_columns(design).to_csv(index=False, na_rep="nan"))
