"""A layer that has been read, and put in the frame of a run."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from qgis.core import (
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsGeometry,
    QgsProcessingException,
    QgsWkbTypes,
)

from ...core.base.progress import Progress, silent
from ...i18n import tr
from ..read.contents import Contents
from ..read.numbers import as_numbers
from ..read.rereading import RowFinder
from ..read.source import Source


@dataclass(frozen=True)
class PlacedLayer:
    """The rows that take part. Each array and list has an entry for each of them."""

    source: Source
    contents: Contents
    """All the rows."""
    rows: np.ndarray
    """Which of those take part, rising."""
    xy: np.ndarray
    """In the CRS of the run's input: the point, or the centroid."""
    points: np.ndarray
    """In the frame."""
    transform: QgsCoordinateTransform | None = None
    """To the CRS of the run's input, if that is another."""

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def has_polygons(self) -> bool:
        return QgsWkbTypes.geometryType(self.contents.locations.wkb_type) == QgsWkbTypes.GeometryType.PolygonGeometry

    def only(self, chosen: np.ndarray) -> PlacedLayer:
        return replace(self, rows=self.rows[chosen], xy=self.xy[chosen], points=self.points[chosen])

    def cells(self, field: str) -> list:
        """The values of a field that a parameter names: numbers, text or None."""
        values = self.contents.fields[field]
        return values if len(values) == len(self) else [values[row] for row in self.rows.tolist()]

    def numbers(self, field: str, progress: Progress = silent) -> np.ndarray:
        """The same as numbers, with NaN for NULL."""
        return as_numbers(field, self.contents.fields[field], progress)[self.rows]

    def features(self, progress: Progress = silent) -> list[QgsFeature]:
        """Read again, whole."""
        ids = self.contents.locations.ids
        finder, found = RowFinder(ids), [QgsFeature()] * len(ids)
        for batch in self.contents.features.batches():
            for row, feature in zip(finder.next_rows(list(map(QgsFeature.id, batch))).tolist(), batch):
                found[row] = QgsFeature(feature)
            progress(finder.done / max(1, len(ids)))
        finder.finish()
        return [found[row] for row in self.rows.tolist()]

    def geometries(self, progress: Progress = silent) -> list[QgsGeometry]:
        """Read again, in the CRS of the run's input."""
        shapes = list(map(QgsFeature.geometry, self.features(progress)))
        try:
            for shape in shapes if self.transform else ():
                shape.transform(self.transform)
        except QgsCsException:
            message = tr("A shape of {layer} has no place in the input's CRS. Check both CRSs.")
            raise QgsProcessingException(message.format(layer=self.source.layer.name())) from None
        return shapes
