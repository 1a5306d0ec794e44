"""What the Python package and the events cost. `scripts/bench python` runs it."""

import json
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from biotope_cli import cli

import biotope

ROUNDS = 9
STEPS = 3000


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def stepping(threads: int) -> float:
    plan = ["run", "evolution", f"--steps={STEPS}", f"--threads={threads}", "--json"]
    theirs = float(json.loads(cli(*plan))["seconds"])
    world = biotope.World("evolution", threads=threads)
    return theirs / seconds(lambda: [world.step() for _ in range(STEPS)])


def reading(world: biotope.World, name: str) -> float:
    return seconds(lambda: len(world[name]["x"])) / (seconds(lambda: world.step(4)) / 4)


def recording(preset: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        plan = ["run", preset, f"--steps={STEPS}", "--threads=2"]
        return seconds(lambda: cli(*plan, f"--events={folder}/e.csv")) / seconds(lambda: cli(*plan))


def threading() -> float:
    first, second = ([biotope.World("evolution", threads=1) for _ in "ab"] for _ in "ab")

    def advance(world: biotope.World) -> int:
        return world.step(STEPS // 2)

    with ThreadPoolExecutor(2) as pool:
        together = seconds(lambda: list(pool.map(advance, first)))
    return seconds(lambda: list(map(advance, second))) / together


def last_events(world: biotope.World, call: Callable[[], object]) -> float:
    return seconds(lambda: [call() for _ in range(200)]) / seconds(lambda: world.step(200))


def steering() -> float:
    size = {"world.width": 5200, "world.height": 3200, "plants.count": 5000}
    team = biotope.Team("evolution", set=size | {"hunters.count": 1000, "hunters.max_count": 1000})
    team.reset()
    return 300 * team.slots / seconds(lambda: [team.step([0.1, 1]) for _ in range(300)]) / 1e6


def report(label: str, ratio: Callable[..., float], *arguments: object) -> None:
    print(f"| {label} | {median(ratio(*arguments) for _ in range(ROUNDS)):.2f} |", flush=True)


for count in (1, 2):
    report(f"A step a call on {count} threads, over the command line's rate", stepping, count)
large = {"flock.count": 10**6, "world.width": 9400, "world.height": 9400}
million = biotope.World("murmuration", set=large)
report("A column of a million boids, in steps", reading, million, "flock")
for name in ("evolution", "pond"):
    report(f"`{name}` with `--events`, over the time without", recording, name)
report("Two worlds on two Python threads, over their rate in turn", threading)
watched = biotope.World("evolution", threads=1)
watched.step(600)
report("`last_events()`, in steps", last_events, watched, watched.last_events)
report("`last_event_arrays()`, in steps", last_events, watched, watched.last_event_arrays)
report("A team of 1,000 on one core, in million agent-steps a second", steering)
