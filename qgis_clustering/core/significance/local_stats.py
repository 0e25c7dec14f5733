"""Getis-Ord Gi* (Ord and Getis 1995) and local Moran's I (Anselin 1995): where do high or low values gather?"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import erfc

from ..base.checks import InputError, Phrase, as_points, require_choice, require_count, require_distance
from ..base.graphs import components
from ..base.labels import NOISE, Clustering, number_by_size
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..spaces.adjacency import CONTIGUITIES, Adjacency, delaunay_adjacency
from ..spaces.globe import Globe
from . import shuffles
from .checks import as_values, require_significance
from .neighborhoods import Neighborhoods, closest, touching, usual_distance, within

SPOTS = {"gistar": ("hot", "cold"), "moran": ("high-high", "low-low", "high-low", "low-high")}
NEIGHBORHOODS = ("auto", *CONTIGUITIES, "distance", "nearest")
CORRECTIONS = ("fdr", "none")
FEWEST_ROWS = 8


@dataclass(frozen=True, eq=False)
class LocalStatistics(Clustering):
    z_scores: np.ndarray
    """Gi* itself; or Moran's I in standard deviations, above 0 where a row is like its neighbours."""
    p_values: np.ndarray
    q_values: np.ndarray
    """The p-values after the correction. A row is a spot where this is at most `significance`."""
    spots: np.ndarray
    """For each row, its place in `kinds`, or -1."""
    kinds: tuple[str, ...]
    local_i: np.ndarray
    morans_i: float
    """For the whole map: above 0 where neighbours are alike, and near 0 where there is no pattern."""
    neighbors: np.ndarray
    """How many each row has."""
    neighborhood: str
    """The one that was used, never "auto"."""
    eps: float | None
    islands: int
    """The rows that had no neighbour, and were given the nearest."""


def local_stats(
    points: ArrayLike,
    *,
    values: ArrayLike,
    statistic: str = "gistar",
    neighborhood: str = "auto",
    eps: float | None = None,
    neighbors: int = 8,
    adjacency: Adjacency | None = None,
    correction: str = "fdr",
    significance: float = 0.05,
    permutations: int | None = None,
    seed: int = 0,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> LocalStatistics:
    """Test around each row whether the values are higher or lower than shuffling them over the map would make them.

    Gi* sums a row and its neighbours. Moran compares a row with the mean of its neighbours, and so also finds
    outliers. Spots of one kind that touch, or without an `adjacency` are neighbours, form a cluster. Neither statistic
    knows of people at risk: for that, see `scan`.

    Queen and rook take the links of `adjacency`, or without it the Delaunay neighbours. "auto" is distance if there
    is an `eps`, else the `adjacency` if it links most rows, else nearest.

    P-values are two-sided, and hold for any distribution of values. They count all possible shuffles, or as many
    random ones as `permutations` says. With 0 they come from the bell curve, which finds false spots in skewed values.
    Time and memory grow with the number of links between neighbours.
    """
    require_choice("statistic", statistic, SPOTS)
    require_choice("neighborhood", neighborhood, NEIGHBORHOODS)
    require_choice("correction", correction, CORRECTIONS)
    require_count("neighbors", neighbors)
    require_count("permutations", permutations or 0, 0)
    require_distance("eps", eps or 0)
    require_significance(significance)
    array = as_points(points)
    whole = _as_whole_numbers(as_values("values", values, len(array)))
    if adjacency is not None and adjacency.rows != len(array):
        raise InputError(f"adjacency must have {len(array)} rows, one for each point, not {adjacency.rows}")
    tiles = adjacency if adjacency is not None and 2 * np.count_nonzero(adjacency.degrees) > len(array) else None
    if neighborhood == "auto":
        neighborhood = "distance" if eps is not None else "nearest" if tiles is None else "queen"
    near, eps = _neighborhoods(array, neighborhood, eps, neighbors, adjacency, globe, part(progress, 0, 0.5))

    n, others, is_moran = len(whole), near.sizes - 1, statistic == "moran"
    mean = int(whole.sum()) / n
    spread = math.sqrt(np.square(np.sort(whole) - mean).mean())
    own, around = (whole - mean) / spread, (near.sums(whole) - whole - others * mean) / spread
    local_i = own * around / others * (n - 1) / n
    z_scores = _moran_z(own, around, others) if is_moran else _gi_star(own + around, near.sizes)
    is_high = (around if is_moran else z_scores) > 0
    if permutations == 0:
        p_values = erfc(np.abs(z_scores) / math.sqrt(2))
    else:
        step = part(progress, 0.5, 0.9)
        p_values = shuffles.p_values(
            whole, near, is_high, keep_own=is_moran, permutations=permutations, seed=seed, progress=step
        )
    p_values[z_scores == 0] = 1
    q_values = false_discovery_rates(p_values) if correction == "fdr" else p_values
    kind = (own < 0) + 2 * ((own > 0) != is_high) if is_moran else 1 - is_high
    spots = np.where(q_values <= significance, kind, NOISE)
    progress(0.95)
    labels = _clusters(array, spots, near if tiles is None else Neighborhoods(tiles.matrix(), np.arange(n)))
    progress(1)
    morans_i = float(np.sort(local_i).sum()) / (n - 1)
    kinds = SPOTS[statistic]
    return LocalStatistics(
        labels, z_scores, p_values, q_values, spots, kinds, local_i, morans_i, others, neighborhood, eps, near.islands
    )


def _as_whole_numbers(values: np.ndarray) -> np.ndarray:
    """From 0 up, in steps so fine that nothing of note is lost. Their sums are exact, so that ties stay ties."""
    if len(values) < FEWEST_ROWS:
        raise InputError(
            Phrase(
                "This test needs at least {least} rows with a location and a value, and there are {count}.",
                least=FEWEST_ROWS,
                count=len(values),
            )
        )
    low, high = values.min(), values.max()
    if high - low <= 1e-14 * abs(high):
        raise InputError(
            Phrase("Every value is {value}, so none is high or low. Choose a VALUE_FIELD that varies.", value=low)
        )
    bits = 53 - len(values).bit_length()
    return np.rint(np.ldexp(values - low, bits - math.frexp(high - low)[1])).astype(np.int64)


def _neighborhoods(
    points: np.ndarray,
    kind: str,
    eps: float | None,
    neighbors: int,
    adjacency: Adjacency | None,
    globe: Globe | None,
    progress: Progress,
) -> tuple[Neighborhoods, float | None]:
    if kind in CONTIGUITIES and adjacency is not None:
        near, eps = touching(adjacency, points, np.arange(len(points))), None
    else:
        places, rest = distinct_places(points, progress=part(progress, 0, 0.2)), part(progress, 0.3, 1)
        if kind == "distance":
            eps = usual_distance(places, neighbors, part(progress, 0.2, 0.3)) if eps is None else eps
            near = within(places, eps, rest)
        elif kind == "nearest":
            near, eps = closest(places, neighbors, rest), None
        else:
            links = delaunay_adjacency(places.coordinates, globe=globe, progress=rest)
            near, eps = touching(links, places.coordinates, places.of_points), None
    if near.sizes.min() == len(points):
        raise InputError(
            Phrase(
                "Every row is a neighbour of every other, so there is nothing to compare. "
                "Use more places, a smaller EPS or fewer NEIGHBORS."
            )
        )
    return near, eps


def _gi_star(sums: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    n = len(sums)
    return _ratio(sums, sizes * (n - sizes) / (n - 1))


def _moran_z(own: np.ndarray, around: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """With each row's own value kept in its place (Sokal, Oden and Thomson 1998)."""
    rest = len(own) - 1
    mean = -own / rest
    variance = (rest + 1 - own**2) / rest - mean**2
    return np.sign(own) * _ratio(around - sizes * mean, variance * sizes * (rest - sizes) / (rest - 1))


def _ratio(deviations: np.ndarray, variances: np.ndarray) -> np.ndarray:
    """Z-scores, which are 0 where no shuffle could change the sum."""
    return deviations / np.sqrt(np.where(variances > 1e-14, variances, np.inf))


def false_discovery_rates(p_values: np.ndarray) -> np.ndarray:
    """The q-values of Benjamini and Hochberg (1995)."""
    order, q_values = np.argsort(p_values)[::-1], np.empty_like(p_values)
    q_values[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return q_values


def _clusters(points: np.ndarray, spots: np.ndarray, near: Neighborhoods) -> np.ndarray:
    labels = np.full(len(spots), NOISE)
    for kind in range(spots.max() + 1):
        rows = np.flatnonzero(spots == kind)
        sites, of_rows = np.unique(near.of_rows[rows], return_inverse=True)
        if len(sites):
            labels[rows] = labels.max() + 1 + components(len(sites), *near.links[sites][:, sites].nonzero())[of_rows]
    rows = np.flatnonzero(labels >= 0)
    places = distinct_places(np.column_stack((points[rows], spots[rows])))
    of_places = np.empty(len(places), dtype=np.intp)
    of_places[places.of_points] = labels[rows]
    labels[rows] = number_by_size(places, of_places)[0]
    return labels
