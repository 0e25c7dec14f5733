from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import MILLISECONDS, Parameter
from ..i18n import tr
from .common import settings
from .common.density import dimensions
from .dbscan import Dbscan

if TYPE_CHECKING:
    from ..contract.result import Result
    from ..core.judging.chance import Chance


class StDbscan(Dbscan):
    def displayName(self) -> str:
        return tr("ST-DBSCAN (space and time)")

    def tags(self) -> list[str]:
        return tr("cluster,density,time,temporal,outbreak,near repeat,hot spot").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds events that are close in both place and time, such as a spate of robberies or an "
            "outbreak.\n"
            "It is DBSCAN in which neighbours must also lie within the time window. Like the distance, the window "
            "bounds each step of a chain, so a cluster can last much longer. The outputs of centres and outlines "
            "give each cluster's start, end and duration.\n"
            "To find where a tracked animal or vehicle stops, use the stops tool. ST-DBSCAN counts points, so its "
            "answer depends on how often the position is recorded, and its clusters can overlap in time."
        )

    def time_parameters(self) -> list[Parameter]:
        time_help = tr("A date, a date and time, text like 2024-03-31 14:05, or seconds or milliseconds since 1970.")
        window = parameters.number(
            "TIME_WINDOW", tr("Time window"), tr("Neighbours are at most this far apart in time.")
        )
        return [
            *settings.times(time_help, optional=False),
            parameters.suggested(window, 1),
            settings.time_unit(tr("The unit of the time window and of durations.")),
            settings.group(),
        ]

    def find(self, job: Job, points: Any, **settings: Any) -> Any:
        from .. import core

        # Rounded to a microsecond, so that 0.7 hours are 42 minutes and not a hair less.
        window = round(job["TIME_WINDOW"] * MILLISECONDS[job["TIME_UNIT"]], 3)
        return core.st_dbscan(points, times=job.times, time_window=window, **settings)

    def test_against_chance(self, job: Job, result: Result) -> Chance:
        """Time is one more dimension, in which the window is as long as the search distance."""
        import numpy as np

        from ..core.judging.chance import against_chance

        window = max(job["TIME_WINDOW"] * MILLISECONDS[job["TIME_UNIT"]], 1)
        times = (job.times - job.times.min()) / window * job.frame.to_length(result.numbers["USED_EPS"] or 1)
        points = np.column_stack((job.points, times))
        return against_chance(points, np.asarray(result.labels), job.weights, dimensions=dimensions(job) + 1)

    def advice_on_chance(self) -> str:
        return tr("Raise MIN_SIZE, or lower EPS or TIME_WINDOW.")

    def advice_on_all_noise(self) -> str:
        return tr("Raise the search distance (EPS) or the time window (TIME_WINDOW), or lower MIN_SIZE.")
