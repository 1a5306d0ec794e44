"""Biotope's worlds, for Python. docs/python.md is the manual.

>>> import biotope
>>> world = biotope.World("pond", seed=3, set={"fish.speed": 60})
>>> world.step(600)
600
>>> hunger = world["fish"]["hunger"]
"""

import importlib
from types import ModuleType

from biotope._core import presets, version
from biotope.errors import Error, InputError, RulesError, UnknownName
from biotope.population import Population
from biotope.searches import explore, fit
from biotope.sweeps import sweep
from biotope.team import Team
from biotope.world import World

__version__ = version
__all__ = [
    "Error",
    "InputError",
    "Population",
    "RulesError",
    "Team",
    "UnknownName",
    "World",
    "explore",
    "fit",
    "presets",
    "sweep",
]


# Gymnasium is optional, so its module is imported only for those who ask.
def __getattr__(name: str) -> ModuleType:
    if name == "gym":
        return importlib.import_module("biotope.gym")
    raise AttributeError(f"module 'biotope' has no attribute {name!r}")
