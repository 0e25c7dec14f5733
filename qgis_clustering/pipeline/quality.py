"""What the quality tool finds, and how it says it."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from .. import core
from ..algorithms.values import Values
from ..core.base.progress import Progress, part
from ..core.summaries.coloring import color_clusters
from ..i18n import tr
from ..layers.read.numbers import text_of
from ..layers.write.styles import PALETTE
from ..reports.page import Table, figures, number, section, with_unit
from .judging import Findings
from .labels import read_labels
from .points import Points
from .report import headline, legend_of, overview

_LONGEST_NAME = 16


class _Measure(NamedTuple):
    label: str
    value: float
    error: float
    reading: str

    def row(self) -> tuple[str, str, str]:
        error = f" \N{PLUS-MINUS SIGN} {number(self.error, 2)}" if self.error > 0 else ""
        return self.label, number(self.value) + error, self.reading


def measure_quality(points: Points, values: Values, progress: Progress) -> Findings:
    space, has_truth = points.space, bool(values["TRUTH_FIELD"])
    labels, ids = read_labels(points, values["CLUSTER_FIELD"], part(progress, 0, 0.05))
    truth = read_labels(points, values["TRUTH_FIELD"], part(progress, 0.05, 0.1))[0] if has_truth else None
    found = core.quality(
        space.points, labels, truth=truth, seed=values["SEED"], globe=space.globe, progress=part(progress, 0.1, 1)
    )
    f0, f1 = with_unit("F0", space.unit), with_unit("F1", space.unit)
    internal = {
        "F0": _Measure(f0, found.f0, found.f0_error, tr("Mean distance between points of one cluster.")),
        "F1": _Measure(f1, found.f1, found.f1_error, tr("Mean distance between points of different clusters.")),
        "F0_F1": _Measure("F0/F1", found.f0_f1, found.f0_f1_error, tr("Lower is better.")),
        "SILHOUETTE": _Measure(
            tr("Silhouette"), found.silhouette, found.silhouette_error, tr("From -1 to 1. Over 0.5 is well apart.")
        ),
        "PSEUDO_F": _Measure(tr("Pseudo-F"), found.pseudo_f, 0, tr("Higher is better, for the same points.")),
    }
    external = {
        "PURITY": _Measure(tr("Purity"), found.purity, 0, tr("Share of points in their cluster's main class.")),
        "ARI": _Measure(tr("Adjusted Rand index"), found.ari, 0, tr("1 is a perfect match, and 0 is chance.")),
        "F_SCORE": _Measure(tr("F-score"), found.f_score, 0, tr("Agreement over pairs of points, from 0 to 1.")),
    }
    measures = internal | external
    table = Table(
        (tr("Measure"), tr("Value"), tr("How to read it")),
        [measure.row() for measure in (measures if has_truth else internal).values()],
    )
    sampled = tr(
        "F0, F1 and the silhouette are estimated from a sample of {count} points, each compared with all the "
        "others. The figure after each is its standard error."
    )
    unclassed = 0 if truth is None else int(np.count_nonzero(truth < 0))
    left_out = tr("Points without a true class, left out of that comparison: {count}.")
    notes = [
        sampled.format(count=number(found.sample_size)) if found.sample_size else tr("No sampling was needed."),
        tr("The measures of distance leave noise out, and favour round clusters."),
        tr("Most of them need at least two clusters.") if found.clusters < 2 else "",
        tr("Against the true classes, noise counts as wrong.") if has_truth and found.noise else "",
        left_out.format(count=number(unclassed)) if unclassed else "",
    ]
    counts = headline(len(points), found.clusters, found.noise)
    return Findings(
        {name: measure.value if math.isfinite(measure.value) else None for name, measure in measures.items()},
        [" ".join(f"{label}: {value}." for label, value in counts.items()), *table.lines(), *notes],
        lambda: [figures(counts), section(tr("Measures"), table.markup(), *notes), _overview(points, labels, ids)],
    )


def _overview(points: Points, labels: np.ndarray, ids: list) -> str:
    sizes = np.bincount(labels + 1, minlength=1)[1:]
    ranking = np.argsort(-sizes, kind="stable")
    by_size = np.append(np.argsort(ranking), core.NOISE)[labels]

    def name(label: int) -> str:
        text = text_of(ids[ranking[label]])
        return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "\N{HORIZONTAL ELLIPSIS}"

    legend = legend_of(color_clusters(points.ground.points, by_size, len(PALETTE)), name)
    return overview(points, by_size, sizes[ranking], legend)
