"""How well adaptive density finds known clusters, beside scikit-learn's HDBSCAN, and how well the density
methods find hot spots with nothing set, as Markdown.

Run `python -m benchmarks.accuracy [FOLDER of labelled sets]`.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Callable

import numpy as np
from sklearn.cluster import HDBSCAN
from sklearn.metrics import adjusted_rand_score, pair_confusion_matrix

from qgis_clustering import core
from qgis_clustering.core.density.adaptive_density import adaptive_density
from qgis_clustering.core.judging.settings import suggest_dbscan, suggest_min_size

from .labelled import HELD_OUT, TUNING, Labelled, Shape, horseshoes_and_rings, published, spots_on_background

Method = Callable[[np.ndarray], np.ndarray]

SIZES = (500, 2000, 8000)
RUNS = 20


def ours(**options) -> Method:
    return lambda points: adaptive_density(points, **options).labels


def hdbscan(points: np.ndarray) -> np.ndarray:
    return HDBSCAN(copy=True).fit_predict(points)


def hdbscan_by_size(points: np.ndarray) -> np.ndarray:
    return HDBSCAN(min_cluster_size=round(len(points) ** 0.5), min_samples=5, copy=True).fit_predict(points)


def dbscan_unset(points: np.ndarray) -> np.ndarray:
    settings = suggest_dbscan(points)
    return core.dbscan(points, eps=settings.eps, min_size=settings.min_size).labels


ON_BACKGROUND: dict[str, Method] = {
    "DBSCAN": dbscan_unset,
    "Adaptive density": ours(),
    "HDBSCAN": lambda points: core.hdbscan(points, min_size=suggest_min_size(points)).labels,
    "OPTICS": lambda points: core.optics(points, min_size=suggest_min_size(points)).labels,
}
METHODS = {
    "Adaptive density, defaults": ours(),
    "merge=border": ours(merge="border"),
    "HDBSCAN, defaults": hdbscan,
    "HDBSCAN, size sqrt(n), 5 samples": hdbscan_by_size,
}
ON_CURVES = {
    **METHODS,
    "merge=border, border_pairs=2": ours(merge="border", border_pairs=2),
    "merge=border, density_neighbors=20": ours(merge="border", density_neighbors=20),
    "merge=none": ours(merge="none"),
}


def f_score(truth: np.ndarray, labels: np.ndarray) -> float:
    """The harmonic mean of precision and recall, over pairs of points that share a cluster."""
    (_, extra), (missed, found) = pair_confusion_matrix(truth, labels)
    return 2 * found / (2 * found + extra + missed)


def score(method: Method, data: Labelled, measure: Callable = adjusted_rand_score) -> float:
    """The best over the labellings. True noise is left out; each point called noise is a cluster of its own."""
    labels = method(data.points)
    labels = np.where(labels < 0, -1 - np.arange(len(labels)), labels)
    return max(measure(truth[truth > 0], labels[truth > 0]) for truth in data.labellings)


def generated(shapes: Iterable[Shape], sizes: Iterable[int] = SIZES) -> dict[str, list[Labelled]]:
    return {
        shape.__name__: [shape(np.random.RandomState([number, n]), n) for n in sizes]
        for number, shape in enumerate(shapes)
    }


def ari_table(groups: dict[str, list[Labelled]]) -> str:
    rows = {
        name: [np.mean([score(method, data) for data in sets]) for method in METHODS.values()]
        for name, sets in groups.items()
    }
    return _table(["Set", *METHODS], {**rows, "**Mean**": np.mean(list(rows.values()), axis=0)})


def curve_table() -> str:
    sets = [horseshoes_and_rings(seed) for seed in range(RUNS)]
    scores = {name: [score(method, data, f_score) for data in sets] for name, method in ON_CURVES.items()}
    return _table(["Method", "Mean", "Worst"], {name: (np.mean(runs), min(runs)) for name, runs in scores.items()})


def spots_found(method: Method, data: Labelled) -> float:
    """The F-score over clusters. One matches a spot if it holds half of it, and is at most four times its size."""
    labels, (truth,) = method(data.points), data.labellings
    sizes, matched = np.bincount(labels + 1), set()
    for spot in range(1, truth.max() + 1):
        shared, size = np.bincount(labels[truth == spot] + 1, minlength=len(sizes)), np.sum(truth == spot)
        matched |= set(np.flatnonzero((shared > size / 2) & (sizes <= 4 * size))) - {0}
    return 2 * len(matched) / (len(sizes) - 1 + truth.max())


def background_table() -> str:
    runs = [(seed, n) for seed in range(10) for n in (1000, 3000, 10_000)]
    planted, empty = ([spots_on_background(seed, n, some * (1 + seed % 6)) for seed, n in runs] for some in (1, 0))
    rows = {
        name: (
            np.mean([spots_found(method, data) for data in planted]),
            np.mean([method(data.points).max() >= 0 for data in empty]),
        )
        for name, method in ON_BACKGROUND.items()
    }
    return _table(["Method, with nothing set", "F-score", "False alarms"], rows)


def _table(header: list[str], rows: dict) -> str:
    lines = [header, ["---"] + ["--:"] * (len(header) - 1)]
    lines += [[name, *(f"{round(value, 3) + 0.0:.3f}" for value in values)] for name, values in rows.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="holds NAME.data.gz and NAME.labelsN.gz, at any depth")
    folder = parser.parse_args().folder
    if folder:
        sets = {name: [data] for name, data in published(folder)}
        if not sets:
            parser.error(f"no NAME.data.gz under {folder}")
        print(f"## Labelled sets\n\nAdjusted Rand index.\n\n{ari_table(sets)}\n", flush=True)
    for title, shapes in (("Generated shapes, used in tuning", TUNING), ("Generated shapes, held out", HELD_OUT)):
        print(f"## {title}\n\nMean adjusted Rand index over sets of about {', '.join(map(str, SIZES))} points.\n")
        print(f"{ari_table(generated(shapes))}\n", flush=True)
    print(f"## Horseshoes and rings\n\nPairwise F-score over {RUNS} seeded sets.")
    print(f"On its own sets, the paper reports 0.95 (worst 0.66) for its border rule.\n\n{curve_table()}\n")
    print("## Hot spots on a background\n\nFalse alarms are the share of backgrounds with no spot that get a cluster.")
    print(f"\n{background_table()}")


if __name__ == "__main__":
    main()
