"""The names of the rule language in plain, slow Python, written from docs/rules.md.

CPython runs a .rules file against these. It keeps places in 64 bits where Biotope has 32, looks at
everybody to find neighbours, and knows no walls or zones.
"""

import math

from dice import Dice, fnv


class Vec:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __add__(self, other):
        other = vector(other)
        return Vec(self.x + other.x, self.y + other.y)

    def __mul__(self, factor):
        return Vec(self.x * factor, self.y * factor)

    def __truediv__(self, divisor):
        return Vec(self.x / divisor, self.y / divisor)

    def __neg__(self):
        return self * -1

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other

    __radd__ = __add__
    __rmul__ = __mul__


def vector(value):
    """A sum of no vectors is 0."""
    return value if isinstance(value, Vec) else Vec(0, 0)


def dot(first, second):
    first, second = vector(first), vector(second)
    return first.x * second.x + first.y * second.y


def length(value):
    return math.sqrt(dot(value, value))


def direction(angle):
    return Vec(math.cos(angle), math.sin(angle))


def rotate(value, angle):
    return direction(angle) * vector(value).x + direction(angle + math.pi / 2) * vector(value).y


def clamp(value, low, high):
    return min(max(value, low), high)


class Stock(float):
    """A cell's state, which remembers whose it is for take() and give()."""


class Declared:
    def __init__(self, form, *values):
        self.form, self.values = form, values
        numbers = [value for value in values if not isinstance(value, str)]
        self.type = float if form == "gene" or float in map(type, numbers) else type(numbers[0])

    def __set_name__(self, owner, name):
        self.name = name

    def __get__(self, being, owner):
        if self.form == "param":
            return owner.world.settings.get(f"{owner.key}.{self.name}", self.values[0])
        if being is None:
            being = owner.at(owner.world.active.place)
        value = being.values[self.name]
        if isinstance(being, Field) and self.type is float:
            value = Stock(value)
            value.cell, value.name = being.original, self.name
        return value

    def __set__(self, being, value):
        assert being is being.world.active
        being.values[self.name] = self.type(value)


class Being:
    def __init__(self, values):
        self.values = values
        self.original = self
        self.before = None
        self.moved, self.steered = Vec(0, 0), False

    def copy(self):
        twin = type(self)(dict(self.values))
        twin.original = self
        return twin

    @classmethod
    def declared(cls, *forms):
        members = vars(cls).values()
        return [each for each in members if isinstance(each, Declared) and each.form in forms]

    id = property(lambda self: self.values["id"])
    x = property(lambda self: self.values["x"])
    y = property(lambda self: self.values["y"])

    @property
    def place(self):
        return Vec(self.x, self.y)

    @place.setter
    def place(self, place):
        self.values.update(x=place.x, y=place.y)

    def near(self, radius, whom=None):
        found = []
        for other in (whom or type(self)).members:
            offset = self.world.offset(self.place, other.before.place)
            if other is not self and length(offset) < radius:
                seen = other.before.copy()
                seen.original, seen.offset, seen.distance = other, offset, length(offset)
                found.append(seen)
        return found

    def nearest(self, radius, whom=None):
        def rank(seen):
            return seen.distance, self.world.dice(self).lot(self.id, ~seen.serial, seen.id)

        return min(self.near(radius, whom), key=rank, default=None)

    def take(self, stock, most):
        lot = self.world.dice(self).lot(self.id, fnv(stock.name) + stock.cell.serial, stock.cell.id)
        self.world.takes.append((lot, self, stock, most))

    def give(self, stock, amount):
        self.world.gifts.append((stock, amount))


class Agent(Being):
    max_count = 4000000
    mutation = 0.05

    @property
    def velocity(self):
        return Vec(self.values["vx"], self.values["vy"])

    @velocity.setter
    def velocity(self, velocity):
        self.values.update(vx=vector(velocity).x, vy=vector(velocity).y)
        self.steered = True

    def move(self, offset):
        self.place, turned = self.world.moved(self.place, vector(offset))
        if self.world.method == "step":
            self.moved += turned
            self.velocity = self.moved / self.world.dt

    def occupy(self):
        self.world.movers.append(self)

    def eat(self, prey):
        if prey:
            lot = self.world.dice(self).lot(self.id, prey.serial, prey.id)
            self.world.claims.append((lot, self, prey))

    def die(self):
        self.world.dying.append(self)

    def breed(self):
        self.world.parents.append(self)

    def food(self):
        return 1


class Trait(Agent):
    pass


class Field(Being):
    column = property(lambda self: self.id % self.columns)
    row = property(lambda self: self.id // self.columns)

    @classmethod
    def at(cls, place):
        world = cls.world
        column = clamp(int(place.x / world.width * cls.columns), 0, cls.columns - 1)
        row = clamp(int(place.y / world.height * cls.rows), 0, cls.rows - 1)
        return cls.members[row * cls.columns + column].before

    def neighbours(self, count=8):
        found = []
        for down in -1, 0, 1:
            for right in -1, 0, 1:
                column, row = self.column + right, self.row + down
                if self.world.wraps:
                    column, row = column % self.columns, row % self.rows
                inside = 0 <= column < self.columns and 0 <= row < self.rows
                if inside and 0 < abs(right) + abs(down) <= count // 4:
                    found.append(self.members[row * self.columns + column].before)
        return found


def statistic(total):
    def mark(method):
        method.is_total = total
        return method

    return mark


class World:
    """`serials` gives each class the number of its population in the scenario."""

    def __init__(self, text, serials, size, wraps, dt, seed, settings):
        (self.width, self.height), self.wraps, self.dt = size, wraps, dt
        self.seed, self.settings = seed, settings
        self.steps, self.active, self.method, self.draws = 0, None, None, None
        self.takes, self.gifts, self.claims = [], [], []
        self.movers, self.dying, self.parents = [], [], []
        self.names = self.language()
        exec(text, self.names)
        self.classes = {}
        for name, value in self.names.items():
            if isinstance(value, type) and name.lower() in serials:
                value.world, value.key, value.members = self, name.lower(), []
                value.serial = serials[value.key]
                self.classes[value.key] = value

    def language(self):
        maths = "sqrt exp log sin cos tan asin acos atan atan2 tanh floor ceil pi tau inf"
        return {name: getattr(math, name) for name in maths.split()} | {
            "Agent": Agent,
            "Field": Field,
            "Trait": Trait,
            "param": lambda *values: Declared("param", *values),
            "state": lambda value: Declared("state", value),
            "gene": lambda low, high: Declared("gene", low, high),
            "mean": statistic(False),
            "total": statistic(True),
            # These only say how a world is shown.
            "histogram": lambda *_: lambda method: method,
            "hue": lambda _: None,
            "vec": Vec,
            "dot": dot,
            "length": length,
            "direction": direction,
            "rotate": rotate,
            "clamp": clamp,
            "unit": lambda v: v / length(v) if length(v) > 0 else Vec(0, 0),
            "angle": lambda v: math.atan2(vector(v).y + 0.0, vector(v).x + 0.0),
            "cross": lambda v, w: dot(Vec(-vector(v).y, vector(v).x), w),
            "limit": lambda v, most: v * (most / length(v)) if length(v) > most else vector(v),
            "mix": lambda first, second, share: first + (second - first) * clamp(share, 0, 1),
            "random": lambda low=0, high=1: low + (high - low) * next(self.draws),
            "normal": lambda mean=0, deviation=1: mean + deviation * self.normal(),
            "dt": self.dt,
            "width": self.width,
            "height": self.height,
        }

    def normal(self):
        size = math.sqrt(-2 * math.log(1 - next(self.draws)))
        return size * math.cos(math.tau * next(self.draws))

    def dice(self, being):
        return Dice(self.seed, being.serial, self.steps)

    def offset(self, start, end):
        straight = end - start
        if not self.wraps:
            return straight
        return Vec(math.remainder(straight.x, self.width), math.remainder(straight.y, self.height))

    def moved(self, place, offset):
        """The new place, and the offset as the edge has turned it."""

        def along(start, way, size):
            if self.wraps:
                return (start + way) % size, way
            if start + way < 0:
                return -(start + way), abs(way)
            if start + way >= size:
                return 2 * size - start - way, -abs(way)
            return start + way, way

        (x, right), (y, down) = (
            along(place.x, offset.x, self.width),
            along(place.y, offset.y, self.height),
        )
        return Vec(x, y), Vec(right, down)

    def everybody(self):
        return [being for kind in self.classes.values() for being in kind.members]

    def enter(self, being, method, turn=0):
        self.active, self.method = being, method
        self.draws = self.dice(being).draws(being.key, method, turn, being.id)
        self.names |= {"steps": self.steps, "time": self.steps * self.dt}

    def run(self, being, method, *values, turn=0):
        self.enter(being, method, turn)
        if hasattr(being, method):
            getattr(being, method)(*values)

    def look(self):
        """Fixes what the others see of everybody."""
        for being in self.everybody():
            being.before = being.copy()

    def step(self, child_ids):
        """`child_ids(parent)` gives the numbers that Biotope gave to its children."""
        self.steps += 1
        self.look()
        for being in self.everybody():
            self.run(being, "step")
            if isinstance(being, Agent) and not being.steered:
                being.velocity = Vec(0, 0)
        eaten, meals = self.settle()
        turns = {}
        for eater, food in meals:
            turns[eater] = turns.get(eater, -1) + 1
            self.run(eater, "fed", food, turn=turns[eater])
        for kind in self.classes.values():
            kind.members = [each for each in kind.members if each not in {*eaten, *self.dying}]
            parents = [each for each in self.parents if type(each) is kind and each not in eaten]
            parents.sort(key=lambda parent: (self.dice(parent).ticket(parent.id), parent.id))
            for parent in parents and parents[: max(kind.max_count - len(kind.members), 0)]:
                kind.members.append(self.child_of(parent, next(child_ids(parent), -1)))

    def winners(self):
        """The claim that is granted on each of those that are eaten."""
        claims = sorted(self.claims, key=lambda claim: claim[0])
        fates = {}

        def is_eaten(prey):
            """One whose own fate waits for this one's counts as eaten, which breaks a ring."""
            if prey not in fates:
                fates[prey] = True
                rivals = (claim for claim in claims if claim[2].original is prey)
                fates[prey] = next((claim for claim in rivals if not is_eaten(claim[1])), None)
            return fates[prey]

        ringed = claims
        for _ in claims:
            eaters = {eater for _, eater, _ in ringed}
            ringed = [claim for claim in ringed if claim[2].original in eaters]
        best = dict.fromkeys(prey.original for _, _, prey in claims)
        in_rings = {prey.original for _, _, prey in ringed}
        for prey in sorted(best, key=lambda prey: prey not in in_rings):
            is_eaten(prey)
        return {prey: claim for prey, claim in fates.items() if claim}

    def settle(self):
        winners = self.winners()
        meals = [(eater, prey.food()) for _, eater, prey in winners.values()]
        for _, taker, stock, most in sorted(self.takes, key=lambda wish: (wish[0], wish[3])):
            if taker not in winners and (taken := min(most, stock.cell.values[stock.name])) > 0:
                stock.cell.values[stock.name] -= taken
                meals.append((taker, taken))
        for stock, amount in self.gifts:
            stock.cell.values[stock.name] += amount
        return set(winners), meals

    def child_of(self, parent, number):
        child = type(parent)(parent.values | {"id": number, "parent": parent.id})
        self.enter(child, "born")
        for gene in child.declared("gene"):
            low, high = gene.values
            change = child.mutation * (high - low) * self.normal()
            beyond_low = math.remainder(getattr(child, gene.name) + change - low, 2 * (high - low))
            setattr(child, gene.name, low + abs(beyond_low))
        if hasattr(child, "born"):
            child.born()
        return child

    def statistics(self):
        self.look()
        values = {}
        for kind in self.classes.values():
            for name, method in vars(kind).items():
                if hasattr(method, "is_total") and kind.members:
                    total = 0
                    for self.active in kind.members:
                        total += method(self.active)
                    total = length(total) if isinstance(total, Vec) else total
                    values[f"{kind.key}.{name}"] = total / (method.is_total or len(kind.members))
        return values
