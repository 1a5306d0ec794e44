"""One population of a world."""

import os
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from biotope import _arguments, _core, _frames
from biotope._arguments import Path
from biotope._frames import Frame
from biotope.errors import InputError


class Population:
    """What `world["fish"]` gives. It always shows the world as it is now.

    Its arrays are copies. They have one order until the world steps or is changed, so keep the ids
    to know an agent again.
    """

    def __init__(self, run: _core.Run, name: str) -> None:
        self._run = run
        with _arguments.looking_up():
            self.name, self.kind = run.describe(name)[:2]

    def __repr__(self) -> str:
        return f"<Population {self.name}: {len(self)} {self.kind}>"

    def __len__(self) -> int:
        return self._run.size(self.name)

    def __iter__(self) -> Iterator[str]:
        return iter(self.columns)

    def __getitem__(self, column: str) -> NDArray[Any]:
        with _arguments.looking_up():
            return self._run.read(self.name, [str(column)])[0]

    def __setitem__(self, column: str, values: ArrayLike) -> None:
        self.set(column, values)

    def __reduce__(self) -> str:
        raise TypeError("a population cannot be pickled or copied without its world")

    @property
    def columns(self) -> list[str]:
        """Those of an agents file, and every gene."""
        return self._run.describe(self.name)[2]

    @property
    def genes(self) -> list[str]:
        """The columns that are inherited."""
        return self._run.describe(self.name)[3]

    def frame(self, columns: str | Iterable[str] | None = None) -> Frame:
        """A row for each agent, in the order of the arrays."""
        names = _arguments.texts(columns) or self.columns
        return _frames.of_columns(dict(zip(names, self._run.read(self.name, names), strict=True)))

    def links(self, name: str) -> Frame:
        """A row for each link that rules have declared under this name, by the ids of its ends."""
        with _arguments.looking_up():
            arrays = self._run.links(f"{self.name}.{name}")
        return _frames.of_columns(dict(zip(("source", "target", "weight"), arrays, strict=True)))

    def set(self, column: str, values: ArrayLike, ids: ArrayLike | None = None) -> None:
        """Gives some agents, or all, one value or a value each."""
        self.update({column: values}, ids)

    def update(self, columns: dict[str, ArrayLike], ids: ArrayLike | None = None) -> None:
        """Sets several columns as one change, such as x and y."""
        whom = self._ids(ids)
        values = _arguments.columns(columns, len(whom))
        _arguments.warn(self._run.set_columns(self.name, whom, values))

    def add(self, **columns: ArrayLike) -> NDArray[np.int64]:
        """Adds agents at `x` and `y`, and returns their ids. What is not given is a founder's."""
        values = _arguments.columns(columns)
        first = self._run.add(self.name, values)
        return first + np.arange(len(values[0][1]), dtype=np.int64)

    def remove(self, ids: ArrayLike) -> None:
        """Takes agents away. That does not count as their death."""
        _arguments.warn(self._run.remove(self.name, _arguments.ids(ids)))

    def trace(self, id: int) -> str:
        """The lines of written rules that one agent ran in the last step, with their values."""
        return self._run.trace(self.name, _arguments.whole("id", id, 0, 2**63 - 1))

    def senses(self) -> NDArray[np.float32]:
        """For hunters: what their brains would be given now, with a row for each."""
        return self._run.senses(self.name)

    def steer(self, turn: ArrayLike, throttle: ArrayLike, ids: ArrayLike | None = None) -> None:
        """For hunters: overrules their brains until the next call or `unsteer`.

        `turn` is from -1, hard left, to 1. `throttle` is from 0 to 1. Children are born unsteered.
        """
        whom = self._ids(ids)
        values = _arguments.columns({"turn": turn, "throttle": throttle}, len(whom))
        for (name, row), least in zip(values, (-1, 0), strict=True):
            if (wrong := np.flatnonzero(~((row >= least) & (row <= 1)))).size > 0:
                place = wrong[0]
                raise InputError(f"{name}[{place}] must be from {least} to 1, not {row[place]}")
        self._run.steer(self.name, whom, [(f"steer_{name}", row) for name, row in values])

    def unsteer(self, ids: ArrayLike | None = None) -> None:
        """Hands hunters back to their brains."""
        whom = self._ids(ids)
        idle = _arguments.columns({"steer_turn": 0, "steer_throttle": -1}, len(whom))
        self._run.steer(self.name, whom, idle)

    def set_traits(self, traits: str | Iterable[str]) -> None:
        """Gives it these traits of the world's rules, and no others."""
        _arguments.warn(self._run.set_traits(self.name, _arguments.texts(traits)))

    def save_genomes(self, path: Path) -> None:
        """Writes the genes and brains of the living as a .jsonl file."""
        self._run.save_genomes(self.name, os.fspath(path))

    def release(self, path: Path) -> None:
        """Gives the living the genomes of a .jsonl or .genome file, in turn."""
        _arguments.warn(self._run.release(self.name, os.fspath(path)))

    def phylogeny(self) -> Frame:
        """Every life of the run, with its parent, end, children and genes. It repeats the run."""
        types = {"name": "string", "cause": "category", "destruction_time": "float64"}
        lives = _frames.of_record(lambda path: self._run.record_phylogeny(path, self.name), types)
        return lives.sort_values("id", ignore_index=True)

    def tracks(self, every: int = 1, columns: str | Iterable[str] | None = None) -> Frame:
        """The agents at each multiple of `every` steps, and now. It repeats the run."""
        plan = self.name, _arguments.texts(columns), _arguments.whole("every", every, 1)
        return _frames.of_record(lambda path: self._run.record_track(path, *plan), {})

    def _ids(self, ids: ArrayLike | None) -> NDArray[np.int64]:
        return self["id"] if ids is None else _arguments.ids(ids)
