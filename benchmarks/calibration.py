"""How often the tests of significance find something in pure noise. Run with `python -m benchmarks.calibration`."""

from __future__ import annotations

from typing import Callable

import numpy as np
from scipy.spatial import cKDTree

from qgis_clustering.core.significance.hexagons import Hexagons, hexagons
from qgis_clustering.core.significance.local_stats import LocalStatistics, local_stats
from qgis_clustering.core.significance.scan import scan
from qgis_clustering.core.spaces.adjacency import linking

SEED = 8
NOISES: dict[str, Callable[[np.random.RandomState, int], np.ndarray]] = {
    "normal": lambda rng, n: rng.normal(size=n),
    "skewed": lambda rng, n: rng.lognormal(sigma=1.5, size=n),
    "mostly zero": lambda rng, n: rng.lognormal(size=n) * (rng.rand(n) < 0.1),
    "counts": lambda rng, n: rng.negative_binomial(0.3, 0.1, n),
}


def lattice(side: int) -> np.ndarray:
    return np.indices((side, side)).reshape(2, -1).T.astype(float)


def around_a_bay(rng: np.random.RandomState, n: int) -> np.ndarray:
    """Evenly scattered on a horseshoe of land, with the sea inside and outside."""
    radii, turns = np.sqrt(rng.uniform(0.25, 1, n)) * 5000, rng.uniform(0.5, 2 * np.pi - 0.5, n)
    return np.column_stack((np.cos(turns), np.sin(turns))) * radii[:, None]


def spots_in(grid: Hexagons) -> LocalStatistics:
    return local_stats(grid.centers, values=grid.values, eps=grid.eps, adjacency=grid.adjacency())


def scan_of_noise(basis: str, rng: np.random.RandomState, **settings: int) -> float:
    """The best p-value, where everyone has the same low risk, and most places have no case."""
    people = np.ceil(rng.lognormal(3, 1.5, 60)).astype(int)
    cases, places = rng.binomial(people, 0.02), rng.rand(60, 2)
    given = {"cases": cases, basis: people - cases * (basis == "controls")}
    if basis == "times":
        places, given = np.repeat(places, cases, axis=0), {"times": rng.geometric(0.2, cases.sum())}
    return scan(places, max_radius=0.3, **given, **settings).best_p


def _show(title: str, maps: list[LocalStatistics]) -> None:
    rows, shown = np.mean([(one.p_values <= 0.05).mean() for one in maps]), np.mean([one.sizes.any() for one in maps])
    print(f"{title}: {rows:.1%} of rows have p up to 0.05, and {shown:.2%} of {len(maps)} maps show a spot", flush=True)


def main() -> None:
    cells = lattice(50)
    queen = linking(len(cells), *cKDTree(cells).query_pairs(1.5, output_type="ndarray").T)
    for name, noise in NOISES.items():
        for settings in ({}, {"statistic": "moran"}, {"permutations": 0}):
            rng = np.random.RandomState(SEED)
            maps = [local_stats(cells, values=noise(rng, 2500), adjacency=queen, **settings) for _ in range(1000)]
            _show(f"{name} {settings}", maps)
    for n in (100, 1000):
        for name, land in (("around a bay", around_a_bay), ("on a square", lambda rng, n: rng.rand(n, 2))):
            rng = np.random.RandomState(SEED)
            _show(f"{n} points {name}", [spots_in(hexagons(land(rng, n))) for _ in range(400)])
    for basis, count in (("population", 1000), ("controls", 1000), ("times", 400)):
        rng = np.random.RandomState(SEED)
        found = [scan_of_noise(basis, rng, replications=99, seed=seed) <= 0.05 for seed in range(count)]
        print(f"scan with {basis}: {np.mean(found):.1%} of {count} maps show a cluster", flush=True)


if __name__ == "__main__":
    main()
