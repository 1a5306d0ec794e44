"""What does a pond do when it loses most of its fish?

Each pond is copied. One twin is fished, the other is left alone, and both go on, so whatever
differs between them is due to the catch.
"""

import numpy as np
import pandas as pd

import biotope


def effect(seed: int, before: int, after: int, share: float) -> pd.DataFrame:
    control = biotope.World("pond", seed=seed)
    control.step(before)
    fished = control.copy()
    ids = np.sort(fished["fish"]["id"])
    caught = np.random.default_rng(seed).choice(ids, round(share * len(ids)), replace=False)
    fished["fish"].remove(caught)

    rows = {}
    for _ in range(11):
        rows[control.steps - before] = {
            name: len(fished[name]) / len(control[name]) for name in ("fish", "algae")
        }
        control.step(after // 10)
        fished.step(after // 10)
    return pd.DataFrame.from_dict(rows, orient="index")


def study(seeds: int = 5, before: int = 7200, after: int = 18000) -> pd.DataFrame:
    """By the steps since the catch: each count over the control's, as a median of the seeds."""
    each = [effect(seed, before, after, share=0.8) for seed in range(1, seeds + 1)]
    return pd.concat(each).groupby(level=0).median()


if __name__ == "__main__":
    print(study().round(2))
