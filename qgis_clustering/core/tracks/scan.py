"""One pass along the fixes, which cuts them into runs that stay near their running centre.

Each step depends on the last, so this is a plain loop. It takes linear time, whatever the tracks are like.
"""

from __future__ import annotations

import numpy as np

from ..base.parallel import pieces
from ..base.progress import Progress


def scan(
    points: np.ndarray,
    times: np.ndarray,
    weights: np.ndarray,
    after_gap: np.ndarray,
    radius: float,
    patience: float,
    progress: Progress,
) -> tuple[np.ndarray, np.ndarray]:
    """Whether each fix starts a run, and whether it is wild: away from its run, but for no longer than `patience`."""
    columns = np.zeros((3, len(points)))
    columns[: points.shape[1]] = points.T
    xs, ys, zs, ts, ws, gaps = (column.data for column in (*columns, times, weights, np.append(after_gap, True)))
    starts, wild, reach = bytearray(len(points)), bytearray(len(points)), radius * radius

    def way_back(left: int, run: int, cx: float, cy: float, cz: float) -> int:
        """The fix with which the track is back near the centre, or 0. It looks no further than the `run` is long."""
        for fix in range(left + 1, left + run + 1):
            if gaps[fix] or ts[fix - 1] - ts[left] > patience:
                break
            dx, dy, dz = xs[fix] - cx, ys[fix] - cy, zs[fix] - cz
            if dx * dx + dy * dy + dz * dz <= reach:
                return fix
        return 0

    cx = cy = cz = total = 0.0
    start = back = 0
    for rows in pieces(len(points)):
        progress(rows.start / len(points))
        for fix, x, y, z, weight, gap in zip(
            range(rows.start, rows.stop), xs[rows], ys[rows], zs[rows], ws[rows], gaps[rows]
        ):
            dx, dy, dz = x - cx, y - cy, z - cz
            if dx * dx + dy * dy + dz * dz <= reach and not gap:
                total += weight
                share = weight / total
                cx, cy, cz = cx + share * dx, cy + share * dy, cz + share * dz
            elif fix < back or (not gap and (back := way_back(fix, fix - start, cx, cy, cz))):
                wild[fix] = True
            else:
                starts[fix], start, total = True, fix, weight
                cx, cy, cz = x, y, z
    return np.frombuffer(starts, dtype=bool), np.frombuffer(wild, dtype=bool)
