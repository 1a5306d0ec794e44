"""Biotope's random numbers, so that the reference draws the same ones."""

import functools
import itertools

WORD, LONG = 2**32, 2**64
METHODS = {"start": 3, "born": 4, "fed": 5, "step": 6}


def fnv(name):
    code = 0xCBF29CE484222325
    for letter in name.encode():
        code = (code ^ letter) * 0x100000001B3 % LONG
    return code


@functools.cache
def philox(seed, counter):
    """The first word of Philox 4x64-10 (Salmon and others, 2011)."""
    (a, b, c, d), keys = counter, (seed, 0)
    for _ in range(10):
        first, second = divmod(a * 0xD2E7470EE14C6C93, LONG), divmod(c * 0xCA5A826395121157, LONG)
        a, b, c, d = second[0] ^ b ^ keys[0], second[1], first[0] ^ d ^ keys[1], first[1]
        keys = (keys[0] + 0x9E3779B97F4A7C15) % LONG, (keys[1] + 0xBB67AE8584CAA73B) % LONG
    return a


def scrambled(key, *numbers):
    """SplitMix64 (Steele, Lea and Flood, 2014), each word being the next one's key."""
    for number in numbers:
        key = (key + (number + 1) * 0x9E3779B97F4A7C15) % LONG
        key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9 % LONG
        key = (key ^ key >> 27) * 0x94D049BB133111EB % LONG
        key ^= key >> 31
    return key


class Dice:
    """Those of one population in one step."""

    def __init__(self, seed, serial, step):
        self.seed, self.step = (seed + serial * 0x9E3779B97F4A7C15) % LONG, step

    def key(self, number, purpose):
        return philox(self.seed, (number % LONG, self.step, fnv(purpose), 0))

    def draws(self, kind, method, turn, agent):
        key = self.key(fnv(kind) + METHODS[method] + 8 * turn, "rules")
        for draw in itertools.count():
            yield (scrambled(key, agent, draw) >> 11) / 2**53

    def lot(self, agent, kind_of_thing, thing):
        return scrambled(self.key(0, "lot"), agent, kind_of_thing, thing)

    def ticket(self, agent):
        return self.key(agent, "lottery") % WORD
