"""What the hot spot tool says, in the log and in its report. It needs NumPy, so import it only in a run."""

from __future__ import annotations

import numpy as np

from ...core.spots.hot_spots import FEWEST_PLACES, HotSpots
from ...i18n import figure, tr
from ...pipeline import answer
from ...pipeline.clusters import Clusters
from ...pipeline.parts import group_name
from ...pipeline.runner import Run
from ...reports.page import Table, figures, in_column, moment, number, paragraphs, section, shortened

_MOST_ROWS, _MOST_LISTED = 50, 10


def notes(found: HotSpots) -> list[str]:
    if found.places < FEWEST_PLACES:
        message = tr("No hot spots can be found among fewer than {least} distinct places, and there are {count}.")
        return [message.format(least=FEWEST_PLACES, count=found.places)]
    if not found.found:
        return [
            tr(
                "No hot spots: no place has clearly more events than its surroundings, beyond what chance explains. "
                "To group the points all the same, use DBSCAN."
            )
        ]
    kept = len(found.counts)
    lines = [tr("Hot spots found: {count}.").format(count=figure(found.found))]
    lines += [tr("The strongest {count} are kept.").format(count=figure(kept))] * (kept < found.found)
    lines.append(tr("They hold {share:.0%} of the events.").format(share=found.shares.sum()))
    strongest = tr("The strongest has {count} events, {ratio} times what its surroundings would give it.")
    lines.append(strongest.format(count=number(found.counts[0]), ratio=number(found.ratios[0], 2)))
    if (trends := found.trends) is None:
        return [" ".join(lines)]
    periods = tr("Events before {time}: {before}. From then on: {after}.").format(
        time=moment(trends.split_time, "m").removesuffix(" 00:00"),
        before=number(trends.total_before),
        after=number(trends.total_after),
    )
    changes = tr("Hot spots whose share is rising: {rising}. Falling: {falling}.").format(
        rising=_listed(trends.directions > 0), falling=_listed(trends.directions < 0)
    )
    return [" ".join(lines), f"{periods} {changes}"]


def warnings(found: HotSpots) -> list[str]:
    message = tr(
        "Hot spots that are mostly one place: {spots}. Check that it is a real address, and not where events "
        "without a known location were put."
    )
    is_one_place = found.tallest_stacks > found.counts / 2
    return [message.format(spots=_listed(is_one_place))] if is_one_place.any() else []


def _listed(is_chosen: np.ndarray) -> str:
    """By their ranks."""
    ranks = [f"#{spot + 1}" for spot in np.flatnonzero(is_chosen)]
    return ", ".join(ranks[:_MOST_LISTED]) + ", ..." * (len(ranks) > _MOST_LISTED) or tr("none")


def report(run: Run) -> list[str]:
    clusters, weights = run.clusters, run.job.weights
    total = len(run.job.points) if weights is None else weights.sum()
    headline = {
        run.request.weight_field or tr("Events"): number(total),
        tr("Hot spots"): number(len(clusters)),
        tr("In hot spots"): f"{clusters.loads.sum() / (total or 1):.0%}",
    }
    return [
        figures(headline),
        paragraphs(*run.result.notes, *run.result.warnings),
        _ranking(clusters) if len(clusters) else "",
        _trends(clusters) if len(clusters) and run.job.times is not None else "",
        answer.overview(clusters),
        answer.group_table(clusters),
    ]


def _ranking(clusters: Clusters) -> str:
    own, shown = _first_rows(clusters), np.arange(min(len(clusters), _MOST_ROWS))
    columns = {
        clusters.request.weight_field or tr("Events"): in_column(clusters.loads[shown]),
        tr("Expected"): [number(expected, 2) for expected in own["EXPECTED"]],
        tr("Ratio"): [number(ratio, 2) for ratio in own["RATIO"]],
        tr("Share"): [f"{share:.1%}" for share in own["SHARE"]],
        **answer.area_column(clusters, shown),
        "p": [figure(p, ".3f") if p >= 0.001 else f"< {figure(0.001, '.3f')}" for p in own["P_VALUE"]],
    }
    meaning = tr(
        "Expected is what the same ground would hold at the density of its surroundings, and the ratio is how many "
        "times that it does hold. The rank goes by the events beyond those expected. p is about the chance of so "
        "strong a spot anywhere on a map that has none."
    )
    return _table(clusters, tr("Hot spots"), columns, meaning)


def _trends(clusters: Clusters) -> str:
    own = _first_rows(clusters)
    words = {"rising": tr("rising"), "falling": tr("falling"), "steady": tr("steady"), None: ""}
    before, after = own["COUNT_BEFORE"], own["COUNT_AFTER"]
    columns = {
        tr("Before"): in_column(before),
        tr("After"): in_column(after),
        tr("Change"): [f"{new / old - 1:+.0%}" if old > 0 else number(None) for old, new in zip(before, after)],
        tr("Trend"): [words[trend] for trend in own["TREND"]],
    }
    meaning = tr("Steady means that the spot's share of all events changed no more than usual ups and downs explain.")
    return _table(clusters, tr("Trends"), columns, meaning)


def _first_rows(clusters: Clusters) -> dict[str, np.ndarray]:
    return {name: values[:_MOST_ROWS] for name, values in clusters.result.cluster_columns.items()}


def _table(clusters: Clusters, title: str, measures: dict[str, list[str]], meaning: str) -> str:
    job, shown = clusters.job, range(min(len(clusters), _MOST_ROWS))
    columns = [("#", [str(clusters.ids[spot]) for spot in shown])]
    if job["NAME_FIELD"]:
        columns.append((tr("Name"), [shortened(name or "", 28) for name in _first_rows(clusters)["NAME"]]))
    if clusters.groups is not None:
        columns.append((job["GROUP_FIELD"], [group_name(job.group_names[clusters.groups[spot]]) for spot in shown]))
    headings, cells = zip(*columns, *measures.items())
    table = Table(
        headings, list(zip(*cells)), of_numbers=True, colors=list(map(answer.legend_of(clusters).color, shown))
    )
    rest = tr("The first {shown} of {count} are shown.").format(shown=len(shown), count=number(len(clusters)))
    return section(title, table.markup(), meaning, rest if len(shown) < len(clusters) else "")
