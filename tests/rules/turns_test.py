"""Compares lists, groups, bits, turns, chance, grids, links and kernels with CPython.

usage: turns_test.py BIOTOPE-CLI [PROGRAMS]

The programs use whole numbers, so that the order within a group cannot matter.
"""

import csv
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from reference_turns import TurnWorld

CLI = sys.argv[1]
PROGRAMS = int(sys.argv[2]) if len(sys.argv) > 2 else 60
COUNT, STEPS, COLUMNS, ROWS = 7, 2, 5, 4

HEAD = """
TABLE = [[1, 2, 3], [4, 5, 6]]

def parts(n):
    if n % 2:
        return n // 3, n % 5
    return 1, -n

class Town(World):
    width = 5
    height = 4
    edges = "torus"
    t = state(0)

class Land(Field):
    h = state(0)

    @kernel(1.5)
    def blur(self, distance):
        return 4 if distance == 0 else 2 if distance == 1 else 1

class A(Agent):
    count = param(7)
    grid = Land
    pals = links()
    fans = links(directed=True)
    order = "id"
    a = state(0)
    b = state(1)
    v = state([0] * 3)

    def start(self):
        self.a = self.id * 37 % 11
        self.v = [self.id, 2, -self.id]
        self.go(Land.at(vec(self.id % 3, self.id % 2)))

    def step(self):
        x, y = self.id, 3
        w = [1, self.a, 0, 5]
        o = max(A, key=lambda p: p.id * 3 % 7)
"""
VALUES = [
    "({0} + {1})", "({0} - {1})", "({0} * {1} % 101)", "({0} & {1})", "({0} | {1})", "({0} ^ {1})",
    "(~{0})", "({0} << {1} % 9)", "({0} >> {1} % 70)", "w[{0} % 4]", "w[{0} % 8 - 4]",
    "self.v[{0} % 3]", "o.v[-1 - {0} % 3]", "TABLE[{0} % 2][{1} % 3]", "({0}, {1}, 7)[x % 3]",
    "parts({0})[{1} % 2]", "int({0} in w)", "int({0} not in (1, 2, {1}))",
    "int(w == [1, {0}, 0, 5])",
    "sum(w)", "max(self.v)", "len([p for p in A if p.b > {0}])", "sum(p.b for p in A)",
    "sum(p.b * k for p in A for k in range(p.id % 3) if k != {0})",
    "int(any(p.b == k + {0} for p in A for k in w))", "int(all(k < {0} for k in self.v))",
    "min(A, key=lambda p: (p.id + {0}) % 7).b", "sum(i * k for i, k in enumerate(w))",
    "sum(i - k for i, k in zip(w, o.v))", "sum([k * {0} for k in range(3)] + [1] * 2)",
    "max((p.b for p in A if p.id > {0}), default=-1)", "({0} if o is self else {1})",
    "len([(k, p) for p in A for k in range(2) if p.b % 2 == k])", "w[{0} % 50 // 11]",
    "len(self.neighbours(8, radius={0} % 3))",
    "sum(c.h for c in o.here.neighbours(4, radius={0} % 4))", "len(self.here.agents(A))",
    "sum(c.empty for c in self.here.neighbours())", "int(16 * o.here.blur(Land.h))",
    "sum(p.b * int(p.weight) for p in self.pals)", "int(self in o.fans)", "len(o.pals)",
    "self.pals.component_size", "(o.here.column + 5 * self.here.row)",
]  # fmt: skip
LEAVES = ["x", "y", "self.a", "self.b", "o.a", "o.b", "Town.t", "1", "2", "-3", "10"]
OWN = [
    "x = {0} % 1000", "x, y = y, {0} % 1000", "x, y = parts({0} % 1000)", "w[{0} % 4] = {1} % 99",
    "w[y % 4] ^= {0} % 99", "w = [{0} % 9, w[0], w[1], 2]", "self.a = {0} % 1000",
    "self.v[{0} % 3] += {1} % 9", "self.v = [k % 50 + {0} % 7 for k in self.v]",
    "self.b, self.a = self.a, self.b", "o = min(A, key=lambda p: (p.id + {0}) % 7)",
    "x = randint(-2, {0} % 9)", "w[0] = int(random() * 50)",
]  # fmt: skip
OTHERS = ["o.a = {0} % 1000", "o.b += {0} % 9", "o.v[{0} % 3] = {1} % 99", "Town.t = {0} % 50",
          "o.v = list(self.v)", "self.here.h = {0} % 20", "o.go(Land.at(vec({0} % 5, {1} % 4)))",
          "x = int(self.occupy(Land.at(vec({0} % 5, 1))))", "self.pals.remove(o)",
          "if o != self: self.pals.add(o, weight={0} % 5)",
          "if o != self: o.fans.add(self)"]  # fmt: skip
HEADS = ["if {0} % 2:", "for y in range({0} % 4):", "for y in (1, {0} % 9):", "for y in list(w):"]


def program_of(draw):
    def value(depth):
        if depth == 0 or draw.random() < 0.2:
            return draw.choice(LEAVES)
        return draw.choice(VALUES).format(value(depth - 1), value(depth - 1))

    def block(depth, length):
        for _ in range(length):
            nests = depth < 4 and draw.random() < 0.25
            form = draw.choice(HEADS if nests else OWN + OTHERS)
            yield "    " * depth + form.format(value(2), value(1))
            if nests:
                yield from block(depth + 1, 2)

    ending = "        self.a = (self.a + x + y + sum(w)) % 1000\n"
    return HEAD + "\n".join(block(2, 6)) + "\n" + ending


def run_in_python(text):
    """Each agent's a, b and v. Nothing if it raises."""
    world = TurnWorld(text, COLUMNS, ROWS, COUNT)
    try:
        for _ in range(STEPS):
            world.step()
    except IndexError:
        return None
    return [[agent.a, agent.b, *agent.v] for agent in world.kind]


def run_in_biotope(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.rules").write_text(text)
        command = [CLI, "run", "a.rules", f"--steps={STEPS}", "--agents=a=out.csv"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode != 0:
            return None if "is beyond a list" in done.stderr else done.stderr
        with Path(folder, "out.csv").open() as file:
            rows = sorted(csv.DictReader(file), key=lambda row: int(row["id"]))
    return [[int(row[name]) for name in ("a", "b", "v_0", "v_1", "v_2")] for row in rows]


class Turns(unittest.TestCase):
    def test_generated_programs(self):
        completed = 0
        for seed in range(PROGRAMS):
            text = program_of(random.Random(seed))
            expected = run_in_python(text)
            self.assertEqual(run_in_biotope(text), expected, f"seed {seed}:\n{text}")
            completed += expected is not None
        print(f"{completed} of {PROGRAMS} ran to the end, and the rest had the same fault")
        self.assertGreater(completed, PROGRAMS / 2)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
