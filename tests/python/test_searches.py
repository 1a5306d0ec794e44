"""Fits, explorations and repeats."""

import json
import multiprocessing
import os
import runpy
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import biotope

ROOT = Path(__file__).resolve().parents[2]
DECAY = """
class Jar(World):
    rate = param(0.05, 0.01, 0.2)
    inflow = param(5.0, 0, 20)
    label = param(0.5, 0, 1)
    fragile = param(False)
    beans = state(500)

    def step(self):
        self.beans += poisson(self.inflow) - binomial(self.beans, self.rate)
        if self.fragile and self.rate > 0.15:
            self.beans //= 0 * self.beans
"""
# Only a thin seam of its settings leaves a corner of the grid.
SEAM = """
class Map(World):
    a = param(0.5, 0, 1)
    b = param(0.5, 0, 1)
    c = param(0.5, 0, 1)

    @mean
    def u(self):
        return exp(-400 * (self.a - self.b) ** 2) * self.c

    @mean
    def v(self):
        return exp(-400 * (self.a - self.c) ** 2)
"""
FIT = ["fit", "jar.rules", "--free=jar.rate", "--free=jar.inflow=0:20", "--target=t.csv"]
AXES = ["--axis=map.u=0:1", "--axis=map.v=0:1"]
SPOTS = ["explore", "gray-scott", "--set=world.width=150", "--set=world.height=150", "--steps=200"]


def observed(seed=99, **truth):
    world = biotope.World(rules=DECAY, seed=seed, set={f"jar.{k}": v for k, v in truth.items()})
    return pd.DataFrame(
        {"step": step, "jar.beans": world.step(5) and world.stats["jar.beans"]}
        for step in range(5, 65, 5)
    )


@pytest.fixture(autouse=True)
def files(folder):
    Path("jar.rules").write_text(DECAY)
    Path("map.rules").write_text(SEAM)
    observed().to_csv("t.csv", index=False)


def contents(stem):
    return [Path(stem + ending).read_bytes() for ending in (".csv", ".runs.csv")]


def test_intervals_hold_the_truth_and_an_idle_parameter_is_not_identified():
    chance = np.random.default_rng(5)
    held, widths = np.zeros(2), []
    for trial in range(20):
        truth = {"rate": chance.uniform(0.02, 0.18), "inflow": chance.uniform(1, 19)}
        free = ["jar.rate", "jar.inflow", "jar.label"]
        sample = biotope.fit(rules=DECAY, free=free, target=observed(trial, **truth), seed=trial)
        found = sample.attrs["parameters"]
        held += [
            found[f"jar.{k}"]["low"] <= v <= found[f"jar.{k}"]["high"] for k, v in truth.items()
        ]
        widths.append(found["jar.rate"]["high"] - found["jar.rate"]["low"])
        assert found["jar.rate"]["identified"] and not found["jar.label"]["identified"]
        assert sample.weight.sum() == pytest.approx(1) and sample.seed.is_unique
    assert held.min() >= 16 and np.median(widths) < 0.05


def test_noisy_data_of_a_model_without_chance_get_the_interval_of_least_squares():
    rules = "class W(World):\n    level = param(0.0, -5, 5)\n    @mean\n    def seen(self):\n"
    values = np.random.default_rng(1).normal(1, 1, 50)
    target = {"step": range(50), "w.seen": values}
    sample = biotope.fit(rules=rules + "        return self.level", free="w.level", target=target)
    found = sample.attrs["parameters"]["w.level"]
    half = 1.645 * values.std(ddof=1) / 50**0.5
    assert found["low"] == pytest.approx(values.mean() - half, abs=half / 3)
    assert found["high"] == pytest.approx(values.mean() + half, abs=half / 3)


def test_a_fit_gives_runs_that_can_be_repeated(cli):
    summary = json.loads(cli(*FIT, "--runs=300", "--out=a.csv", "--save=best.toml", "--json"))
    sample = pd.read_csv("a.csv")
    assert list(sample) == ["set.jar.rate", "set.jar.inflow", "seed", "distance", "weight"]
    runs = pd.read_csv("a.runs.csv")
    assert len(runs) == summary["runs"] == 300 and runs.seed.is_unique
    assert runs.distance.min() == pytest.approx(summary["distance"])
    assert cli.run("best.toml", "--steps=60")["hash"] == runs.hash[runs.distance.idxmin()]
    again = biotope.sweep("jar.rules", design="a.csv", steps=60)
    assert set(again.hash) <= set(runs.hash) and len(again) == len(sample)


def test_faults_and_deaths_are_counted_and_end_nothing(cli):
    summary = json.loads(cli(*FIT, "--set=jar.fragile=true", "--runs=200", "--out=a.csv", "--json"))
    runs = pd.read_csv("a.runs.csv")
    assert summary["faulted"] == (runs["set.jar.rate"] > 0.15).sum() > 0
    assert summary["parameters"]["jar.rate"]["identified"]
    words = "--free=jar.rate=0.16:0.2", "--set=jar.fragile=true", "--target=t.csv", "--runs=20"
    assert "by zero" in cli("fit", "jar.rules", *words, "--out=b.csv", status=1)
    assert not Path("b.csv").exists()

    summary = json.loads(cli(*SPOTS, "--runs=40", "--out=c.csv", "--json"))
    dead = pd.read_csv("c.runs.csv").query("end == 'died_out'")
    assert summary["died_out"] == len(dead) > 0
    assert not set(dead.seed) & set(pd.read_csv("c.csv").seed)


@pytest.mark.parametrize(
    "save",
    [
        lambda data: data.to_csv("u.csv"),
        lambda data: data[::-1].to_csv("u.csv", sep=";", decimal=",", encoding="utf-8-sig"),
        lambda data: data.to_csv("u.csv", sep="\t", index=False, encoding="utf-16"),
        lambda data: data.rename(columns=str.upper).assign(Remarks="a, b").to_csv("u.csv"),
        lambda data: data.set_axis(["Steps", "Beans"], axis=1).to_csv("u.csv"),
        lambda data: data.assign(**{"Time (s)": data.pop("step") / 60}).to_csv("u.csv"),
        lambda data: data.set_index("step").reindex(range(61)).to_csv("u.csv", na_rep="NA"),
        lambda data: data.set_index("step").reindex(range(61)).to_csv("u.csv", na_rep="#N/A"),
    ],
)
def test_data_are_read_as_people_save_them(cli, save):
    save(observed())
    assert cli(*FIT[:-1], "--runs=40", "--target=u.csv") == cli(*FIT, "--runs=40")


@pytest.mark.parametrize(
    "text, message",
    [
        ("day,jar.beans\n1,2\n", "step or time"),
        ("step,jar.beens\n1,2\n", "jar.beans"),
        ("step,jar.beans\n1,2\n2,many\n", "u.csv:3"),
        ("step,jar.beans\n-1,2\n", "u.csv:2"),
        ("step,jar.beans\n1,\n", "no value"),
    ],
)
def test_bad_data_are_refused_with_their_place(cli, text, message):
    Path("u.csv").write_text(text)
    assert message in cli(*FIT[:-1], "--target=u.csv", status=2)


def test_bad_plans_are_refused_and_spare_the_inputs(cli):
    assert "under the high" in cli("fit", "jar.rules", "--free=jar.rate=0.2:0.1", FIT[-1], status=2)
    assert "t.csv" in cli(*FIT, "--out=t.csv", status=2)
    assert "twice" in cli("explore", "map.rules", "--axis=map.u", "--axis=MAP.U", status=2)
    assert "picture.detail" in cli("explore", "map.rules", "--axis=picture.detial", status=2)
    with pytest.raises(biotope.InputError, match="lowest and a highest"):
        biotope.explore("map.rules", free={"map.a": 3})


def test_an_atlas_holds_the_best_run_of_each_bin_and_beats_chance(cli):
    words = "explore", "map.rules", *AXES, "--steps=0", "--best=map.v", "--json"
    filled = json.loads(cli(*words, "--out=a.csv"))["filled"]
    assert filled >= 1.3 * json.loads(cli(*words, "--random"))["filled"]
    runs, atlas = pd.read_csv("a.runs.csv"), pd.read_csv("a.csv")
    bins = [(8 * runs[axis]).clip(upper=7).astype(int) for axis in ("map.u", "map.v")]
    best = runs.groupby(bins)["map.v"].max()
    assert list(best.index) == list(zip(atlas.bin_x, atlas.bin_y, strict=True))
    assert list(best) == list(atlas["map.v"])


def test_a_tile_is_the_run_that_its_row_names(cli):
    cli(*SPOTS, "--runs=40", "--out=a.csv", "--image=a.png")
    atlas = pd.read_csv("a.csv", dtype=str)
    assert len(atlas) > 3 and Path("a.png").read_bytes().startswith(b"\x89PNG")
    row = atlas.iloc[-1]
    settings = [f"--set={key[4:]}={row[key]}" for key in atlas if key.startswith("set.")]
    assert cli.run(*SPOTS[1:], *settings, f"--seed={row.seed}")["hash"] == row.hash


def test_threads_and_processes_give_the_same_files(cli):
    cli(*FIT, "--runs=200", "--threads=1", "--out=a.csv")
    cli(*FIT, "--runs=200", "--threads=3", "--out=b.csv")
    cli(*SPOTS, "--runs=70", "--threads=1", "--out=d.csv", "--image=d.png")
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        free = {"jar.rate": None, "jar.inflow": (0, 20)}
        biotope.fit("jar.rules", free=free, target="t.csv", runs=200, out="c.csv", executor=pool)
        size = {"world.width": 150, "world.height": 150}
        plan = {"set": size, "steps": 200, "runs": 70, "out": "e.csv", "image": "e.png"}
        biotope.explore("gray-scott", **plan, executor=pool)
    assert contents("a") == contents("b") == contents("c") and contents("d") == contents("e")
    assert Path("d.png").read_bytes() == Path("e.png").read_bytes()


def test_a_killed_search_goes_on_and_replaces_nothing_before_its_end(cli):
    words = *SPOTS, "--runs=150", "--threads=1"
    cli(*words, "--out=a.csv", "--image=a.png")
    Path("b.csv").write_text("mine")
    with subprocess.Popen([os.environ["BIOTOPE_CLI"], *words, "--out=b.csv"]) as search:
        while not any(log.read_text().count("\n") > 20 for log in Path().glob("*.partial")):
            time.sleep(0.002)
        search.kill()
    (log,) = Path().glob("*.partial")
    assert Path("b.csv").read_text() == "mine"
    log.write_text(log.read_text()[:-9])
    cli(*words, "--out=b.csv", "--image=b.png")
    assert contents("a") == contents("b") and not log.exists()
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()


def test_logged_runs_are_not_made_again_unless_the_first_differs():
    def batches(stop=None):
        seen = []

        def progress(done, runs):
            seen.append(done)
            if done == stop:
                raise KeyboardInterrupt

        biotope.explore("map.rules", axes=["map.u", "map.v"], runs=96, steps=0, out="a.csv",
                        progress=progress)  # fmt: skip
        return seen

    for spoilt, expected in (False, [96]), (True, [32, 64, 96]):
        Path("a.csv").unlink(missing_ok=True)
        with pytest.raises(KeyboardInterrupt):
            batches(stop=64)
        (log,) = Path().glob("*.partial")
        log.write_text(log.read_text().replace(",lived", "0,lived", int(spoilt)))
        assert batches() == expected
    assert batches() == []


@pytest.mark.parametrize(
    "words",
    [
        [*FIT, "--runs=50", "--seed=4"],
        [*SPOTS, "--runs=40"],
        ["sweep", "jar.rules", "--design=d.csv", "--average=2:9", "--at=3:jar.inflow=0"],
        ["sweep", "jar.rules", "--seeds=5", "--steps=9", "--every=4", "--shard=1/2"],
        ["sweep", "jar.rules", "--vary=jar.rate=0.1,0.2", "--until=jar.beans<300"],
        ["sweep", "j.biotope", "--rewind=4", "--set=jar.rate=0.1", "--seeds=2", "--steps=5"],
    ],
)
def test_a_note_alone_repeats_its_study(cli, words):
    Path("d.csv").write_text("jar.rate,seed,Remarks\n0.1,7,first\n0.1,8,second\n")
    world = biotope.World("jar.rules")
    world.step(10)
    world.save("j.biotope")
    cli(*words, "--out=a.csv")
    note = json.loads(Path("a.csv.json").read_text())
    for path in Path().iterdir():
        path.unlink()
    Path("n.json").write_text(json.dumps(note))
    assert "agrees" in cli("repeat", "n.json")
    other = {"seed": "5"} if "seed" in note else {"seeds": "2:4"}
    if "design" in note:
        other = {"design_text": note["design_text"].replace("8", "9")}
    Path("n.json").write_text(json.dumps(note | other))
    assert "differ" in cli("repeat", "n.json", status=1)


def test_the_influenza_study():
    found = runpy.run_path(str(ROOT / "docs/studies/influenza.py"))["study"](runs=3000)
    assert 2 < found["median"]["school.days_in_bed"] < 3.5
    assert found.identified["school.days_in_bed"]
