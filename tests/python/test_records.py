"""The records of `biotope-cli run`, as pandas, NumPy and Biopython read them."""

import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from Bio import Phylo

import biotope

DATA = Path(__file__).parents[1] / "data"
EVENTS = "step,event,population,id,other_population,other_id,cause,x,y"


@pytest.mark.parametrize(
    "preset", ["evolution", "foodweb", "vivarium", "pond", "swimmers", "wolf-sheep", "seasons"]
)
def test_events_add_up_to_the_statistics(cli, preset):
    summary = cli.run(preset, "--steps=300", "--events=e.csv", "--stats=s.csv")
    events, stats = pd.read_csv("e.csv"), pd.read_csv("s.csv", index_col="step")
    assert ",".join(events) == EVENTS
    assert set(events.event) <= {"birth", "death", "meal"}
    assert len(events) > 100
    for key in stats:
        population, _, name = key.partition(".")
        own = events[events.population == population]
        killed = events[(events.event == "death") & (events.other_population == population)]
        counted = {
            "births": own[own.event == "birth"],
            "deaths": own[own.event == "death"],
            "eaten": own[own.event == "meal"],
            "starved": own[own.cause == "starved"],
            "kills": killed[~killed.population.isin(["plants", "algae", "weed", "grass"])],
        }.get(name)
        if counted is not None:
            so_far = np.searchsorted(counted.step, stats.index, side="right")
            assert so_far.tolist() == stats[key].tolist(), key
    assert summary["hash"] == cli.run(preset, "--steps=300")["hash"]


def test_each_meal_is_a_death_that_names_its_eater(cli):
    cli.run("evolution", "--steps=300", "--events=e.csv")
    events = pd.read_csv("e.csv")
    meals, eaten = events[events.event == "meal"], events[events.cause == "eaten"]
    us, them = ["step", "population", "id"], ["other_population", "other_id"]
    assert len(meals) > 100
    assert set(meals[us + them].itertuples(index=False, name=None)) == set(
        eaten[["step", *them, *us[1:]]].itertuples(index=False, name=None)
    )


def test_a_birth_names_its_parent_even_without_a_column_for_it(cli):
    cli.run("pond", "--steps=200", "--events=e.csv")
    births = pd.read_csv("e.csv").query("event == 'birth' and population == 'algae'")
    assert len(births) > 10
    assert (births.other_id < births.id).all()


@pytest.mark.parametrize(
    ("preset", "population", "steps"),
    [("arena", "hunters", 400), ("vivarium", "breeders", 400), ("wolf-sheep", "sheep", 20)],
)
def test_a_phylogeny_holds_every_life(cli, preset, population, steps):
    founders = len(biotope.World(preset)[population])
    outputs = [f"--phylogeny={population}=p.csv", f"--phylogeny={population}=p.nwk"]
    summary = cli.run(preset, f"--steps={steps}", *outputs, f"--agents={population}=a.csv")
    stats = summary["stats"]
    lives = pd.read_csv("p.csv", index_col="id")
    assert summary["hash"] == cli.run(preset, f"--steps={steps}")["hash"]
    assert len(lives) == founders + stats[f"{population}.births"] > founders
    assert lives.cause.notna().sum() == stats[f"{population}.deaths"] > 0
    living = lives[lives.destruction_time == np.inf]
    assert len(living) == stats[f"{population}.count"]

    parents = lives.ancestor_list.str.strip("[]").str.split(",").str[0]
    children = parents[parents != "none"].astype(int).value_counts()
    assert lives.children[lives.children > 0].to_dict() == children.to_dict()
    agents = pd.read_csv("a.csv", index_col="id").loc[living.index]
    # A breeder's own count has those too that its mate bore.
    for column in set(agents) & set(lives.columns[7 if preset == "vivarium" else 6 :]):
        assert agents[column].tolist() == living[column].tolist(), column

    tree = Phylo.read("p.nwk", "newick")
    depths = tree.depths()
    assert all(clade.confidence is None for clade in depths)
    tips = {int(tip.name[1:]): depths[tip] for tip in tree.get_terminals()}
    assert tips == lives.destruction_time.clip(upper=steps).to_dict()
    for clade in tree.get_nonterminals()[1:]:
        born = int(clade.name[1:])
        assert depths[clade] == lives.origin_time[born]
        parents_line, own_line = (branch.get_terminals()[0].name[1:] for branch in clade.clades)
        assert (parents_line, own_line) == (parents[born], str(born))


def test_a_phylogeny_goes_on_from_a_snapshot_and_keeps_names_as_text(cli):
    world = DATA / "format-1/named.biotope"
    cli.run(world, "--steps=20", "--phylogeny=hunters=p.csv", "--phylogeny=hunters=p.nwk")
    lives = pd.read_csv("p.csv")
    assert lives.name.dropna().tolist() == ["'=1+1, (it's) \"me\""]
    assert len(Phylo.read("p.nwk", "newick").get_terminals()) == len(lives)


def test_those_whom_events_add_and_remove_are_lives_too(cli):
    plan = ["--at=5:plants.count=10", "--at=9:plants.count=50", "--set=plants.regrowth=0"]
    founders = len(biotope.World("evolution")["plants"])
    cli.run("evolution", "--steps=9", *plan, "--phylogeny=plants=p.csv")
    lives = pd.read_csv("p.csv")
    assert np.isinf(lives.destruction_time).sum() == 50
    assert len(lives) == founders + (lives.origin_time == 9).sum()
    assert (lives.cause == "removed").sum() > founders / 2


def test_a_track_has_the_agents_file_of_each_step(cli):
    cli.run("pond", "--steps=25", "--every=10", "--track=fish=t.csv")
    cli.run("pond", "--steps=20", "--agents=fish=a.csv")
    track = pd.read_csv("t.csv")
    assert track.step.unique().tolist() == [0, 10, 20]
    at_20 = track[track.step == 20].drop(columns="step").reset_index(drop=True)
    pd.testing.assert_frame_equal(at_20, pd.read_csv("a.csv"))

    cli.run("pond", "--steps=25", "--every=10", "--track=fish=t.csv", "--columns=hunger,id")
    pd.testing.assert_frame_equal(pd.read_csv("t.csv"), track[["step", "hunger", "id"]])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--track=fish=t.csv", "--columns=hungre"], 'unknown column "hungre"; did you mean'),
        (["--columns=x"], "--columns needs --track"),
        (["--track=fsh=t.csv"], "fsh"),
        (["--phylogeny=fish=t.txt"], "must end in .csv or .nwk"),
        (["--track=fish=t.csv", "--events=t.csv"], "is named for two outputs"),
        (["--measure=fish.miling"], "fish.milling"),
    ],
)
def test_a_bad_record_is_refused_and_older_files_stay(cli, folder, words, message):
    (folder / "t.csv").write_text("old")
    assert message in cli("run", "pond", *words, status=2)
    assert [(file.name, file.read_text()) for file in folder.iterdir()] == [("t.csv", "old")]


def test_fields_and_genomes_are_those_of_the_world(cli):
    cli.run("anthill", "--steps=30", "--field=ants.home=f.npy")
    cli.run("evolution", "--steps=30", "--genomes=hunters=g.jsonl")
    ants, hunters = biotope.World("anthill"), biotope.World("evolution")
    ants.step(30)
    hunters.step(30)
    assert np.load("f.npy").max() > 0
    np.testing.assert_array_equal(np.load("f.npy"), ants.field("ants.home"))
    sizes = [genes["size"] for genes in pd.read_json("g.jsonl", lines=True).genes]
    np.testing.assert_allclose(sizes, hunters["hunters"].frame().sort_values("id")["size"])


@pytest.mark.parametrize("shape", ["box", "torus"])
def test_milling_and_nearest_distance_match_their_definitions(shape):
    size = {"world.width": 400, "world.height": 300, "world.shape": shape, "flock.count": 0}
    world = biotope.World("murmuration", set=size)
    assert np.isnan(world.measure("flock.milling"))
    angles = np.linspace(0, 2 * np.pi, 50, endpoint=False)
    centre = 0 if shape == "torus" else 150
    x, y = (centre + 40 * np.cos(angles)) % 400, (centre + 40 * np.sin(angles)) % 300
    flock = world["flock"]
    ids = flock.add(x=x, y=y, vx=-np.sin(angles), vy=np.cos(angles))
    assert world.measure("flock.milling") == pytest.approx(1, abs=1e-4)
    flock.update({"vx": 1, "vy": 0}, ids)
    assert world.measure("flock.milling") == pytest.approx(0, abs=1e-4)

    flock.add(x=np.random.default_rng(1).uniform(0, 400, 30), y=np.linspace(0, 299, 30))
    gaps = [np.abs(flock[axis][:, None] - flock[axis]) for axis in "xy"]
    if shape == "torus":
        gaps = [np.minimum(gap, side - gap) for gap, side in zip(gaps, (400, 300), strict=True)]
    nearest = np.sort(np.hypot(*gaps))[:, 1].mean()
    assert world.measure("flock.nearest_mean") == pytest.approx(nearest, rel=1e-5)


def test_slow_statistics_come_last_and_only_when_asked_for(cli):
    usual = cli.run("pond", "--steps=5")
    asked = cli.run("pond", "--steps=5", "--measure=fish.milling", "--until=fish.nearest_mean<0")
    assert list(asked["stats"]) == [*usual["stats"], "fish.milling", "fish.nearest_mean"]
    assert asked["hash"] == usual["hash"]
    assert 0 < asked["stats"]["fish.milling"] < 1


def test_a_summary_holds_all_that_repeats_it(cli):
    seed = 2**64 - 1
    settings = ["--set=fish.speed=61", "--set=world.shape=circle", "--set=world.dt=0.01"]
    unchanged = f"--set=algae.growth={biotope.World('pond').get('algae.growth')}"
    plan = [f"--seed={seed}", *settings, unchanged, "--at=3:fish.speed=9", "--steps=5"]
    first = cli.run("pond", *plan)
    assert first["version"] == biotope.__version__
    assert (first["source"], first["seed_text"], first["stopped"]) == ("pond", str(seed), "steps")
    assert first["settings"] == {"fish.speed": 61, "world.shape": "circle", "world.dt": 0.01}
    again = cli.run(
        first["source"],
        f"--seed={first['seed_text']}",
        f"--steps={first['step']}",
        *(f"--set={key}={value}" for key, value in first["settings"].items()),
        *(f"--at={event}" for event in first["events"]),
    )
    assert again["hash"] == first["hash"]
    assert json.loads(cli(*shlex.split(first["command"])[1:]))["hash"] == first["hash"]
    assert cli.run("pond", "--until=fish.count>0")["stopped"] == "until"
