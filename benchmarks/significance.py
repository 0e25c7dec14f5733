"""Local statistics beside esda and pygeoda, the scans, and polygon adjacency.

SaTScan cannot be installed from a package registry, so the scans have no peer here.
"""

from __future__ import annotations

import math
from typing import Any, Callable

import numpy as np
from scipy.ndimage import gaussian_filter

from qgis_clustering.core.base.parallel import WORKERS
from qgis_clustering.core.significance.local_stats import local_stats
from qgis_clustering.core.significance.scan import scan
from qgis_clustering.core.spaces.adjacency import Adjacency, polygon_adjacency

from .files import FOLDER
from .jobs import Job, Timed, in_processing
from .row import MILLION, Row

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def _cells(n: int) -> np.ndarray:
    side = math.isqrt(n - 1) + 1
    return np.indices((side, side)).reshape(2, -1).T[:n].astype(float)


def _queen(corners: np.ndarray) -> Adjacency:
    return polygon_adjacency(corners.reshape(-1, 2), np.full(len(corners), 4), np.arange(len(corners)), len(corners))


def _lattice(n: int) -> tuple[np.ndarray, np.ndarray, Adjacency]:
    """Square cells with smoothed noise, plus half as much white noise."""
    random, cells = np.random.RandomState(0), _cells(n)
    smooth = gaussian_filter(random.normal(size=(math.isqrt(n - 1) + 1,) * 2), 5).ravel()[:n]
    return cells, smooth / smooth.std() + random.normal(0, 0.5, n), _queen(cells[:, None] + _SQUARE)


def _neighbors(links: Adjacency) -> list[list[int]]:
    return links.matrix().tolil().rows.tolist()


def _significant(p_values: Any) -> str:
    return f"{np.mean(np.asarray(p_values) <= 0.05):.1%} with p up to 0.05"


def _timed(work: Callable[[], Any], describe: Callable[[Any], str]) -> Timed:
    def timed() -> Callable[[], str]:
        result = work()
        return lambda: describe(result)

    return timed


def ours(**settings: Any) -> Job:
    """Like the peers, it is given the neighbours. Unlike them, it also corrects the p-values and finds clusters."""

    def prepare(_: str, n: int) -> Timed:
        cells, values, links = _lattice(n)
        return _timed(lambda: local_stats(cells, values=values, adjacency=links, **settings).p_values, _significant)

    return prepare


def esda_gi_star(_: str, n: int) -> Timed:
    from esda import G_Local
    from libpysal.weights import W

    _, values, links = _lattice(n)
    weights = W(dict(enumerate(_neighbors(links))))
    return _timed(lambda: 2 * G_Local(values, weights, "B", permutations=0, star=True).p_norm, _significant)


def pygeoda_moran(_: str, n: int) -> Timed:
    import pygeoda

    _, values, links = _lattice(n)
    FOLDER.mkdir(parents=True, exist_ok=True)
    file = FOLDER / "lattice.gal"
    rows = (f"{row} {len(near)}\n{' '.join(map(str, near))}\n" for row, near in enumerate(_neighbors(links)))
    file.write_text(f"0 {n} lattice id\n{''.join(rows)}")
    weights, listed = pygeoda.read_gal(str(file), id_vec=list(map(str, range(n)))), values.tolist()
    return _timed(
        lambda: pygeoda.local_moran(
            weights, listed, permutations=999, permutation_method="lookup-table", cpu_threads=WORKERS
        ).lisa_pvalues(),
        lambda folded: _significant(2 * np.array(folded)),
    )


def adjacency(flaw: float) -> Job:
    def prepare(_: str, n: int) -> Timed:
        corners = _cells(n)[:, None] + _SQUARE + np.random.RandomState(0).uniform(-flaw, flaw, (n, 4, 2))
        return _timed(lambda: _queen(corners), lambda links: f"{len(links)} pairs")

    return prepare


def _best(found: Any) -> str:
    return f"best ratio {found.best_llr:.2f}, p {found.best_p:.3f}"


def poisson_scan(_: str, n: int) -> Timed:
    """Populations as uneven as those of counties, and 3 cases in 10,000 people, with no cluster."""
    random = np.random.RandomState(0)
    places, people = random.uniform(0, (4.5e6, 2.5e6), (n, 2)), np.ceil(random.lognormal(10.3, 1.4, n))
    cases = random.poisson(people * 3e-4)
    return _timed(lambda: scan(places, cases=cases, population=people), _best)


def space_time_scan(_: str, n: int) -> Timed:
    """Five events at each place, over 100 days, on a square of 5 km."""
    random = np.random.RandomState(0)
    places, days = random.uniform(0, 5000, (n // 5, 2))[random.randint(n // 5, size=n)], random.randint(100, size=n)
    return _timed(lambda: scan(places, times=days, time_window=7, max_radius=500), _best)


MORAN: dict[str, Any] = {"statistic": "moran"}
ROWS = [
    Row("localstats: Gi*", 100_000, ours(), "esda", esda_gi_star, 20, "lattice"),
    Row("localstats: Moran, all permutations", 100_000, ours(**MORAN), "pygeoda", pygeoda_moran, 2, "lattice"),
    Row("localstats: Moran, 999", 100_000, ours(**MORAN, permutations=999), "pygeoda", pygeoda_moran, 2, "lattice"),
    Row("localstats: queen neighbours", 100_000, adjacency(0), shape="lattice"),
    Row("localstats: queen neighbours, every edge a sliver", 100_000, adjacency(5e-4), shape="lattice"),
    Row("localstats: hexagons, whole run", MILLION, in_processing("clustering:localstats", describe=None)),
    Row("scan: Poisson, 50%, 999 replications", 3085, poisson_scan, shape="uniform"),
    Row("scan: space-time, 500 m, 7 days, 999 replications", 10_000, space_time_scan, shape="uniform"),
]
