"""Holds Biotope to CPython, which runs the same rules against reference.py.

usage: agreement_test.py BIOTOPE-CLI [PROGRAMS]

Both take one step from the same state, because chaos would magnify the rounding of places.
arithmetic_test.py compares the numbers themselves, and exactly.
"""

import csv
import json
import math
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy
from generator import Generator
from reference import Field, Trait, World

PRESETS = Path(__file__).resolve().parents[2] / "resources/presets"
CLI = sys.argv[1]
PROGRAMS = int(sys.argv[2]) if len(sys.argv) > 2 else 150


def single(text):
    """The 32-bit number that these digits stand for."""
    return struct.unpack("f", struct.pack("f", float(text)))[0]


class Trial:
    """`populations` names each class's population, in the order of the scenario."""

    def __init__(self, rules, source, populations, size, wraps, dt=1 / 60, settings=None):
        self.source, self.populations, self.settings = source, populations, settings or {}
        serials = {kind: serial for serial, kind in enumerate(populations)}
        self.new_world = lambda: World(rules, serials, size, wraps, dt, 1, self.settings)
        self.flags = [f"--set=world.width={size[0]}", f"--set=world.height={size[1]}"]
        self.flags += [f"--set=world.shape={'torus' if wraps else 'box'}"]
        for key, value in self.settings.items():
            kind, name = key.split(".")
            self.flags.append(f"--set={populations[kind]}.{name}={value}")

    def biotope_at(self, step):
        """A reference world that holds what Biotope has after so many steps."""
        world = self.new_world()
        world.steps = step
        with tempfile.TemporaryDirectory() as folder:
            flags = [f"--steps={step}", "--json", *self.flags]
            for kind in world.classes.values():
                name = self.populations[kind.key]
                if issubclass(kind, Field):
                    keys = [f"{name}.{state.name}" for state in kind.declared("state")]
                    flags += [f"--field={key}={folder}/{key}" for key in keys]
                else:
                    flags.append(f"--agents={name}={folder}/{name}")
            done = subprocess.run([CLI, "run", self.source, *flags], capture_output=True, text=True)
            assert done.returncode == 0 and not done.stderr, done.stderr
            world.reported = json.loads(done.stdout)["stats"]
            for kind in world.classes.values():
                read = self.cells if issubclass(kind, Field) else self.agents
                kind.members = read(kind, f"{folder}/{self.populations[kind.key]}")
        return world

    @staticmethod
    def agents(kind, path):
        types = {member.name: member.type for member in kind.declared("state", "gene")}
        types |= {"id": int, "parent": int, "x": float, "y": float, "vx": float, "vy": float}
        with open(path, newline="") as file:
            rows = sorted(csv.DictReader(file), key=lambda row: int(row["id"]))
        wide = {state.name for state in kind.declared("state")}

        def read(key, text):
            return types[key]((float if key in wide else single)(text))

        return [kind({key: read(key, row[key]) for key in types if key in row}) for row in rows]

    @staticmethod
    def cells(kind, path):
        names = [state.name for state in kind.declared("state")]
        arrays = {name: numpy.load(f"{path}.{name}") for name in names}
        kind.rows, kind.columns = next(iter(arrays.values())).shape
        return [
            kind(
                {name: array[row, column].item() for name, array in arrays.items()}
                | {"id": row * kind.columns + column}
                | {"x": (column + 0.5) * kind.world.width / kind.columns}
                | {"y": (row + 0.5) * kind.world.height / kind.rows}
            )
            for row in range(kind.rows)
            for column in range(kind.columns)
        ]

    def differences_at_start(self):
        actual, expected = self.biotope_at(0), self.biotope_at(0)
        for being in expected.everybody():
            being.values |= {state.name: state.values[0] for state in being.declared("state")}
            expected.run(being, "start")
        return differences(expected, actual)

    def differences_in_step(self, step):
        expected, actual = self.biotope_at(step - 1), self.biotope_at(step)
        old = {(being.key, being.id) for being in expected.everybody()}
        children = {}
        for being in actual.everybody():
            if (being.key, being.id) not in old:
                children.setdefault((being.key, being.values.get("parent")), []).append(being.id)
        numbers = {parent: iter(ids) for parent, ids in children.items()}
        expected.step(lambda parent: numbers.get((parent.key, parent.id), iter(())))
        found = differences(expected, actual)
        for key, value in actual.statistics().items():
            kind, name = key.split(".")
            reported = actual.reported[f"{self.populations[kind]}.{name}"]
            if not math.isclose(value, reported, abs_tol=1e-4):
                found.append(f"{key} is {reported}, not {value}")
        return found


def differences(expected, actual):
    """A line for each agent or cell that differs."""
    found = []
    for key, kind in expected.classes.items():
        ours = {being.id: being for being in kind.members}
        theirs = {being.id: being.values for being in actual.classes[key].members}
        # A trait's host moves, breeds and dies by rules of its own.
        hosted = issubclass(kind, Trait)
        found += [] if hosted else [f"{key} {odd} is in one only" for odd in ours.keys() ^ theirs]
        for number in ours.keys() & theirs.keys():
            skipped = {"x", "y", "vx", "vy"} if hosted or ours[number] in expected.movers else set()
            wrong = [
                f"{name} is {theirs[number][name]}, not {value}"
                for name, value in ours[number].values.items()
                if name not in skipped
                and not math.isclose(
                    value, theirs[number][name], abs_tol=0.02 if name in ("vx", "vy") else 5e-4
                )
            ]
            found += [f"{key} {number}: {', '.join(wrong)}"] if wrong else []
    return found


class Agreement(unittest.TestCase):
    def test_library(self):
        models = [
            ("life", ["life"], (200, 150), True, {}),
            ("gray-scott", ["dish"], (150, 120), True, {}),
            ("boids", ["boid"], (200, 150), True, {"boid.count": 200}),
            ("vicsek", ["particle"], (12, 10), True, {"particle.count": 200}),
            ("particle-life", ["particle"], (300, 250), True, {"particle.count": 200}),
            ("couzin", ["minnow"], (96, 60), True, {}),
            ("schelling", ["household"], (20, 15), True, {"household.count": 240}),
            ("wolf-sheep", ["grass", "sheep", "wolf"], (30, 30), True,
             {"sheep.count": 300, "wolf.count": 40}),
            ("camouflage", ["bark", "moth", "bird"], (400, 320), False,
             {"moth.count": 200, "moth.max_count": 200, "moth.breeding": 2}),
            ("epidemic", {"": "algae", "infection": "fish"}, (1600, 1000), False,
             {"infection.first_cases": 0.3, "infection.contagion": 2, "infection.recovery": 2}),
        ]  # fmt: skip
        for name, classes, size, wraps, settings in models:
            populations = classes if isinstance(classes, dict) else {key: key for key in classes}
            # The presets of these names take turns; turns_test.py has the reference for those.
            together = Path(__file__).parent / "together" / f"{name}.rules"
            text = (together if together.exists() else PRESETS / together.name).read_text()
            dt = 0.05 if name == "couzin" else 1 / 60
            source = together if together.exists() else name
            trial = Trial(text, source, populations, size, wraps, dt, settings)
            with self.subTest(name):
                self.assertEqual(trial.differences_at_start(), [])
                for step in 1, 2, 15, 40:
                    self.assertEqual(trial.differences_in_step(step), [], f"in step {step}")

    # Once in some thousand agents, rounding tips a comparison the other way.
    def test_generated_programs(self):
        tipped = []
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "generated.rules"
            for seed in range(PROGRAMS):
                path.write_text(text := Generator(seed).rules())
                populations = {key: key for key in ("post", "soil", "bug")}
                trial = Trial(text, path, populations, (32, 32), seed % 2 == 0)
                with self.subTest(seed=seed):
                    found = trial.differences_in_step(1 + seed % 3)
                    self.assertLessEqual(len(found), 1, "\n".join(found[:5]))
                    tipped += [f"{seed}: {line}" for line in found]
        print(f"{PROGRAMS} programs; agents and cells that differ: {len(tipped)}", *tipped[:9])
        self.assertLessEqual(len(tipped), PROGRAMS // 50)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
