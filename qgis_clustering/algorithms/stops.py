from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Callable

from qgis.core import QgsFields

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import MILLISECONDS, POINTS, Parameter, advanced
from ..contract.request import Product, Request
from ..contract.result import Result
from ..contract.values import Values, refusal
from ..i18n import figure, tr
from .common import outputs, settings
from .common.clustering import ClusteringTool
from .common.track_fields import with_track_fields

if TYPE_CHECKING:
    from ..pipeline.runner import Run

# The minutes from which a shortest stop is chosen: the first that two intervals between fixes about fill.
_ROUND_MINUTES = (5, 10, 20, 30, 60, 120, 180, 240, 360, 480, 720, 1440, 2880)
_MOST_NAMES = 10


class Stops(ClusteringTool):
    toolbox_group = "tracks"

    def displayName(self) -> str:
        return tr("Find stops in tracks")

    def tags(self) -> list[str]:
        return tr(
            "stay point,staypoint,stop detection,stopover,dwell,visits,sites,gps,gpx,movebank,animal,trajectory"
        ).split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds where an animal, a person or a vehicle stopped, for how long, and how often it came back.\n"
            "A stop, or stay point, is a run of fixes that stay within the radius of their centre for at least the "
            "shortest stop. A lone wild fix does not end it, and the rate of fixes does not matter. Stops at one "
            "place, of any track, share a site.\n"
            "The time and the track are found by themselves in Movebank and GPX files. Each fix gets its stop "
            "(CLUSTER_ID), its SITE_ID, and the number of the VISIT. Fixes on the move get NULL. The report has a "
            "timeline for each track."
        )

    def own_parameters(self) -> list[Parameter]:
        time_help = tr("Empty: the field that is named like a time, such as timestamp.")
        track_help = tr(
            "Which animal or device each fix belongs to. Empty: a field with a usual name, such as "
            "individual-local-identifier or track_fid. Without one, all the fixes are one track."
        )
        radius_help = tr("How far from its centre a stop may reach. Use at least three times the GPS error.")
        duration_help = tr(
            "From the first fix to the last. Empty: about two intervals between fixes, and 5 minutes or more."
        )
        gap_help = tr(
            "A longer time without fixes ends a stop. Empty: 4.5 times that track's usual interval, or the shortest "
            "stop if that is longer."
        )
        return [
            *settings.times(time_help, optional=True),
            parameters.field("GROUP_FIELD", tr("Track field"), track_help),
            parameters.distance("RADIUS", tr("Radius of a stop"), radius_help, default=100),
            parameters.number("MIN_DURATION", tr("Shortest stop"), duration_help, optional=True),
            settings.time_unit(tr("The unit of the shortest stop, the longest gap, and all durations.")),
            advanced(parameters.number("MAX_GAP", tr("Longest gap"), gap_help, optional=True)),
            *settings.height(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"NUM_SITES": tr("Number of sites"), "MIN_DURATION": tr("Shortest stop")}

    def products(self) -> list[Product]:
        sites_help = tr("A point for each place with stops, with its visits and the total time spent there.")
        return [
            outputs.rows(_maker("fixes"), label=tr("Fixes")),
            outputs.centers(_maker("stops"), label=tr("Stops"), by_default=True),
            Product(
                parameters.optional_output("SITES", tr("Sites"), sites_help, POINTS, by_default=True), _maker("sites")
            ),
            outputs.outlines(),
            self.report(by_default=True),
        ]

    def check(self, values: Values) -> None:
        for name in ("RADIUS", "MIN_DURATION", "MAX_GAP"):
            if values[name] == 0:
                raise refusal(self.parameterDefinition(name), tr("it must be above 0"))

    def completed(self, values: Values, fields: QgsFields) -> Values:
        return with_track_fields(values, fields)

    def bytes_per_row(self, values: Values) -> int:
        return 450

    def request(self, values: Values) -> Request:
        return replace(super().request(values), splits_groups=False)

    def work(self, job: Job) -> Result:
        import numpy as np

        from ..core import stops
        from ..layers.write.styles import PALETTE

        unit = MILLISECONDS[job["TIME_UNIT"]]
        duration = _milliseconds(job, "MIN_DURATION") or _suggested_duration(job)
        found = stops(
            job.points,
            times=job.times,
            tracks=job.groups,
            radius=job.length("RADIUS"),
            min_duration=duration,
            max_gap=_milliseconds(job, "MAX_GAP"),
            progress=job.progress,
        )
        of_stops = {"SITE_ID": found.sites + 1, "VISIT": found.visits}
        of_fixes = {name: np.ma.masked_equal(np.append(own, 0)[found.labels], 0) for name, own in of_stops.items()}
        return Result(
            found.labels,
            ids=range(1, len(found.starts) + 1),
            columns=of_fixes | {"IS_WILD": found.is_wild * 1},
            cluster_columns=of_stops,
            centers=found.centers,
            colors=np.minimum(found.sites, len(PALETTE) - 1),
            numbers={"NUM_SITES": len(found.site_centers), "MIN_DURATION": duration / unit},
            notes=_notes(job, duration, int(found.is_wild.sum())),
            warnings=_warnings(job, found),
            record=found,
        )

    def findings(self, run: Run) -> list[str]:
        return _maker("findings")(run, [*run.result.notes, *run.result.warnings])

    def conclude(self, run: Run) -> dict[str, float]:
        stops, sites = len(run.clusters), run.result.numbers["NUM_SITES"]
        line = tr("Fixes: {fixes}. Stops: {stops}. Sites: {sites}.")
        run.feedback.pushInfo(line.format(fixes=len(run.job.points), stops=stops, sites=sites))
        return {"NUM_CLUSTERS": stops, "NUM_NOISE": run.clusters.noise}


def _maker(name: str) -> Callable[..., Any]:
    def make(*arguments: Any) -> Any:
        from .common import stop_outputs

        return getattr(stop_outputs, name)(*arguments)

    return make


def _milliseconds(job: Job, name: str) -> float | None:
    # Rounded to a microsecond, so that 0.7 hours are 42 minutes and not a hair more.
    return job[name] and max(round(job[name] * MILLISECONDS[job["TIME_UNIT"]], 3), 0.001)


def _suggested_duration(job: Job) -> float:
    from ..core.tracks.survey import usual_interval

    minutes = 2 * usual_interval(job.times, job.groups, MILLISECONDS["hours"]) / MILLISECONDS["minutes"]
    return MILLISECONDS["minutes"] * next((step for step in _ROUND_MINUTES if step >= 0.9 * minutes), round(minutes))


def _notes(job: Job, duration: float, wild: int) -> list[str]:
    time, track = " + ".join(filter(None, (job["DATETIME_FIELD"], job["TIME_FIELD"]))), job["GROUP_FIELD"]
    fields = (
        tr("The time comes from {time}, and the track from {track}.")
        if track
        else tr("The time comes from {time}. All the fixes are taken for one track.")
    )
    chosen = tr("The shortest stop (MIN_DURATION) is {minutes} minutes, chosen from the rate of fixes.")
    return [
        fields.format(time=time, track=track),
        "" if job["MIN_DURATION"] else chosen.format(minutes=figure(duration / MILLISECONDS["minutes"])),
        tr("Wild fixes, which are left out of their stops: {count}.").format(count=wild) if wild else "",
    ]


def _warnings(job: Job, found: Any) -> list[str]:
    from ..core.tracks.survey import look_like_several_tracks
    from .common.stop_outputs import track_names

    if job.groups is None and look_like_several_tracks(job.points, job.times, job.length("RADIUS")):
        return [tr("The fixes keep jumping to and fro, as if from several tracks. Set the track field (GROUP_FIELD).")]
    advice = tr("Raise the radius (RADIUS) or the longest gap (MAX_GAP), or lower the shortest stop (MIN_DURATION).")
    if not len(found.starts):
        return [f"{tr('There is no stop.')} {advice}"]
    stopping = set(found.tracks.tolist())
    names = [name for track, name in enumerate(track_names(job)) if track not in stopping]
    listed = ", ".join(names[:_MOST_NAMES]) + ", \N{HORIZONTAL ELLIPSIS}" * (len(names) > _MOST_NAMES)
    return [f"{tr('Tracks without a stop: {names}.').format(names=listed)} {advice}"] if names else []
