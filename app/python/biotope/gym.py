"""Biotope's worlds as environments of Gymnasium 1.1 or later, which only this module needs."""

from typing import Any

import gymnasium  # type: ignore[import]
import numpy as np
from numpy.typing import ArrayLike, NDArray

from biotope import _arguments
from biotope._arguments import Path
from biotope.errors import InputError
from biotope.team import Team

_Senses = NDArray[np.float32]
_Info = dict[str, Any]

# A written brain's inputs are cut off here.
_STRONGEST = 1e9
_METADATA = {"render_modes": ["rgb_array"], "render_fps": 60}


def _spaces(team: Team) -> tuple[Any, Any]:
    lows, highs = np.array(list(team.outputs.values()), np.float32).T
    senses = gymnasium.spaces.Box(-_STRONGEST, _STRONGEST, (team.inputs,), np.float32)
    return senses, gymnasium.spaces.Box(lows, highs, dtype=np.float32)


def _checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "rgb_array"):
        raise InputError(f'render_mode must be "rgb_array" or None, not {render_mode!r}')
    return render_mode


def _limit(max_steps: int | None) -> float:
    return np.inf if max_steps is None else _arguments.whole("max_steps", max_steps, 1)


def _world_seed(seed: int | None, generator: np.random.Generator) -> int:
    return int(generator.integers(1, 2**63)) if seed is None else seed


class Env(gymnasium.Env):  # type: ignore[misc]
    """One agent is steered, among others that follow their brains. An episode is its life.

    max_steps: truncates an episode after so many calls of `step`.

    The other options are those of `biotope.Team`.
    """

    metadata = _METADATA

    def __init__(
        self,
        source: Path | None = None,
        population: str | None = None,
        *,
        max_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,  # noqa: ANN401
    ) -> None:
        self.team = Team(source, population, slots=1, **options)
        self.observation_space, self.action_space = _spaces(self.team)
        self.render_mode = _checked_mode(render_mode)
        self._limit = _limit(max_steps)
        self._steps = 0
        # With this, Gymnasium's tools can make another of it.
        arguments = {"source": source, "population": population, "max_steps": max_steps} | options
        self.spec = gymnasium.envs.registration.EnvSpec(
            "Biotope-v0", "biotope.gym:Env", kwargs=arguments
        )

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Senses, _Info]:
        super().reset(seed=seed)
        self._steps = 0
        return self.team.reset(_world_seed(seed, self.np_random))[0], {}

    def step(self, action: ArrayLike) -> tuple[_Senses, float, bool, bool, _Info]:
        senses, rewards, died = self.team.step(action)
        self._steps += 1
        ended = bool(died[0]) or self.team.stopped
        return senses[0], float(rewards[0]), ended, self._steps >= self._limit, {}

    def render(self) -> NDArray[np.uint8] | None:
        return self.team.image() if self.render_mode else None


class VectorEnv(gymnasium.vector.VectorEnv):  # type: ignore[misc]
    """A whole population is steered in one world, with a slot for each agent.

    A slot whose agent has died gets another in the next step. After `max_steps`, or when the rules
    stop the world, all slots end together, and the next step starts it afresh.
    """

    metadata = _METADATA | {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        source: Path | None = None,
        population: str | None = None,
        *,
        max_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,  # noqa: ANN401
    ) -> None:
        self.team = Team(source, population, **options)
        self.num_envs = self.team.slots
        spaces = self.single_observation_space, self.single_action_space = _spaces(self.team)
        self.observation_space, self.action_space = (
            gymnasium.vector.utils.batch_space(space, self.num_envs) for space in spaces
        )
        self.render_mode = _checked_mode(render_mode)
        self._limit = _limit(max_steps)
        self._steps = 0

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Senses, _Info]:
        super().reset(seed=seed)
        self._steps = 0
        return self.team.reset(_world_seed(seed, self.np_random)), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Senses, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], _Info]:
        if self._steps >= self._limit or self.team.stopped:
            nobody = np.zeros(self.num_envs, bool)
            return self.reset()[0], np.zeros(self.num_envs), nobody, nobody.copy(), {}
        senses, rewards, died = self.team.step(actions)
        self._steps += 1
        truncated = np.full(self.num_envs, self._steps >= self._limit)
        return senses, rewards, died | self.team.stopped, truncated, {}

    def render(self) -> tuple[NDArray[np.uint8]] | None:
        return (self.team.image(),) if self.render_mode else None
