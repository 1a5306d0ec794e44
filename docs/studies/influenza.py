"""How contagious was the influenza that ran through an English boarding school in 1978?

influenza.csv has the daily counts and their source, and influenza.rules the model. The report says
that 512 boys fell ill. The fit is not told so, which makes that number a test of it.
"""

from pathlib import Path

import numpy as np
import pandas as pd

import biotope

HERE = Path(__file__).parent
FREE = ["exposed", "contagion", "days_about", "days_in_bed", "days_resting"]


def interval(values: pd.Series, weights: pd.Series) -> dict[str, float]:
    order = np.argsort(values.to_numpy())
    places = np.searchsorted(weights.to_numpy()[order].cumsum(), [0.5, 0.05, 0.95])
    return dict(zip(["median", "low", "high"], values.to_numpy()[order][places], strict=True))


def study(runs: int = 20000) -> pd.DataFrame:
    """The median and the 90% interval of each parameter, and of two figures that follow."""
    source = HERE / "influenza.toml"
    free = [f"school.{name}" for name in FREE]
    sample = biotope.fit(source, free=free, target=HERE / "influenza.csv", runs=runs)
    found = sample.attrs["parameters"]

    # The sample is a design, so its very runs can be asked for more.
    ends = biotope.sweep(source, design=sample, steps=300)
    exposed = sample["set.school.exposed"]
    each = sample["set.school.contagion"] * sample["set.school.days_about"] * exposed / 763
    found["infected by the first boy"] = interval(each, sample.weight)
    found["fell ill"] = interval(exposed - ends["school.healthy"], sample.weight)
    return pd.DataFrame.from_dict(found, orient="index")


if __name__ == "__main__":
    print(study().round(2))
