"""Turns, grids, links and kernels in plain, slow Python, written from docs/rules.md.

It knows one kind, A, whose order is "id" and which lives on the field Land, on a torus.
"""

import itertools
import math

from dice import LONG, METHODS, Dice, fnv, scrambled


class Kind(type):
    def __iter__(cls):
        return iter(cls.members)


class Friend:
    """An agent, with the weight of the link that leads to it."""

    def __init__(self, agent, weight):
        self.agent, self.weight = agent, weight

    def __getattr__(self, name):
        return getattr(self.agent, name)


class Links:
    def __init__(self, directed=False):
        self.directed, self.weights = directed, {}

    def __get__(self, holder, owner):
        return LinksOf(self, holder)


class LinksOf:
    def __init__(self, links, holder):
        self.links, self.holder = links, holder

    def pairs(self, other):
        return [(self.holder, other), (other, self.holder)][: 1 if self.links.directed else 2]

    def add(self, other, weight=1.0):
        self.links.weights |= dict.fromkeys(self.pairs(other), weight)

    def remove(self, other):
        for pair in self.pairs(other):
            self.links.weights.pop(pair, None)

    def __iter__(self):
        weights = self.links.weights
        return (Friend(to, weights[start, to]) for start, to in weights if start is self.holder)

    def __contains__(self, other):
        return (self.holder, other) in self.links.weights

    def __len__(self):
        return sum(1 for _ in self)

    @property
    def component_size(self):
        found = {self.holder}
        for _ in self.links.weights:
            found |= {end for pair in self.links.weights if found & {*pair} for end in pair}
        return len(found)


class Cell(metaclass=Kind):
    @classmethod
    def at(cls, place):
        return cls.members[place[1] % cls.rows * cls.columns + place[0] % cls.columns]

    def neighbours(self, count=8, radius=1):
        def apart(other):
            across = abs(math.remainder(other.column - self.column, self.columns))
            down = abs(math.remainder(other.row - self.row, self.rows))
            return max(across, down) if count == 8 else across + down

        return [other for other in self.members if 0 < apart(other) <= radius]

    def agents(self, kind):
        return [agent for agent in kind if agent.here is self]

    empty = property(lambda self: not self.agents(self.tenants))


class Agent(metaclass=Kind):
    def go(self, cell):
        self.here = cell

    def occupy(self, cell):
        next(self.world.words)
        is_free = cell.agents(type(self)) in ([], [self])
        self.here = cell if is_free else self.here
        return is_free

    def neighbours(self, count=8, radius=1):
        return [
            other for other in self.members if other.here in self.here.neighbours(count, radius)
        ]


def kernel(reach):
    def decorate(weight):
        def weighted_mean(cell, _):
            ways = itertools.product(range(-int(reach), int(reach) + 1), repeat=2)
            terms = [
                (weight(cell, math.hypot(x, y)), cell.at((cell.column + x, cell.row + y)).h)
                for x, y in ways
                if math.hypot(x, y) <= reach
            ]
            return sum(share * value for share, value in terms) / sum(share for share, _ in terms)

        return weighted_mean

    return decorate


class TurnWorld:
    def __init__(self, text, columns, rows, count):
        self.steps, self.words = 0, None
        names = {
            "Agent": Agent,
            "Field": Cell,
            "World": object,
            "param": int,
            "state": lambda value: value,
            "links": Links,
            "kernel": kernel,
            "vec": lambda x, y: (x, y),
            "random": lambda: (next(self.words) >> 11) / 2**53,
            "randint": lambda low, high: low + self.signed_word() % (high - low + 1),
        }
        exec(text, names)
        self.kind, land = names["A"], names["Land"]
        self.kind.world = self
        land.columns, land.rows, land.tenants = columns, rows, self.kind
        land.members = [land() for _ in range(columns * rows)]
        for number, cell in enumerate(land):
            cell.row, cell.column = divmod(number, columns)
        self.kind.members = [self.kind() for _ in range(count)]
        for number, agent in enumerate(self.kind, 1):
            agent.id = number
            agent.start()

    def signed_word(self):
        return (next(self.words) + LONG // 2) % LONG - LONG // 2

    def step(self):
        self.steps += 1
        key = Dice(1, 2, self.steps).key(fnv("a") + METHODS["step"], "rules")
        for turn, agent in enumerate(self.kind):
            self.words = (scrambled(key, turn, agent.id, draw) for draw in itertools.count())
            agent.step()
