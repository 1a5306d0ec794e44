"""Prints the seconds for one agent's or cell's step in Mesa's own examples, or in NumPy.

usage: python_rivals.py boids|wolf-sheep|schelling|life STEPS

Mesa's collection of data is turned off, since Biotope's runs collect none.
"""

import math
import sys
import time
from collections.abc import Callable

import numpy
from mesa.examples import BoidFlockers, Schelling, WolfSheep  # type: ignore[import]
from mesa.examples.advanced.wolf_sheep.agents import Sheep, Wolf  # type: ignore[import]
from mesa.experimental.devs import ABMSimulator  # type: ignore[import]

# It takes a step, and says how many took part.
Step = Callable[[], int]


def boids() -> Step:
    """10,000, with ten neighbours each."""
    side = math.sqrt(10000 * math.pi * 10**2 / 10)
    model = BoidFlockers(population_size=10000, width=side, height=side, vision=10, seed=1)
    return lambda: model.step() or 10000


def wolf_sheep() -> Step:
    clock = ABMSimulator()
    model = WolfSheep(100, 100, initial_sheep=1000, initial_wolves=500, seed=1, simulator=clock)
    model.datacollector.collect = id

    def step() -> int:
        animals = len(model.agents_by_type[Sheep]) + len(model.agents_by_type[Wolf])
        clock.run_for(1)
        return animals

    return step


def schelling() -> Step:
    model = Schelling(100, 100, density=0.8, homophily=0.4, radius=2, seed=1)
    model.datacollector.collect = id
    return lambda: model.step() or len(model.agents)


def life() -> Step:
    """On a torus, in bytes, with the sum over nine cells made in two passes."""
    cells = (numpy.random.default_rng(1).random((2048, 2048)) < 0.3).astype(numpy.uint8)

    def step() -> int:
        nonlocal cells
        wide = numpy.pad(cells, 1, mode="wrap")
        threes = wide[:-2] + wide[1:-1] + wide[2:]
        nines = threes[:, :-2] + threes[:, 1:-1] + threes[:, 2:]
        cells = ((nines == 3) | (cells.view(bool) & (nines == 4))).view(numpy.uint8)
        return int(cells.size)

    return step


rivals = {"boids": boids, "wolf-sheep": wolf_sheep, "schelling": schelling, "life": life}
rival = rivals[sys.argv[1]]()
began = time.perf_counter()
agent_steps = sum(rival() for _ in range(int(sys.argv[2])))
print((time.perf_counter() - began) / agent_steps)
