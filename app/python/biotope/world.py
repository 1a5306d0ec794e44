"""A world, with its past."""

import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from biotope import _arguments, _core, _frames
from biotope._arguments import Path, Settings, Value
from biotope._frames import Frame
from biotope.errors import UnknownName
from biotope.population import Population


class Statistics(dict[str, float]):
    """A plain copy of every statistic. One that has no value is NaN."""

    def __missing__(self, key: str) -> NoReturn:
        raise UnknownName(f'"{key}" is not among these statistics; World.measure() knows more')


class World:
    """A world that gives the same bits as the window and `biotope-cli`.

    Every change goes into its journal, so a saved world can be rewound in the window. Threads may
    share one, and take turns at it.

    source: a preset's name, or the path of a scenario, rules or a snapshot.
    rules, scenario: the text of such a file, in the place of `source`.
    set: values by their keys, as with `--set`.
    at: such values by the step at which they are to be set, as with `--at`.
    measure: statistics that take long, such as "fish.milling", for `stats` and `history()`.
    threads: by default, all the cores. It changes no result.
    """

    def __init__(
        self,
        source: Path | None = None,
        *,
        seed: int | None = None,
        set: Settings | None = None,
        at: Mapping[int, Settings] | None = None,
        rules: str | None = None,
        scenario: str | None = None,
        measure: str | Iterable[str] | None = None,
        threads: int | None = None,
    ) -> None:
        self._threads = _arguments.threads(threads)
        self._measured = _arguments.texts(measure)
        start = _arguments.source(source, rules, scenario, seed, set, at)
        self._run = _core.Run(start, self._threads, self._measured)

    def step(self, steps: int | None = None, *, until: str | Iterable[str] | None = None) -> int:
        """Takes steps, and returns how many: by default one, or any number with `until`.

        `until` is a condition such as "fish.count<10", or several. Other Python threads run
        meanwhile. After Ctrl-C the world stands whole at some step.
        """
        conditions = _arguments.texts(until)
        if steps is None:
            return self._run.step(2**62 if conditions else 1, conditions)
        return self._run.step(_arguments.whole("steps", steps, 0), conditions)

    def rewind(self, step: int) -> None:
        """Goes back to an earlier step. What follows is a new branch of the journal.

        The journal has room for 1,000 branches, after which the oldest is dropped.
        """
        if self._run.rewind(_arguments.whole("step", step, 0)):
            _arguments.warn(["the journal is full, and drops its oldest branches"])

    @property
    def branches(self) -> int:
        """How many the journal has, with the present one."""
        return self._run.branches()

    def drop_branches(self) -> None:
        """Forgets all but the present one, which can still be rewound to its start."""
        self._run.drop_branches()

    @property
    def steps(self) -> int:
        """The steps that it has taken."""
        return self._run.facts()[0]

    @property
    def time(self) -> float:
        """In simulated seconds."""
        return self._run.facts()[1]

    @property
    def seed(self) -> int:
        """All its random numbers follow from this."""
        return self._run.facts()[2]

    @property
    def hash(self) -> str:
        """Two worlds with one hash have the same future."""
        return self._run.hash()

    @property
    def stats(self) -> Statistics:
        """Every statistic as it is now, by keys such as "fish.count"."""
        return Statistics(zip(*self._run.statistics(), strict=True))

    def measure(self, key: str) -> float:
        """One statistic, which is quicker. It may be one that takes long, as "fish.milling"."""
        with _arguments.looking_up():
            return self._run.statistic(key)

    @property
    def faults(self) -> list[str]:
        """A sentence for each thing that is wrong with written rules, and has stopped nothing."""
        return self._run.faults()

    def trace(self, population: str, id: int) -> str:
        """As `Population.trace`, but also for a field, whose cells are numbered row by row."""
        return self._run.trace(population, _arguments.whole("id", id, 0, 2**63 - 1))

    @property
    def settings(self) -> dict[str, Value]:
        """A copy of every setting's present value, by its key."""
        return dict(json.loads(self._run.settings(None)))

    def get(self, key: str) -> Value:
        """The present value of a setting."""
        with _arguments.looking_up():
            value: Value = json.loads(self._run.settings(key)).popitem()[1]
        return value

    def set(self, key: str, value: Value) -> None:
        """Changes a setting that needs no restart."""
        _arguments.warn(self._run.assign(_arguments.assignments({key: value})[0]))

    def set_rules(self, text: str) -> None:
        """Swaps the written rules, as Apply does in the window. New classes get a population."""
        _arguments.warn(self._run.set_rules(text))

    def scenario(self) -> str:
        """Its settings, as the text of a scenario."""
        return self._run.scenario()

    @property
    def populations(self) -> list[str]:
        """The names that square brackets take."""
        return self._run.populations()

    def __getitem__(self, population: str) -> Population:
        return Population(self._run, str(population))

    def __iter__(self) -> Iterator[str]:
        return iter(self.populations)

    @property
    def fields(self) -> list[str]:
        """The names that `field` takes."""
        return self._run.fields()

    def field(self, name: str) -> NDArray[Any]:
        """A copy of a trail or a field, such as "slime.trail0", as rows × columns."""
        with _arguments.looking_up():
            return self._run.field(name)

    def set_field(self, name: str, values: ArrayLike | Path) -> None:
        """Gives a Field's state an array of rows × columns, or a file's values, as `--fill` does.

        A smaller array is centred. Around it, and for NaN, cells get the state's first value.
        """
        if isinstance(values, str | os.PathLike):
            _arguments.warn(self._run.load_field(name, os.fsdecode(values)))
            return
        saved = io.BytesIO()
        np.save(saved, np.asarray(values))
        _arguments.warn(self._run.set_field(name, saved.getvalue()))

    def histogram(self, name: str) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """The counts and the bins' edges of a `@histogram`, as NumPy's function gives them."""
        with _arguments.looking_up():
            counts, low, high = self._run.histogram(name)
        return np.array(counts, np.int64), np.linspace(low, high, len(counts) + 1)

    def history(self) -> Frame:
        """`step`, `time` and every statistic, at up to 2,048 steps from the start until now."""
        keys, (steps, *series) = self._run.history()
        times = {"step": steps.astype(np.int64), "time": steps * float(self.get("world.dt"))}
        return _frames.of_columns(times | dict(zip(keys, series, strict=True)))

    def events(self) -> Frame:
        """Every birth, death and meal of the run. It repeats the run to find them."""
        return _frames.of_record(self._run.record_events, _frames.EVENT_TYPES)

    def last_events(self) -> Frame:
        """Those of the latest step, until the world is next changed. They are at hand."""
        return _frames.of_events(*self._run.last_events())

    def last_event_arrays(self) -> dict[str, NDArray[Any]]:
        """The same columns as NumPy arrays, which is quicker still. "" and -1 stand for none."""
        return _frames.event_arrays(*self._run.last_events())

    def image(self, size: int | tuple[int, int] = 800) -> NDArray[np.uint8]:
        """The arena as rows × columns × RGB. `size` is the longer side, or width and height."""
        if isinstance(size, tuple | list) and len(size) == 2:
            width, height = (_arguments.whole("size", side, 1, 16384) for side in size)
        else:
            width, height = _arguments.whole("size", size, 1, 16384), 0
        return np.ascontiguousarray(self._run.image(width, height)[:, :, :3])

    def _repr_png_(self) -> bytes:
        return self._run.png(800, 0)

    def __repr__(self) -> str:
        steps, _, seed, title = self._run.facts()
        counts = ", ".join(f"{len(self[name])} {name}" for name in self)
        return f"<World {title!r}, seed {seed}, step {steps}: {counts or 'no agents'}>"

    def save(self, path: Path) -> None:
        """Writes a snapshot, which replaces an older file only when it is complete.

        It never replaces the scenario, rules, pictures or genomes that this world has read.
        """
        self._run.save(os.fspath(path))

    def export(self, path: Path) -> None:
        """Writes one web page that runs this world from where it stands, or its lesson."""
        package = os.path.dirname(__file__)
        # In a wheel, in the build folder, and as Debian installs it.
        places = ".", "../../share/biotope", "../../../../share/biotope"
        self._run.export(os.fspath(path), [os.path.join(package, place) for place in places])

    def copy(self, seed: int | None = None) -> "World":
        """A twin, with the same past, that goes its own way. With a seed, it has new chance."""
        twin = object.__new__(type(self))
        run = self._run.copy(self._threads, None if seed is None else str(seed))
        twin.__dict__ = self.__dict__ | {"_run": run}
        return twin

    def __copy__(self) -> "World":
        return self.copy()

    # A pickle holds a snapshot, so every later release opens it.
    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_run": self._run.snapshot(), "_inputs": self._run.inputs()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        inputs = state.pop("_inputs", [])
        run = _core.Run.restore(state["_run"], state["_threads"], state["_measured"], inputs)
        self.__dict__ = state | {"_run": run}
