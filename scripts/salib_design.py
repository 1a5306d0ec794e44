"""Runs a Sobol design of SALib's in both ways, and analyses it. scripts/check-python calls it."""

import sys
import tempfile

import numpy as np
import pandas as pd
from biotope_cli import cli
from SALib.analyze import sobol as analysis
from SALib.sample import sobol as sampling

import biotope

KEYS = ["flock.noise", "flock.alignment", "flock.draw_size"]
PROBLEM = {"num_vars": 3, "names": KEYS, "bounds": [[0, 0.8], [0, 2], [0.1, 0.5]]}
SMALL = {"flock.count": 200, "world.width": 200, "world.height": 200, "world.shape": "torus"}

sample = sampling.sample(PROBLEM, 64, calc_second_order=False, seed=1)
runs = biotope.sweep("murmuration", design=pd.DataFrame(sample, columns=KEYS), set=SMALL)
with tempfile.TemporaryDirectory() as folder:
    np.savetxt(f"{folder}/design.csv", sample, header=" ".join(KEYS))
    settings = [f"--set={key}={value}" for key, value in SMALL.items()]
    cli("sweep", "murmuration", *settings, f"--design={folder}/design.csv", f"--out={folder}/o.csv")
    if pd.read_csv(f"{folder}/o.csv").hash.tolist() != runs.hash.tolist():
        sys.exit("the command line and the package have run different worlds")

total = analysis.analyze(PROBLEM, runs["flock.order"].to_numpy(), calc_second_order=False)["ST"]
print("total indices:", ", ".join(f"{k} {v:.2f}" for k, v in zip(KEYS, total, strict=True)))
if not (total[0] > 0.2 and total[1] > 0.02 and total[2] == 0):
    sys.exit("noise and alignment must matter, and the drawn size must not")
