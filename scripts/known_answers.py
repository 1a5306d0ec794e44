"""What is known of the library's models, and how to measure it. scripts/validate runs these."""

import math
import tempfile
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, linear_regression, mean

from biotope_cli import Table, cli, read_table, side_by_side, summary

# The models were written and looked at with seed 1.
FIRST_SEED = 101

Bounds = tuple[float, float]


@dataclass
class Answer:
    preset: str
    what: str
    low: float
    high: float
    measure: Callable[[str, int], float]
    seeds: int = 5

    def measured(self) -> float:
        seeds = range(FIRST_SEED, FIRST_SEED + self.seeds)
        return mean(side_by_side(lambda seed: self.measure(self.preset, seed), seeds))


def flags(settings: str) -> list[str]:
    return [word if word.startswith("--") else f"--set={word}" for word in settings.split()]


def at_end(key: str, steps: int, settings: str = "") -> Callable[[str, int], float]:
    def measure(preset: str, seed: int) -> float:
        facts = summary("run", preset, f"--seed={seed}", f"--steps={steps}", *flags(settings))
        return float(facts["stats"][key])

    return measure


def over_run(
    work: Callable[[Table], float], steps: int, every: int, settings: str = ""
) -> Callable[[str, int], float]:
    def measure(preset: str, seed: int) -> float:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "stats.csv")
            words = [f"--seed={seed}", f"--steps={steps}", f"--every={every}", f"--stats={path}"]
            cli("run", preset, "--threads=1", "--json", *words, *flags(settings))
            return work(read_table(path))

    return measure


def late(key: str) -> Callable[[Table], float]:
    """The mean over the second half."""
    return lambda rows: mean(row[key] for row in rows[len(rows) // 2 :])


def change(key: str) -> Callable[[Table], float]:
    return lambda rows: rows[-1][key] / rows[0][key]


def calm_share(rows: Table) -> float:
    return mean(row["citizen.rebels"] < 20 for row in rows)


def largest_outburst(rows: Table) -> float:
    return max(row["citizen.rebels"] for row in rows[50:])


def resting_height(rows: Table) -> float:
    return mean(row["pile.middle"] for row in rows[len(rows) // 4 :] if row["hand.at_rest"])


def dimension(rows: Table) -> float:
    grown = [row for row in rows if row["dish.mass"] > 100]
    radii = [math.log(row["dish.gyration"]) for row in grown]
    return linear_regression(radii, [math.log(row["dish.mass"]) for row in grown]).slope


def chips_lost(rows: Table) -> float:
    chips = [
        round(row["ground.chip_mean"] * 120 * 75 + row["termite.carries_mean"] * 300)
        for row in rows
    ]
    return max(chips) - min(chips)


def warming(key: str) -> Callable[[Table], float]:
    def spread(rows: Table) -> float:
        values = [row[key] for row in rows if 0.9 < row["planet.sun"] < 1.3]
        return max(values) - min(values)

    return spread


def crosses(preset: str, seed: int) -> float:
    square = "world.width=64 world.height=64 forest.density=0.5927"
    return at_end("forest.at_far_edge", 1000, square)(preset, seed) > 0


def field_at(preset: str, seed: int, name: str, steps: int, settings: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        words = [f"--seed={seed}", f"--steps={steps}", f"--field={name}={folder}/a.npy"]
        cli("run", preset, *words, *flags(settings))
        return list(array("d", Path(folder, "a.npy").read_bytes()[128:]))


def rules_left(preset: str, seed: int) -> float:
    """Of the 40 at the start, those that hold a hundredth of the matter."""
    rules, masses = (
        field_at(preset, seed, name, 2000, "flow.mutation_rate=0")
        for name in ("flow.rule", "flow.mass")
    )
    held = dict.fromkeys(rules, 0.0)
    for rule, mass in zip(rules, masses, strict=True):
        held[rule] += mass
    total = sum(masses)
    return sum(mass > total / 100 for mass in held.values())


def glide(preset: str, seed: int) -> float:
    """Cells in a step, by the middle of the mass, in an arena whose seam it does not reach."""

    def middle(steps: int) -> list[float]:
        mass = field_at(preset, seed, "lenia.mass", steps, "world.width=400 world.height=400")
        places = [divmod(cell, 400) for cell in range(len(mass))]
        return [fmean([place[axis] for place in places], mass) for axis in (0, 1)]

    return math.dist(middle(50), middle(250)) / 200


def with_random_picks(preset: str, seed: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.toml")
        path.write_text(cli("scenario", preset).decode().replace('"shuffled"', '"random"'))
        return at_end("person.inequality", 200)(str(path), seed)


TOWN = "world.width=10 world.height=10 village.traits_each="
LANES = "world.height=5 car.dawdling=0 car.count="
RING = "--measure=person.friends_path --measure=person.friends_clustering circle.pause=1"
SPINS = "world.width=64 world.height=64 magnet.up_at_start=1"
CONTACTS = "person.count=20000 person.duration=1 person.first_cases=20"


def drift_rate(rows: Table) -> float:
    """The loss of heterozygosity in a generation, times 2N."""
    kept = rows[-1]["fly.eyes_heterozygosity"] / rows[0]["fly.eyes_heterozygosity"]
    return float(2 * rows[0]["fly.count"] * (1 - kept ** (1 / rows[-1]["bottle.generation"])))


def fixes(advantage: float) -> Callable[[str, int], float]:
    few = f"fly.count=20 fly.frequency=0.2 fly.advantage={advantage} --measure=fly.eyes_site_0"
    return at_end("fly.eyes_site_0", 3000, few)


def wins_contest(steps: int) -> Callable[[str, int], float]:
    def measure(preset: str, seed: int) -> float:
        with tempfile.TemporaryDirectory() as folder:
            world = f"{folder}/a.biotope"
            cli("run", preset, f"--seed={seed}", f"--steps={steps}", f"--save={world}")
            words = "--population=vole", "--rounds=1", "--steps=1200", "--threads=1"
            return float(summary("contest", world, *words)["share"] > 0.7)

    return measure


def with_control(
    preset: str, key: str, steps: int, effect: Bounds, control: str, absent: Bounds
) -> list[Answer]:
    """The mean of a statistic over a run's last third, on ten seeds, with its cause and without."""

    def lately(rows: Table) -> float:
        return mean(row[key] for row in rows[2 * len(rows) // 3 :])

    return [
        Answer(preset, key, *effect, over_run(lately, steps, 60), 10),
        Answer(preset, f"{key} at {control}", *absent, over_run(lately, steps, 60, control), 10),
    ]


ANSWERS = [
    Answer("drift", "loss times 2N", 0.9, 1.1, over_run(drift_rate, 2400, 2400), 10),
    Answer("drift", "fixed, without advantage", 0.15, 0.25, fixes(0), 400),
    Answer("drift", "fixed, with 5%", 0.5, 0.62, fixes(0.05), 400),
    *with_control(
        "sickle-cell", "person.sickle_frequency", 2400, (0.19, 0.21), "person.malaria=0", (0, 0.02)
    ),
    *with_control(
        "sex-ratio", "beetle.male_mean", 3000, (0.47, 0.53), "beetle.fathers=0", (0, 0.2)
    ),
    *with_control("speciation", "finch.middling", 2100, (0, 0.1), "finch.choosing=0", (0.5, 1)),
    *with_control(
        "peacocks", "peafowl.taste_frequency", 3000, (0.35, 1), "peafowl.choosiness=0", (0, 0.22)
    ),
    *with_control("red-queen", "snail.clonal_mean", 4200, (0, 0.3), "snail.contagion=0", (0.8, 1)),
    *with_control("colonies", "alga.in_colonies", 3600, (0.15, 1), "flagellate.count=0", (0, 0.03)),
    Answer("voles", "contests won", 0.9, 1, wins_contest(7200), 10),
    Answer("voles", "contests won at the start", 0, 0.2, wins_contest(0), 10),
    Answer("wealth", "Gini", 0.62, 0.64, at_end("person.inequality", 200)),
    Answer("wealth", "Gini with random picks", 0.655, 0.68, with_random_picks),
    Answer("flow-lenia", "rules left of 40", 2, 30, rules_left, 2),
    Answer("lenia", "mass", 73.4, 73.8, over_run(late("lenia.matter"), 1000, 1), 1),
    Answer("lenia", "cells a step", 0.618, 0.628, glide, 1),
    Answer(
        "flow-lenia",
        "mass, end over start",
        1 - 1e-9,
        1 + 1e-9,
        over_run(change("flow.matter"), 1000, 1000),
        2,
    ),
    Answer("wealth", "mean wealth", 1, 1, at_end("person.wealth_mean", 200)),
    Answer(
        "sugarscape",
        "vision, end over start",
        1.03,
        2,
        over_run(change("trader.vision_mean"), 300, 300),
    ),
    Answer(
        "sugarscape",
        "metabolism, end over start",
        0.4,
        0.9,
        over_run(change("trader.metabolism"), 300, 300),
    ),
    Answer("sugarscape", "price", 0.9, 1.1, at_end("trader.price_mean", 300)),
    Answer("rebellion", "share of calm steps", 0.5, 0.95, over_run(calm_share, 300, 1), 2),
    Answer("rebellion", "largest outburst", 150, 1008, over_run(largest_outburst, 300, 1), 2),
    Answer(
        "opinions", "camps at 0.25", 1.6, 2.4, at_end("debate.camps", 600, "person.tolerance=0.25")
    ),
    Answer(
        "opinions", "camps at 0.1", 4, 5.6, at_end("debate.camps", 1000, "person.tolerance=0.1")
    ),
    Answer(
        "cultures", "borders with 4 traits", 0, 0.03, at_end("village.borders", 1000, TOWN + "4")
    ),
    Answer(
        "cultures", "borders with 30 traits", 0.5, 1, at_end("village.borders", 1000, TOWN + "30")
    ),
    Answer("el-farol", "attendance", 55, 65, over_run(late("bar.attendance"), 400, 1)),
    Answer(
        "traffic", "flow at a density of 0.1", 0.4999, 0.5001, at_end("car.flow", 500, LANES + "80")
    ),
    Answer(
        "traffic",
        "flow at a density of 0.4",
        0.5999,
        0.6001,
        at_end("car.flow", 500, LANES + "320"),
    ),
    Answer(
        "cooperation", "cooperators", 0.308, 0.328, over_run(late("player.cooperates_mean"), 400, 5)
    ),
    Answer("ethnocentrism", "ethnocentric", 0.71, 0.81, at_end("settler.ethnocentric", 2000), 6),
    Answer("contagion", "final size", 0.573, 0.593, at_end("person.reached", 60, CONTACTS)),
    Answer(
        "small-world",
        "path, end over start",
        0,
        0.5,
        over_run(change("person.friends_path"), 20, 20, RING),
    ),
    Answer(
        "small-world",
        "clustering, end over start",
        0.85,
        1,
        over_run(change("person.friends_clustering"), 20, 20, RING),
    ),
    Answer("hubs", "one link", 0.652, 0.682, at_end("node.with_one_link", 2000)),
    Answer("hubs", "two links", 0.152, 0.182, at_end("node.with_two_links", 2000)),
    Answer("fire", "share that cross", 0.4, 0.6, crosses, 200),
    Answer(
        "ising", "magnetisation", 0.906, 0.916, over_run(late("magnet.spin_mean"), 1000, 5, SPINS)
    ),
    Answer(
        "sandpile",
        "height",
        2.1,
        2.14,
        over_run(resting_height, 60000, 7, "world.width=40 world.height=40"),
        2,
    ),
    Answer("crystal", "dimension", 1.62, 1.8, over_run(dimension, 3000, 20)),
    Answer("langton", "black cells", 834, 834, at_end("floor.black_cells", 11000), 1),
    Answer("termites", "chips lost", 0, 0, over_run(chips_lost, 300, 10), 2),
    Answer("termites", "clumping", 0.7, 1, at_end("ground.clumping", 600), 2),
    Answer("fireflies", "synchrony", 0.9, 1, over_run(late("firefly.synchrony"), 1200, 7)),
    Answer(
        "daisyworld",
        "warming with life",
        0,
        8,
        over_run(warming("planet.temperature"), 2000, 20),
        2,
    ),
    Answer(
        "daisyworld",
        "warming without",
        25,
        35,
        over_run(warming("planet.without_life"), 2000, 20),
        1,
    ),
]


def check_answers() -> bool:
    """Prints each, and says whether all are within their bounds."""
    holds = True
    for answer in ANSWERS:
        value = answer.measured()
        fits = answer.low <= value <= answer.high
        verdict = "" if fits else f", but should be from {answer.low} to {answer.high}"
        print(f"    {answer.preset}, {answer.what}: {value:.4g}{verdict}", flush=True)
        holds &= fits
    return holds
