"""What is known of each cluster. Each measure is worked out once, when an output first needs it."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from qgis.core import QgsFields, QgsGeometry, QgsProcessingFeedback, QgsVectorLayerUtils, QgsWkbTypes

from ..contract.job import Job
from ..contract.request import Request
from ..contract.result import Result
from ..core.base.progress import along, part
from ..core.summaries.coloring import color_clusters
from ..core.summaries.profiles import commonest
from ..core.summaries.summarize import Summary, summarize
from ..i18n import tr
from ..layers.ground.outlines import DrawnOutlines, draw_outlines, ground_areas
from ..layers.ground.placing import Placer
from ..layers.read.cells import as_categories
from ..layers.read.numbers import text_of
from ..layers.write.cluster_styles import Key
from ..layers.write.styles import PALETTE
from ..reports.page import number
from .parts import group_name

# The outlines that dissolve the input's polygons, and what each is for any other input.
_WITHOUT_POLYGONS = {"dissolved": "convex", "zones": "voronoi"}


class Clusters:
    """Each array has an entry for each cluster, unless it says otherwise."""

    def __init__(
        self, request: Request, job: Job, result: Result, feedback: QgsProcessingFeedback, *, needs_shapes: bool
    ) -> None:
        self._needs_shapes = needs_shapes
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

    def means(self, values: np.ndarray) -> np.ndarray:
        """Weighted, unless the cluster weighs nothing."""
        with np.errstate(invalid="ignore"):
            plain = self.sums(values) / self.counts
            weights = self.job.weights
            return (
                plain if weights is None else np.where(self.loads > 0, self.sums(values * weights) / self.loads, plain)
            )

    @property
    def count_name(self) -> str:
        return tr("Polygons") if self.job.input.has_polygons else tr("Points")

    @property
    def load_name(self) -> str:
        return self.request.weight_field or self.count_name

    @cached_property
    def foremost(self) -> np.ndarray:
        """The clusters, with those first that a reader wants first: by rank or time if they have one, else by load."""
        is_ranked = isinstance(self.ids, range) and (np.diff(self.counts) > 0).any()
        return np.arange(len(self)) if is_ranked else np.argsort(-self.loads, kind="stable")

    @cached_property
    def groups(self) -> np.ndarray | None:
        """The group of each, or -1."""
        if self.job.groups is None:
            return None
        groups = np.full(len(self) + 1, -1)
        groups[self.labels] = self.job.groups
        return groups[:-1]

    @property
    def in_groups(self) -> np.ndarray:
        """The number of clusters in each group."""
        return np.bincount(np.asarray(self.groups) + 1, minlength=len(self.job.group_names) + 1)[1:]

    def groups_without_clusters(self) -> list[str]:
        if self.job.groups is None:
            return []
        present = np.flatnonzero(np.bincount(self.job.groups))
        return [group_name(self.job.group_names[group]) for group in present[self.in_groups[present] == 0]]

    @cached_property
    def given_name_field(self) -> str | None:
        """The field of the given centres that names them."""
        if self.result.given_centers is None:
            return None
        texts = QgsFields()
        for field in self.result.given_centers.contents.features.fields:
            if not field.isNumeric() and field.name() != "COLOR":
                texts.append(field)
        return QgsVectorLayerUtils.guessFriendlyIdentifierField(texts) or None

    @cached_property
    def names(self) -> list[str | None] | None:
        """The tool's own; or the commonest value of the name field; or else the names of the given centres."""
        if "NAME" in self.result.cluster_columns:
            return self.result.cluster_columns["NAME"].tolist()
        if field := self.request.profile.name_field:
            codes, words = as_categories(self.job.input.cells(field))
            best = commonest(self.labels, len(self), codes, self.job.weights)[0]
            return [None if code < 0 else text_of(words[code]) for code in best.tolist()]
        if (given := self.result.given_centers) is None or self.given_name_field is None:
            return None
        names = [text_of(feature[self.given_name_field]) or None for feature in given.features()]
        return names + [None] * (len(self) - len(names))

    def title(self, label: int) -> str:
        """The id, and the name if there is one."""
        return f"{self.ids[label]} {(self.names and self.names[label]) or ''}".strip()

    @cached_property
    def key(self) -> Key:
        def entry(label: int) -> str:
            is_named = self.names and self.names[label]
            title = self.title(label) if is_named else tr("Cluster {number}").format(number=self.ids[label])
            counted = tr("{title} (1 point)") if self.counts[label] == 1 else tr("{title} ({size} points)")
            counted = "{title} ({size})" if self.job.input.has_polygons else counted
            size = counted if self.job.weights is None else "{title} ({field}: {size})"
            return size.format(title=title, field=self.load_name, size=number(self.loads[label]))

        return Key(self.ids, self.colors, entry)

    @cached_property
    def colors(self) -> np.ndarray:
        """Indices into `PALETTE`. Where there are very many clusters, those past its end start over."""
        if self.result.colors is not None:
            return self.result.colors
        filled = self.counts > 0
        ranks = np.append(np.cumsum(filled) - 1, -1)[self.labels]
        found = color_clusters(self.job.frame.ground.points, ranks, len(PALETTE))
        if filled.all():
            return found
        colors = np.arange(len(self)) % len(PALETTE)
        if len(self) > len(PALETTE):
            colors[filled] = np.resize(found, np.count_nonzero(filled))
        return colors

    @cached_property
    def summary(self) -> Summary:
        """Of the clusters that have points."""
        ground = self.job.frame.ground
        summary = summarize(
            ground.points,
            self.labels,
            weights=self.job.weights,
            center_type=self.request.profile.center_type,
            centers=self._turned_back[0],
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
        own = self._turned_back[0]
        return self.spread(self.summary.centers) if own is None else own

    @property
    def center_heights(self) -> np.ndarray:
        heights = self._turned_back[1]
        return self.means(np.asarray(self.job.heights)) if heights is None else heights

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
        if profile.outline_type in _WITHOUT_POLYGONS and job.input.has_polygons:
            return self._dissolved()
        boundary = job.layers.get(profile.boundary or "")
        outlines = draw_outlines(
            job.frame.ground,
            job.input.xy,
            self.labels,
            outline_type=_WITHOUT_POLYGONS.get(profile.outline_type, profile.outline_type),
            centers=self.summary.centers,
            boundary=None if boundary is None else QgsGeometry.collectGeometry(boundary.geometries()),
            groups=job.groups if self.request.splits_groups else None,
            areas_only=not self._needs_shapes,
            progress=part(job.progress, 0.3, 0.8),
        )
        if padded := np.count_nonzero(outlines.is_padded):
            message = tr("Clusters on one spot or one line, which have no density and a widened outline: {count}.")
            self._feedback.pushInfo(message.format(count=padded))
        if outlines.displaced:
            message = tr("Points that share their place with another cluster's, and so lie in its zone: {count}.")
            self._feedback.pushWarning(message.format(count=outlines.displaced))
        return outlines

    @cached_property
    def _turned_back(self) -> tuple[np.ndarray | None, np.ndarray | None]:
        """The method's own centres on the ground, and their heights."""
        return (None, None) if self.result.centers is None else self.job.frame.turn_back(self.result.centers)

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
