"""Gives the tool each group apart, and joins its results into one, numbered over the whole layer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Callable

import numpy as np
from qgis.core import QgsProcessingException

from ..contract.job import Job
from ..contract.result import Result
from ..core import NOISE, InputError
from ..core.base.progress import part
from ..core.base.runs import run_starts
from ..i18n import figure, tr

_MOST_LINES = 10


@dataclass(frozen=True)
class Part:
    """A group, or all the points where there are none."""

    name: str
    members: np.ndarray
    """Which of all the points it has."""
    job: Job
    result: Result


@contextmanager
def as_refusals(title: str = "") -> Iterator[None]:
    """Tells the user, in their language, why the core refused."""
    try:
        yield
    except InputError as error:
        raise QgsProcessingException(title + error.worded(tr, figure)) from None


def work_on_parts(work: Callable[[Job], Result], job: Job, *, splits_groups: bool) -> list[Part]:
    if job.groups is None or not splits_groups or not len(job.points):
        with as_refusals():
            return [Part("", np.arange(len(job.points)), job, work(job))]
    order = np.argsort(job.groups, kind="stable")
    starts, parts = run_starts(job.groups[order]), []
    for start, members in zip(starts, np.split(order, starts[1:])):
        name = group_name(job.group_names[job.groups[members[0]]])
        progress = part(job.progress, start / len(order), (start + len(members)) / len(order))
        own = replace(job.only(members), progress=progress)
        with as_refusals(_title(name)):
            parts.append(Part(name, members, own, work(own)))
    return parts


def group_name(value: object) -> str:
    return "NULL" if value is None else str(value)


def joined(parts: Sequence[Part]) -> Result:
    results, first = [one.result for one in parts], parts[0].result
    back = np.argsort(np.concatenate([one.members for one in parts])) if len(parts) > 1 else slice(None)
    whole = replace(
        first,
        columns={name: _end_to_end([one.columns[name] for one in results])[back] for name in first.columns},
        numbers={name: _agreed([one.numbers[name] for one in results]) for name in first.numbers},
        totals={name: np.sum([one.totals[name] for one in results]).item() for name in first.totals},
        notes=_lines(parts, [one.notes for one in results]),
        warnings=_lines(parts, [one.warnings for one in results]),
        record=first.record if len(parts) == 1 else None,
    )
    return whole if first.labels is None else _with_clusters(whole, results, back)


def _with_clusters(whole: Result, results: Sequence[Result], back: np.ndarray | slice) -> Result:
    all_labels = [np.asarray(one.labels) for one in results]
    sizes = [np.bincount(labels + 1, minlength=_count(one) + 1)[1:] for labels, one in zip(all_labels, results)]
    offsets = np.cumsum([0, *map(len, sizes)])
    order = np.argsort(-np.concatenate(sizes), kind="stable") if whole.ids is None else np.arange(offsets[-1])
    new_label = np.append(np.argsort(order), NOISE)

    def numbered(arrays: Sequence[np.ndarray]) -> np.ndarray:
        shifted = [np.where(labels < 0, NOISE, labels + offset) for labels, offset in zip(arrays, offsets)]
        return new_label[np.concatenate(shifted)[back]]

    def ordered(arrays: Sequence) -> np.ndarray:
        return _end_to_end(arrays)[order]

    return replace(
        whole,
        labels=numbered(all_labels),
        ids=range(1, len(order) + 1) if whole.ids is None or len(results) > 1 else whole.ids,
        label_columns={name: numbered([one.label_columns[name] for one in results]) for name in whole.label_columns},
        cluster_columns={
            name: ordered([one.cluster_columns[name] for one in results]) for name in whole.cluster_columns
        },
        colors=None if whole.colors is None else ordered([one.colors for one in results]),
        centers=None if whole.centers is None else ordered([one.centers for one in results]),
    )


def _end_to_end(arrays: Sequence[np.ndarray]) -> np.ndarray:
    """`np.concatenate` drops masks, which would turn NULLs into numbers."""
    return (np.ma.concatenate if any(map(np.ma.isMaskedArray, arrays)) else np.concatenate)(arrays)


def _count(result: Result) -> int:
    """The clusters that count even without points."""
    return 0 if result.ids is None else len(result.ids)


def _agreed(numbers: list[float | None]) -> float | None:
    return np.asarray(numbers[0]).item() if len(set(numbers)) == 1 else None  # QGIS takes no NumPy scalars


def _title(name: str) -> str:
    return name and tr("Group {name}: ").format(name=name)


def _lines(parts: Sequence[Part], messages: Sequence[Sequence[str]]) -> list[str]:
    lines = [_title(one.name) + line for one, own in zip(parts, messages) for line in own if line]
    more = tr("... and {count} more such lines.").format(count=len(lines) - _MOST_LINES)
    return lines if len(parts) == 1 or len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], more]
