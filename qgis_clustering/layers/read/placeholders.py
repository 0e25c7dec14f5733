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
    xy: np.ndarray, crs: QgsCoordinateReferenceSystem, is_point: np.ndarray | bool = True, *, is_table: bool
) -> tuple[np.ndarray, list[str]]:
    """Which rows have one, and a warning for each kind. Refuses any other latitude that is not on the Earth."""
    x, y = xy.T
    is_place = np.isfinite(x) & np.isfinite(y)
    is_total = _row_of_totals(xy, is_place) if is_table else np.zeros(len(xy), bool)
    is_nowhere = (x == _AIS_NOWHERE[0]) & (y == _AIS_NOWHERE[1]) & crs.isGeographic()
    at_origin = (x == 0) & (y == 0) & is_point
    is_place &= ~(is_total | is_nowhere | at_origin)
    if crs.isGeographic():
        _require_latitudes(xy, is_place, crs)
    if at_origin.any() and _origin_is_a_place(xy[is_place], int(at_origin.sum()), crs):
        at_origin[:] = False
    kinds = (
        (at_origin, tr("Rows at exactly 0, 0, a placeholder, count as rows without a location: {count}.")),
        (is_nowhere, tr("Rows at 181, 91, which in AIS means no position, count as rows without a location: {count}.")),
        (is_total, tr("The last row holds the totals of the others, and counts as a row without a location.")),
    )
    return at_origin | is_nowhere | is_total, [text.format(count=rows.sum()) for rows, text in kinds if rows.any()]


def _row_of_totals(xy: np.ndarray, is_place: np.ndarray) -> np.ndarray:
    """Marks the last row if it holds the sums of the others, as a spreadsheet adds them under every column."""
    is_total, rows = np.zeros(len(xy), bool), np.flatnonzero(is_place)
    if len(rows) > 3:
        others = xy[rows[:-1]]
        sums = others.sum(axis=0)
        is_far = (np.abs(sums) > 2 * np.abs(others).max(axis=0)).any()
        is_total[rows[-1]] = is_far and np.allclose(xy[rows[-1]], sums, rtol=1e-4, atol=0)
    return is_total


def _require_latitudes(xy: np.ndarray, is_place: np.ndarray, crs: QgsCoordinateReferenceSystem) -> None:
    latitudes = np.abs(xy[:, 1])
    beyond = is_place & (latitudes > 90)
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
