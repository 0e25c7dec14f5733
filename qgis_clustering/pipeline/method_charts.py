"""Which chart each method gets in its report, and from which of its results."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .. import core
from ..algorithms.job import Job
from ..algorithms.outcome import Outcome
from ..core.base.progress import Progress
from ..i18n import tr
from ..reports import charts, trees
from ..reports.page import number, paragraphs, quantity
from ..reports.plot import Legend
from .clusters import Clusters
from .points import Points


def method_chart(method: str, points: Points, clusters: Clusters, legend: Legend, progress: Progress) -> str:
    """A section of the page, or nothing where there is nothing to draw."""
    if method not in _CHARTS:
        return _fit(clusters.columns, points.space.unit)
    job, outcome = clusters.largest
    note = ""
    if points.groups is not None and len(job.points) < len(points):
        group = np.bincount(points.groups).argmax()
        numbers = np.full(len(outcome.record.sizes) + 1, core.NOISE)
        numbers[outcome.record.labels] = clusters.labels[points.groups == group]
        legend, name = legend.renumbered(numbers[:-1]), points.group_names[group]
        note = tr("This chart shows only the largest group, {name}, with {count} of the {total} points.").format(
            name="NULL" if name is None else name, count=number(len(job.points)), total=number(len(points))
        )
    chart = _CHARTS[method](replace(job, progress=progress), outcome, legend)
    return chart and chart + paragraphs(note)


def _kdistance(job: Job, outcome: Outcome, legend: Legend) -> str:
    if len(job.points) < max(2, job["MIN_SIZE"]) or job["MIN_SIZE"] == 1:
        return ""
    curve = core.kdistance_curve(job.points, min_size=job["MIN_SIZE"], progress=job.progress)
    notes = [
        tr("A point's k-distance is the radius that holds {count} points, itself included.").format(
            count=job["MIN_SIZE"]
        ),
        tr("Points at or below the line are core points.")
        if job.weights is None and job.times is None
        else tr("The curve takes no account of weights or times."),
        tr("The knee is at {distance}.").format(
            distance=quantity(job.space.distance(curve.suggested_eps), job.space.unit)
        ),
    ]
    distances, eps = job.space.measured(curve.distances), outcome.results["USED_EPS"]
    return charts.kdistance_chart(curve.ranks, distances, eps, job.space.unit, tr("Search distance"), *notes)


def _dendrogram(job: Job, outcome: Outcome, legend: Legend) -> str:
    top = outcome.record.dendrogram
    if not len(top.heights):
        return ""
    if job["LINKAGE"] == "ward":  # a length times a factor of size, and so no arc
        return trees.dendrogram(top, top.heights, top.cut_height, legend, tr("Ward's height"), job.space.unit)
    heights, cut = job.space.measured(top.heights), job.space.distance(top.cut_height)
    return trees.dendrogram(top, heights, cut, legend, tr("Distance at the merge"), job.space.unit)


def _edges(job: Job, outcome: Outcome, legend: Legend) -> str:
    lengths, cuts = job.space.measured(outcome.record.edge_lengths)[::-1], int(outcome.record.edge_is_cut.sum())
    if not len(lengths):
        return ""
    cut = job["CUT_DISTANCE"]
    if cut is None:  # halfway between the last edge that is cut and the first that is kept
        cut = np.append(lengths, 0)[max(0, cuts - 1) : cuts + 1].mean()
    return charts.edge_chart(lengths, cuts, cut, job.space.unit)


def _reachability(job: Job, outcome: Outcome, legend: Legend) -> str:
    result = outcome.record
    heights = job.space.measured(result.reachability[result.order])
    return charts.reachability_chart(heights, result.labels[result.order], legend, job["EPS"], job.space.unit)


def _condensed_tree(job: Job, outcome: Outcome, legend: Legend) -> str:
    if not len(outcome.record.sizes):
        return ""
    return trees.condensed_tree(outcome.record, job.space.measured, legend, job.space.unit)


def _fit(columns: dict[str, np.ndarray], unit: str) -> str:
    """How well the points of all the groups fit their clusters, where the method says."""
    if "MEMBERSHIP" in columns:
        note = tr("Near 1, a point clearly belongs to its cluster. Lower values lie between clusters.")
        return charts.histogram(tr("Membership"), tr("Strongest membership (0 to 1)"), columns["MEMBERSHIP"], "", note)
    if "CLUSTER_DISTANCE" in columns:
        note = tr("How far the points lie from the centres of their clusters.")
        return charts.histogram(tr("Distance to the centre"), tr("Distance"), columns["CLUSTER_DISTANCE"], unit, note)
    return ""


_CHARTS = {
    "dbscan": _kdistance,
    "stdbscan": _kdistance,
    "hierarchical": _dendrogram,
    "mst": _edges,
    "optics": _reachability,
    "hdbscan": _condensed_tree,
}
