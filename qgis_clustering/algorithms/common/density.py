"""What the tools that find dense areas share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...contract.job import Job
from ...contract.result import Result
from ...i18n import tr
from .clustering import ClusteringTool

if TYPE_CHECKING:
    import numpy as np

    from ...core import Clustering
    from ...core.judging.chance import Chance
    from ...pipeline.runner import Run

# What DBSCAN and OPTICS take when they are given a distance, and no minimum.
MIN_SIZE_WITH_EPS = 5
# Fewer points than this can be judged by eye.
_FEW_POINTS = 50


class DensityTool(ClusteringTool):
    toolbox_group = "density"

    def advice_on_chance(self) -> str:
        """Which way to move a parameter, when the clusters are what random points would give."""
        return tr("Raise MIN_SIZE.")

    def test_against_chance(self, job: Job, result: Result) -> Chance:
        import numpy as np

        from ...core.judging.chance import against_chance

        return against_chance(job.points, np.asarray(result.labels), job.weights, dimensions=dimensions(job))

    def advice(self, run: Run) -> list[str]:
        """Also warns of one blob, and of clusters that chance would give. With groups, it judges the largest."""
        import numpy as np

        part = max(run.parts, key=lambda one: len(one.members))
        if len(part.members) < _FEW_POINTS:
            return super().advice(run)
        if not len(run.clusters) and _chose_freely(part.job, part.result):
            return [tr("Every point is noise, as no area is denser than the rest by more than chance explains.")]
        if usual := super().advice(run):
            return usual
        labels = np.asarray(part.result.labels)
        second, largest = np.sort(np.bincount(labels + 1, minlength=3)[1:])[-2:] / len(labels)
        chance, warnings = self.test_against_chance(part.job, part.result), []
        hot_spots = tr("To find hot spots, use the tool Find hot spots (hotspots).")
        if largest > max(0.4, 4 * second):
            blob = tr("One cluster holds {share:.0%} of the points.").format(share=largest)
            warnings.append(f"{blob} {self.advice_on_one_cluster()}")
        if chance.stacks > 0.5:
            stacks = tr("Most clusters are single places, such as addresses on which points repeat.")
            warnings.append(f"{stacks} {self.advice_on_chance()}")
        elif chance.explains_all:
            random = tr("Most clusters are no denser than chance would make them. Random points give a similar result.")
            warnings.append(f"{random} {self.advice_on_chance()}")
        title = part.name and tr("Group {name}: ").format(name=part.name)
        return [title + " ".join([*warnings, hot_spots])] if warnings else []


def _chose_freely(job: Job, result: Result) -> bool:
    """Whether `eps_and_min_size` had a free hand, and so found nothing only if there is nothing to find."""
    is_plain = "USED_EPS" in result.numbers and job.weights is None and job.times is None
    return is_plain and job["EPS"] is None and job["MIN_SIZE"] is None


def dimensions(job: Job) -> int:
    """How many the points fill. On a globe they have three coordinates, but lie on its surface."""
    return job.points.shape[1] - (job.globe is not None)


def min_size(job: Job) -> tuple[int, list[str]]:
    """MIN_SIZE, or else one that suits the points, with a note that says so."""
    from ...core.judging.settings import suggest_min_size

    if job["MIN_SIZE"] is not None:
        return job["MIN_SIZE"], []
    size = MIN_SIZE_WITH_EPS if job.values.get("EPS") is not None else suggest_min_size(job.points, job.weights)
    return size, [_min_size_note(size)]


def eps_and_min_size(job: Job, *, knee_only: bool = False) -> tuple[float, int, list[str]]:
    """EPS in the user's units and MIN_SIZE, each chosen from the points if it is empty, with notes that say so."""
    from ...core.judging.settings import suggest_dbscan

    if job["EPS"] is not None:
        return (job["EPS"], *min_size(job))
    chosen = suggest_dbscan(
        job.points, job.weights, min_size=job["MIN_SIZE"], knee_only=knee_only, progress=job.progress
    )
    why = (
        tr("EPS was empty, so {eps} is used. That keeps out the background of scattered points, and its chance clumps.")
        if chosen.has_background
        else tr("EPS was empty, so the knee of the k-distance curve is used: {eps}.")
    )
    notes = [why.format(eps=job.frame.in_words(chosen.eps))]
    if job["MIN_SIZE"] is None:
        notes.append(_min_size_note(chosen.min_size))
    return job.frame.to_distance(chosen.eps), chosen.min_size, notes


def _min_size_note(size: int) -> str:
    return tr("MIN_SIZE was empty, so {count} is used.").format(count=size)


def roles(found: Clustering, is_core: np.ndarray | bool = True) -> np.ndarray:
    """The field CLUSTER_ROLE. Its words are data, and so are not translated."""
    import numpy as np

    return np.array(("noise", "border", "core"), dtype=object)[(found.labels >= 0) * (1 + is_core)]
