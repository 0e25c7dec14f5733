"""Hot spots of known place and shape, planted on backgrounds that hold none, and a score for finding them."""

from __future__ import annotations

from typing import Callable, NamedTuple

import numpy as np
from numpy.random import RandomState

from qgis_clustering.core.base.labels import NOISE

# On average, the background's points are this far apart.
SPACING = 100.0


class Scene(NamedTuple):
    points: np.ndarray
    truth: np.ndarray
    """The spot that each point was drawn from, or `NOISE`."""


def even(random: RandomState, n: int) -> np.ndarray:
    return random.uniform(0, SPACING * n**0.5, (n, 2))


def slope(random: RandomState, n: int) -> np.ndarray:
    """Three times as dense in the north as in the south."""
    east, north = random.uniform(size=(2, n))
    return np.column_stack((east, (np.sqrt(1 + 8 * north) - 1) / 2)) * SPACING * n**0.5


def river(random: RandomState, n: int) -> np.ndarray:
    """A round town, cut in two by a winding river."""
    x, y = random.uniform(-0.6, 0.6, (2, 3 * n + 50))
    on_land = (np.hypot(x, y) < 0.6) & (np.abs(y - 0.1 * np.sin(8 * x)) > 0.03)
    return (np.column_stack((x, y))[on_land][:n] + 0.5) * SPACING * n**0.5


def streets(random: RandomState, n: int) -> np.ndarray:
    """Evenly along a grid of streets, with about 20 points between junctions."""
    points, block = even(random, n), SPACING * 40**0.5
    rows, across = np.arange(n), random.randint(2, size=n)
    points[rows, across] = np.round(points[rows, across] / block) * block
    return points


def highway(random: RandomState, n: int) -> np.ndarray:
    """Evenly along one road, which winds to and fro across the map."""
    along = random.uniform(size=n)
    return np.column_stack((1 - np.abs(4 * along % 2 - 1), along)) * SPACING * n**0.5


def addresses(random: RandomState, n: int) -> np.ndarray:
    """`n` addresses with 1, 2, 3... events each, at chances that fall as a power: the tallest has hundreds."""
    return even(random, n).repeat(np.minimum(random.zipf(2.3, n), 2000), axis=0)


def few_repeaters(random: RandomState, n: int) -> np.ndarray:
    """One address in twenty has about 20 events."""
    repeats = np.where(random.uniform(size=n) < 0.05, np.ceil(random.lognormal(2.5, 1, n)), 1)
    return even(random, n).repeat(repeats.astype(int), axis=0)


def round_spot(random: RandomState, size: int, area: float) -> np.ndarray:
    return random.normal(0, (area / (2 * np.pi)) ** 0.5, (size, 2))


def block(random: RandomState, size: int, area: float) -> np.ndarray:
    """Evenly filled, with sharp edges."""
    return random.uniform(-1, 1, (size, 2)) * (0.75, 1 / 3) * area**0.5


def curved_street(random: RandomState, size: int, area: float) -> np.ndarray:
    """Half a circle, 30 times as long as it is wide."""
    width = (area / 30) ** 0.5
    angle, radius = random.uniform(0, np.pi, size), 30 * width / np.pi + random.uniform(-0.5, 0.5, size) * width
    return radius[:, None] * np.column_stack((np.cos(angle), np.sin(angle) - 0.5))


Ground = Callable[[RandomState, int], np.ndarray]
GROUNDS: dict[str, Ground] = {
    each.__name__: each for each in (even, slope, river, streets, highway, addresses, few_repeaters)
}
# The shape of a spot, the range of its size, and the range of its density over the background's.
KINDS = {
    "round": (round_spot, (50, 300), (15, 60)),
    "faint": (round_spot, (80, 300), (7, 10)),
    "small": (round_spot, (20, 40), (50, 500)),
    "vast": (round_spot, (3000, 10_000), (1000, 3000)),
    "blocks": (block, (50, 500), (6, 30)),
    "streets": (curved_street, (100, 600), (20, 200)),
}


def scene(ground: str, kind: str | None, n: int, seed: int) -> Scene:
    """`n` places of background, and a spot of that kind in each of three quarters of the map, or none."""
    random = RandomState([seed, n, *ground.encode(), *(kind or "").encode()])
    parts = [GROUNDS[ground](random, n)]
    if kind:
        shape, sizes, contrasts = KINDS[kind]
        for corner in random.permutation([(0.27, 0.25), (0.73, 0.25), (0.27, 0.75), (0.73, 0.75)])[:3]:
            size, contrast = np.exp(random.uniform(*np.log([sizes, contrasts]).T))
            turn = random.uniform(0, 2 * np.pi)
            spot = shape(random, int(size), size / contrast * SPACING**2)
            turned = spot @ [[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]]
            parts.append(turned + corner * SPACING * n**0.5)
    return Scene(np.vstack(parts), np.repeat(np.arange(len(parts)) + NOISE, [len(part) for part in parts]))


def f_score(labels: np.ndarray, planted: Scene) -> float:
    """Twice the matches, over the spots found and planted. A match shares half the places of the two together."""
    firsts = np.unique(planted.points, axis=0, return_index=True)[1]
    table = np.zeros((labels.max() + 2, planted.truth.max() + 2))
    np.add.at(table, (labels[firsts] + 1, planted.truth[firsts] + 1), 1)
    either = table.sum(axis=0) + table.sum(axis=1)[:, None] - table
    return 2 * np.count_nonzero((2 * table >= either)[1:, 1:]) / (sum(table.shape) - 2)
