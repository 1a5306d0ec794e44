"""Which of a flock's settings decide how well it lines up?

A setting's total index is the share of the result's variance that it has a part in, alone or with
others. This is Jansen's estimator (1999): draw two samples, and see how much the result changes
when one column of the first is taken from the second. SALib makes designs that work the same way.
"""

import numpy as np
import pandas as pd

import biotope

RANGES = {
    "flock.noise": (0.0, 0.8),
    "flock.alignment": (0.0, 2.0),
    "flock.cohesion": (0.0, 2.0),
    # The drawn size cannot matter, so its index shows that the method finds nothing where there is
    # nothing.
    "flock.draw_size": (0.1, 0.5),
}
SMALL = {"flock.count": 400, "world.width": 300, "world.height": 300, "world.shape": "torus"}


def study(samples: int = 256, steps: int = 900) -> pd.Series:
    low, high = np.transpose(list(RANGES.values()))
    draws = np.random.default_rng(1).uniform(low, high, (2, samples, len(RANGES)))
    first, second = (pd.DataFrame(draw, columns=list(RANGES)) for draw in draws)
    design = pd.concat([first, *(first.assign(**{key: second[key]}) for key in RANGES)])

    runs = biotope.sweep("murmuration", design=design, steps=steps, set=SMALL)
    base, *changed = runs["flock.order"].to_numpy().reshape(-1, samples)
    indices = [np.mean((base - other) ** 2) / 2 / np.var(base) for other in changed]
    return pd.Series(indices, index=list(RANGES), name="total index")


if __name__ == "__main__":
    print(study().round(2))
