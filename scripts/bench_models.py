"""The parts of scripts/bench that time whole models from the command line."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from statistics import median

from biotope_cli import CLI, PROGRAMS, ROOT, cli, summary
from markdown_table import row, table

STANDARD = ROOT / "tests/bench/standard"
FORMER_RELEASE = "83bf289"


def seconds(*words: object, program: Path = CLI) -> float:
    run = subprocess.check_output([program, "run", *map(str, words), "--json"])
    return float(json.loads(run)["seconds"])


def ratio(first: Callable[[], float], second: Callable[[], float]) -> str:
    """The median of rounds in which the two take turns."""
    return f"{median(first() / second() for _ in range(7)):.2f}×"


def cost_and_outcome(*command: object) -> list[float]:
    return [float(word) for word in subprocess.check_output(list(map(str, command))).split()]


def turns() -> None:
    costs = "Plain C++, ns", "Rules, ns", "Ratio", "Once compiled"
    table("In turns, on one thread", *costs, "Outcomes of both")
    for name, steps, key in (
        ("schelling", 20, "household.content_mean"),
        ("wolves", 100, "sheep.count"),
        ("flock", 100, "bird.seen_mean"),
    ):
        rounds = []
        for seed in range(1, 22):
            theirs, outcome = cost_and_outcome(PROGRAMS / "biotope-plain-models", name, seed)
            first, run = (
                summary("run", STANDARD / f"{name}.rules", f"--steps={each}", f"--seed={seed}")
                for each in (1, steps)
            )
            ours = 1e9 * run["seconds"] / run["agent_steps"]
            later = (run["seconds"] - first["seconds"]) / (
                run["agent_steps"] - first["agent_steps"]
            )
            ratios = ours / theirs, 1e9 * later / theirs
            rounds.append((theirs, ours, *ratios, outcome, run["stats"][key]))
        figures = [median(each) for each in zip(*rounds, strict=True)]
        formats = "{:.0f}|{:.0f}|{:.1f}×|{:.1f}×|{:.4g}, {:.4g}"
        row(name, *formats.format(*figures).split("|"))


def mason() -> None:
    if not (jar := os.environ.get("MASON_JAR")):
        print("\nMASON was skipped: set MASON_JAR to the path of its jar.")
        return
    table("In turns, on one thread", "MASON, ns", "Over the rules", "Its outcome")
    for name, steps in ("schelling", 20), ("flock", 100):
        rounds = []
        for seed in range(1, 6):
            java = "java", "-cp", jar, STANDARD / "MasonModels.java"
            theirs, outcome = cost_and_outcome(*java, name, seed)
            run = summary("run", STANDARD / f"{name}.rules", f"--steps={steps}", f"--seed={seed}")
            rounds.append((theirs, theirs * run["agent_steps"] / (1e9 * run["seconds"]), outcome))
        theirs, over, outcome = (median(each) for each in zip(*rounds, strict=True))
        row(name, f"{theirs:.0f}", f"{over:.1f}×", f"{outcome:.4g}")


def built_release(folder: Path) -> Path:
    if not (folder / "CMakeLists.txt").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", FORMER_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    program = folder / "build/bin/biotope-cli"
    if not program.exists():
        for words in ["--preset=headless", "-Bbuild"], ["--build", "build", "-t", "biotope-cli"]:
            subprocess.run(["cmake", *words], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return program


def former() -> None:
    folder = ROOT / "build/former"
    program = built_release(folder)

    def compare(preset: str, steps: int) -> None:
        words = folder / f"resources/presets/{preset}.toml", f"--steps={steps}", "--threads=2"
        row(f"`{preset}`", ratio(lambda: seconds(*words, program=program), lambda: seconds(*words)))

    table("The scenarios of 0.2, on two threads", "Faster than 0.2")
    for preset, steps in {
        "boids": 400,
        "particle-life": 200,
        "gray-scott": 600,
        "schelling": 300,
        "life": 4000,
        "wolf-sheep": 1000,
        "murmuration": 600,
        "evolution": 1500,
    }.items():
        compare(preset, steps)


def threads() -> None:
    def compare(name: str, *words: object) -> None:
        one, two = ((*words, "--steps=200", f"--threads={each}") for each in (1, 2))
        row(name, ratio(lambda: seconds(*one), lambda: seconds(*two)))

    table("10,000 that step together", "Two threads over one")
    for preset, width, height, counts in (
        ("boids", 2530, 1580, ["boid.count=10000"]),
        ("particle-life", 2260, 1410, ["particle.count=10000"]),
        ("vicsek", 126, 79, ["particle.count=10000"]),
        ("voles", 6400, 4000, ["vole.count=9400", "vole.max_count=24000", "fox.count=600"]),
    ):
        settings = f"world.width={width}", f"world.height={height}", *counts
        compare(f"`{preset}`", preset, *(f"--set={each}" for each in settings))
    compare("Grazers with rays and brains", STANDARD / "grazer.toml")


def grazer() -> None:
    def time_of(name: str) -> Callable[[], float]:
        return lambda: seconds(STANDARD / f"{name}.toml", "--steps=100", "--threads=2")

    table("With eight rays and a brain", "Time")
    row("A written grazer over a hunter", ratio(time_of("grazer"), time_of("hunter")))


def engines() -> None:
    def time_of(preset: str, engine: str) -> Callable[[], float]:
        return lambda: seconds(preset, "--steps=100", "--threads=1", f"--rules-engine={engine}")

    table("On one thread", "Machine code over the interpreters")
    for preset in "wealth", "ising", "wolf-sheep", "boids", "life", "gray-scott":
        row(f"`{preset}`", ratio(time_of(preset, "interpreter"), time_of(preset, "native")))


def scaling() -> None:
    def nanoseconds(preset: str, size: int) -> str:
        side = round(size**0.5)
        keys = [f"world.width={side}", f"world.height={side}"]
        plan = [f"--set={key}" for key in (keys if preset == "ising" else [f"person.count={size}"])]
        steps = 4_000_000 // size
        run = json.loads(cli("run", preset, *plan, f"--steps={steps}", "--threads=1", "--json"))
        return f"{1e9 * run['seconds'] / (steps * size):.0f}"

    table("Nanoseconds for each, on one thread", "10,000", "100,000", "A million")
    for preset in "wealth", "contagion", "ising":
        row(f"`{preset}`", *(nanoseconds(preset, size) for size in (10_000, 100_000, 1_000_000)))
