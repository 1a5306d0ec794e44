"""Fields and links from files, and arrays."""

import numpy as np
import pytest

import biotope

RULES = """
class Town(World):
    width = 5
    height = 4

class Land(Field):
    level = state(7.0, file="data/level.csv")
    wet = state(False)

class Person(Agent):
    friends = links(file="data/edges.csv")
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "model/data").mkdir(parents=True)
    (tmp_path / "model/data/level.csv").write_text("1,2,3\n4,,6\n")
    (tmp_path / "model/data/edges.csv").write_text("source,target\nAnn,Bo\nBo,Cy\n")
    (tmp_path / "model/a.rules").write_text(RULES)
    return tmp_path / "model/a.rules"


def test_a_table_is_centred_and_links_set_the_count(rules):
    world = biotope.World(rules)
    assert world.field("land.level")[1:3].tolist() == [[7, 1, 2, 3, 7], [7, 4, 7, 6, 7]]
    assert (world.stats["person.count"], world.stats["person.friends_count"]) == (3, 2)
    with pytest.raises(biotope.InputError, match="names 3 agents"):
        biotope.World(rules, set={"person.count": 2})


def test_snapshots_scenarios_and_journals_hold_the_data(rules, tmp_path):
    world = biotope.World(rules)
    start = world.hash
    for path in rules.parent.glob("data/*"):
        path.unlink()
    assert biotope.World(scenario=world.scenario()).hash == start
    world.step(1)
    world.set_rules(RULES + "    age = state(0)\n")
    world.set_field("land.wet", np.eye(4, dtype=bool))
    world.step(2)
    world.save(tmp_path / "a.biotope")
    opened = biotope.World(tmp_path / "a.biotope")
    opened.rewind(0)
    assert opened.hash == start
    opened = biotope.World(tmp_path / "a.biotope")
    opened.rewind(2)
    opened.step(1)
    assert opened.hash == world.hash


@pytest.mark.parametrize("name", ["../secret.csv", "data/link.csv", "{}/secret.csv"])
def test_rules_read_nothing_outside_their_folder(rules, tmp_path, name):
    (tmp_path / "secret.csv").write_text("1,2\n")
    (rules.parent / "data/link.csv").symlink_to(tmp_path / "secret.csv")
    rules.write_text(RULES.replace("data/level.csv", name.format(tmp_path)))
    with pytest.raises(biotope.InputError, match="no other folder"):
        biotope.World(rules)


@pytest.mark.parametrize("dtype", ["<f2", ">f4", "f8", "i1", ">i8", "u2"])
def test_any_array_of_numbers_fills_a_field(rules, dtype):
    world = biotope.World(rules)
    values = np.arange(20).reshape(5, 4).T.astype(dtype)
    world.set_field("land.level", values)
    assert (world.field("land.level") == values).all()


@pytest.mark.parametrize("values", [np.ones((5, 5)), np.ones(3), [[0.5]], [[np.inf]], [["a"]]])
def test_a_bad_array_changes_nothing(rules, values):
    world = biotope.World(rules)
    before = world.hash
    with pytest.raises(biotope.InputError):
        world.set_field("land.wet", values)
    assert world.hash == before


def test_lenia_is_the_model_that_ffts_give():
    world = biotope.World("lenia")
    mass = world.field("lenia.mass")
    down, across = (np.fft.fftfreq(size, 1 / size) for size in mass.shape)
    r = np.minimum(np.hypot(down[:, None], across) / 13, 1)
    ring = (4 * r * (1 - r)) ** 4
    for _ in range(20):
        felt = np.fft.irfft2(np.fft.rfft2(mass) * np.fft.rfft2(ring / ring.sum()))
        growth = 2 * np.maximum(0, 1 - (felt - 0.15) ** 2 / (9 * 0.015**2)) ** 4 - 1
        mass = np.clip(mass + 0.1 * growth, 0, 1)
    world.step(20)
    assert np.abs(world.field("lenia.mass") - mass).max() < 1e-9


def test_a_histogram_is_as_numpy_gives_it():
    world = biotope.World("wealth")
    world.step(3)
    counts, edges = world.histogram("person.coins")
    assert (counts == np.histogram(world["person"]["wealth"], edges)[0]).all()


def test_a_fault_in_a_turn_has_its_values():
    rules = "class A(Agent):\n    order = 'id'\n    v = state([1, 2])\n    def step(self):\n"
    world = biotope.World(rules=rules + "        x = sum(self.v) / (self.id - 7)\n")
    with pytest.raises(biotope.RulesError, match=r"self.v\[1\] = 2, .*self.id = 7"):
        world.step()
