"""From a layer's coordinates to points between which straight lines measure metres on the ground."""

from __future__ import annotations

import math
import struct
from dataclasses import dataclass

import numpy as np
from osgeo import osr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
    QgsProcessingException,
)

from ..core import Globe
from ..core.checks import LARGEST_COORDINATE
from ..core.neighbors import lengths
from ..core.parallel import each, pieces
from ..core.progress import Progress, part
from ..i18n import tr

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
    unit: str = "m"
    """How distances are labelled."""

    def straight(self, distance: float) -> float:
        """A distance that the user gave, as a length between `points`."""
        return distance if self.globe is None else self.globe.chord(distance)

    def measured(self, lengths: np.ndarray) -> np.ndarray:
        """Lengths between `points`, as distances for the user."""
        return lengths if self.globe is None else self.globe.arcs(lengths)

    def distance(self, length: float) -> float:
        return float(self.measured(np.array(length)))

    def label(self, length: float) -> str:
        """A length between `points`, in words."""
        return f"{self.distance(length):.6g} {self.unit}".strip()


def to_ground(
    xy: np.ndarray,
    crs: QgsCoordinateReferenceSystem,
    distance: str,
    transforms: QgsCoordinateTransformContext,
    progress: Progress,
) -> Ground:
    """Place finite coordinates as the `DISTANCE` parameter asks: "auto", "geodesic" or "layer"."""
    if len(xy) and max(xy.max(), -xy.min()) > LARGEST_COORDINATE:
        raise QgsProcessingException(
            tr("A coordinate is too large to be a place: {value:g}.").format(value=np.abs(xy).max())
        )
    if distance == "layer" or not len(xy):
        return Ground(xy, tr("Distances are in the layer's own units."), unit=tr("layer units"))
    if not crs.isValid():
        return _without_crs(xy, distance)
    reference = osr.SpatialReference(crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED_GDAL))
    name = crs.authid() or crs.description() or tr("the layer's CRS")
    on_own_plane = tr("Distances are metres on the plane of {crs}.").format(crs=name)
    if reference.IsLocal() and distance == "auto":  # a site grid, which is not tied to the Earth
        return Ground(xy * reference.GetLinearUnits(), on_own_plane)
    if not (reference.IsGeographic() or reference.IsProjected()):
        message = tr("{crs} is neither geographic nor projected. Reproject the layer, or set DISTANCE to layer.")
        raise QgsProcessingException(message.format(crs=name))

    earth = _Earth(crs, name, reference, transforms)
    if distance == "auto" and reference.IsProjected() and earth.scale_error(xy) <= _PLANE_TOLERANCE:
        return Ground(xy * reference.GetLinearUnits(), on_own_plane)
    points = earth.geocentric(xy, part(progress, 0, 0.9))
    local = _local_plane(points, earth.globe) if distance == "auto" else None
    if local is not None:
        return Ground(local, tr("Distances are metres on a local projection, within 0.01% of the geodesic."))
    return Ground(points, tr("Distances are geodesic metres on the ellipsoid of {crs}.").format(crs=name), earth.globe)


def _without_crs(xy: np.ndarray, distance: str) -> Ground:
    if distance == "geodesic" or _could_be_degrees(xy):
        raise QgsProcessingException(
            tr(
                "The input has no CRS, so its coordinates cannot be turned into metres. Assign it a CRS (TABLE_CRS; "
                "EPSG:4326 for longitude and latitude), or set DISTANCE to layer to use the coordinates as they are."
            )
        )
    return Ground(xy, tr("The input has no CRS, so distances are in the layer's own units."), unit=tr("layer units"))


def _could_be_degrees(xy: np.ndarray) -> bool:
    return bool(np.abs(xy[:, 0]).max() <= 360 and np.abs(xy[:, 1]).max() <= 90)


class _Earth:
    """Puts the coordinates of one CRS on its own ellipsoid, with no change of datum."""

    def __init__(
        self,
        crs: QgsCoordinateReferenceSystem,
        name: str,
        reference: osr.SpatialReference,
        transforms: QgsCoordinateTransformContext,
    ) -> None:
        geographic = reference.CloneGeogCS()
        self.globe = Globe(geographic.GetSemiMajor(), geographic.GetSemiMinor())
        self._name = name
        self._metres_per_unit = reference.GetLinearUnits()
        self._degrees_per_unit = round(math.degrees(geographic.GetAngularUnits()), 12)
        self._transform = None
        if reference.IsProjected():
            target = QgsCoordinateReferenceSystem.fromWkt(geographic.ExportToWkt(["FORMAT=WKT2_2018"]))
            self._transform = QgsCoordinateTransform(crs, target, transforms)

    def geocentric(self, xy: np.ndarray, progress: Progress) -> np.ndarray:
        return np.concatenate(each(lambda rows: self._geocentric(xy[rows]), pieces(len(xy), 2), progress))

    def scale_error(self, xy: np.ndarray) -> float:
        """The largest error of scale, in any direction, over the box around the points."""
        xs, ys = (np.linspace(column.min(), column.max(), 9) for column in xy.T)
        probes = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        try:
            here, east, north = (
                self._geocentric(probes + np.array(step) / self._metres_per_unit) for step in ((0, 0), (10, 0), (0, 10))
            )
        except QgsProcessingException:  # a corner of the box is off the map
            return math.inf
        scales = np.linalg.svd(np.stack((east - here, north - here), axis=-1) / 10, compute_uv=False)
        return float(np.abs(scales - 1).max())

    def _geocentric(self, xy: np.ndarray) -> np.ndarray:
        degrees = (xy if self._transform is None else _transformed(xy, self._transform)) * self._degrees_per_unit
        if not _could_be_degrees(degrees):
            x, y = xy[np.argmin((np.abs(degrees) <= (360, 90)).all(axis=1))]
            message = tr(
                "The point ({x:.10g}, {y:.10g}) is not on the Earth in {crs}. Longitude and latitude may be swapped, "
                "or the layer may have the wrong CRS, such as metres labelled as degrees. Correct the points or the CRS."
            )
            raise QgsProcessingException(message.format(x=x, y=y, crs=self._name))
        return self.globe.points(degrees[:, 0], degrees[:, 1])


def reprojected(
    xy: np.ndarray,
    source: QgsCoordinateReferenceSystem,
    target: QgsCoordinateReferenceSystem,
    transforms: QgsCoordinateTransformContext,
) -> np.ndarray:
    result = xy if source == target else _transformed(xy, QgsCoordinateTransform(source, target, transforms))
    if not np.isfinite(result).all():
        x, y = xy[np.argmin(np.isfinite(result).all(axis=1))]
        message = tr("The point ({x:.10g}, {y:.10g}) in {source} has no place in {target}. Check both CRSs.")
        raise QgsProcessingException(message.format(x=x, y=y, source=source.authid(), target=target.authid()))
    return result


def _transformed(xy: np.ndarray, transform: QgsCoordinateTransform) -> np.ndarray:
    """If some points cannot be transformed, the first of them comes back infinite."""
    # As one line string, all the points take a single call. Each thread needs its own copy of the transform.
    line = QgsGeometry()
    line.fromWkb(struct.pack("<BII", 1, 2, len(xy)) + xy.astype("<f8").tobytes())
    try:
        line.transform(QgsCoordinateTransform(transform))
    except QgsCsException:
        if len(xy) == 1:
            return np.full((1, 2), math.inf)
        head, tail = _transformed(xy[: len(xy) // 2], transform), xy[len(xy) // 2 :]
        return np.vstack((head, _transformed(tail, transform) if np.isfinite(head).all() else tail * 0))
    return np.frombuffer(line.asWkb().data(), np.float64, offset=9).reshape(-1, 2)


def _local_plane(points: np.ndarray, globe: Globe) -> np.ndarray | None:
    """A stereographic projection around the middle of the points, unless they are too far apart for it."""
    middle = globe.onto_surface(np.array([[(column.min() + column.max()) / 2 for column in points.T]]))
    offsets = points - middle
    # The scale grows as 1 + (r / 2R)^2. The margin is for the ellipsoid, whose curvature varies by 1%.
    if lengths(offsets).max() > 2 * globe.mean_radius * math.sqrt(0.95 * _LOCAL_TOLERANCE):
        return None
    # Written out, as a matrix product may round a row differently according to where it stands.
    east, north, up = (sum(offsets[:, i] * axis[i] for i in range(3)) for axis in globe.axes(middle)[0])
    scale = 1 / (1 + up / (2 * globe.mean_radius))
    return np.column_stack((east * scale, north * scale))
