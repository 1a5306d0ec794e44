"""Makes pandas frames. Nothing else in the package needs pandas, so it is imported late."""

import functools
import io
import tempfile
import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from biotope import _core

if TYPE_CHECKING:
    from pandas import DataFrame as Frame
else:
    Frame = "pandas.DataFrame"

__all__ = ["Frame"]

EVENT_TYPES = {
    **dict.fromkeys(("step", "id"), "int64"),
    **dict.fromkeys(("event", "population", "other_population", "cause"), "category"),
    **dict.fromkeys(("x", "y"), "float32"),
    "other_id": "Int64",
}


def of_columns(columns: Mapping[str, Any]) -> Frame:
    import pandas

    return pandas.DataFrame(columns)


def _event_columns(
    step: int,
    names: list[str],
    numbers: NDArray[np.int64],
    places: NDArray[np.float32],
    words: Callable[[tuple[str, ...], NDArray[np.int64]], Any],
) -> dict[str, Any]:
    event, population, agent, other_population, other, cause = numbers.T
    return {
        "step": np.full(len(numbers), step, np.int64),
        "event": words(("birth", "death", "meal"), event),
        "population": words(tuple(names), population),
        "id": agent,
        "other_population": words(tuple(names), other_population),
        "other_id": other,
        "cause": words(tuple(_core.causes), cause),
        "x": places[:, 0],
        "y": places[:, 1],
    }


def event_arrays(
    step: int, names: list[str], numbers: NDArray[np.int64], places: NDArray[np.float32]
) -> dict[str, NDArray[Any]]:
    return _event_columns(
        step, names, numbers, places, lambda words, codes: np.array([*words, ""])[codes]
    )


@functools.lru_cache(maxsize=64)
def _categories(words: tuple[str, ...]) -> object:
    import pandas

    return pandas.CategoricalDtype(words)


def of_events(
    step: int, names: list[str], numbers: NDArray[np.int64], places: NDArray[np.float32]
) -> Frame:
    import pandas

    def words(known: tuple[str, ...], codes: NDArray[np.int64]) -> object:
        return pandas.Categorical.from_codes(codes.astype(np.int8), dtype=_categories(known))

    columns = _event_columns(step, names, numbers, places, words)
    columns["other_id"] = pandas.arrays.IntegerArray(columns["other_id"], columns["other_id"] < 0)
    return pandas.DataFrame(columns, index=pandas.RangeIndex(len(numbers)), copy=False)


def of_table(table: bytes | str, types: Mapping[str, Any]) -> Frame:
    """From one of Biotope's CSV files, or its bytes. Only an empty cell is missing."""
    import pandas

    return pandas.read_csv(
        io.BytesIO(table) if isinstance(table, bytes) else table,
        dtype=types,
        keep_default_na=False,
        na_values=[""],
        float_precision="round_trip",
    )


def of_record(record: Callable[[str], tuple[int, int]], types: Mapping[str, Any]) -> Frame:
    """`record` writes a table, and returns its first step and that of the run."""
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/record.csv"
        first, start = record(path)
        if first > start:
            warnings.warn(f"this record begins only at step {first}", stacklevel=3)
        return of_table(path, types)
