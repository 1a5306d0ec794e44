"""Agents that a learner steers."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from biotope import _arguments, _core
from biotope._arguments import Path, Settings
from biotope.errors import InputError


class Team:
    """Some agents of one population, each in a slot. It needs only NumPy; see also `biotope.gym`.

    Its world keeps no journal, so it takes any number of steps in the same memory. The rest of
    the population, such as the children, follow their own brains.

    population: by default the first that can be steered.
    slots: by default as many as it starts with. Newcomers make up any that it lacks.
    repeat: the world's steps in one of its own.

    The rest are as for a `World`, but it has one thread by default.
    """

    def __init__(
        self,
        source: Path | None = None,
        population: str | None = None,
        *,
        slots: int | None = None,
        repeat: int = 1,
        set: Settings | None = None,
        at: Mapping[int, Settings] | None = None,
        rules: str | None = None,
        scenario: str | None = None,
        threads: int | None = 1,
    ) -> None:
        self._repeat = _arguments.whole("repeat", repeat, 1)
        self._team = _core.Team(
            _arguments.source(source, rules, scenario, None, set, at),
            population or "",
            0 if slots is None else _arguments.whole("slots", slots, 1),
            _arguments.threads(threads),
        )
        self.population, self.slots, self.inputs, outputs = self._team.describe()
        #: The lowest and the highest value of each action, by its name.
        self.outputs = {name: (low, high) for name, low, high in outputs}
        #: Whether the rules have stopped the world.
        self.stopped = False

    def reset(self, seed: int = 1) -> NDArray[np.float32]:
        """Starts the world afresh, and returns a row of senses for each slot."""
        senses, _, _, self.stopped = self._team.reset(_arguments.whole("seed", seed, 0, 2**64 - 1))
        return senses

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.float64], NDArray[np.bool_]]:
        """Takes a row of `outputs` for each slot. Returns the senses, the rewards and who has died.

        The slot of one that has died sits out the next step, and then has another agent.
        """
        shape = self.slots, len(self.outputs)
        try:
            rows = np.broadcast_to(np.asarray(actions, np.float64), shape)
        except (TypeError, ValueError) as error:
            raise InputError(f"actions must be numbers of the shape {shape}") from error
        senses, rewards, died, self.stopped = self._team.step(rows.ravel(), self._repeat)
        return senses, rewards, died

    @property
    def ids(self) -> NDArray[np.int64]:
        """Of the agent in each slot."""
        return self._team.ids()

    @property
    def hash(self) -> str:
        """Of its world."""
        return self._team.hash()

    def image(self) -> NDArray[np.uint8]:
        """The arena as rows × columns × RGB."""
        return np.ascontiguousarray(self._team.image()[:, :, :3])
