"""These need Gymnasium and Dask, so scripts/check-ecosystem runs them."""

import os
import signal
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from distributed import Client, LocalCluster
from gymnasium.utils.env_checker import check_env

import biotope

STUDIES = Path(__file__).resolve().parents[2] / "docs/studies"
RULES = """
class Walker(Agent):
    count = param(6)
    mind = brain(inputs=["place"], outputs=["stride"])
    at = state(0.0)

    def step(self):
        self.at += self.mind(self.at) + normal(0, 0.1)
        if self.at < -2.5:
            self.die()

    def reward(self):
        return self.at
"""


@pytest.mark.parametrize("source", [{"source": "evolution"}, {"rules": RULES}])
def test_gymnasium_accepts_an_environment(source):
    check_env(biotope.gym.Env(**source, render_mode="rgb_array"))


def test_gymnasium_s_wrapper_counts_the_episodes_of_a_population():
    plain = biotope.gym.VectorEnv(rules=RULES, max_steps=6)
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(plain)
    assert env.reset(seed=1)[0] in env.observation_space
    lengths = []
    for _ in range(13):
        senses, _, _, _, info = env.step(np.array([[-1], [1], [1], [1], [1], [1]], np.float32))
        assert senses in env.observation_space
        lengths += list(info["episode"]["l"][info["_episode"]]) if info else []
    assert sorted(lengths) == [2] * 2 + [3] * 2 + [6] * 10


def search(name, out, **how):
    if name == "fit":
        free = "school.contagion", "school.days_in_bed"
        source, target = STUDIES / "influenza.toml", STUDIES / "influenza.csv"
        biotope.fit(source, free=free, target=target, runs=600, out=out + ".csv", **how)
    else:
        plan = {"steps": 300, "runs": 160, "out": out + ".csv", "image": out + ".png"}
        biotope.explore("gray-scott", small=True, **plan, **how)
    return [path.read_bytes() for path in sorted(Path().glob(out + ".*")) if path.suffix != ".json"]


class Killing:
    """Kills a worker while it has runs to make."""

    def __init__(self, client):
        self.client, self.submitted = client, 0
        self.victim = min(client.run(os.getpid).values())

    def submit(self, *arguments):
        self.submitted += 1
        if self.submitted == 90:
            os.kill(self.victim, signal.SIGKILL)
        return self.client.submit(*arguments)


@pytest.mark.parametrize("name", ["fit", "explore"])
def test_a_cluster_that_loses_a_worker_gives_the_files_of_one_thread(name):
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        executor = Killing(client)
        files = search(name, "cluster", executor=executor)
        assert executor.submitted > 90 and executor.victim not in client.run(os.getpid).values()
    assert len(files) >= 2 and files == search(name, "alone", threads=1)
