"""What is known of each cluster. Each measure is worked out once, when an output first needs it."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from qgis.core import QgsGeometry, QgsProcessingFeedback, QgsWkbTypes

from ..contract.job import Job
from ..contract.request import Request
from ..contract.result import Result
from ..core.base.progress import along, part
from ..core.summaries.coloring import color_clusters
from ..core.summaries.summarize import Summary, summarize
from ..i18n import tr
from ..layers.ground.outlines import DrawnOutlines, draw_outlines, ground_areas
from ..layers.ground.placing import Placer
from ..layers.write.styles import PALETTE


class Clusters:
    """Each array has an entry for each cluster, unless it says otherwise."""

    def __init__(self, request: Request, job: Job, result: Result, feedback: QgsProcessingFeedback) -> None:
        self.request, self.job, self.result, self._feedback = request, job, result, feedback
        self.labels = np.asarray(result.labels)
        """Of each point."""
        self.ids = result.ids or ()
        self.counts = self.sums(None)
        self.loads = self.sums(job.weights)
        """The summed weights, or else the counts."""
        self.noise = len(self.labels) - int(self.counts.sum())

    def __len__(self) -> int:
        return len(self.ids)

    def sums(self, values: np.ndarray | None) -> np.ndarray:
        """Of a value for each point."""
        sums = np.bincount(self.labels + 1, values, len(self) + 1)[1:]
        return sums if values is None else sums.astype(np.float64)

    def spread(self, values: np.ndarray) -> np.ndarray:
        """From a number for each cluster that has points, to one for every cluster, with NaN for the others."""
        spread = np.full((len(self), *values.shape[1:]), np.nan)
        spread[self.counts > 0] = values
        return spread

    @cached_property
    def colors(self) -> np.ndarray:
        """Indices into `PALETTE`. Where there are very many clusters, those past its end start over."""
        colors = color_clusters(self.job.frame.ground.points, self.labels, len(PALETTE))
        return colors if len(colors) >= min(len(self), len(PALETTE)) else np.arange(len(self)) % len(PALETTE)

    @cached_property
    def summary(self) -> Summary:
        """Of the clusters that have points."""
        ground = self.job.frame.ground
        summary = summarize(
            ground.points,
            self.labels,
            weights=self.job.weights,
            center_type=self.request.profile.center_type,
            centers=self._own_centers,
            globe=ground.globe,
            progress=part(self.job.progress, 0, 0.3),
        )
        if unproven := np.count_nonzero(~summary.is_proven):
            message = tr("Clusters whose medoid is the best of the points tried, as very many nearly tie: {count}.")
            self._feedback.pushInfo(message.format(count=unproven))
        return summary

    @cached_property
    def centers(self) -> np.ndarray:
        """On the ground."""
        return self.spread(self.summary.centers) if self._own_centers is None else self._own_centers

    @cached_property
    def center_xy(self) -> np.ndarray:
        """In the input's CRS."""
        xy, known = np.full((len(self), 2), np.nan), np.isfinite(self.centers).all(axis=1)
        xy[known] = Placer(self.job.frame.ground, self.job.input.xy).points(self.centers[known])
        if (given := self.result.given_centers) is not None:
            xy[: len(given)] = given.xy
        return xy

    @cached_property
    def outlines(self) -> DrawnOutlines:
        """Of the clusters that have points."""
        job, profile = self.job, self.request.profile
        if profile.outline_type == "dissolved":
            return self._dissolved()
        boundary = job.layers.get(profile.boundary or "")
        outlines = draw_outlines(
            job.frame.ground,
            job.input.xy,
            self.labels,
            outline_type=profile.outline_type,
            centers=self.summary.centers,
            boundary=None if boundary is None else _united(boundary.geometries()),
            groups=job.groups if self.request.splits_groups else None,
            progress=part(job.progress, 0.3, 0.8),
        )
        if padded := np.count_nonzero(outlines.is_padded):
            message = tr("Clusters on one spot or one line, which have no density and a widened outline: {count}.")
            self._feedback.pushInfo(message.format(count=padded))
        return outlines

    @cached_property
    def _own_centers(self) -> np.ndarray | None:
        return None if self.result.centers is None else self.job.frame.onto_ground(self.result.centers)

    def _dissolved(self) -> DrawnOutlines:
        members: list[list[QgsGeometry]] = [[] for _ in range(len(self) + 1)]
        for label, shape in zip(self.labels.tolist(), self.job.input.geometries(part(self.job.progress, 0.3, 0.4))):
            members[label].append(shape)
        shapes = [_united(own) for own in along(members[:-1], part(self.job.progress, 0.4, 0.8)) if own]
        return DrawnOutlines(shapes, ground_areas(self.job.frame.ground, shapes), np.zeros(len(shapes), bool))


def _united(shapes: list[QgsGeometry]) -> QgsGeometry:
    """One valid multipolygon."""
    union = QgsGeometry.unaryUnion([shape if shape.isGeosValid() else shape.makeValid() for shape in shapes])
    union.convertToMultiType()
    union.convertGeometryCollectionToSubclass(QgsWkbTypes.GeometryType.PolygonGeometry)
    union.get().dropZValue()
    union.get().dropMValue()
    return union
