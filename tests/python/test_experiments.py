"""Forks, averages, moved zones, tracks, transplants and steered teams."""

import json
import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import biotope

ROOT = Path(__file__).resolve().parents[2]
SMALL = {"flock.count": 30, "world.width": 100, "world.height": 100}
FLOCK = ["murmuration", *(f"--set={key}={value}" for key, value in SMALL.items())]
WALKER = """
class Walker(Agent):
    count = param(6)
    ORDER
    mind = brain(inputs=["place", "age"], outputs=["stride"])
    at = state(0.0)
    age = state(0)

    def step(self):
        self.at += self.mind(self.at, self.age)
        self.age += 1
        if self.at < -2.5:
            self.die()

    def reward(self):
        return self.at
"""


def test_a_design_has_its_own_seeds_and_carries_other_columns(cli):
    design = pd.DataFrame({"run": ["x", "y", "z"], "flock.noise": 0.5, "seed": [7, 8.0, 7]})
    design.assign(Remarks=['a, "b"', "=1+1", "two\nlines"]).to_csv("d.csv", index=False)
    words = "sweep", *FLOCK, "--design=d.csv", "--steps=5", "--out=a.csv", "--summary=s.csv"
    cli(*words)
    runs, whole = pd.read_csv("a.csv"), Path("a.csv").read_text()
    assert list(runs.seed) == [7, 8, 7] and list(runs["design.run"]) == ["x", "y", "z"]
    assert list(runs.Remarks) == ['a, "b"', "'=1+1", "two lines"]
    assert runs.hash[0] == runs.hash[2] != runs.hash[1]
    assert runs.hash[1] == cli.run(*FLOCK, "--set=flock.noise=0.5", "--seed=8", "--steps=5")["hash"]
    assert list(pd.read_csv("s.csv").runs) == [2, 1]
    Path("a.csv").write_text(whole[:-20])
    cli(*words, "--resume")
    assert Path("a.csv").read_text() == whole
    assert "seed" in cli(*words, "--seeds=2", status=2)


@pytest.mark.parametrize("slip", ["flock.nose", "flok.noise", "set.flock.nose"])
def test_a_slip_in_a_key_is_no_remark(slip):
    with pytest.raises(biotope.InputError, match="flock.noise"):
        biotope.sweep("murmuration", set=SMALL, design={"flock.speed": [40], slip: [1]})


def test_rows_that_share_their_seeds_are_pointed_out():
    with pytest.warns(UserWarning, match="design:4: repeats"):
        biotope.sweep("murmuration", set=SMALL, design={"flock.speed": [40, 50, 40]}, steps=0)


def test_every_seed_forks_a_snapshot(cli):
    world = biotope.World("murmuration", set=SMALL, seed=2)
    world.step(10)
    past = world.copy()
    world.step(10)
    world.save("a.biotope")
    runs = biotope.sweep("a.biotope", rewind=10, seeds=3, steps=10)
    assert list(runs.step) == [20] * 3 and list(runs.seed) == [1, 1_000_000_002, 3]
    for wanted, row in enumerate(runs.itertuples(), 1):
        twin, unforked = past.copy(seed=wanted), world["flock"]["x"]
        twin.step(10)
        assert twin.hash == row.hash and not np.array_equal(twin["flock"]["x"], unforked)
        words = "--rewind=10", f"--seed={row.seed}", "--steps=10"
        assert cli.run("a.biotope", *words)["hash"] == row.hash
    for seeds in 2, 3:
        cli("sweep", "a.biotope", "--rewind=10", f"--seeds={seeds}", "--steps=10", "--out=a.csv")
    assert list(pd.read_csv("a.csv").hash) == list(runs.hash)


def test_an_average_is_that_of_every_step(cli):
    each = biotope.sweep("murmuration", set=SMALL, seeds=2, steps=30, every=1)
    window = each.query("10 <= step <= 25").groupby("run")["flock.order"]
    runs = biotope.sweep("murmuration", set=SMALL, seeds=2, average=(10, 25))
    assert list(runs.step) == [25, 25]
    assert np.allclose(runs["flock.order"], window.mean(), rtol=1e-12)
    assert np.allclose(runs["flock.order.sd"], window.std(), rtol=1e-9)
    for wrong in ["--steps=20"], ["--every=5"], ["--average=9:3"]:
        cli("sweep", *FLOCK, "--average=10:25", *wrong, "--out=a.csv", status=2)


@pytest.mark.parametrize(
    "drawn, moved",
    [
        ("rect = [100, 100, 300, 200]", "rect = [150, 80, 550, 280]"),
        ("disc = [200, 150, 50]", "disc = [350, 180, 100]"),
        (
            "polygon = [[100, 100], [300, 100], [100, 200]]",
            "polygon = [[150, 80], [550, 80], [150, 280]]",
        ),
    ],
)
def test_keys_move_and_size_a_zone(drawn, moved):
    scenario = '[plants]\ncount = 0\n[[zones]]\nname = "bed"\nAREA\nset = {"plants.count" = 9000}'
    keys = {"world.shift_x@bed": 150, "world.shift_y@bed": 30, "world.scale@bed": 2}
    world = biotope.World(scenario=scenario.replace("AREA", drawn), set=keys)
    expected = biotope.World(scenario=scenario.replace("AREA", moved))["plants"]["x"]
    assert len(expected) > 50 and np.array_equal(world["plants"]["x"], expected)
    assert biotope.World(scenario=world.scenario()).hash == world.hash
    world.set("world.shift_x@bed", 150)
    assert world.get("world.shift_x@bed") == 150


def test_unwrapped_tracks_go_on_round_a_torus_and_across_a_snapshot(cli):
    Path("a.rules").write_text(
        "class W(World):\n    width = 100\n    height = 80\n    edges = 'torus'\n"
        "class A(Agent):\n    count = param(5)\n    def step(self):\n        self.move(vec(7, -3))"
    )
    words = "--track=a=t.csv", "--columns=id,x,x_unwrapped,y_unwrapped", "--every=20"
    cli("run", "a.rules", "--steps=60", *words, "--save=a.biotope")
    cli("run", "a.biotope", "--steps=60", *words)
    tracks = pd.read_csv("t.csv")
    moves = tracks.groupby("id").diff().dropna()
    assert len(moves) == 30 and tracks.x.max() < 100
    assert np.allclose(moves[["x_unwrapped", "y_unwrapped"]], [140, -60], atol=1e-3)


def test_chosen_genomes_are_transplanted():
    donor, host = (biotope.World("arena", seed=seed)["hunters"] for seed in (1, 2))
    chosen = donor["id"][[5, 2]]
    sizes = list(donor["size"][[5, 2]])
    donor.save_genomes("g.jsonl", ids=chosen)
    lines = Path("g.jsonl").read_text().splitlines()
    assert [json.loads(line)["id"] for line in lines] == list(chosen)

    def size_of(ids):
        return list(host.frame().set_index("id")["size"][ids])

    first, others = host["id"][:3], host["id"][3:]
    before = size_of(others)
    host.release("g.jsonl", ids=first)
    assert size_of(first) == [*sizes, sizes[0]] and size_of(others) == before
    assert size_of(host.add(genomes="g.jsonl", x=50, y=60)) == sizes
    assert size_of(host.add(genomes="g.jsonl", x=[1, 2, 3], y=60, size=0.5)) == [0.5] * 3

    count = len(host)
    Path("bad.jsonl").write_text('{"format": 3, "kind": "breeders", "genes": {"view": 1}}')
    with pytest.raises(biotope.InputError):
        host.add(genomes="bad.jsonl", x=5, y=5)
    with pytest.raises(biotope.InputError, match="nobody"):
        donor.save_genomes("g.jsonl", ids=[10**9])
    assert len(host) == count and Path("g.jsonl").read_text().splitlines() == lines


def test_the_last_events_as_arrays_are_those_of_the_frame():
    world = biotope.World("evolution")
    assert world.last_events().empty
    world.step(1)
    frame, arrays = world.last_events(), world.last_event_arrays()
    assert len(frame) > 10 and list(frame) == list(arrays)
    assert list(frame.event) == list(arrays["event"]) and list(frame.id) == list(arrays["id"])
    assert list(frame.cause.astype(object).fillna("")) == list(arrays["cause"])


@pytest.mark.parametrize("order", ["", 'order = "shuffled"'])
def test_a_team_senses_without_lag_and_refills_its_slots(order):
    team = biotope.Team(rules=WALKER.replace("ORDER", order))
    assert (team.slots, team.inputs, team.outputs) == (6, 2, {"stride": (-1, 1)})
    assert not team.reset().any()
    first = team.ids
    actions = np.array([[-5], [0.5], [0], [0], [0], [1]])
    for step in 1, 2:
        senses, rewards, died = team.step(actions)
        assert np.array_equal(senses[:, 0], step * actions.clip(-1, 1)[:, 0]) and not died.any()
        assert np.array_equal(rewards, senses[:, 0]) and set(senses[:, 1]) == {step}
    assert list(team.step(actions)[2]) == [True] + 5 * [False]
    senses, rewards, died = team.step(actions)
    assert not died.any() and list(senses[0]) == [0, 0] and rewards[0] == 0
    assert list(team.ids != first) == [True] + 5 * [False]
    for wrong in np.zeros((5, 1)), np.nan, "left":
        with pytest.raises(biotope.InputError):
            team.step(wrong)
    assert team.step(0)[0][5, 0] == 4


def test_a_team_of_hunters_is_the_world_that_steer_gives():
    settings = {"hunters.reproduction_rate": 0, "hunters.cannibal": False, "hunters.count": 40}
    team = biotope.Team("evolution", "hunters", set=settings, repeat=3)
    world = biotope.World("evolution", set=settings, seed=4)
    senses = team.reset(4)

    def by_slot(values):
        return values[pd.Index(world["hunters"]["id"]).get_indexer(team.ids)]

    for _ in range(5):
        assert np.array_equal(senses, by_slot(world["hunters"].senses()))
        actions = np.c_[np.sin(senses.sum(axis=1)), np.ones(40)]
        before = by_slot(world["hunters"]["health"])
        world["hunters"].steer(*actions.T, ids=team.ids)
        world.step(3)
        senses, rewards, _ = team.step(actions)
        assert team.hash == world.hash
        assert np.allclose(rewards, by_slot(world["hunters"]["health"]) - before, atol=1e-4)


def test_a_team_needs_a_brain_a_reward_and_a_reset():
    with pytest.raises(biotope.InputError, match="steered"):
        biotope.Team("pond")
    with pytest.raises(biotope.InputError, match="reward"):
        biotope.Team(rules=WALKER.replace("ORDER", "").split("    def reward")[0])
    with pytest.raises(biotope.InputError, match="reset"):
        biotope.Team("arena").step(0)


def test_the_forager_study():
    gains = runpy.run_path(str(ROOT / "docs/studies/forager.py"))["study"](30, 100)
    assert gains["trained"] > 1.5 * gains["untrained"]
