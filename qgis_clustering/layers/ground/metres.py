"""From a layer's coordinates to points between which straight lines measure metres on the ground."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from osgeo import osr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsProcessingException,
)

from ...core import Globe
from ...core.base.checks import LARGEST_COORDINATE
from ...core.base.progress import Progress, part, silent
from ...i18n import tr
from ..crs import wkt_of
from .earth import Earth, LocalPlane, could_be_degrees, transformed

# How far a CRS's own plane, and a local projection, may be from the true scale.
_PLANE_TOLERANCE = 0.005
_LOCAL_TOLERANCE = 0.0001


@dataclass(frozen=True)
class Ground:
    points: np.ndarray
    description: str
    """Tells the user how distances are measured."""
    globe: Globe | None = None
    """Set where the points are geocentric, so that lengths between them are chords."""
    is_metric: bool = True
    """Whether lengths are metres, and not the layer's own units."""
    scale: float = 1
    """What the layer's coordinates were multiplied by, where the points are on its own plane."""
    earth: Earth | None = None
    """Set where they are not: they are geocentric, or on `plane`."""
    plane: LocalPlane | None = None

    @property
    def unit(self) -> str:
        """How distances are labelled."""
        return tr("m") if self.is_metric else tr("layer units")

    def geocentric(self, points: np.ndarray) -> np.ndarray:
        return points if self.plane is None else self.plane.geocentric(points)

    def place(self, xy: np.ndarray) -> np.ndarray:
        """Further points, from the layer's CRS."""
        if self.earth is None:
            return xy * self.scale
        points = self.earth.geocentric(xy, silent) if len(xy) else np.empty((0, 3))
        return points if self.plane is None else self.plane.flattened(points)


def to_ground(
    xy: np.ndarray,
    crs: QgsCoordinateReferenceSystem,
    distance: str,
    transforms: QgsCoordinateTransformContext,
    progress: Progress,
    *,
    may_flatten: bool = True,
) -> Ground:
    """Place finite coordinates as the `DISTANCE` parameter asks: "auto", "geodesic" or "layer".

    A local projection is true only at the surface, so points with heights `may_flatten` no part of the globe.
    """
    if len(xy) and max(xy.max(), -xy.min()) > LARGEST_COORDINATE:
        raise QgsProcessingException(
            tr("A coordinate is too large to be a place: {value:g}.").format(value=np.abs(xy).max())
        )
    if distance == "layer" or not (len(xy) or crs.isValid()):
        return Ground(xy, tr("Distances are in the layer's own units."), is_metric=False)
    if not len(xy):
        return Ground(xy, "")
    if not crs.isValid():
        return _without_crs(xy, distance)
    reference = osr.SpatialReference(wkt_of(crs))
    name = crs.authid() or crs.description() or tr("the layer's CRS")
    scale = reference.GetLinearUnits()
    on_own_plane = tr("Distances are metres on the plane of {crs}.").format(crs=name)
    if reference.IsLocal() and distance == "auto":  # a site grid, which is not tied to the Earth
        return Ground(xy * scale, on_own_plane, scale=scale)
    if not (reference.IsGeographic() or reference.IsProjected()):
        message = tr("{crs} is neither geographic nor projected. Reproject the layer, or set DISTANCE to layer.")
        raise QgsProcessingException(message.format(crs=name))

    earth = Earth(crs, name, reference, transforms)
    if distance == "auto" and reference.IsProjected() and earth.scale_error(xy) <= _PLANE_TOLERANCE:
        return Ground(xy * scale, on_own_plane, scale=scale)
    points = earth.geocentric(xy, part(progress, 0, 0.9))
    middle = earth.globe.onto_surface(np.array([[(column.min() + column.max()) / 2 for column in points.T]]))
    plane = LocalPlane(earth.globe, middle)
    if distance == "auto" and may_flatten and plane.scale_error(points) <= _LOCAL_TOLERANCE:
        text = tr("Distances are metres on a local projection, within 0.01% of the geodesic.")
        return Ground(plane.flattened(points), text, earth=earth, plane=plane)
    text = tr("Distances are geodesic metres on the ellipsoid of {crs}.").format(crs=name)
    return Ground(points, text, earth.globe, earth=earth)


def _without_crs(xy: np.ndarray, distance: str) -> Ground:
    if distance == "geodesic" or could_be_degrees(xy):
        raise QgsProcessingException(
            tr(
                "The input has no CRS, so its coordinates cannot be turned into metres. Assign it a CRS (TABLE_CRS; "
                "EPSG:4326 for longitude and latitude), or set DISTANCE to layer to use the coordinates as they are."
            )
        )
    return Ground(xy, tr("The input has no CRS, so distances are in the layer's own units."), is_metric=False)


def reprojected(
    xy: np.ndarray,
    source: QgsCoordinateReferenceSystem,
    target: QgsCoordinateReferenceSystem,
    transforms: QgsCoordinateTransformContext,
) -> np.ndarray:
    result = xy if source == target else transformed(xy, QgsCoordinateTransform(source, target, transforms))
    if not np.isfinite(result).all():
        x, y = xy[np.argmin(np.isfinite(result).all(axis=1))]
        message = tr("The point ({x:.10g}, {y:.10g}) in {source} has no place in {target}. Check both CRSs.")
        raise QgsProcessingException(message.format(x=x, y=y, source=source.authid(), target=target.authid()))
    return result
