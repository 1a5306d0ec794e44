"""Makes pandas frames. Nothing else in the package needs pandas, so it is imported late."""

import io
import tempfile
import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pandas import DataFrame as Frame
else:
    Frame = "pandas.DataFrame"

__all__ = ["EVENT_TYPES", "Frame", "of_columns", "of_record", "of_table"]

EVENT_TYPES = {
    **dict.fromkeys(("step", "id"), "int64"),
    **dict.fromkeys(("event", "population", "other_population", "cause"), "category"),
    **dict.fromkeys(("x", "y"), "float32"),
    "other_id": "Int64",
}


def of_columns(columns: Mapping[str, Any]) -> Frame:
    import pandas

    return pandas.DataFrame(columns)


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
