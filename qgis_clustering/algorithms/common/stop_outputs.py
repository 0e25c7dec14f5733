"""The layers and the report of the stops tool. Imported only in a run."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...contract.job import Job
from ...contract.parameters import MILLISECONDS, time_unit_name
from ...core.summaries.profiles import commonest
from ...core.tracks.stops import Stops
from ...i18n import tr
from ...layers.ground.placing import Placer
from ...layers.read.cells import as_categories
from ...layers.read.numbers import text_of
from ...layers.write import stop_styles
from ...layers.write.columns import column_of, distinctly_named
from ...layers.write.destinations import Destination
from ...layers.write.output import Output
from ...layers.write.shapes import points_output
from ...pipeline.parts import group_name
from ...pipeline.runner import Run
from ...reports.maps import cluster_map
from ...reports.page import Table, figures, number, paragraphs, section, with_unit
from ...reports.plot import GREY, Legend
from ...reports.visits import MOST_TRACKS, timeline
from . import outputs

_MOST_SITES, _MOST_INSETS = 12, 6


def fixes(run: Run, destination: Destination) -> Output:
    output = outputs.clustered_rows(run, destination)
    return replace(
        output, style=stop_styles.fix_style(output.locations.wkb_type, _site_count(run), len(run.job.points))
    )


def stops(run: Run, destination: Destination) -> Output:
    output, found = outputs.cluster_centers(run, destination), run.result.record
    duration = next(column.name for column in output.columns if column.name.startswith("DURATION_"))
    longest = found.durations.max(initial=0.001) / MILLISECONDS[run.job["TIME_UNIT"]]
    return replace(output, style=stop_styles.stop_style(_site_count(run), duration, longest))


def sites(run: Run, destination: Destination) -> Output:
    job, found = run.job, run.result.record
    fields, (places, heights) = _site_fields(job, found), job.frame.turn_back(found.site_centers)
    if job["NAME_FIELD"]:
        codes, words = as_categories(job.input.cells(job["NAME_FIELD"]))
        best = commonest(_sites_of_fixes(found), len(found.site_centers), codes)[0]
        fields["NAME"] = np.array([*map(text_of, words), None], object)[best]
    if heights is not None:
        fields["HEIGHT_M" if job.frame.ground.is_metric else "HEIGHT"] = heights
    columns = distinctly_named([column_of(*field) for field in fields.items()], destination.field_name_length)
    xy = Placer(job.frame.ground, job.input.xy).points(np.asarray(places))
    total = columns[list(fields).index(_total_field(job))]
    style = stop_styles.site_style(len(xy), total.name, total.values.max() if len(xy) else 1)
    return points_output(xy, job.input.source.crs, columns, style)


def findings(run: Run, remarks: list[str]) -> list[str]:
    job, found, ground = run.job, run.result.record, run.job.frame.ground
    headline = {
        tr("Fixes"): number(len(job.points)),
        tr("Stops"): number(len(found.starts)),
        tr("Sites"): number(_site_count(run)),
        tr("Fixes in stops"): f"{1 - run.clusters.noise / max(1, len(job.points)):.0%}",
    }
    parts = [figures(headline), paragraphs(*remarks)]
    if not len(found.starts):
        return parts
    legend = Legend(lambda site: GREY if site < 0 else stop_styles.site_color(site), lambda site: str(site + 1))
    names, keys = track_names(job), stop_styles.site_entries(_site_count(run))
    shown = range(min(len(names), MOST_TRACKS))
    spans = np.array([(times.min(), times.max()) for times in (job.times[found.fix_tracks == one] for one in shown)])
    return [
        *parts,
        timeline(found, names, spans, legend, keys),
        _track_table(job, found, names[:MOST_TRACKS], spans),
        cluster_map(ground.points, _sites_of_fixes(found), legend, ground.globe, ground.is_metric, keys[:_MOST_INSETS]),
        _site_table(job, found),
    ]


def track_names(job: Job) -> list[str]:
    """In the order of the core's numbers. The one track of a layer without groups has no name."""
    if job.groups is None:
        return [""]
    return [group_name(job.group_names[group]) for group in np.flatnonzero(np.bincount(job.groups)).tolist()]


def _site_count(run: Run) -> int:
    return len(run.result.record.site_centers)


def _sites_of_fixes(found: Stops) -> np.ndarray:
    return np.append(found.sites, -1)[found.labels]


def _total_field(job: Job) -> str:
    return f"TOTAL_{job['TIME_UNIT'].upper()}"


def _site_fields(job: Job, found: Stops) -> dict[str, np.ndarray]:
    count, unit = len(found.site_centers), job["TIME_UNIT"]
    visits, total = np.bincount(found.sites), np.bincount(found.sites, found.durations) / MILLISECONDS[unit]
    first, last = np.full((2, count), np.nan)
    np.fmin.at(first, found.sites, found.starts)
    np.fmax.at(last, found.sites, found.ends)
    return {
        "SITE_ID": np.arange(1, count + 1),
        "VISITS": visits,
        "TRACKS": np.bincount(found.sites[found.visits == 1]),
        _total_field(job): total,
        f"MEAN_{unit.upper()}": total / visits,
        "START_TIME": first.round().astype("datetime64[ms]"),
        "END_TIME": last.round().astype("datetime64[ms]"),
    }


def _track_table(job: Job, found: Stops, names: list[str], spans: np.ndarray) -> str:
    unit, rows = MILLISECONDS[job["TIME_UNIT"]], []
    for track, (name, (start, end)) in enumerate(zip(names, spans)):
        own = found.tracks == track
        counts = np.count_nonzero(found.fix_tracks == track), own.sum(), (found.visits[own] == 1).sum()
        times = np.array([end - start, found.durations[own].sum(), found.max_gaps[track]]) / unit
        rows.append([name, *(number(int(count)) for count in counts), *(number(time, 3) for time in times)])
    headings = tr("Track"), tr("Fixes"), tr("Stops"), tr("Sites"), tr("Tracked"), tr("In stops"), tr("Longest gap")
    note = tr("A stop goes on through a time without fixes of up to the longest gap.")
    title = with_unit(tr("Time of each track"), time_unit_name(job["TIME_UNIT"]))
    return section(title, Table(headings, rows, of_numbers=True).markup(), note)


def _site_table(job: Job, found: Stops) -> str:
    columns = list(_site_fields(job, found).values())[:5]
    rows = [[number(value, 3) for value in row] for row in zip(*(column[:_MOST_SITES] for column in columns))]
    headings = tr("Site"), tr("Visits"), tr("Tracks"), tr("Total time"), tr("Mean visit")
    title = with_unit(tr("Sites with the most time"), time_unit_name(job["TIME_UNIT"]))
    return section(title, Table(headings, rows, of_numbers=True).markup())
