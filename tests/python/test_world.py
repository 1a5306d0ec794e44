"""Worlds from Python, against the command line."""

import copy
import gc
import io
import pickle
import re
import runpy
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import biotope

ROOT = Path(__file__).parents[2]
WALKERS = """
class Walker(Agent):
    count = 20
    walked = state(0.0)

    def step(self):
        self.walked += 1
"""


def stepped(world, steps=20):
    world.step(steps)
    return world


@pytest.mark.parametrize("preset", ["evolution", "pond", "vivarium", "epidemic", "islands"])
def test_python_and_the_command_line_give_one_hash(cli, preset):
    summary = cli.run(preset, "--seed=3", "--steps=40", "--save=w.biotope")
    world = biotope.World(preset, seed=3, threads=1)
    for _ in range(40):
        world.step()
    assert (world.hash, world.steps, world.time) == (summary["hash"], 40, summary["time"])
    assert {k: None if np.isnan(v) else v for k, v in world.stats.items()} == summary["stats"]

    later = cli.run("w.biotope", "--steps=20")["hash"]
    twins = [world.copy(), copy.deepcopy(world), pickle.loads(pickle.dumps(world))]
    assert {stepped(each).hash for each in [*twins, biotope.World("w.biotope"), world]} == {later}


def test_settings_and_events_are_those_of_the_command_line(cli):
    words = ["--set=fish.speed=60", "--at=5:algae.growth=0.1", "--steps=10"]
    planned = biotope.World("pond", set={"fish.speed": 60}, at={5: {"algae.growth": 0.1}})
    by_hand = stepped(biotope.World("pond", set={"fish.speed": np.float32(60)}), 5)
    by_hand.set("algae.growth", np.float32(0.1))
    assert stepped(planned, 10).hash == stepped(by_hand, 5).hash == cli.run("pond", *words)["hash"]
    assert planned.get("algae.growth") == planned.settings["algae.growth"] == 0.1


def test_worlds_spread_over_joblib_and_dask():
    worlds = [stepped(biotope.World("pond", seed=seed, threads=1)) for seed in (1, 2)]

    def advance(world):
        world.step(20)
        return world

    options = {"n_workers": 2, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        by_dask = client.gather(client.map(advance, worlds, pure=False))
    by_joblib = joblib.Parallel(2)(joblib.delayed(advance)(world) for world in worlds)
    expected = [advance(world).hash for world in worlds]
    assert [world.hash for world in by_dask] == [world.hash for world in by_joblib] == expected


def test_a_released_pickle_opens():
    world = pickle.loads((ROOT / "tests/data/format-2/steered.pickle").read_bytes())
    assert (world.steps, len(world["hunters"])) == (10, 4)
    world.rewind(5)
    assert sorted(world["hunters"]["id"]) == [2, 3, 4, 5]


def test_rules_can_be_text_and_can_be_swapped(cli):
    Path("walkers.rules").write_text(WALKERS)
    world = stepped(biotope.World(rules=WALKERS), 3)
    assert world.hash == cli.run("walkers.rules", "--steps=3")["hash"]
    world.set_rules(WALKERS.replace("+= 1", "+= 10"))
    assert set(stepped(world, 1)["walker"]["walked"]) == {13}
    with pytest.raises(biotope.InputError, match=r"text.rules:7:\d+: .*walkd"):
        world.set_rules(WALKERS.replace("walked +=", "walkd +="))


def test_arrays_are_copies_that_outlive_their_world(cli):
    cli.run("vivarium", "--steps=20", "--agents=breeders=a.csv")
    world = stepped(biotope.World("vivarium"))
    before, frame = world.hash, world["breeders"].frame()
    expected = pd.read_csv("a.csv")
    ordered = frame.sort_values("id", ignore_index=True)[expected.columns]
    pd.testing.assert_frame_equal(ordered, expected, check_dtype=False)
    world["breeders"]["x"][:] = 0
    assert world.hash == before
    x = world["breeders"]["x"]
    del world
    gc.collect()
    stepped(biotope.World("vivarium", seed=2))
    assert x.tolist() == frame.x.tolist()


def test_changes_go_through_the_journal(cli):
    world = stepped(biotope.World("pond"))
    fish = world["fish"]
    ids = fish["id"][:10]
    fish.set("hunger", 0.75, ids=ids)
    fish.update({"x": np.arange(10) + 500, "y": 500}, ids)
    added = fish.add(x=[400, 401], y=450, hunger=[0.25, 0.5])
    fish.remove(ids[:3])
    now = fish.frame().set_index("id")
    assert now.hunger[[*ids[3:], *added]].tolist() == [0.75] * 7 + [0.25, 0.5]
    assert now.x[ids[3:]].tolist() == list(range(503, 510))
    assert not now.index.isin(ids[:3]).any()
    assert world.stats["fish.deaths"] == 0

    midway = stepped(world, 10).hash
    stepped(world).save("w.biotope")
    assert cli.run("w.biotope", "--rewind=30", "--steps=0")["hash"] == midway
    world.rewind(30)
    assert world.hash == midway


@pytest.mark.parametrize("name", ["hunters", "breeders", "fish", "algae", "ants", "slime", "flock"])
def test_every_column_can_be_written_back_or_is_refused(name):
    world = stepped(biotope.World(ROOT / "tests/data/format-1/every-kind.toml"))
    agents, random = world[name], np.random.default_rng(1)
    for column in agents.columns:
        ids, values = agents["id"], agents[column]
        for trial in (values[::-1], random.choice([0, 1, -1, 3, 0.5, 1e9, 1e30], 1)[0]):
            before = world.hash
            try:
                agents.set(column, trial, ids)
            except biotope.InputError:
                assert world.hash == before, column
                assert np.ndim(trial) == 0 or column not in [*agents.genes, "age", "x"]
    assert stepped(world.copy()).hash == stepped(pickle.loads(pickle.dumps(world))).hash


def test_genes_are_set_as_the_inspector_sets_them():
    breeders = biotope.World("vivarium")["breeders"]
    breeders.update(dict.fromkeys(breeders.genes, 4))
    assert set(breeders["genotype"]) == {44444444}
    assert len(set(breeders["species"])) == 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda f: f.set("hunger", [0.5, 2], [1, 2]), "hunger[1] must be from 0 to 1, not 2"),
        (lambda f: f.set("hunger", np.nan), "hunger[0] must be from 0 to 1"),
        (lambda f: f.set("hunger", 0.5, [1, 99999]), "ids[1]: nobody here has the id 99999"),
        (lambda f: f.set("hunger", 0.5, [1, -4]), "ids[1]: nobody here has the id -4"),
        (lambda f: f.set("hunger", 0.5, [1, 2, 1]), "ids[2]: the id 1 is given twice"),
        (lambda f: f.set("hunger", 0.5, [1.0]), "ids must be whole numbers, not of the dtype"),
        (lambda f: f.set("hunger", 0.5, f["x"] > 0), "not of the dtype bool"),
        (lambda f: f.set("hunger", ["1"], [1]), "hunger must be numbers, not of the dtype"),
        (lambda f: f.set("hunger", [1j], [1]), "not of the dtype complex128"),
        (lambda f: f.set("hunger", None), "not of the dtype object"),
        (lambda f: f.set("hunger", [[0.5]], [1]), "not of the shape (1, 1)"),
        (lambda f: f.set("hunger", [[1], [1, 0]], [1, 2]), "hunger must be one row of numbers"),
        (lambda f: f.set("hunger", [0.5], [1, 2]), "hunger has 1 values for 2 agents"),
        (lambda f: f.set("children", 0.5), "children[0] must be a whole number"),
        (lambda f: f.set("id", 7, [1]), '"id" is no column that can be set'),
        (lambda f: f.set("school", 7), '"school" is no column that can be set'),
        (lambda f: f.update({"hunger": 1, "x": [9, 1e5]}, [1, 2]), "x[1], y[1]: the place 100000"),
        (lambda f: f.add(x=[500, 500], y=[500]), "y has 1 values for 2 agents"),
        (lambda f: f.add(x=500), "y has no value"),
        (lambda f: f.add(), "x has no value"),
        (lambda f: f.add(x=500, y=500, hungr=1), "did you mean"),
        (lambda f: f.remove([1, 99999]), "ids[1]: nobody"),
        (lambda f: f.steer(0, 1), "fish cannot be steered"),
        (lambda f: f["hungr"], 'unknown column "hungr"'),
        (lambda f: f.release("none.jsonl"), "fish have no genes"),
    ],
)
def test_a_bad_change_is_refused_with_its_place_and_changes_nothing(call, message):
    world = biotope.World("pond")
    before = world.hash
    with pytest.raises(biotope.InputError, match=re.escape(message)):
        call(world["fish"])
    assert world.hash == before


def test_what_only_the_kind_can_refuse_changes_nothing():
    world = biotope.World("slime", set={"slime.count": 10, "slime.species": 1})
    slime, before = world["slime"], world.hash
    with pytest.raises(biotope.InputError, match="is of species 3"):
        slime.update({"heading": 1, "species": 3, "x": 5})
    with pytest.raises(biotope.InputError, match="is of species 3"):
        slime.add(x=5, y=5, species=3)
    assert world.hash == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda w: biotope.World("pnd"), "pond"),
        (lambda w: biotope.World("pond", seed=-1), "seed"),
        (lambda w: biotope.World("pond", threads=0), "threads must be"),
        (lambda w: biotope.World("pond", rules=""), "only one"),
        (lambda w: w.step(-1), "steps must be a whole number"),
        (lambda w: w.step(1.5), "steps must be a whole number"),
        (lambda w: w.step(until="fish.cont<1"), "fish.count"),
        (lambda w: w.set("world.width", 900), "restart"),
        (lambda w: w.set("fish.speed", "fast"), "must be a number"),
        (lambda w: w.rewind(5), "and not 5"),
        (lambda w: w.image(10**6), "size must be"),
        (lambda w: w.image((1, 2, 3)), "size must be"),
        (lambda w: w.save("none/w.biotope"), "its folder does not exist"),
        (lambda w: w["fsh"], "fish"),
        (lambda w: w.stats["fish.milling"], "World.measure"),
        (lambda w: w.field("algae.trail"), "unknown field"),
        (lambda w: w.__setstate__(w.__getstate__() | {"_run": b"BIOTOPE\n"}), "damaged"),
    ],
)
def test_other_mistakes_are_input_errors(call, message):
    world = biotope.World("pond")
    before = world.hash
    with pytest.raises(biotope.InputError, match=message):
        call(world)
    assert world.hash == before


def test_stepping_until_a_condition(cli):
    world = biotope.World("pond")
    taken = world.step(until="algae.births>40")
    assert taken == world.steps == cli.run("pond", "--until=algae.births>40")["step"] > 0
    assert world.step(3, until="fish.count<0") == 3


def test_records_are_those_of_the_command_line(cli):
    outputs = ["--events=e.csv", "--phylogeny=hunters=p.csv", "--track=hunters=t.csv"]
    cli.run("arena", "--steps=300", *outputs, "--every=100", "--stats=s.csv")
    world = stepped(biotope.World("arena"), 300)

    def same(frame, expected):
        written = pd.read_csv(io.StringIO(frame.to_csv(index=False)))
        pd.testing.assert_frame_equal(written, expected.reset_index(drop=True), check_dtype=False)

    events = pd.read_csv("e.csv")
    same(world.events(), events)
    same(world["hunters"].phylogeny(), pd.read_csv("p.csv").sort_values("id"))
    same(world["hunters"].tracks(100), pd.read_csv("t.csv"))
    same(world.history().query("step % 300 == 0"), pd.read_csv("s.csv").query("step % 300 == 0"))
    world.rewind(events.step.max() - 1)
    same(stepped(world, 1).last_events(), events[events.step == world.steps])


def test_a_policy_steers_hunters_to_their_food():
    def meals(policy):
        settings = {"hunters.count": 20, "hunters.reproduction_rate": 0, "hunters.cost": 0}
        world = biotope.World("evolution", set=settings)
        hunters = world["hunters"]
        for _ in range(150):
            # Of each direction's seven inputs, the second is food.
            food = hunters.senses().reshape(len(hunters), 8, 7)[:, :, 1]
            hunters.steer(policy * np.sign(food[:, 1:4].sum(1) - food[:, 5:].sum(1)), 1)
            world.step(2)
        twin = pickle.loads(pickle.dumps(world))
        assert stepped(twin, 5).hash == stepped(world, 5).hash
        return (world.events().event == "meal").sum()

    assert meals(policy=1) > 3 * meals(policy=-1)


def test_steering_lasts_until_it_is_given_back():
    world = biotope.World("evolution")
    before, hunters = world.hash, world["hunters"]
    hunters.senses()
    hunters.steer(0.5, 0)
    hunters.unsteer()
    assert world.hash == before
    with pytest.raises(biotope.InputError, match=r"throttle\[0\] must be from 0 to 1"):
        hunters.steer(0, -0.5)
    held = hunters["id"][:5]
    hunters.steer(0, 0, held)
    moving = stepped(world, 3)["hunters"].frame().set_index("id").vx != 0
    assert moving.any()
    assert not moving[moving.index.isin(held)].any()


def test_pictures():
    world = stepped(biotope.World("pond", set={"world.width": 1600, "world.height": 1000}), 5)
    assert world.image((64, 48)).shape == (48, 64, 3)
    assert world.image().shape == (500, 800, 3)
    assert len(np.unique(world.image())) > 50
    assert world._repr_png_().startswith(b"\x89PNG")


def study(name, **size):
    return runpy.run_path(str(ROOT / f"docs/studies/{name}.py"))["study"](**size)


def test_the_selection_study():
    gradients = study("selection", seeds=2, steps=2400)
    assert {"size", "agility", "sight"} <= set(gradients.index)
    assert gradients["mean"].abs().between(1e-6, 3).all()


def test_the_perturbation_study():
    effect = study("perturbation", seeds=1, before=300, after=1500)
    assert effect.fish.iloc[0] == pytest.approx(0.2, abs=0.02)
    assert effect.algae.iloc[0] == 1 < effect.algae.iloc[-1]


def test_the_sensitivity_study():
    indices = study("sensitivity", samples=12, steps=200)
    assert indices["flock.draw_size"] == 0
    assert indices["flock.noise"] > 0.1


def test_arrays_have_their_values_and_strides():
    world = biotope.World(scenario="[plants]\ncount = 0\nregrowth = 0")
    assert world["plants"]["x"].shape == (0,)
    world["plants"].add(x=np.arange(10.0)[::2], y=7)
    x = world["plants"]["x"]
    assert (sorted(x), x.strides, x.flags.writeable) == ([0, 2, 4, 6, 8], (4,), True)


def test_nothing_that_a_world_has_read_is_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.rules").write_text("class Moth(Agent):\n    count = param(1)\n")
    (tmp_path / "s.toml").write_text("rules = ['m.rules']\n[moth]\n[hunters]\ncount = 2\n")
    first = biotope.World("s.toml")
    first["hunters"].save_genomes("g.jsonl")
    first["hunters"].release("g.jsonl")
    monkeypatch.chdir("/")
    for world in first, first.copy(), pickle.loads(pickle.dumps(first)):
        for path in sorted(tmp_path.iterdir()):
            before = path.read_bytes()
            for write in world.save, world["hunters"].save_genomes:
                with pytest.raises(biotope.InputError, match="would overwrite the input"):
                    write(path)
            assert path.read_bytes() == before
    first.save(tmp_path / "w.biotope")
    biotope.World(tmp_path / "w.biotope").save(tmp_path / "w.biotope")


def test_rewinding_can_go_on_for_ever_and_branches_can_be_dropped():
    world = biotope.World(scenario="[plants]\ncount = 3")
    world.step(2)
    end = world.hash
    with pytest.warns(UserWarning, match="drops its oldest branches"):
        for _ in range(1100):
            world.rewind(1)
            world.step()
    assert (world.branches, world.hash) == (1000, end)
    world.drop_branches()
    world.rewind(0)
    world.step(2)
    assert (world.branches, world.hash) == (2, end)


def test_a_fault_raises_and_leaves_the_world_at_the_step_before():
    world = biotope.World(rules=WALKERS.replace("+= 1", "+= 6 / (4 - steps)"))
    with pytest.raises(biotope.RulesError, match=r"rules:7: step 4, walker \d+: division by zero"):
        world.step(10)
    assert (world.steps, world.stats["walker.walked_mean"]) == (3, 2 + 3 + 6)
    assert "self.walked = 5.0, steps = 3, self.walked → 11.0" in world["walker"].trace(20)
    assert world["walker"]["walked"].dtype == np.float64


def test_a_fault_in_a_statistic_raises_too():
    share = "    @mean\n    def share(self):\n        return 1 / self.walked\n"
    world = biotope.World(rules=WALKERS + share)
    with pytest.raises(biotope.RulesError, match="rules:10: step 0"):
        world.stats  # noqa: B018
    assert stepped(world, 2).stats["walker.share"] == 0.5


def test_links_are_a_frame_of_ids():
    people = biotope.World("small-world")["person"]
    links = people.links("friends")
    assert len(links["source"]) == 600
    assert [int(target) for target in links["target"][:6]] == [2, 3, 4, 198, 199, 200]
    with pytest.raises(KeyError, match=r"person\.friends"):
        people.links("freinds")


def test_a_page_is_that_of_the_command_line(cli, folder, monkeypatch):
    (folder / "player.js").write_text("play()")
    monkeypatch.setenv("BIOTOPE_PLAYER", "player.js")
    cli("export", "pond", "--seed", 3, "--set", "fish.speed=60", "--out", "cli.html")
    biotope.World("pond", seed=3, set={"fish.speed": 60}).export("python.html")
    assert "<script>play()</script>" in (folder / "python.html").read_text()
    assert (folder / "python.html").read_text() == (folder / "cli.html").read_text()
