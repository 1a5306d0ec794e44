"""Records for geneticists, and the steering of written brains."""

import json

import numpy as np
import pytest

import biotope

RULES = """
class Vole(Agent):
    count = param(60)
    max_count = param(60)
    coat = loci(5, mutation=0.01)
    mind = brain(inputs=["east"], outputs=["pace", "climb"])
    size = gene(0, 1)

    def step(self):
        pace, climb = self.mind(self.x / width)
        self.move(vec(pace, climb))
        if random() < 0.1:
            self.die()
        elif random() < 0.3:
            self.breed(choice(Vole))

    def reward(self):
        return self.x

    @mean
    def dark(self):
        return sum(self.coat)
"""

SCENARIO = """
format = 2
rules = ["a.rules"]
[vole]
[[zones]]
name = "west"
rect = [0, 0, 800, 1000]
[[zones]]
name = "east"
rect = [800, 0, 1600, 1000]
"""


@pytest.fixture
def world(tmp_path):
    (tmp_path / "a.rules").write_text(RULES)
    (tmp_path / "a.toml").write_text(SCENARIO)
    made = biotope.World(tmp_path / "a.toml")
    made.step(15)
    return made


def test_a_vcf_holds_the_genotypes(world, tmp_path):
    voles = world["vole"]
    voles.save_vcf(tmp_path / "a.vcf")
    lines = (tmp_path / "a.vcf").read_text().splitlines()
    header, *sites = (line.split("\t")[9:] for line in lines if not line.startswith("##"))
    order = np.argsort(voles["id"])
    assert [int(name) for name in header] == list(voles["id"][order])
    read = [[[int(allele) for allele in cell.split("|")] for cell in site] for site in sites]
    assert np.array_equal(np.swapaxes(read, 0, 1), voles.genotypes("coat")[order])


def test_a_phylogeny_and_a_pedigree_agree_on_both_parents(world, tmp_path):
    lives = world["vole"].phylogeny().set_index("id")
    world["vole"].save_pedigree(tmp_path / "a.txt")
    rows = [line.split() for line in (tmp_path / "a.txt").read_text().splitlines()[1:]]
    times = {row[0]: float(row[3]) for row in rows}
    assert len(rows) == len(lives) > 100
    for name, *parents, time, _ in rows[60:]:
        assert set(json.loads(lives.ancestor_list[int(name)])) == set(map(int, parents))
        assert all(times[parent] > float(time) for parent in parents)
    assert list(lives.birth_zone == "west") == list(lives.birth_x < 800)


def test_any_statistic_can_be_had_for_a_zone(world):
    voles = world["vole"]
    alleles, west = voles.genotypes("coat"), voles["x"] < 800
    assert world.measure("vole.dark@west") == pytest.approx(alleles[west].sum((1, 2)).mean())
    assert world.measure("vole.size_max@east") == voles["size"][~west].max()
    births = [world.measure(f"vole.births{zone}") for zone in ("@west", "@east", "")]
    assert births[0] + births[1] == births[2] > 0
    (p, n), (q, m) = ((alleles[side].mean((0, 2)), 2 * side.sum()) for side in (west, ~west))
    between = (p - q) ** 2 - p * (1 - p) / (n - 1) - q * (1 - q) / (m - 1)
    hudson = between.sum() / (p * (1 - q) + q * (1 - p)).sum()
    assert world.measure("vole.coat_fst") == pytest.approx(hudson)


def test_a_written_brain_is_steered_by_its_own_words(world):
    voles = world["vole"]
    assert voles.outputs == ["pace", "climb"]
    assert voles.senses()[:, 0] == pytest.approx(voles["x"] / 1600)
    assert np.array_equal(voles.rewards(), voles["x"])
    before = dict(zip(voles["id"], voles["x"], strict=True))
    voles.steer(climb=0, pace=0.5)
    world.step()
    moves = [x - before[id] for id, x in zip(voles["id"], voles["x"], strict=True) if id in before]
    assert np.median(moves) == pytest.approx(0.5, abs=1e-3)
    with pytest.raises(biotope.InputError, match="one value for each of: pace, climb"):
        voles.steer(turn=0, pace=0)
