"""Runs that are chosen by what the earlier ones gave."""

import functools
import json
import math
import os
import pathlib
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from biotope import _arguments, _core, _frames
from biotope._arguments import Path, Settings, Value
from biotope._frames import Frame
from biotope.errors import Error, InputError

Ranges = Mapping[str, tuple[Value, Value] | None] | Iterable[str] | str
Progress = Callable[[int, int], object]


class Executor(Protocol):
    """Dask's Client, or one of concurrent.futures."""

    def submit(self, function: Callable[..., Any], /, *arguments: Any) -> Any: ...  # noqa: ANN401


def fit(
    source: Path | None = None,
    *,
    free: Ranges,
    target: "Frame | Mapping[str, Iterable[float]] | Path",
    runs: int = 1000,
    seed: int | None = None,
    set: Settings | None = None,
    at: Mapping[int, Settings] | None = None,
    rules: str | None = None,
    scenario: str | None = None,
    rewind: int | None = None,
    out: Path | None = None,
    save: Path | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Frame:
    """Finds the settings that explain some data, as `biotope-cli fit` does.

    free: the lowest and the highest value of each key to fit.
    target: a frame, or a CSV file, with a `step` or a `time` and a column for each statistic.
    out: also writes the files, and goes on from them after an interruption.
    save: a scenario file for the best run.
    executor: where the runs are made, in place of this process's threads.
    progress: is told how many of how many runs are done. By default a terminal shows that.

    It returns a weighted sample. `attrs["parameters"]` has each key's `median`, `low`, `high` and
    `identified`.
    """
    if isinstance(target, str | os.PathLike):
        name, table = os.fspath(target), pathlib.Path(target).read_bytes()
    else:
        name, table = "target", str.encode(_frames.of_columns(target).to_csv())
    start = _arguments.source(source, rules, scenario, seed, set, at, rewind)
    search = _core.Search.fit(start, _ranges(free), _arguments.whole("runs", runs, 1), name, table)
    return _perform(search, out, save, threads, executor, progress)


def explore(
    source: Path | None = None,
    *,
    free: Ranges = (),
    axes: Ranges = (),
    best: str | None = None,
    bins: int = 8,
    steps: int = 600,
    runs: int = 1000,
    small: bool = False,
    seed: int | None = None,
    set: Settings | None = None,
    at: Mapping[int, Settings] | None = None,
    rules: str | None = None,
    scenario: str | None = None,
    rewind: int | None = None,
    out: Path | None = None,
    image: Path | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Frame:
    """Maps what a world can do, as `biotope-cli explore` does, with a row for each filled bin.

    free: keys, or a range for each; by default the main parameters, over their sliders.
    axes: two statistics, or a range for each; by default the picture's detail and motion.
    best: a bin keeps the run with the most of this statistic.
    small: runs a small part of the world, as dense as the whole.
    image: a PNG file for the pictures of all bins.

    The rest are as for `fit`.
    """
    search = _core.Search.explore(
        _arguments.source(source, rules, scenario, seed, set, at, rewind),
        _ranges(free),
        _arguments.whole("runs", runs, 1),
        _ranges(axes),
        best or "",
        _arguments.whole("bins", bins, 2, 32),
        _arguments.whole("steps", steps, 0),
        bool(small),
        image is not None,
    )
    return _perform(search, out, image, threads, executor, progress)


def _ranges(given: Ranges) -> list[str]:
    if not isinstance(given, Mapping):
        return _arguments.texts(given)
    texts = []
    for key, ends in given.items():
        if isinstance(ends, str) or ends is None:
            texts.append(key if ends is None else f"{key}={ends}")
        elif isinstance(ends, Iterable) and len(pair := list(ends)) == 2:
            texts.append(f"{key}={pair[0]!s}:{pair[1]!s}")
        else:
            raise InputError(f"{key} needs a lowest and a highest value, not {ends!r}")
    return texts


def _perform(
    search: _core.Search,
    out: Path | None,
    companion: Path | None,
    threads: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Frame:
    table = os.fspath(out or "")
    plan = search.note("")
    try:
        search.open(table, os.fspath(companion or ""), _arguments.threads(threads))
        done, runs = search.progress()
        while done < runs:
            if executor is None:
                search.advance()
            else:
                _advance_on(executor, search, plan)
            done, runs = search.progress()
            (progress or _show)(done, runs)
        _arguments.warn(search.warnings(), depth=2)
        search.finish()
    finally:
        search.close()
    result = _frames.of_table(search.table(), {"hash": str})
    note = json.loads(search.note(table or "search.csv"))
    result.attrs = note | note["summary"]
    return result


def _show(done: int, runs: int) -> None:
    if sys.stderr is not None and sys.stderr.isatty():
        line = f"{done} of {runs} runs" if done < runs else ""
        print(f"\r\033[K{line}", end="", file=sys.stderr, flush=True)


def _advance_on(executor: Executor, search: _core.Search, plan: str) -> None:
    trials = search.pending()
    size = math.ceil(len(trials) / 128)
    futures = [
        executor.submit(_evaluate, plan, trials[first : first + size])
        for first in range(0, len(trials), size)
    ]
    try:
        for future in futures:
            search.take(future.result())
    except BaseException:
        for future in futures:
            future.cancel()
        raise


def _evaluate(plan: str, trials: list[tuple[list[float], int]]) -> list[tuple[str, str]]:
    return _search_of(plan).evaluate(trials)


@functools.lru_cache(maxsize=2)
def _search_of(plan: str) -> _core.Search:
    if (wanted := json.loads(plan)["version"]) != _core.version:
        raise Error(f"a worker has Biotope {_core.version}, and the search needs {wanted}")
    return _core.Search.of_note(plan)
