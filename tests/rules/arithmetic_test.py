"""Holds Biotope's numbers to CPython's: exactly in arithmetic, and to 2 ulp in functions.

usage: arithmetic_test.py BIOTOPE-CLI [PROGRAMS]
"""

import ast
import csv
import math
import random
import re
import subprocess
import sys
import tempfile
import textwrap
import traceback
import unittest
from pathlib import Path
from types import SimpleNamespace

CLI = sys.argv[1]
PROGRAMS = int(sys.argv[2]) if len(sys.argv) > 2 else 200

# A capital in braces stands for another expression: whole, real, truth, or any number.
FORMS = {
    "W": [
        "({W} + {W})", "({W} - {W})", "({W} * {W})", "({W} // {W})", "({W} % {W})", "(-{W})",
        "({W} % 1000)", "({W} ** 2)", "({W} if {T} else {W})", "({W} or {W})", "({W} and {W})",
        "min({W}, {W})", "max({W}, {W}, {W})", "abs({W})", "({T} + {T})", "(-{T})", "int({N})",
        "floor({N})", "ceil({N})", "round({N})", "len(range({W} % 50, {W} % 9, {W} % 5 - 2))",
        "sum(k * {W} for k in range({W} % 4) if k != {W})", "max(k % 3 for k in range({W} % 9))",
        "(({W} if {T} else None) or {W})", "(({W} if {T} or {T} else None) + 1)", "collatz({W})",
    ],
    "R": [
        "({R} + {N})", "({N} - {R})", "({R} * {N})", "({N} / {N})", "({R} // {N})", "({N} % {R})",
        "(-{R})", "abs({R})", "sqrt({N})", "float({N})", "({R} if {T} else {R})", "({R} or {R})",
        "min({R}, {R})", "float(max({R}, {W} % 99))", "({R} and {R})", "({W} / {W})",
        "min((k * {R} for k in range({W} % 3)), default={R})",
    ],
    "T": [
        "({N} < {N})", "({N} == {N})", "({N} != {N})", "({N} >= {N})", "({N} <= {N} < {N})",
        "(not {N})", "({T} and {T})", "({T} or {T})", "bool({N} and {T})",
        "all(k < {N} for k in range(3))", "(({R} if {T} else None) is None)",
    ],
    "E": ["(2 ** ({W} % 80 - 10))", "(({W} % 5 - 2) ** ({W} % 7 - 3))", "({E} * {W})", "(-{E})",
          "({E} // {E})", "({W} - {E})", "abs({E})"],
}  # fmt: skip
LEAVES = {
    "W": ["0", "1", "2", "7", "(-3)", "self.m", "self.n", "self.m", "self.n", "i", "j", "10 ** 15"],
    "R": ["0.1", "1.25", "(-2.0)", "self.p", "self.q", "self.p", "self.q", "r", "1e-9", "inf"],
    "T": ["True", "False", "b", "(self.m < 3)"],
    "E": ["(2 ** (self.n % 9 - 4))"],
}
STATEMENTS = ["i = {W}", "j += {W}", "r = {R}", "r -= {N}", "b = {T}", "self.m = {W}",
              "self.q = {R}", "self.p += {N}", "t = i\ni = j\nj = t"]  # fmt: skip
WHOLES = [0, 1, -1, 2**31, 2**53 + 1, -(2**53) - 1, 2**62, 2**63 - 1, -(2**63), 3037000500]
REALS = [0.0, 1.0, -0.5, 2.5, 1e-320, 1e-200, 1e154, -1e308, 2.0**53, 2.0**63, -(2.0**63)]
HEAD = """
def collatz(n):
    n = n % 20 + 1
    taken = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        taken += 1
    return taken

class A(Agent):
    m = state(0)
    n = state(0)
    p = state(0.0)
    q = state(0.0)
    def step(self):
"""


class Generator(random.Random):
    def fill(self, form, depth):
        return re.sub(r"\{(\w)\}", lambda hole: self.value(hole[1], depth), form)

    def value(self, kind, depth):
        kind = self.choice("WWRRRTE") if kind == "N" else kind
        if depth == 0 or self.random() < 0.35:
            return f"({self.choice(LEAVES[kind])})"
        return self.fill(self.choice(FORMS[kind]), depth - 1)

    def statement(self, depth, looping=False):
        def block(loops):
            lines = [self.statement(depth - 1, loops) for _ in range(self.randint(1, 2))]
            return textwrap.indent("\n".join(lines), "    ")

        roll = self.random() if depth > 0 else self.uniform(0.4, 1)
        if roll < 0.25:
            return f"if {self.value('N', 1)}:\n{block(looping)}\nelse:\n{block(looping)}"
        if roll < 0.4:
            return f"for turn{depth} in range({self.value('W', 0)} % 4):\n{block(True)}"
        if roll < 0.5:
            leave = self.choice(["return"] + 2 * ["break", "continue"] * looping)
            return f"if {self.value('T', 1)}:\n    {leave}"
        return self.fill(self.choice(STATEMENTS), 2)

    def rules(self):
        lines = ["i = 1", "j = self.n", "r = self.p", "b = self.q > 0"]
        lines += [self.statement(2) for _ in range(3)]
        lines += ["self.n = i if b else j", "self.p = r"]
        return HEAD + textwrap.indent("\n".join(lines), 8 * " ") + "\n"

    def agent(self):
        def whole():
            return self.choice(WHOLES) if self.random() < 0.2 else self.randint(-30, 30)

        def real():
            return self.choice(REALS) if self.random() < 0.2 else self.gauss(0, 20)

        return {"m": whole(), "n": whole(), "p": real(), "q": real()}


def checked(value):
    """Raises at the two things that Python allows in an expression, and rules do not."""
    if value != value or (isinstance(value, int) and not -(2**63) <= value < 2**63):
        raise OverflowError
    return value


class Checking(ast.NodeTransformer):
    def wrap(self, node):
        call = ast.Call(ast.Name("checked", ast.Load()), [self.generic_visit(node)], [])
        return ast.copy_location(call, node)

    visit_BinOp = visit_UnaryOp = visit_Call = wrap  # noqa: N815

    def visit_AugAssign(self, node):  # noqa: N802
        current = ast.copy_location(ast.parse(ast.unparse(node.target)).body[0].value, node)
        value = ast.copy_location(ast.BinOp(current, node.op, node.value), node)
        for part in ast.walk(current):
            ast.copy_location(part, node)
        return ast.copy_location(ast.Assign([node.target], self.wrap(value)), node)


class Agent(SimpleNamespace):
    def __setattr__(self, name, value):
        if not math.isfinite(value):
            raise OverflowError
        super().__setattr__(name, value)


def checked_sum(terms):
    total = 0
    for term in terms:
        total = checked(total + term)
    return total


def step_in_python(text, agents):
    """Each agent's new values, or the line at which it has raised."""
    names = vars(math) | {"Agent": Agent, "state": float, "checked": checked, "sum": checked_sum}
    tree = ast.fix_missing_locations(Checking().visit(ast.parse(text)))
    exec(compile(tree, "a.rules", "exec"), names)
    outcomes = []
    for values in agents:
        agent = names["A"](**values)
        try:
            agent.step()
            outcomes.append(vars(agent))
        except (ArithmeticError, ValueError, TypeError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            outcomes.append([frame.lineno for frame in frames if frame.filename == "a.rules"][-1])
    return outcomes


def step_in_biotope(text, agents, *flags):
    """The agents' new values, or else the message."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "a.rules").write_text(text)
        with open(folder / "in.csv", "w", newline="") as file:
            writer = csv.DictWriter(file, ["id", "x", "y", *agents[0]])
            writer.writeheader()
            writer.writerows({"id": n, "x": 1, "y": 1} | each for n, each in enumerate(agents, 1))
        command = [CLI, "run", "a.rules", "--steps=1", "--place=a=in.csv", "--agents=a=out.csv"]
        done = subprocess.run([*command, *flags], capture_output=True, text=True, cwd=folder)
        # The mean of such extreme states may itself be beyond any number.
        if done.returncode != 0 and "add up to infinity" not in done.stderr:
            return done.stderr
        with open(folder / "out.csv", newline="") as file:
            rows = sorted(csv.DictReader(file), key=lambda row: int(row["id"]))
        return [{key: type(old)(row[key]) for key, old in agents[0].items()} for row in rows]


def samples_of(name, draw):
    def anywhere(least=-1074):
        return math.ldexp(draw.uniform(-1, 1), draw.randint(least, 1023))

    def moderate():
        return math.ldexp(draw.uniform(-1, 1), draw.randint(-30, 22))

    near_quarters = draw.randint(1, 2**21) * math.pi / 2
    near_one = 1 - abs(moderate()) % 1
    return {
        "exp": [draw.uniform(-746, 709.7), draw.uniform(-2, 2), moderate() % 1],
        "log": [abs(anywhere()) or 1.0, draw.uniform(0.5, 2), near_one],
        "asin": [draw.uniform(-1, 1), near_one, math.fmod(anywhere(), 1)],
        "acos": [draw.uniform(-1, 1), near_one, -near_one],
        "tanh": [draw.uniform(-3, 3), moderate(), anywhere()],
    }.get(name, [draw.uniform(-7, 7), moderate(), anywhere(), near_quarters])


class Arithmetic(unittest.TestCase):
    def test_generated_programs(self):
        compared = raised = 0
        for seed in range(PROGRAMS):
            generator = Generator(seed)
            text, agents = generator.rules(), [generator.agent() for _ in range(100)]
            pairs = list(zip(agents, step_in_python(text, agents), strict=True))
            sound = [(agent, new) for agent, new in pairs if isinstance(new, dict)]
            # Where a line has faults for several agents, one of them stands for all.
            faulty = {line: agent for agent, line in pairs if isinstance(line, int)}
            compared += len(sound)
            raised += len(faulty)
            with self.subTest(seed=seed):
                before = [agent for agent, _ in sound]
                scalar, interpreted = "--simd=scalar", "--rules-engine=interpreter"
                for flags in ([], [scalar], [interpreted], [scalar, interpreted]) if sound else ():
                    found = step_in_biotope(text, before, *flags)
                    self.assertIsInstance(found, list, text)
                    for (agent, new), actual in zip(sound, found, strict=True):
                        self.assertEqual(actual, new, f"{agent}\n{text}")
                for line, agent in faulty.items():
                    message = step_in_biotope(text, [*before[:20], agent])
                    expected = f"a.rules:{line}: step 1, a {len(before[:20]) + 1}: "
                    self.assertIn(expected, str(message)[:300], f"{agent}\n{text}")
        print(f"{PROGRAMS} programs: {compared} agents agree exactly, and so do {raised} faults")
        self.assertGreater(compared, 20 * PROGRAMS)
        self.assertGreater(raised, PROGRAMS / 2)

    def errors_in_ulp(self, call, function, pairs):
        head = "class A(Agent):\n p = state(0.0)\n q = state(0.0)\n def step(self):\n"
        text = f"{head}  self.p = {call}"
        found = step_in_biotope(text, [{"p": p, "q": q} for p, q in pairs])
        self.assertIsInstance(found, list)
        expected = [function(*pair) for pair in pairs]
        errors = [abs(a["p"] - b) / math.ulp(b) for a, b in zip(found, expected, strict=True)]
        print(f"{call}: at most {max(errors)} ulp; {errors.count(0) / len(errors):.2%} equal")
        return errors

    def test_functions(self):
        draw = random.Random(1)
        for name in "exp log sin cos tan asin acos atan tanh".split():
            pairs = [(x, 0.0) for _ in range(50 * PROGRAMS) for x in samples_of(name, draw)]
            with self.subTest(name):
                function = getattr(math, name)
                errors = self.errors_in_ulp(f"{name}(self.p)", lambda p, _, f=function: f(p), pairs)
                self.assertLessEqual(max(errors), 2)

    def test_functions_of_two(self):
        draw = random.Random(2)
        sides = [x for _ in range(50 * PROGRAMS) for x in [*samples_of("", draw), 0.0, -0.0]]
        pairs = list(zip(sides, draw.sample(sides, len(sides)), strict=True))
        self.assertLessEqual(max(self.errors_in_ulp("atan2(self.p, self.q)", math.atan2, pairs)), 1)

        pairs = []
        for _ in range(50 * PROGRAMS):
            base = draw.choice(samples_of("log", draw))
            pairs += [(base, draw.uniform(-745, 709) / (math.log(base) or 1))]
            pairs += [(draw.uniform(0, 9), draw.uniform(-5, 5))]
            pairs += [(draw.uniform(-9, 9), float(draw.randint(-9, 9)))]
        errors = self.errors_in_ulp("self.p ** self.q", pow, pairs)
        self.assertLessEqual(max(errors), 1)
        self.assertGreater(errors.count(0), 0.995 * len(errors))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
