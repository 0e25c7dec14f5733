"""Rings on the globe as a map draws them: with more vertices wherever the map bends an edge."""

from __future__ import annotations

from typing import Callable

import numpy as np

from ...core.base.progress import Progress
from ...core.base.vectors import lengths
from ...core.summaries.polygons import THINNEST, Rings

# How far a straight piece may stray from the true edge, for its length.
_SAG = THINNEST / 4
# Metres. A longer edge may bend both ways, and so pass for straight at its middle.
_LONGEST = 200_000
_MOST_HALVINGS = 16


def traced(
    rings: Rings, corners: np.ndarray, draw: Callable[[np.ndarray], np.ndarray], noise: float, progress: Progress
) -> tuple[Rings, np.ndarray]:
    """Geocentric rings on the map, and which are torn: by its seam or rim, or by being turned inside out.

    `corners` are the vertices on the map, `draw` puts further points there, and `noise` is too short to matter on it.
    """
    owners, is_torn = rings.spread(np.arange(len(rings))), np.zeros(len(rings), bool)
    # A vertex has three geocentric coordinates and two on the map. Its position counts edges along all the rings.
    starts = np.hstack((rings.vertices, corners))
    ends, positions = starts[rings.following], np.arange(len(starts), dtype=np.float64)
    all_positions, drawn = [positions], [corners]
    with np.errstate(invalid="ignore"):  # off the map, coordinates are infinite
        for halving in range(1, _MOST_HALVINGS + 1):
            progress(1 - 1 / halving)
            middles = (starts + ends) / 2
            on_map = draw(middles[:, :3])
            sags, spans = lengths(on_map - middles[:, 3:]), ends - starts
            is_torn[owners[positions[~np.isfinite(sags)].astype(np.intp)]] = True
            bent = (sags > _SAG * lengths(spans[:, 3:]) + noise) | (lengths(spans[:, :3]) > _LONGEST)
            bent &= np.isfinite(sags)
            middles = np.hstack((middles[bent, :3], on_map[bent]))
            all_positions.append(positions[bent] + 0.5**halving)
            drawn.append(on_map[bent])
            starts, ends = np.vstack((starts[bent], middles)), np.vstack((middles, ends[bent]))
            positions = np.append(positions[bent], all_positions[-1])
            if not len(positions):
                break
        is_torn[owners[positions.astype(np.intp)]] = True  # no halving straightens a jump
        positions = np.concatenate(all_positions)
        sizes = np.bincount(owners[positions.astype(np.intp)])
        result = Rings(sizes, np.vstack(drawn)[np.argsort(positions, kind="stable")])
        return result, is_torn | ~(result.areas() > 0)
