"""Coordinates that stand for no place."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException, QgsUnitTypes

from ...i18n import tr

# What ships' transponders send when they have no position.
_AIS_NOWHERE = (181, 91)
_NEAR_DEGREES, _FAR_METRES = 0.1, 100_000
# Their origin is in the middle of the map, and often a pole.
_CENTRED_PROJECTIONS = ("stere", "laea", "aeqd", "ortho", "gnom")
_GRADS_PER_QUARTER = 100


def find_placeholders(
    xy: np.ndarray, crs: QgsCoordinateReferenceSystem, is_point: np.ndarray | bool = True
) -> tuple[np.ndarray, list[str]]:
    """Which rows have one, and a warning for each kind. Refuses any other latitude that is not on the Earth."""
    x, y = xy.T
    at_origin = (x == 0) & (y == 0) & is_point
    is_nowhere = (x == _AIS_NOWHERE[0]) & (y == _AIS_NOWHERE[1]) & crs.isGeographic()
    if crs.isGeographic():
        _require_latitudes(xy, np.isfinite(x) & ~is_nowhere, crs)
    if at_origin.any():
        others = xy[np.isfinite(xy).all(axis=1) & ~at_origin & ~is_nowhere]
        at_origin &= not _origin_is_a_place(others, int(at_origin.sum()), crs)
    messages = (
        tr("Rows at exactly 0, 0, which stands for an unknown place, count as rows without a location: {count}."),
        tr("Rows at 181, 91, which in AIS means no position, count as rows without a location: {count}."),
    )
    kinds = zip(messages, (at_origin, is_nowhere))
    return at_origin | is_nowhere, [message.format(count=rows.sum()) for message, rows in kinds if rows.any()]


def is_row_of_totals(xy: np.ndarray) -> bool:
    """Whether the last row holds the sums of the others, as a spreadsheet adds them under every column."""
    sums = np.nansum(xy[:-1], axis=0)
    is_far = (np.abs(sums) > 1.9 * np.nan_to_num(np.abs(xy[:-1])).max(axis=0, initial=0)).all()
    return len(xy) > 3 and bool(is_far and np.allclose(xy[-1], sums, rtol=1e-4, atol=0))


def _require_latitudes(xy: np.ndarray, counts: np.ndarray, crs: QgsCoordinateReferenceSystem) -> None:
    latitudes = np.abs(xy[:, 1])
    beyond = counts & (latitudes > 90) & (latitudes < np.inf)
    if beyond.any() and 'UNIT["grad"' in crs.toWkt():
        beyond &= latitudes > _GRADS_PER_QUARTER
    if beyond.any():
        row = int(np.argmax(beyond))
        message = tr(
            "Row {row} is at ({x:.10g}, {y:.10g}), which is not on the Earth. Rows with a latitude beyond 90: {count}. "
            "Longitude and latitude may be swapped, or the layer may have the wrong CRS, such as metres labelled as "
            "degrees. Correct the CRS, or correct or empty those coordinates."
        )
        raise QgsProcessingException(message.format(row=row + 1, x=xy[row, 0], y=xy[row, 1], count=beyond.sum()))


def _origin_is_a_place(others: np.ndarray, stacked: int, crs: QgsCoordinateReferenceSystem) -> bool:
    if crs.isGeographic():
        return _is_surrounded(np.column_stack(((others[:, 0] + 180) % 360 - 180, others[:, 1])), stacked)
    if not crs.isValid() or crs.projectionAcronym() in _CENTRED_PROJECTIONS or not len(others):
        return True
    # The origin of a national grid lies far outside the land that it maps.
    metres = QgsUnitTypes.fromUnitToUnitFactor(crs.mapUnits(), QgsUnitTypes.DistanceUnit.DistanceMeters)
    gap, extent = np.hypot(*others.T).min(), np.hypot(*np.ptp(others, axis=0))
    return not (gap * metres > _FAR_METRES and gap > extent > 0)


def _is_surrounded(others: np.ndarray, stacked: int) -> bool:
    """Whether there are places on all four sides, which are close by, or hold about as many rows as 0, 0 does."""
    x, y = others.T
    distances = np.hypot(x, y)
    gaps, stacks = [], []
    for side in (x >= np.abs(y), -x >= np.abs(y), y >= np.abs(x), -y >= np.abs(x)):
        if not side.any():
            return False
        nearest = np.argmin(np.where(side, distances, np.inf))
        gaps.append(distances[nearest])
        stacks.append(np.count_nonzero((x == x[nearest]) & (y == y[nearest])))
    return bool(max(gaps) <= _NEAR_DEGREES or stacked <= 2 * np.median(stacks))
