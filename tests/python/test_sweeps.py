"""Designs, seeds, conditions, summaries and notes."""

import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import biotope

SMALL = {"flock.count": 30, "world.width": 100, "world.height": 100}
FLOCK = ["sweep", "murmuration", *(f"--set={key}={value}" for key, value in SMALL.items())]
DESIGN = pd.DataFrame({"flock.noise": [0.5, 0.125, 0.5], "flock.speed": [40.0, 70.25, 40.0]})


def text(name):
    return Path(name).read_text()


@pytest.mark.parametrize(
    "save",
    [
        lambda: DESIGN.to_csv("d.csv"),
        lambda: DESIGN.to_csv("d.csv", index=False, sep=";", decimal=",", encoding="utf-16"),
        lambda: DESIGN.add_prefix("set.").to_csv("d.csv", index=False, lineterminator="\r\n"),
        lambda: np.savetxt("d.csv", DESIGN, header=" ".join(DESIGN)),
        lambda: np.savetxt("d.csv", DESIGN, header=",".join(DESIGN), delimiter=",", comments=""),
    ],
)
def test_a_design_is_run_row_by_row(cli, save):
    save()
    cli(*FLOCK, "--design=d.csv", "--seeds=7:8", "--steps=5", "--out=o.csv")
    runs = pd.read_csv("o.csv")
    assert runs.seed.tolist() == [7, 8] * 3
    for key in DESIGN:
        assert runs[f"set.{key}"].tolist() == DESIGN[key].repeat(2).tolist()
    world = biotope.World("murmuration", seed=8, set=SMALL | DESIGN.iloc[1].to_dict())
    world.step(5)
    assert runs.hash[3] == world.hash


def test_a_design_crosses_with_variations_and_rounds_whole_numbers():
    design = {"flock.count": [10.4, 19.7]}
    with pytest.warns(UserWarning, match="flock.count was rounded"):
        runs = biotope.sweep("murmuration", design=design, vary={"flock.noise": [0, 1]}, steps=1)
    assert runs["flock.count"].tolist() == [10, 10, 20, 20]
    assert runs["set.flock.noise"].tolist() == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("design", "message"),
    [
        ("flock.noise\n0.1\n-3\n", "d.csv:3: flock.noise must be from"),
        ("flock.noise,flock.speed\n0.1,fast\n", "d.csv:2: flock.speed must be a number"),
        ("flock.noise,flock.speed\n0.1,\n", "d.csv:2: flock.speed must be a number"),
        ("flock.noise,flock.speed\n0.1,2\n0.2,3,4\n", "d.csv:3: this row has 3 values"),
        ("flock.nois\n0.1\n", "flock.noise"),
        ("flock.noise,flock.noise\n0.1,0.2\n", "d.csv: flock.noise is varied twice"),
        ("0.1,0.2\n", "d.csv: there is no header row"),
        ("flock.noise\n", "d.csv: has no row"),
    ],
)
def test_a_bad_design_is_refused_with_its_place(cli, design, message):
    Path("d.csv").write_text(design)
    Path("o.csv").write_text("old")
    assert message in cli(*FLOCK, "--design=d.csv", "--out=o.csv", status=2)
    assert text("o.csv") == "old"


def test_a_condition_ends_each_run_where_run_would(cli):
    until = "--until=flock.order>0.6"
    plan = [*FLOCK, "--vary=flock.noise=0,5", "--seeds=2", "--steps=300", "--every=20", until]
    cli(*plan, "--out=o.csv")
    ends = pd.read_csv("o.csv").dropna(subset="stopped")
    assert ends.stopped.tolist() == ["until", "until", "steps", "steps"]
    alone = cli.run(*FLOCK[1:], "--set=flock.noise=0", "--seed=2", until)
    assert (alone["step"], alone["hash"]) == (ends.step.iloc[1], ends.hash.iloc[1])

    whole = text("o.csv")
    for share in (0.1, 0.4, 0.8):
        Path("o.csv").write_text(whole[: int(share * len(whole))])
        cli(*plan, "--out=o.csv", "--resume")
        assert text("o.csv") == whole
    for shard in (0, 1, 2):
        cli(*plan, f"--shard={shard}/3", "--out=p{shard}.csv")
    cli("sweep", "--merge", "p2.csv", "p0.csv", "p1.csv", "--out=m.csv")
    assert text("m.csv") == whole


def test_a_summary_is_what_pandas_makes_of_the_table(cli):
    plan = [*FLOCK, "--vary=flock.noise=0.1,0.9", "--seeds=3:6", "--steps=20", "--every=10"]
    cli(*plan, "--out=o.csv", "--summary=s.csv")
    summary = pd.read_csv("s.csv", index_col="set.flock.noise")
    order = pd.read_csv("o.csv").query("step == 20").groupby("set.flock.noise")["flock.order"]
    assert summary.runs.tolist() == [4, 4]
    np.testing.assert_allclose(summary["flock.order.mean"], order.mean())
    np.testing.assert_allclose(summary["flock.order.sd"], order.std())
    student = 3.182446305
    np.testing.assert_allclose(summary["flock.order.high"], order.mean() + student * order.sem())
    np.testing.assert_allclose(summary["flock.order.low"], order.mean() - student * order.sem())

    for shard in (0, 1):
        cli(*plan, f"--shard={shard}/2", "--out=p{shard}.csv")
    cli("sweep", "--merge", "p0.csv", "p1.csv", "--out=m.csv", "--summary=merged.csv")
    cli(*plan, "--out=/dev/stdout", "--summary=streamed.csv")
    cli(*plan, "--out=o.csv", "--resume", "--summary=resumed.csv")
    assert {text(f"{name}.csv") for name in ("merged", "streamed", "resumed")} == {text("s.csv")}


def mark(name):
    """Changes a statistic in the last row, which shows whether that run is made again."""
    Path(name).write_text(text(name).rstrip()[:-1] + "77\n")


@pytest.mark.parametrize("with_note", [True, False])
def test_resuming_adds_seeds_and_repeats_nothing(cli, with_note):
    plan = [*FLOCK, "--vary=flock.noise=0.1,0.5,0.9", "--steps=5"]
    cli(*plan, "--seeds=2:6", "--out=fresh.csv")
    cli(*plan, "--seeds=3:4", "--out=o.csv")
    mark("o.csv")
    if not with_note:
        Path("o.csv.json").unlink()
    cli(*plan, "--seeds=2:6", "--out=o.csv", "--resume")
    assert text("o.csv").count(",77\n") == 1
    assert text("o.csv").replace(",77\n", ",0\n") == text("fresh.csv")

    before = text("o.csv")
    assert "cannot be resumed" in cli(*plan, "--seeds=3:4", "--out=o.csv", "--resume", status=2)
    assert text("o.csv") == before


def test_shards_add_seeds_and_keep_their_own_runs(cli):
    plan = [*FLOCK, "--vary=flock.noise=0.1,0.5,0.9", "--steps=5"]
    parts = [f"p{shard}.csv" for shard in range(3)]
    for seeds in (2, 3, 7, 7):
        for shard in range(3):
            cli(*plan, f"--seeds={seeds}", f"--shard={shard}/3", "--out=p{shard}.csv", "--resume")
        assert sum(len(pd.read_csv(part)) for part in parts) == 3 * seeds
    cli("sweep", "--merge", *parts, "--out=m.csv")
    cli(*plan, "--seeds=7", "--out=fresh.csv")
    assert text("m.csv") == text("fresh.csv")
    assert text("m.csv.json") == text("fresh.csv.json").replace("fresh.csv", "m.csv")


def test_the_note_repeats_the_sweep(cli):
    DESIGN.to_csv("my design.csv")
    cli(*FLOCK, "--design=my design.csv", "--at=2:flock.cohesion=0", "--steps=4", "--out=o.csv")
    table, note = text("o.csv"), json.loads(text("o.csv.json"))
    assert (note["version"], note["settings"], note["seeds"]) == (biotope.__version__, SMALL, "1:1")
    Path("o.csv").unlink()
    cli(*shlex.split(note["command"])[1:])
    assert text("o.csv") == table
    runs = biotope.sweep(scenario=note["scenario"], design=DESIGN, steps=note["steps"])
    pd.testing.assert_frame_equal(runs, pd.read_csv("o.csv"))
    assert runs.attrs["version"] == biotope.__version__


def test_a_sweep_starts_from_an_evolved_snapshot(cli):
    cli.run("evolution", "--steps=50", "--save=w.biotope")
    runs = biotope.sweep("w.biotope", vary={"hunters.cost": [5, 9]}, seeds=range(4, 5), steps=10)
    world = biotope.World("w.biotope", seed=4, set={"hunters.cost": 9})
    world.step(10)
    assert (runs.step[1], runs.hash[1]) == (60, world.hash)


def test_the_help_lists_only_what_works(cli):
    assert "--seed " not in cli("sweep", "--help")
    assert "--seeds 7:7" in cli(*FLOCK, "--seed=7", "--out=o.csv", status=2)
    assert "--seeds" in cli(*FLOCK, "--seeds=5:4", "--out=o.csv", status=2)
