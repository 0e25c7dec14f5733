"""Point sets with known clusters: seeded generators, and a reader for published sets. Label 0 is noise.

The constants of `adaptive_density` were chosen with `TUNING` in view, and `HELD_OUT` only scores them.
Keep that a fair test: a shape that you tune on moves to `TUNING`.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Callable, NamedTuple

import numpy as np
from numpy.random import RandomState


class Labelled(NamedTuple):
    points: np.ndarray
    labellings: list[np.ndarray]


def published(folder: Path) -> Iterator[tuple[str, Labelled]]:
    """Each NAME.data.gz under the folder, with its NAME.labelsN.gz, as in Gagolewski's benchmark suite."""
    for path in sorted(folder.rglob("*.data.gz")):
        name = path.name.removesuffix(".data.gz")
        labellings = [np.loadtxt(file, dtype=int) for file in sorted(path.parent.glob(f"{name}.labels*.gz"))]
        yield name, Labelled(np.loadtxt(path), labellings)


def _joined(random: RandomState, clusters: list[np.ndarray], noise: int = 0) -> Labelled:
    points = np.vstack(clusters)
    background = random.uniform(points.min(axis=0), points.max(axis=0), (noise, points.shape[1]))
    labels = np.repeat([*range(1, len(clusters) + 1), 0], [*map(len, clusters), noise])
    return Labelled(np.vstack((points, background)), [labels])


def _polar(radius: np.ndarray | float, angle: np.ndarray) -> np.ndarray:
    return np.column_stack((radius * np.cos(angle), radius * np.sin(angle)))


def _disc(random: RandomState, n: int, radius: float) -> np.ndarray:
    return _polar(radius * np.sqrt(random.rand(n)), random.uniform(0, 2 * np.pi, n))


def _turned(random: RandomState, points: np.ndarray) -> np.ndarray:
    angle = random.uniform(0, 2 * np.pi)
    return points @ _polar(1, np.array([angle, angle + np.pi / 2]))


def _sites(random: RandomState, count: int, gap: float) -> np.ndarray:
    """Random sites at least `gap` apart."""
    sites = np.empty((0, 2))
    while len(sites) < count:
        site = random.uniform(0, 1.6 * gap * np.sqrt(count), 2)
        if (np.linalg.norm(sites - site, axis=1) >= gap).all():
            sites = np.vstack((sites, site))
    return sites


def spirals(random: RandomState, n: int) -> Labelled:
    turns = np.sqrt(random.uniform(2**2, 8**2, (3, n // 3)))
    arms = [_polar(turn, turn + arm * 2 * np.pi / 3) for arm, turn in enumerate(turns)]
    return _joined(random, [random.normal(arm, 0.15) for arm in arms])


def waves(random: RandomState, n: int) -> Labelled:
    along = random.uniform(0, 10, (4, n // 4))
    return _joined(random, [random.normal(np.c_[x, np.sin(x) + 1.8 * row], 0.15) for row, x in enumerate(along)])


def corners_in_noise(random: RandomState, n: int) -> Labelled:
    def corner() -> np.ndarray:
        square = random.uniform(-1, 1, (n // 3, 2))
        return square[square.min(axis=1) < -0.4]

    return _joined(random, [_turned(random, corner()) + site for site in _sites(random, 5, 3)], n // 7)


def face(random: RandomState, n: int) -> Labelled:
    outline = random.normal(_polar(5, random.uniform(0, 2 * np.pi, n // 2)), 0.15)
    mouth = random.normal(_polar(3, random.uniform(3.8, 5.6, n // 4)), 0.2)
    return _joined(random, [outline, mouth, *(random.normal((x, 1.5), 0.4, (n // 8, 2)) for x in (-1.8, 1.8))])


def bridged_discs(random: RandomState, n: int) -> Labelled:
    points, (labels,) = _joined(random, [_disc(random, n // 3, 1) + np.array((x, 0)) for x in (0, 3, 6)])
    bridge = random.uniform((0, -0.05), (6, 0.05), (n // 20, 2))
    return Labelled(np.vstack((points, bridge)), [np.pad(labels, (0, len(bridge)))])


def heavy_tails(random: RandomState, n: int) -> Labelled:
    return _joined(random, [site + random.standard_t(3, (n // 6, 2)) for site in _sites(random, 6, 8)])


def ellipses(random: RandomState, n: int) -> Labelled:
    shapes = [random.normal(0, (random.uniform(1, 2), random.uniform(0.2, 0.8)), (n // 8, 2)) for _ in range(8)]
    return _joined(random, [_turned(random, shape) + site for shape, site in zip(shapes, _sites(random, 8, 6))])


def uneven_discs(random: RandomState, n: int) -> Labelled:
    discs = [_disc(random, n // 5, radius) for radius in (0.2, 0.4, 0.7, 1, 1)]
    return _joined(random, [disc + site for disc, site in zip(discs, _sites(random, 5, 2.3))], n // 20)


def blocks(random: RandomState, n: int) -> Labelled:
    return _joined(random, [random.rand(n // 6, 2) + 1.3 * np.array(cell) for cell in np.ndindex(3, 2)])


def bananas(random: RandomState, n: int) -> Labelled:
    shapes = [np.c_[x, 0.4 * x**2 + random.normal(0, 0.25, len(x))] for x in random.randn(4, n // 4)]
    return _joined(random, [_turned(random, shape) + site for shape, site in zip(shapes, _sites(random, 4, 4))])


def villages(random: RandomState, n: int) -> Labelled:
    """Sizes fall as 1 / rank, over background noise."""
    sizes = (n / 3 / np.arange(1, 11)).astype(int)
    towns = [random.normal(0, np.sqrt(size / n) * random.uniform(1, 2), (size, 2)) for size in sizes]
    return _joined(random, [town + site for town, site in zip(towns, _sites(random, 10, 4))], n // 6)


def snapped_villages(random: RandomState, n: int) -> Labelled:
    points, labellings = villages(random, n)
    return Labelled(np.round(points * 5), labellings)


def chain_links(random: RandomState, n: int) -> Labelled:
    """Three interlocked rings in 3D."""
    rings = [np.insert(_polar(1, random.uniform(0, 2 * np.pi, n // 3)), 1 + link % 2, 0, axis=1) for link in range(3)]
    return _joined(
        random, [random.normal(ring + np.array((1.3 * link, 0, 0)), 0.07) for link, ring in enumerate(rings)]
    )


def crossing_streets(random: RandomState, n: int) -> Labelled:
    """No dip in density divides these. Published collections hold such sets too."""
    streets = [random.uniform((-5, -0.2), (5, 0.2), (n // 3, 2)) for _ in range(3)]
    return _joined(random, [_turned(random, street) + random.uniform(-2, 2, 2) for street in streets])


def coils(random: RandomState, n: int) -> Labelled:
    """Two thin curves, sampled at even steps, that wind close together."""
    turn = np.linspace(1.5, 11, min(n, 1000) // 4)
    return _joined(random, [random.normal(_polar(turn, turn + arm * np.pi), 0.03) for arm in range(2)])


def thin_rings(random: RandomState, n: int) -> Labelled:
    angles = random.uniform(0, 2 * np.pi, (4, n // 4))
    return _joined(random, [_polar(random.normal(3 + ring, 0.02, len(a)), a) for ring, a in enumerate(angles)])


def walks(random: RandomState, n: int) -> Labelled:
    paths = [random.randn(n // 5, 2).cumsum(axis=0) for _ in range(5)]
    paths = [(path - path.mean(axis=0)) / np.ptp(path, axis=0).max() for path in paths]
    return _joined(random, [path + site for path, site in zip(paths, _sites(random, 5, 1.3))])


def small_lobes(random: RandomState, n: int) -> Labelled:
    """From 100 to 300 points, whatever `n` is."""
    size = random.randint(100, 301) // 3
    return _joined(random, [random.normal(site, 1, (size, 2)) for site in _polar(2.5, np.arange(3) * 2 * np.pi / 3)])


def small_discs(random: RandomState, n: int) -> Labelled:
    """From 100 to 300 points, in discs that nearly touch."""
    size = random.randint(100, 301) // 3
    return _joined(random, [_disc(random, size, 1) + np.array((2.3 * x, x % 2)) for x in range(3)])


def hairpins(random: RandomState, n: int) -> Labelled:
    """Three thin roads that climb side by side."""
    along = np.linspace(0, 12, min(n, 1500) // 3)
    road = np.c_[along, 1.5 * np.sin(along * random.uniform(0.8, 1.2))]
    return _joined(random, [random.normal(road + np.array((0, 0.8 * row)), 0.02) for row in range(3)])


def rivers(random: RandomState, n: int) -> Labelled:
    """Three meanders of different widths, over background noise."""
    bands = []
    for row, y in enumerate(random.uniform(0, 12, (3, n // 3))):
        x = 3.5 * row + 0.5 * np.sin(np.outer(y, random.uniform(0.3, 1.2, 2)) + random.uniform(0, 6, 2)).sum(axis=1)
        bands.append(random.normal(np.c_[x, y], 0.1 * (row + 1)))
    return _joined(random, bands, n // 15)


def ring_roads(random: RandomState, n: int) -> Labelled:
    """Two towns, each inside an oval."""
    parts = []
    for site in _sites(random, 2, 12):
        oval = _turned(random, _polar(1, random.uniform(0, 2 * np.pi, n // 3)) * (5, 3.5))
        parts += [random.normal(site, 0.7, (n // 6, 2)), random.normal(oval + site, 0.15)]
    return _joined(random, parts)


def triangles(random: RandomState, n: int) -> Labelled:
    shapes = [random.dirichlet((1, 1, 1), n // 7) @ _polar(1, np.arange(3) * 2 * np.pi / 3) for _ in range(7)]
    return _joined(random, [_turned(random, shape) + site for shape, site in zip(shapes, _sites(random, 7, 2))])


def plumes(random: RandomState, n: int) -> Labelled:
    """Dense at the source, then widening and fading."""
    shapes = [np.c_[x, random.normal(0, 0.1 + 0.15 * x)] for x in random.exponential(1, (5, n // 5))]
    return _joined(random, [_turned(random, shape) + site for shape, site in zip(shapes, _sites(random, 5, 4))])


def satellites(random: RandomState, n: int) -> Labelled:
    around = _polar(4.5, np.arange(5) * 2 * np.pi / 5 + random.uniform(0, 0.5, 5))
    return _joined(random, [random.randn(n // 2, 2), *(random.normal(site, 0.4, (n // 10, 2)) for site in around)])


def touching_blobs(random: RandomState, n: int) -> Labelled:
    return _joined(random, [random.laplace(site, 0.6, (n // 12, 2)) for site in _sites(random, 12, 3.5)])


def orchards(random: RandomState, n: int) -> Labelled:
    """Nearly regular grids of different pitch."""
    side = round(np.sqrt(n / 4))
    grid = np.mgrid[:side, :side].reshape(2, -1).T / side - 0.5
    plots = [_turned(random, random.normal(grid, 0.1 / side) * width) for width in (0.5, 0.7, 1, 1)]
    return _joined(random, [plot + site for plot, site in zip(plots, _sites(random, 4, 1.5))])


def hot_spots(random: RandomState, n: int) -> Labelled:
    """Half of the points are noise."""
    return _joined(random, [random.normal(site, 0.5, (n // 12, 2)) for site in _sites(random, 6, 5)], n // 2)


def addresses(random: RandomState, n: int) -> Labelled:
    """Events that repeat at the same places, some far more often than others."""
    towns = [random.normal(site, 1, (n // 15, 2)) for site in _sites(random, 5, 6)]
    return _joined(random, [np.repeat(town, random.geometric(1 / 3, len(town)), axis=0) for town in towns])


def continents(random: RandomState, n: int) -> Labelled:
    """Patches on a sphere, in 3D."""
    centers = np.vstack((np.eye(3), -np.eye(3)))
    patches = [random.normal(center, random.uniform(0.1, 0.3), (n // 6, 3)) for center in centers]
    return _joined(random, [patch / np.linalg.norm(patch, axis=1, keepdims=True) for patch in patches])


def crescents(random: RandomState, n: int) -> Labelled:
    """Three arcs, one inside another."""
    arcs = [_polar(random.normal(r, 0.18, n // 3), random.uniform(0, np.pi, n // 3) + r / 2) for r in (1, 2, 3)]
    return _joined(random, arcs)


def overlapping_rings(random: RandomState, n: int) -> Labelled:
    """Like crossing streets, these have no dip between them."""
    rings = [_polar(1, random.uniform(0, 2 * np.pi, n // 2)) + np.array((x, 0)) for x in (0, 1.2)]
    return _joined(random, [random.normal(ring, 0.05) for ring in rings])


def contours(random: RandomState, n: int) -> Labelled:
    """Four thin loops, one inside another, with vertices at uneven steps."""
    loops, phase = [], random.uniform(0, 2 * np.pi)
    for ring in range(4):
        steps = random.uniform(0.5, 1.5, min(n, 1600) // 4).cumsum()
        angle = 2 * np.pi * steps / steps[-1]
        loops.append(_polar((2 + 0.5 * ring) * (1 + 0.2 * np.sin(3 * angle + phase)), angle))
    return _joined(random, loops)


def flights(random: RandomState, n: int) -> Labelled:
    """Tracks whose heading and speed drift."""
    paths = []
    for row in range(4):
        speed = np.exp(0.5 * np.sin(random.randn(n // 4).cumsum() / 5))
        path = _polar(speed, random.normal(0, 0.3, n // 4).cumsum()).cumsum(axis=0)
        paths.append((path - path.min(axis=0)) / np.ptp(path, axis=0).max() + 1.15 * np.array(divmod(row, 2)))
    return _joined(random, paths)


def petals(random: RandomState, n: int) -> Labelled:
    """From 100 to 300 points, in four lobes that touch."""
    size, angles = random.randint(100, 301) // 4, np.arange(4) * np.pi / 2
    lobes = [random.normal((3.6, 0), (1.2, 0.7), (size, 2)) @ _polar(1, np.array([a, a + np.pi / 2])) for a in angles]
    return _joined(random, lobes)


Shape = Callable[[RandomState, int], Labelled]

HELD_OUT: tuple[Shape, ...] = (
    rivers,
    ring_roads,
    triangles,
    plumes,
    satellites,
    touching_blobs,
    orchards,
    hot_spots,
    addresses,
    continents,
    crescents,
    overlapping_rings,
    contours,
    flights,
    petals,
)
TUNING: tuple[Shape, ...] = (
    spirals,
    waves,
    corners_in_noise,
    face,
    bridged_discs,
    heavy_tails,
    ellipses,
    uneven_discs,
    blocks,
    bananas,
    villages,
    snapped_villages,
    chain_links,
    crossing_streets,
    coils,
    thin_rings,
    walks,
    small_lobes,
    small_discs,
    hairpins,
)


def spots_on_background(seed: int, n: int, spots: int) -> Labelled:
    """`n` points that thin out by half from east to west, and spots 8 to 80 times as dense at their peaks.

    A spot's label covers its points within two standard deviations.
    """
    random = RandomState([seed, n, spots])
    points, labels = [np.c_[np.sqrt(random.uniform(1, 4, n)) - 1, random.rand(n)]], [np.zeros(n, dtype=int)]
    for number, cell in enumerate(random.permutation(9)[:spots], 1):
        size, contrast = random.randint(40, 80 + n // 50), 8 * 10 ** random.rand()
        offsets = random.randn(size, 2)
        points.append((np.array(divmod(cell, 3)) + 0.5) / 3 + offsets * np.sqrt(size / (2 * np.pi * contrast * n)))
        labels.append(number * (np.linalg.norm(offsets, axis=1) < 2))
    return Labelled(np.vstack(points), [np.concatenate(labels)])


def horseshoes_and_rings(seed: int) -> Labelled:
    """Two horseshoes and two rings of 200 to 500 points, each scattered along its curve."""
    random = RandomState(seed)
    curves = []
    for site, arc in zip(_sites(random, 4, 3), (1.5 * np.pi, 1.5 * np.pi, 2 * np.pi, 2 * np.pi)):
        curve = _polar(random.uniform(0.7, 1.2), random.uniform(0, arc, random.randint(200, 501)))
        curves.append(random.normal(_turned(random, curve) + site, 0.06))
    return _joined(random, curves)
