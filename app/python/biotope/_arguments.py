"""Turns what users pass into what the engine takes, or says what is wrong with it."""

import operator
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from biotope import _core
from biotope.errors import InputError, UnknownName

Path = str | os.PathLike[str]
Value = float | bool | str
Settings = Mapping[str, object]


def source(
    name: Path | None,
    rules: str | None,
    scenario: str | None,
    seed: int | None,
    settings: Settings | None,
    events: Mapping[int, Settings] | None,
    rewind: int | None = None,
) -> _core.Source:
    if [name, rules, scenario].count(None) < 2:
        raise InputError("give only one of a source, rules and scenario")
    text = scenario if rules is None else rules
    if text is not None:
        name = "text.toml" if rules is None else "text.rules"
    return _core.Source(
        _core.presets()[0] if name is None else os.fspath(name),
        None if text is None else str.encode(text),
        None if seed is None else str(seed),
        assignments(settings),
        [f"{step}:{each}" for step, set in dict(events or {}).items() for each in assignments(set)],
        None if rewind is None else whole("rewind", rewind, 0),
    )


def assignments(settings: Settings | None) -> list[str]:
    # Formatting a 32-bit number would give it digits that str() does not.
    return [f"{key}={value!s}" for key, value in dict(settings or {}).items()]


def texts(one_or_more: str | Iterable[str] | None) -> list[str]:
    if isinstance(one_or_more, str):
        return [one_or_more]
    return [] if one_or_more is None else [str(each) for each in one_or_more]


def whole(name: str, value: object, least: int, most: int = 2**62) -> int:
    number = operator.index(value) if isinstance(value, int | np.integer) else least - 1
    if not least <= number <= most:
        raise InputError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return number


def threads(count: int | None) -> int | None:
    return None if count is None else whole("threads", count, 1, 1024)


def _row(name: str, values: ArrayLike, kinds: str, wanted: str) -> NDArray[Any]:
    if isinstance(values, set | frozenset):
        values = sorted(values)
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise InputError(f"{name} must be one row of {wanted}") from error
    if array.size > 0 and array.dtype.kind not in kinds:
        raise InputError(f"{name} must be {wanted}, not of the dtype {array.dtype}")
    if array.ndim > 1:
        raise InputError(f"{name} must be one row of {wanted}, not of the shape {array.shape}")
    return array


def ids(values: ArrayLike) -> NDArray[np.int64]:
    given = np.atleast_1d(_row("ids", values, "iu", "whole numbers"))
    signed: NDArray[np.int64] = given.astype(np.int64)
    if (wrong := np.flatnonzero(signed < 0)).size > 0:
        raise InputError(f"ids[{wrong[0]}]: nobody here has the id {given[wrong[0]]}")
    return signed


def chosen(values: ArrayLike | None) -> NDArray[np.int64] | None:
    return None if values is None else ids(values)


def columns(
    values: Mapping[str, ArrayLike], count: int | None = None
) -> list[tuple[str, NDArray[np.float64]]]:
    """A single number stands for every agent. Without a count, the first row gives it."""
    rows = {name: _row(name, row, "biuf", "numbers") for name, row in values.items()}
    if count is None:
        count = next((len(row) for row in rows.values() if row.ndim == 1), 1)
    return [
        (str(name), row.astype(np.float64) if row.ndim else np.full(count, row, np.float64))
        for name, row in rows.items()
    ]


def warn(messages: list[str], depth: int = 1) -> None:
    """`depth` is how many of the package's own functions lie above."""
    for message in messages:
        warnings.warn(message, stacklevel=2 + depth)


@contextmanager
def looking_up() -> Iterator[None]:
    """Makes a refusal a KeyError too, as Python expects of square brackets."""
    try:
        yield
    except InputError as error:
        raise UnknownName(*error.args) from None
