"""More vertices along the edges of rings, so that any map can join them with straight lines."""

from __future__ import annotations

import itertools

import numpy as np

from ..base.progress import Progress, nth
from ..base.vectors import crosses, dots, lengths, unit
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .polygons import Rings

# Within this angle, 6 mm on the Earth, a vertex is on the pole.
ON_POLE = 1e-9
# The most longitude that a piece of an edge may span. It then bends by less than a 2,000th of its length.
_WIDEST = np.radians(0.1)
# Metres. A piece as short as `_STRAIGHT` bends by a tenth of a millimetre.
_LONGEST, _STRAIGHT = 50_000, 50


def densified(
    rings: Rings, globe: Globe | None, beside: np.ndarray | None, progress: Progress
) -> tuple[Rings, np.ndarray]:
    """The rings with their edges halved as often as needed, and which vertices they had before.

    Rings that share edges pass the points that lie `beside` them: an edge gets the same vertices both ways round, and
    enough of them to keep each point on its side. Other rings bulge a little, to keep the points along their edges.
    """
    tree = None if globe is None or beside is None else build_tree(unit(beside))
    # On a plane the unit may be anything, so an edge is halved five times at most.
    longest = max(_LONGEST, np.ptp(rings.vertices, axis=0).max() / 20) if globe is None else _LONGEST
    is_old, unsure = np.ones(len(rings.vertices), dtype=bool), np.arange(len(rings.vertices))
    for number in itertools.count():
        step = nth(progress, number, 4)
        step(0)
        starts, ends = rings.vertices[unsure], rings.vertices[rings.following[unsure]]
        spans, middles = lengths(ends - starts), (starts + ends) / 2
        is_bent, bulges = spans > longest, np.zeros(len(spans))
        if globe is not None:
            swings = np.abs(np.arctan2(crosses(starts, ends), dots(starts[:, :2], ends[:, :2])))
            is_bent |= (swings > _WIDEST) & (spans > ON_POLE * globe.mean_radius)
            is_doubtful = ~is_bent & (spans > _STRAIGHT)
            if tree is None:  # by twice the most that a map bends the piece, so that its two halves enclose the curve
                turns = (swings * np.abs(middles[:, 2]) + spans / 2) / globe.mean_radius
                bulges[is_doubtful] = (spans * turns / 2)[is_doubtful]
            else:
                gaps = nearest(tree, unit(middles[is_doubtful]), 1, progress=step)[0][:, 0] * globe.mean_radius
                is_bent[is_doubtful] = gaps < spans[is_doubtful] / 2
        is_split = is_bent | (bulges > 0.001)
        if not is_split.any():
            break
        if beside is None:
            middles += _rightwards(starts, ends) * (bulges + 1e-12 * lengths(middles))[:, None]
        split, middles = unsure[is_split], middles[is_split] if globe is None else globe.onto_surface(middles[is_split])
        added = np.bincount(rings.starts.searchsorted(split, "right") - 1, minlength=len(rings))
        rings = Rings(rings.sizes + added, np.insert(rings.vertices, split + 1, middles, axis=0))
        is_old = np.insert(is_old, split + 1, False)
        unsure = np.add.outer((split + np.arange(len(split)))[is_bent[is_split]], (0, 1)).ravel()
    return rings, is_old


def _rightwards(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    along = ends - starts
    return unit(along[:, ::-1] * (1, -1) if along.shape[1] == 2 else np.cross(along, starts))
