"""The manual's examples, which need no more than a user has."""

import re
from pathlib import Path

import numpy as np

import biotope

ROOT = Path(__file__).parents[2]


def test_the_manuals_examples_run():
    page = (ROOT / "docs/python.md").read_text() + (ROOT / "README.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names = {}
    for example in examples:
        if example.startswith("class Moth(Agent)"):
            moths = biotope.World(rules=example)
            moths.step(30)
            assert np.allclose(np.hypot(moths["moth"]["vx"], moths["moth"]["vy"]), 60, atol=0.1)
        else:
            exec(example, names)
    assert len(examples) > 5
