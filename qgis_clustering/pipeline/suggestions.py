"""What the k-distance and elbow tools find, and how they say it."""

from __future__ import annotations

import numpy as np

from .. import core
from ..algorithms.values import Values
from ..core.base.progress import Progress
from ..i18n import tr
from ..reports.charts import chart_by_count, kdistance_chart
from ..reports.page import Table, figures, number, paragraphs, quantity, section, with_unit
from .judging import Findings
from .points import Points

_WEAK_SILHOUETTE = 0.5


def suggest_eps(points: Points, values: Values, progress: Progress) -> Findings:
    space, count = points.space, len(points)
    found = core.kdistance(space.points, min_size=values["MIN_SIZE"], statistic=values["STATISTIC"], progress=progress)
    tried, eps = space.measured(found.eps), space.distance(found.suggested_eps)
    columns = {"EPS": tried, "CLUSTERS": found.clusters, "NOISE": found.noise}
    if not eps or count < values["MIN_SIZE"]:
        problem = tr("No distance can be suggested: that needs at least MIN_SIZE points, in two or more places.")
        no_rows = {name: column[:0] for name, column in columns.items()}
        return Findings({"SUGGESTED_EPS": None}, [problem], lambda: [paragraphs(problem)], no_rows)

    table = Table(
        (with_unit(tr("Search distance"), space.unit), tr("Clusters"), tr("Noise points"), tr("Share of noise")),
        [
            (number(distance, 6), number(clusters), number(noise), f"{noise / count:.1%}")
            for distance, clusters, noise in zip(*columns.values())
        ],
        chosen=int(np.abs(tried - eps).argmin()),
        of_numbers=True,
    )
    suggestion = quantity(eps, space.unit, 6)
    meaning = (
        tr("A point's k-distance is the radius that holds {count} points, itself included.")
        if values["STATISTIC"] == "kth"
        else tr("A point's k-distance is its mean distance to the others of the {count} nearest points.")
    ).format(count=values["MIN_SIZE"])
    reading = tr("Points in dense areas lie before the knee, and scattered points after it.")
    advice = tr("Counts that change little from row to row mark a safe choice.")

    def markup() -> list[str]:
        return [
            figures({tr("Suggested search distance (EPS)"): suggestion, tr("Points"): number(count)}),
            kdistance_chart(
                found.ranks, space.measured(found.distances), eps, space.unit, tr("Knee"), meaning, reading
            ),
            section(tr("What DBSCAN finds around the knee"), table.markup(), advice),
        ]

    verdict = tr("Suggested search distance (EPS): {distance}.").format(distance=suggestion)
    return Findings({"SUGGESTED_EPS": eps}, [*table.lines(), verdict, advice], markup, columns)


def suggest_clusters(points: Points, values: Values, progress: Progress) -> Findings:
    space = points.space
    found = core.elbow(
        space.points, max_clusters=values["MAX_CLUSTERS"], seed=values["SEED"], globe=space.globe, progress=progress
    )
    best = found.suggested_clusters
    columns = {
        "CLUSTERS": found.clusters,
        "INERTIA": found.inertia,
        "SILHOUETTE": found.silhouette,
        "PSEUDO_F": found.pseudo_f,
    }
    if not best:
        return Findings({"SUGGESTED_CLUSTERS": None}, [], columns=columns)

    left = 100 * found.inertia / (found.inertia[0] or 1)
    inertia = with_unit(tr("Inertia"), space.unit and f"{space.unit}\N{SUPERSCRIPT TWO}")
    table = Table(
        (tr("Clusters"), inertia, tr("Share left"), tr("Silhouette"), tr("Pseudo-F")),
        [
            (number(clusters), number(squares, 5), f"{share:.1f}%", number(silhouette, 3), number(index))
            for clusters, squares, silhouette, index, share in zip(*columns.values(), left)
        ],
        chosen=best - 1,
        of_numbers=True,
    )
    weak = tr("The silhouette is under 0.5, so these groups are not well apart; other numbers may serve as well.")
    late = tr("The suggestion is near the end of the numbers tried: raise MAX_CLUSTERS to be sure.")
    sampled = tr("The silhouettes come from a sample of {count} points, and are good to about 0.01.")
    notes = [
        weak if found.silhouette[best - 1] < _WEAK_SILHOUETTE else "",
        late if best >= values["MAX_CLUSTERS"] - 1 else "",
        sampled.format(count=number(found.sample_size)) if found.sample_size else "",
    ]
    verdict = tr("Suggested number of clusters: {count}.").format(count=best)
    elbow_note = tr(
        "Inertia is the sum of the squared distances to the centres. The elbow is where each further cluster stops "
        "taking a large share off it."
    )
    silhouette_note = tr("How much nearer points are to their own cluster than to the next. Higher is better.")
    index_note = tr("The spread between clusters against the spread within them. Look for a peak.")

    def markup() -> list[str]:
        return [
            figures({tr("Suggested number of clusters"): number(best), tr("Points"): number(len(points))}),
            paragraphs(*notes),
            chart_by_count(tr("Elbow"), tr("Inertia (% of that of one cluster)"), left, best, elbow_note),
            chart_by_count(tr("Silhouette"), tr("Mean silhouette (-1 to 1)"), found.silhouette, best, silhouette_note),
            chart_by_count(tr("Pseudo-F"), tr("Pseudo-F"), found.pseudo_f, best, index_note),
            section(tr("What k-means finds"), table.markup()),
        ]

    return Findings({"SUGGESTED_CLUSTERS": best}, [*table.lines(), verdict, *notes], markup, columns)
