"""Biotope's worlds, for Python. docs/python.md is the manual.

>>> import biotope
>>> world = biotope.World("pond", seed=3, set={"fish.speed": 60})
>>> world.step(600)
600
>>> hunger = world["fish"]["hunger"]
"""

from biotope._core import presets, version
from biotope.errors import Error, InputError, RulesError, UnknownName
from biotope.population import Population
from biotope.sweeps import sweep
from biotope.world import World

__version__ = version
__all__ = [
    "Error",
    "InputError",
    "Population",
    "RulesError",
    "UnknownName",
    "World",
    "presets",
    "sweep",
]
