"""Writes random rules whose values stay small and finite, so that no rounding grows."""

import random
import re
import textwrap

# A capital in braces stands for another expression: whole, real, truth or vector.
FORMS = {
    "W": [
        "({W} + {W})", "({W} - {W})", "({W} * {W} % 17)", "({W} // 3)", "({W} % -5)", "-{W}",
        "({W} // -4)", "({W} if {T} else {W})", "min({W}, {W})", "max({W}, {W}, {W})", "abs({W})",
        "({T} + {T})", "({W} or {W})", "({W} and {W})", "clamp({W}, -3, 9)", "({W} % 5) ** 2",
        "floor({R} + 0.3217)", "int({R} + 0.3217)", "round({R} + 0.3217)", "ceil({R} + 0.3217)",
        "sum(k * {W} for k in range(-1, 3) if k != {W})", "helper({W}, {T})",
    ],
    "R": [
        "({R} + {R})", "({R} - {W})", "({R} * sin({R}))", "({R} / (1 + abs({R})))", "({W} / 4)",
        "({R} if {T} else {W})", "min({R}, {W})", "max({R}, {R})", "sqrt(1 + abs({R}))",
        "cos({R})", "tanh({R})", "exp(-abs({R}))", "log(1 + abs({R}))", "atan({R})", "length({V})",
        "dot({V}, direction({R}))", "cross({V}, direction({R}))", "(({R} + 0.3217) % 2.5)",
        "(({R} + 0.3217) // -1.5)", "(1 + abs({R})) ** 0.25", "mix({R}, {R}, {R})", "-{R}",
        "random()", "random(-2, {R})", "normal({R}, 0.5)", "angle({V} * 0.01 + vec(2, 0))",
        "acos(tanh({R}) / 2)", "asin(tanh({R}) / 2)", "tan(tanh({R}))", "atan2({R}, 3)",
    ],
    "T": [
        "({W} < {W})", "({W} == {W})", "({W} != {W})", "({W} >= {W})", "({R} > {R} + 0.3217)",
        "({W} <= {W} < {W})", "(not {T})", "({T} and {T})", "({T} or {T})", "(random() < 0.5)",
        "bool({W})", "({T} if {T} else {T})", "any(k == {W} for k in range(4))",
    ],
    "V": [
        "vec({R}, {R})", "({V} + {V})", "({V} - {V})", "({V} * tanh({R}))", "({V} / 2)", "-{V}",
        "direction({R})", "rotate({V}, {R})", "limit({V}, 2)", "({V} if {T} else {V})",
        "unit({V} * 0.01 + vec(1, 2))",
    ],
}  # fmt: skip
LEAVES = {
    "W": ["0", "1", "2", "7", "(-3)", "i", "j", "self.n", "self.id % 9", "self.level", "LIMIT"],
    "R": ["0.5", "1.25", "(-2.0)", "r", "s", "self.e", "self.x / 16", "self.rate", "time"],
    "T": ["True", "False", "b", "self.on"],
    "V": ["v", "vec(1, -2)"],
}
# The ten posts share a cell of the neighbour grid, and so are always found in the order of their
# ids. Loops over bugs do only what any order gives alike.
LOOKS = {
    "W": [
        "len(self.near(5, Bug))", "sum(o.n for o in self.near(6, Bug) if o.on)",
        "max((o.n for o in self.near(4, Bug)), default=-1)", "self.scan({W})",
    ],
    "R": [
        "sum(o.e / (1 + o.distance) for o in self.near(5, Bug))", "Soil.e",
        "min((o.distance for o in self.near(7, Post)), default=9)", "Post.rate",
    ],
    "T": ["any(o.on for o in self.near(3, Bug))", "all(o.n > {N} for o in self.near(9, Post))"],
    "V": ["(vec(0, 0) + sum(o.offset for o in self.near(4, Bug)))"],
}  # fmt: skip
CELL_LOOKS = {
    "W": ["sum(c.n for c in self.neighbours())", "sum(c.on for c in self.neighbours(4))",
          "len(self.neighbours())", "max(c.n + c.column for c in self.neighbours(4))", "self.row"],
    "R": ["sum(c.e for c in self.neighbours()) / 8", "min(c.e for c in self.neighbours())"],
    "T": ["any(c.on and c.n > 0 for c in self.neighbours())"],
    "V": ["self.place / 8"],
}  # fmt: skip
ASSIGNMENTS = [
    "i = {W} % 23", "j += {W} % 3", "r = tanh({R}) * 5", "s -= sin({R})", "b = {T}",
    "v = limit({V}, 3)", "self.n = {W} % 19 - 9", "self.e = clamp({R}, -9, 9)", "self.on = {T}",
    "self.e += cos({R})", "t = i\ni = j\nj = t",
]  # fmt: skip
DEEDS = [
    "self.move(limit({V}, 3))", "self.give(Soil.e, sin({R}))", "self.take(Soil.e, 0.25)",
    "self.eat(self.nearest(1.5))", "if random() < 0.1: self.die()",
    "if random() < 0.1: self.breed()",
]  # fmt: skip
MEMBERS = """
    level = param(4)
    rate = param(0.75, 0, 2)
    n = state(0)
    e = state(0.0)
    on = state(False)

    def start(self):
        self.n = int(random(-9, 9))
        self.e = random(-2, 4)
        self.on = random() < 0.4

    def scan(self, least):
        for post in self.near(12, Post):
            if post.n > least:
                return post.n
        return -1
"""
LOCALS = "i = 1\nj = self.n\nr = 0\ns = self.e\nb = False\nv = vec(0.5, 1)\n"


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.looks, self.deeds, self.searches = [], [], 0

    def fill(self, form, depth, extra):
        return re.sub(r"\{(\w)\}", lambda hole: self.value(hole[1], depth, extra), form)

    def value(self, kind, depth, extra):
        if kind == "N":
            return str(self.random.randint(-9, 0))
        roll = self.random.random()
        if roll < 0.1 and self.looks and self.searches < 10 and not extra.get("plain"):
            self.searches += 1
            form = self.random.choice(self.random.choice(self.looks)[kind])
            return f"({self.fill(form, 0, extra | {'plain': True})})"
        if depth == 0 or roll < 0.3:
            return f"({self.random.choice(LEAVES[kind] + 3 * extra.get(kind, []))})"
        form = self.random.choice(FORMS[kind])
        return self.fill(form, depth - 1, extra | ({"plain": True} if " for " in form else {}))

    def block(self, depth, extra):
        lines = [self.statement(depth, extra) for _ in range(self.random.randint(1, 3))]
        return textwrap.indent("\n".join(lines), "    ")

    def statement(self, depth, extra):
        roll = self.random.random() if depth > 0 else self.random.uniform(0.45, 1)
        if roll < 0.25:
            text = f"if {self.value('T', 2, extra)}:\n{self.block(depth - 1, extra)}"
            if self.random.random() < 0.3:
                text += f"\nelif {self.value('T', 1, extra)}:\n{self.block(depth - 1, extra)}"
            if self.random.random() < 0.5:
                text += f"\nelse:\n{self.block(depth - 1, extra)}"
            return text
        if roll < 0.32:
            inner = extra | {"W": [f"k{depth}"], "loop": True, "plain": True}
            return f"for k{depth} in range(3, -2, -2):\n{self.block(depth - 1, inner)}"
        if roll < 0.45 and self.looks and extra.get("nested", 0) < 2 and self.searches < 10:
            return self.loop_over_posts(depth, extra)
        if roll < 0.55:
            leave = self.random.choice(["return"] + 3 * ["break", "continue"] * ("loop" in extra))
            return f"if {self.value('T', 1, extra)} and random() < 0.3:\n    {leave}"
        form = self.random.choice(ASSIGNMENTS + (self.deeds if "loop" not in extra else []))
        return self.fill(form, 3, extra)

    def loop_over_posts(self, depth, extra):
        self.searches += 3 if "loop" in extra else 1
        post, nested = f"p{depth}", extra.get("nested", 0) + 1
        inner = {"W": [f"{post}.n"], "R": [f"{post}.e", f"{post}.distance"], "T": [f"{post}.on"]}
        inner |= {"V": [f"{post}.offset"], "loop": True, "nested": nested, "plain": nested > 1}
        return f"for {post} in self.near(14, Post):\n{self.block(depth - 1, inner)}"

    def method(self, head, looks, deeds, depth):
        self.looks, self.deeds, self.searches = looks, deeds, 0
        body = LOCALS + "\n".join(self.statement(depth, {}) for _ in range(depth + 1))
        ending = "\nself.n = (self.n + i + j + b) % 31\nself.e = tanh(self.e / 9 + r + s + v.x) * 4"
        return textwrap.indent(f"def {head}:\n{textwrap.indent(body + ending, '    ')}\n", "    ")

    def rules(self):
        return f"""
LIMIT = 2 ** 3 - 3

def helper(count, early):
    for k in range(3):
        if early and count > k:
            return k
        count += 2
    return count

class Post(Agent):
    count = param(10)
{MEMBERS}
class Soil(Field):
    cell = param(4.0)
{MEMBERS}
{self.method("step(self)", [CELL_LOOKS, CELL_LOOKS, LOOKS], [], 2)}
class Bug(Agent):
    count = param(50)
    size = gene(1, 3)
{MEMBERS}
    def fed(self, food):
        self.size = min(self.size + food / 8, 3)

{self.method("born(self)", [], DEEDS[:1], 1)}
{self.method("step(self)", [LOOKS], DEEDS, 3)}
"""
