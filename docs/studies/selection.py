"""How strongly does selection act on each of the hunters' genes?

A selection gradient is the slope of relative fitness on a trait, with the other traits held fixed
(Lande and Arnold, 1983). Here fitness is the number of children over a whole life.
"""

import numpy as np
import pandas as pd

import biotope


def gradients(seed: int, steps: int) -> pd.Series:
    world = biotope.World("evolution", seed=seed)
    world.step(steps)
    hunters = world["hunters"]
    lives = hunters.phylogeny()
    # Of those born late only the short-lived have died yet, so they would bias the slope.
    lives = lives[lives.origin_time.between(1, steps // 2) & np.isfinite(lives.destruction_time)]
    genes = lives[hunters.genes].dropna()
    fitness = lives.children[genes.index] / lives.children[genes.index].mean()
    standard = (genes - genes.mean()) / genes.std()
    slopes = np.linalg.lstsq(standard.to_numpy(), fitness.to_numpy() - 1, rcond=None)[0]
    return pd.Series(slopes, index=hunters.genes, name=seed)


def study(seeds: int = 5, steps: int = 18000) -> pd.DataFrame:
    """For each gene: the gradient's mean over the seeds, and its standard error."""
    each = pd.DataFrame([gradients(seed, steps) for seed in range(1, seeds + 1)])
    return each.agg(["mean", "sem"]).T


if __name__ == "__main__":
    print(study().round(3))
