"""How good a clustering is: by its own distances, and against known classes."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_count
from ..base.progress import Progress, part, silent
from ..base.runs import equal_rows, runs_of
from ..spaces.globe import Globe
from ..summaries.members import Members, as_codes, cluster_members
from .separation import Estimate, pseudo_f, ratio, separation


@dataclass(frozen=True)
class Quality:
    """A measure that is undefined is NaN, and so is its error."""

    clusters: int
    noise: int
    f0: float
    """The mean distance over pairs of points in one cluster."""
    f1: float
    """The mean distance over pairs of points in different clusters."""
    f0_f1: float
    """Their ratio: lower is better."""
    silhouette: float
    """From -1 to 1: higher is better. A point alone in its cluster scores 0."""
    pseudo_f: float
    """The Calinski-Harabasz index: higher is better. Always exact."""
    purity: float
    """The share of the points that are in their cluster's largest class. Noise counts as wrong."""
    ari: float
    """The adjusted Rand index: 1 for the same partition, about 0 for chance."""
    f_score: float
    """The harmonic mean of precision and recall over pairs of points."""
    sample_size: int
    """The number of draws behind F0, F1 and the silhouette, or 0 if they are exact."""
    f0_error: float
    """The standard error of `f0`; like the next three, 0 when the measure is exact."""
    f1_error: float
    f0_f1_error: float
    silhouette_error: float


def quality(
    points: ArrayLike,
    labels: ArrayLike,
    *,
    truth: ArrayLike | None = None,
    seed: int = 0,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> Quality:
    """Judge the clusters that `labels` gives; a negative label is noise.

    F0, F1, the silhouette and pseudo-F leave noise out, and favour round clusters. With `globe`, the points are
    geocentric and distances run over the ground. Purity, ARI and F-score need `truth`, and leave out the points
    whose class is negative; for ARI and F-score, each noise point is a cluster of its own.

    Up to 20,000 distinct clustered places all is exact, in quadratic time. Above, F0, F1 and the silhouette come
    from a seeded sample of at least 1,200 places, each compared with all points. Memory is linear.
    """
    require_count("seed", seed, least=0)
    members, counts = cluster_members(points, labels, None, globe)
    labels = np.asarray(labels)
    progress(0.1)
    purity, ari, f_score = (math.nan,) * 3 if truth is None else agreement(labels, truth)
    progress(0.15)
    f0 = f1 = silhouette = Estimate(math.nan)
    index = math.nan
    if len(members):
        whole = replace(members, sizes=np.array([len(members.points)]), labels=members.labels[:1])
        index = pseudo_f(_squares(whole), _squares(members), counts.sum(), len(members))
        progress(0.2)
        f0, f1, silhouette = separation(members, seed, part(progress, 0.25, 1))
    if counts.max(initial=0) < 2:
        silhouette = Estimate(math.nan)
    f0_f1 = f0.over(f1)
    progress(1)
    return Quality(
        clusters=len(members),
        noise=int(len(labels) - counts.sum()),
        f0=f0.value,
        f1=f1.value,
        f0_f1=f0_f1.value,
        silhouette=silhouette.value,
        pseudo_f=index,
        purity=purity,
        ari=ari,
        f_score=f_score,
        sample_size=max(0 if each.deviations is None else len(each.deviations) for each in (f0, f1)),
        f0_error=f0.error,
        f1_error=f1.error,
        f0_f1_error=f0_f1.error,
        silhouette_error=silhouette.error,
    )


def _squares(members: Members) -> float:
    """The sum of squared distances to the clusters' means. That of a single place is 0, not a rounding error."""
    squares = members.sum(members.weights * members.distances(members.means()) ** 2)
    return float(squares[members.sizes > 1].sum())


def agreement(labels: np.ndarray, truth: ArrayLike) -> tuple[float, float, float]:
    """Purity, the adjusted Rand index (Hubert and Arabie 1985) and the pairwise F-score."""
    classes = as_codes("truth", truth, len(labels))
    labels, classes = labels[classes >= 0].astype(np.int64), classes[classes >= 0]
    table = np.column_stack((labels, classes)).compress(labels >= 0, axis=0)
    cells = equal_rows(table)
    clusters = runs_of(table[cells.firsts, 0])
    both, clustered = _pairs(cells.sizes), _pairs(clusters.sum(cells.sizes))
    related, every = _pairs(np.unique(classes, return_counts=True)[1]), _pairs(np.array([len(classes)]))
    chance = clustered * related
    if every and both == clustered == related:
        ari = 1.0
    else:
        ari = ratio(2 * (both * every - chance), (clustered + related) * every - 2 * chance)
    return ratio(clusters.max(cells.sizes).sum(), len(classes)), ari, ratio(2 * both, clustered + related)


def _pairs(sizes: np.ndarray) -> int:
    """A Python integer, as products of these overflow 64 bits."""
    return int((sizes.astype(np.int64) * (sizes - 1) // 2).sum())
