"""Between the coordinates of a CRS, its ellipsoid, and a local plane."""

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

from ...core import Globe
from ...core.base.parallel import each, pieces
from ...core.base.progress import Progress
from ...core.base.vectors import lengths
from ...i18n import tr

# Degrees, about a millimetre: enough for a projection to tell the two sides of its seam apart.
HAIR = 1e-8


class Earth:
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
        self.is_projected = bool(reference.IsProjected())
        self.degrees_per_unit = round(math.degrees(geographic.GetAngularUnits()), 12)
        self.metres_per_unit = reference.GetLinearUnits() if self.is_projected else 111_000 * self.degrees_per_unit
        self._name, self._reference = name, reference
        if self.is_projected:
            target = QgsCoordinateReferenceSystem.fromWkt(geographic.ExportToWkt(["FORMAT=WKT2_2018"]))
            self._to_degrees = QgsCoordinateTransform(crs, target, transforms)
            self._to_map = QgsCoordinateTransform(target, crs, transforms)

    def west(self, xy: np.ndarray) -> float:
        """The longitude of the map's seam. In degrees it is where the layer has it: -180, 0, or whatever holds `xy`."""
        if self.is_projected:
            names = ("central_meridian", "longitude_of_center")
            return next(filter(None, map(self._reference.GetNormProjParm, names)), 0.0) - 180
        low, high = xy[:, 0].min() * self.degrees_per_unit, xy[:, 0].max() * self.degrees_per_unit
        return next((west for west in (-180, 0) if west <= low and high <= west + 360), float(low + high) / 2 - 180)

    def geocentric(self, xy: np.ndarray, progress: Progress) -> np.ndarray:
        return np.concatenate(each(lambda rows: self._geocentric(xy[rows]), pieces(len(xy), 2), progress))

    def coordinates(self, degrees: np.ndarray) -> np.ndarray:
        """Longitude and latitude in the CRS; infinite where it has no place for them."""
        angles = degrees / self.degrees_per_unit
        return transformed(angles, self._to_map, carry_on=True) if self.is_projected else angles

    def degrees(self, xy: np.ndarray) -> np.ndarray:
        """The reverse of `coordinates`."""
        return (transformed(xy, self._to_degrees) if self.is_projected else xy) * self.degrees_per_unit

    def scale_error(self, xy: np.ndarray) -> float:
        """The largest error of scale, in any direction, over the box around the points."""
        xs, ys = (np.linspace(column.min(), column.max(), 9) for column in xy.T)
        probes = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        try:
            here, east, north = (
                self._geocentric(probes + np.array(step) / self.metres_per_unit) for step in ((0, 0), (10, 0), (0, 10))
            )
        except QgsProcessingException:  # a corner of the box is off the map
            return math.inf
        scales = np.linalg.svd(np.stack((east - here, north - here), axis=-1) / 10, compute_uv=False)
        return float(np.abs(scales - 1).max())

    def _geocentric(self, xy: np.ndarray) -> np.ndarray:
        degrees = self.degrees(xy)
        if not could_be_degrees(degrees):
            x, y = xy[np.argmin((np.abs(degrees) <= (360, 90)).all(axis=1))]
            message = tr(
                "The point ({x:.10g}, {y:.10g}) is not on the Earth in {crs}. Longitude and latitude may be swapped, "
                "or the layer may have the wrong CRS, such as metres labelled as degrees. "
                "Correct the points or the CRS."
            )
            raise QgsProcessingException(message.format(x=x, y=y, crs=self._name))
        return self.globe.points(degrees[:, 0], degrees[:, 1])


@dataclass(frozen=True)
class LocalPlane:
    """A stereographic projection around `middle`, a (1, 3) point on the surface."""

    globe: Globe
    middle: np.ndarray

    def scale_error(self, points: np.ndarray) -> float:
        # The scale grows as 1 + (r / 2R)^2. The margin is for the ellipsoid, whose curvature varies by 1%.
        return float(lengths(points - self.middle).max() / (2 * self.globe.mean_radius)) ** 2 / 0.95

    def flattened(self, points: np.ndarray) -> np.ndarray:
        offsets = points - self.middle
        # Written out, as a matrix product may round a row differently according to where it stands.
        east, north, up = (sum(offsets[:, i] * axis[i] for i in range(3)) for axis in self.globe.axes(self.middle)[0])
        scale = 1 / (1 + up / (2 * self.globe.mean_radius))
        return np.column_stack((east * scale, north * scale))

    def geocentric(self, flat: np.ndarray) -> np.ndarray:
        """The reverse of `flattened`: where the ray through each point of the plane meets the ellipsoid."""
        east, north, up = self.globe.axes(self.middle)[0]
        offsets = flat[:, :1] * east + flat[:, 1:] * north
        starts, rays = self.middle + offsets, up + offsets / (2 * self.globe.mean_radius)
        stretch = np.array((self.globe.semi_major, self.globe.semi_major, self.globe.semi_minor)) ** -2.0
        a, b, c = rays**2 @ stretch, (starts * rays) @ stretch, starts**2 @ stretch - 1
        return starts - rays * (c / (b + np.sqrt(b**2 - a * c)))[:, None]


def could_be_degrees(xy: np.ndarray) -> bool:
    return bool(np.abs(xy[:, 0]).max() <= 360 and np.abs(xy[:, 1]).max() <= 90)


def transformed(xy: np.ndarray, transform: QgsCoordinateTransform, *, carry_on: bool = False) -> np.ndarray:
    """A point that cannot be transformed comes back infinite. Those after it mean nothing, unless `carry_on`."""
    # As one line string, all the points take a single call. Each thread needs its own copy of the transform.
    line = QgsGeometry()
    line.fromWkb(struct.pack("<BII", 1, 2, len(xy)) + xy.astype("<f8").tobytes())
    try:
        line.transform(QgsCoordinateTransform(transform))
    except QgsCsException:
        if len(xy) == 1:
            return np.full((1, 2), math.inf)
        head, tail = transformed(xy[: len(xy) // 2], transform, carry_on=carry_on), xy[len(xy) // 2 :]
        is_wanted = carry_on or np.isfinite(head).all()
        return np.vstack((head, transformed(tail, transform, carry_on=carry_on) if is_wanted else tail * 0))
    return np.frombuffer(line.asWkb().data()[9:], np.float64).reshape(-1, 2)
