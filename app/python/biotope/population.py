"""One population of a world."""

import os
from collections.abc import Iterable, Iterator, Sized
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

    def add(self, genomes: Path | None = None, **columns: ArrayLike) -> NDArray[np.int64]:
        """Adds agents at `x` and `y`, and returns their ids. What is not given is a founder's.

        They get the `genomes` of a file in turn. With only single numbers, there is one for each.
        """
        count = None if genomes is None else self._run.count_genomes(self.name, os.fspath(genomes))
        rows = any(isinstance(each, Sized) for each in columns.values())
        values = _arguments.columns(columns, None if rows else count)
        first = self._run.add(self.name, values)
        ids = first + np.arange(len(values[0][1]), dtype=np.int64)
        if genomes is not None:
            _arguments.warn(self._run.release(self.name, os.fspath(genomes), ids))
            if genes := [column for column in values if column[0] in self.genes]:
                self._run.set_columns(self.name, ids, genes)
        return ids

    def remove(self, ids: ArrayLike) -> None:
        """Takes agents away. That does not count as their death."""
        _arguments.warn(self._run.remove(self.name, _arguments.ids(ids)))

    def trace(self, id: int) -> str:
        """The lines of written rules that one agent ran in the last step, with their values."""
        return self._run.trace(self.name, _arguments.whole("id", id, 0, 2**63 - 1))

    @property
    def outputs(self) -> list[str]:
        """The names of what `steer` sets, in order."""
        return [name for name, *_ in self._run.controls(self.name)]

    def senses(self) -> NDArray[np.float32]:
        """What their brains would be given now, with a row for each."""
        return self._run.senses(self.name)

    def rewards(self) -> NDArray[np.float64]:
        """What the rules' `reward` says of each now."""
        return self._run.rewards(self.name)

    def steer(self, *values: ArrayLike, ids: ArrayLike | None = None, **named: ArrayLike) -> None:
        """Overrules their brains until the next call or `unsteer`. Children are born unsteered.

        It takes each of `outputs`, in order or by name, and then the ids. Hunters have `turn`, from
        -1, hard left, to 1, and `throttle`, from 0 to 1. A written brain's are from -1 to 1.
        """
        ranges = {name: (low, high) for name, low, high, _ in self._run.controls(self.name)}
        if len(values) == len(ranges) + 1 and ids is None:
            values, ids = values[:-1], values[-1]
        given = dict(zip(ranges, values, strict=False)) | named
        if given.keys() != ranges.keys() or len(values) + len(named) != len(ranges):
            raise InputError(f"steer needs one value for each of: {', '.join(ranges)}")
        whom = self._ids(ids)
        columns = _arguments.columns(given, len(whom))
        for name, row in columns:
            low, high = ranges[name]
            if (wrong := np.flatnonzero(~((row >= low) & (row <= high)))).size > 0:
                place = wrong[0]
                raise InputError(
                    f"{name}[{place}] must be from {low:g} to {high:g}, not {row[place]}"
                )
        self._run.steer(self.name, whom, [(f"steer_{name}", row) for name, row in columns])

    def unsteer(self, ids: ArrayLike | None = None) -> None:
        """Hands them back to their brains."""
        whom = self._ids(ids)
        idle: dict[str, ArrayLike] = {
            f"steer_{name}": value for name, *_, value in self._run.controls(self.name)
        }
        self._run.steer(self.name, whom, _arguments.columns(idle, len(whom)))

    def genotypes(self, chromosome: str) -> NDArray[np.uint8]:
        """The alleles of a chromosome, by agent, site and strand."""
        return self._run.genotypes(self.name, chromosome)

    def save_vcf(self, path: Path) -> None:
        """Writes the chromosomes of the living in the Variant Call Format."""
        self._run.save_vcf(self.name, os.fspath(path))

    def save_pedigree(self, path: Path) -> None:
        """Writes every life with both parents, for msprime. It repeats the run."""
        self._run.record_pedigree(os.fspath(path), self.name)

    def set_traits(self, traits: str | Iterable[str]) -> None:
        """Gives it these traits of the world's rules, and no others."""
        _arguments.warn(self._run.set_traits(self.name, _arguments.texts(traits)))

    def save_genomes(self, path: Path, ids: ArrayLike | None = None) -> None:
        """Writes the genes and brains of some agents, or of all the living, as a .jsonl file."""
        self._run.save_genomes(self.name, os.fspath(path), _arguments.chosen(ids))

    def release(self, path: Path, ids: ArrayLike | None = None) -> None:
        """Gives some agents, or all, the genomes of a .jsonl or .genome file, in turn."""
        _arguments.warn(self._run.release(self.name, os.fspath(path), _arguments.chosen(ids)))

    def phylogeny(self) -> Frame:
        """Every life of the run, with its parents, end, children and genes. It repeats the run."""
        types = {"name": "string", "cause": "category", "destruction_time": "float64"}
        types["birth_zone"] = "string"
        lives = _frames.of_record(lambda path: self._run.record_phylogeny(path, self.name), types)
        return lives.sort_values("id", ignore_index=True)

    def tracks(self, every: int = 1, columns: str | Iterable[str] | None = None) -> Frame:
        """The agents at each multiple of `every` steps, and now. It repeats the run."""
        plan = self.name, _arguments.texts(columns), _arguments.whole("every", every, 1)
        return _frames.of_record(lambda path: self._run.record_track(path, *plan), {})

    def _ids(self, ids: ArrayLike | None) -> NDArray[np.int64]:
        return self["id"] if ids is None else _arguments.ids(ids)
