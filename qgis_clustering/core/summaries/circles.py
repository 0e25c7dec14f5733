"""The smallest circle around each cluster (Elzinga and Hearn 1972)."""

from __future__ import annotations

import itertools
import math

import numpy as np

from ..base.progress import Progress
from ..base.vectors import dots, lengths, squared_lengths, unit
from ..spaces.globe import Globe
from .members import Members

# Point 3 is new, so it lies on the next circle, with one or two of the three that held the last.
_SUPPORTS = np.array([(3, 0, 0), (3, 1, 1), (3, 2, 2), (3, 0, 1), (3, 0, 2), (3, 1, 2)])


def circle_centers(members: Members, progress: Progress) -> np.ndarray:
    """Grow a circle held by at most three points, by taking in the farthest point until none is outside.

    On a globe, a cluster that fits in no hemisphere gets the best centre met on the way, the mean included.
    """
    best = members.means()
    least = members.max(lengths(members.points - members.spread(best)))
    centers, radii = members.points[members.starts], np.zeros(len(members))
    supports, active = np.repeat(centers[:, None], 3, axis=1), np.arange(len(members))
    for number in itertools.count(1):
        distances = lengths(members.points - members.spread(centers))
        farthest = members.argmax(distances)
        reach = distances[farthest]
        better = reach < least[active]
        best[active[better]], least[active[better]] = centers[better], reach[better]
        corners = np.concatenate((supports, members.points[farthest, None]), axis=1)
        centers, grown, supports = _around_four(corners, members.globe)
        going = (reach > radii * (1 + 1e-13)) & (grown > radii) & (number < 100)
        progress(number / (number + 4))
        if not going.any():
            break
        centers, radii, supports = centers[going], grown[going], supports[going]
        active, members = active[going], members.only(going)
    return best


def _around_four(corners: np.ndarray, globe: Globe | None) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The centre, radius and support of the smallest circle around each four points."""
    supports = corners[:, _SUPPORTS]
    a, b, c = supports.reshape(-1, 3, corners.shape[2]).transpose(1, 0, 2)
    centers = _around_three(a, b, c, globe).reshape(len(corners), len(_SUPPORTS), -1)
    radii = np.linalg.norm(centers[:, :, None] - corners[:, None], axis=3).max(axis=2)
    smallest = np.arange(len(corners)), radii.argmin(axis=1)
    return centers[smallest], radii[smallest], supports[smallest]


def _around_three(a: np.ndarray, b: np.ndarray, c: np.ndarray, globe: Globe | None) -> np.ndarray:
    """The circumcentre of an acute triangle. No other triangle holds a circle: it gives the middle of a and b."""
    squares = np.array([squared_lengths(side) for side in (b - c, c - a, a - b)])
    squares /= np.maximum(squares.max(axis=0), 1e-300)
    shares = squares * (squares.sum(axis=0) - 2 * squares)
    is_acute = (shares > 0).all(axis=0)
    shares /= np.where(is_acute, shares.sum(axis=0), math.inf)
    middles = a + np.where(is_acute, shares[1], 0.5)[:, None] * (b - a) + shares[2][:, None] * (c - a)
    if globe is None:
        return middles
    # The way up to an ellipsoid must stay square to the sides, or it ends nearer to one corner than the others.
    along = unit(b - a)
    across = unit(c - a - dots(c - a, along)[:, None] * along) * is_acute[:, None]
    centers = globe.onto_surface(middles)
    for _ in range(3):
        drift = sum(dots(centers - middles, axis)[:, None] * axis for axis in (along, across))
        centers = globe.onto_surface(centers - drift)
    return centers
