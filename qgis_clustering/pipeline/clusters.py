"""Clusters each group apart, and numbers the clusters over the whole layer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..algorithms.base import ClusteringAlgorithm
from ..algorithms.job import Job
from ..algorithms.outcome import Lines, Outcome
from ..algorithms.values import Values
from ..core import NOISE
from ..core.base.progress import Progress, part
from ..core.base.runs import run_starts
from ..i18n import tr
from .points import Points
from .refusals import as_refusals

_MOST_LINES = 10


@dataclass(frozen=True)
class Clusters:
    labels: np.ndarray
    """For each point: from 0 by falling size, or -1."""
    sizes: np.ndarray
    columns: dict[str, np.ndarray]
    label_columns: dict[str, np.ndarray]
    """Further columns of labels."""
    centers: np.ndarray | None
    """The method's own centres, if it has any on the ground."""
    edges: Lines | None
    results: dict[str, float | None]
    notes: list[str]
    warnings: list[str]
    largest: tuple[Job, Outcome]
    """The largest group's job and outcome, from which a report draws the method's chart."""

    @property
    def noise(self) -> int:
        return len(self.labels) - int(self.sizes.sum())


def find_clusters(algorithm: ClusteringAlgorithm, points: Points, values: Values, progress: Progress) -> Clusters:
    members, titles = _groups(points)
    jobs, outcomes, done = [], [], 0
    for rows, title in zip(members, titles):
        start, done = done, done + len(rows)
        step = part(progress, start / max(1, len(points)), done / max(1, len(points)))
        jobs.append(points.job(values, step, rows if len(members) > 1 else slice(None)))
        with as_refusals(title):
            outcomes.append(algorithm.cluster(jobs[-1]))

    sizes = [outcome.record.sizes for outcome in outcomes]
    offsets, all_sizes = np.cumsum([0, *map(len, sizes)]), np.concatenate(sizes)
    ranking = np.argsort(-all_sizes, kind="stable")
    numbers = np.append(np.argsort(ranking), NOISE)
    back = np.argsort(np.concatenate(members)) if len(members) > 1 else slice(None)

    def joined(arrays: Sequence[np.ndarray]) -> np.ndarray:
        return np.concatenate(arrays)[back]

    def numbered(arrays: Sequence[np.ndarray]) -> np.ndarray:
        return numbers[
            joined([np.where(labels < 0, NOISE, labels + offset) for labels, offset in zip(arrays, offsets)])
        ]

    first, largest = outcomes[0], int(np.argmax(list(map(len, members))))
    has_centers = hasattr(first.record, "centers") and points.space is points.ground
    return Clusters(
        labels=numbered([outcome.record.labels for outcome in outcomes]),
        sizes=all_sizes[ranking],
        columns={name: joined([outcome.columns[name] for outcome in outcomes]) for name in first.columns},
        label_columns={
            name: numbered([outcome.label_columns[name] for outcome in outcomes]) for name in first.label_columns
        },
        centers=np.vstack([outcome.record.centers for outcome in outcomes])[ranking] if has_centers else None,
        edges=_joined_edges([(rows, outcome.edges) for rows, outcome in zip(members, outcomes) if outcome.edges]),
        results={name: _overall(name, [outcome.results[name] for outcome in outcomes]) for name in first.results},
        notes=_lines(titles, [outcome.notes for outcome in outcomes]),
        warnings=_lines(titles, [outcome.warnings for outcome in outcomes]),
        largest=(jobs[largest], outcomes[largest]),
    )


def _groups(points: Points) -> tuple[list[np.ndarray], list[str]]:
    """The points of each group, and what its messages begin with."""
    if points.groups is None or not len(points):
        return [np.arange(len(points))], [""]
    groups = np.argsort(points.groups, kind="stable")
    starts = run_starts(points.groups[groups])
    names = (points.group_names[group] for group in points.groups[groups[starts]])
    title = tr("Group {name}: ")
    return np.split(groups, starts[1:]), [title.format(name="NULL" if name is None else name) for name in names]


def _joined_edges(parts: list[tuple[np.ndarray, Lines]]) -> Lines | None:
    if not parts:
        return None
    columns = {name: np.concatenate([edges.columns[name] for _, edges in parts]) for name in parts[0][1].columns}
    return Lines(np.vstack([rows[edges.rows] for rows, edges in parts]), columns)


def _overall(name: str, results: list[float]) -> float | None:
    """Inertia adds up over groups. A value that each group chose for itself has no overall one."""
    if name == "INERTIA":
        return float(sum(results))
    return float(results[0]) if len(set(results)) == 1 else None


def _lines(titles: list[str], messages: list[list[str]]) -> list[str]:
    lines = [title + line for title, group in zip(titles, messages) for line in group]
    more = [tr("... and {count} more such lines.").format(count=len(lines) - _MOST_LINES)]
    return lines if len(lines) <= _MOST_LINES else lines[:_MOST_LINES] + more
