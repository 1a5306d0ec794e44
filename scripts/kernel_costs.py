"""What each kernel costs on one thread: its instructions by valgrind, and its time by perf."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass

from biotope_cli import CLI, cli

# For each preset, the steps that it has to develop, and its kernels' functions.
KERNELS = {
    "murmuration": (
        500,
        {
            "Forces between pairs": "addBatch",
            "Candidates and steering": "steerBoids|Squads::",
            "Sorting": "NeighbourGrid::sort|::reorder",
        },
    ),
    "slime": (
        1000,
        {
            "Sensors": "readSensors",
            "Crawling": "crawlParticles",
            "Deposits": "TrailField::deposit",
            "Diffusion": "::spread",
        },
    ),
    "evolution": (12000, {"Neighbours": "findNearby", "Rays": "castRays", "Brains": "::think"}),
    "vivarium": (2000, {"Weighing neighbours": "attendTo"}),
    "pond": (2000, {"Forces between cells": "jostle"}),
    "anthill": (2000, {"Diffusion": "::spread", "Walking": "Ants::(walk|sense|steer)"}),
}


@dataclass
class Cost:
    """Of one agent in one step."""

    share: float
    instructions: float
    nanoseconds: float


def output_of(*words: str) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def total(report: str, functions: str) -> int:
    """Of a report whose lines have a count, and then a function."""
    lines = re.finditer(rf"(?m)^ *([\d,]+) .*({functions})", report)
    return sum(int(line[1].replace(",", "")) for line in lines)


def kernel_costs() -> Iterator[tuple[str, str, Cost]]:
    for preset, (steps, kernels) in KERNELS.items():
        with tempfile.TemporaryDirectory() as folder:
            world, data = f"{folder}/world.biotope", f"{folder}/data"
            cli("run", preset, f"--steps={steps}", f"--save={world}")
            run = [str(CLI), "run", world, "--threads=1", "--json", f"--steps={steps // 10}"]
            callgrind = ["--tool=callgrind", f"--callgrind-out-file={data}"]
            callgrind.append("--toggle-collect=biotope::World::step()")
            # valgrind has no AVX-512, so the same narrower code must be timed.
            run.append("--simd=" + json.loads(output_of("valgrind", *callgrind, *run))["simd"])
            counted = output_of("callgrind_annotate", "--threshold=100", "--auto=no", data)
            ran = json.loads(output_of("perf", "record", "-e", "cpu-clock", "-o", data, *run))
            timed = output_of("perf", "report", "-i", data, "--stdio", "--fields=period,symbol")
        for kernel, functions in kernels.items():
            time, agents = total(timed, functions), ran["agent_steps"]
            share = time / 1e9 / ran["seconds"]
            yield preset, kernel, Cost(share, total(counted, functions) / agents, time / agents)
