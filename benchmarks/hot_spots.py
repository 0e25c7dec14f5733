"""The speed of `hotspots`, as rows, and its accuracy on planted spots: run `python -m benchmarks.hot_spots`."""

from __future__ import annotations

from functools import partial

import numpy as np

from qgis_clustering.core.density.dbscan import dbscan
from qgis_clustering.core.spots.hot_spots import hot_spots

from .jobs import in_processing, on_arrays
from .planted import GROUNDS, KINDS, f_score, scene
from .row import MILLION, Row

# The method's constants were chosen on other seeds and sizes. Keep this a fair test: do not tune on these.
SIZES, SEEDS, EMPTY_SEEDS = (2500, 15_000), range(200, 205), range(200, 250)

_OURS, _DBSCAN = on_arrays(hot_spots), on_arrays(partial(dbscan, eps=50, min_size=6))
ROWS = [
    Row("hotspots: core", MILLION, _OURS, "our DBSCAN core", _DBSCAN, 1 / 15),
    Row("hotspots: core", MILLION, _OURS, "our DBSCAN core", _DBSCAN, 1 / 15, "uniform"),
    Row("hotspots: run", MILLION, in_processing("clustering:hotspots", outputs=("OUTPUT", "OUTLINES"))),
]


def mean_f_score(ground: str, kind: str) -> float:
    scenes = (scene(ground, kind, n, seed) for n in SIZES for seed in SEEDS)
    return float(np.mean([f_score(hot_spots(planted.points).labels, planted) for planted in scenes]))


def false_alarms(ground: str) -> float:
    """The share of maps without a spot that get one."""
    scenes = (scene(ground, None, n, seed) for n in SIZES for seed in EMPTY_SEEDS)
    return float(np.mean([hot_spots(empty.points).found > 0 for empty in scenes]))


if __name__ == "__main__":
    print("| Background |", " | ".join(KINDS), "| False alarms |")
    print("|---|" + "--:|" * (len(KINDS) + 1))
    for name in GROUNDS:
        scores = " | ".join(f"{mean_f_score(name, kind):.2f}" for kind in KINDS)
        print(f"| {name} | {scores} | {false_alarms(name):.0%} |", flush=True)
