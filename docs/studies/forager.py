"""Does a forager that is trained eat as well as one that has evolved?

All have the same body and rays. The trained one is a linear policy, improved by an evolution
strategy in which each slot of one world tries a variation. It needs only NumPy.
"""

import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import biotope

MEADOW = """
links = ["hunters eats plants"]
[world]
width = 4000
height = 2500
[hunters]
count = 100
max_count = 300
gene_min = 1
speed = 200
cost = 5
cannibal = false
paid_breeding = true
lifespan = 60
[plants]
count = 1500
regrowth = 600
"""
# In a trial nobody breeds or dies, so all that is gained was eaten.
TRIAL = {f"hunters.{key}": 0 for key in ("reproduction_rate", "cost", "sight_cost", "lifespan")}
STEPS = 240

Weights = NDArray[np.float64]


def gains(team: biotope.Team, policies: Weights, seed: int) -> Weights:
    """Of each slot. A policy has a bias row, a row for each input and a column for each action."""
    senses, total = team.reset(seed), np.zeros(team.slots)
    for _ in range(STEPS):
        actions = np.einsum("si,sio->so", senses, policies[:, 1:]) + policies[:, 0]
        senses, rewards, _ = team.step(actions)
        total += rewards
    return total


def trained(team: biotope.Team, rounds: int) -> Weights:
    chance = np.random.default_rng(1)
    policy = np.zeros((1 + team.inputs, len(team.outputs)))
    for seed in range(rounds):
        variations = chance.normal(size=(team.slots, *policy.shape))
        ranks = gains(team, policy + 0.3 * variations, seed).argsort().argsort() / team.slots - 0.5
        policy += 1.5 * np.tensordot(ranks, variations, 1) / team.slots
    return policy


def gain_of_brains(genomes: Path | None, seed: int) -> float:
    world = biotope.World(scenario=MEADOW, set=TRIAL, seed=seed)
    if genomes:
        world["hunters"].release(genomes)
    before = world["hunters"]["health"].mean()
    world.step(STEPS)
    return float(world["hunters"]["health"].mean() - before)


def study(rounds: int = 300, evolution: int = 72000) -> dict[str, float]:
    """The health that each gains in a trial, on seeds that none has met."""
    team = biotope.Team(scenario=MEADOW, set=TRIAL)
    policies = np.tile(trained(team, rounds), (team.slots, 1, 1))
    wild = biotope.World(scenario=MEADOW)
    wild.step(evolution)
    seeds = range(10001, 10006)
    with tempfile.TemporaryDirectory() as folder:
        genomes = Path(folder, "evolved.jsonl")
        wild["hunters"].save_genomes(genomes)
        return {
            "untrained": float(np.mean([gain_of_brains(None, seed) for seed in seeds])),
            "evolved": float(np.mean([gain_of_brains(genomes, seed) for seed in seeds])),
            "trained": float(np.mean([gains(team, policies, seed) for seed in seeds])),
        }


if __name__ == "__main__":
    for name, gain in study().items():
        print(f"{name:10}{gain:6.0f}")
