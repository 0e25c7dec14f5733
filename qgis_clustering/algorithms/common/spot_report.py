"""What a local statistic found, as fields, sentences and a report. It is imported only in a run."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...contract.job import Job
from ...core.significance.hexagons import Hexagons
from ...core.significance.local_stats import LocalStatistics
from ...i18n import tr
from ...layers.write.spot_styles import SPOT_COLORS, spot_names
from ...layers.write.styles import GREY
from ...pipeline.runner import Run
from ...reports.maps import cluster_map
from ...reports.page import Table, figures, number, paragraphs, quantity, section
from ...reports.plot import Legend

_MOST_ROWS, _MOST_MAPS = 50, 12


@dataclass(frozen=True, eq=False)
class Tested:
    """The rows of one job, or the hexagons that they were counted in."""

    job: Job
    found: LocalStatistics
    points: np.ndarray
    values: np.ndarray
    grid: Hexagons | None

    def columns(self) -> dict[str, np.ndarray]:
        found, own = self.found, {}
        if self.grid is not None:
            own["COUNT"] = self.grid.counts.astype(np.int64 if self.job.weights is None else float)
            own["COVERED"] = self.grid.ground
        if self.job["STATISTIC"] == "moran":
            own["LOCAL_I"] = found.local_i
        spots = np.array([*found.kinds, None], dtype=object)[found.spots]
        return own | {"Z_SCORE": found.z_scores, "P_VALUE": found.p_values, "Q_VALUE": found.q_values, "SPOT": spots}

    def cluster_columns(self) -> dict[str, np.ndarray]:
        labels, sizes = self.found.labels, self.found.sizes
        spots, lowest = np.empty(len(sizes) + 1, dtype=object), np.ones(len(sizes) + 1)
        spots[labels] = self.columns()["SPOT"]
        np.minimum.at(lowest, labels, self.found.q_values)
        means = np.bincount(labels + 1, self.values)[1:] / sizes
        return {"SPOT": spots[:-1], "MEAN_VALUE": means, "Q_VALUE": lowest[:-1]}

    def sentences(self) -> list[str]:
        return [self._result(), self._comparison(), self._neighbors(), *self._details()]

    def warnings(self) -> list[str]:
        job, found, lines = self.job, self.found, []
        is_at_the_floor = found.p_values <= 2 / (job["PERMUTATIONS"] or np.inf)
        if job["CORRECTION"] == "none":
            line = tr("Without a correction, chance alone would make about {count} spots.")
            lines.append(line.format(count=number(round(job["SIGNIFICANCE"] * len(self.values)))))
        elif job["PERMUTATIONS"] and (found.spots[is_at_the_floor] < 0).any():
            lines.append(tr("So few permutations can hide a small spot. Leave PERMUTATIONS empty."))
        if self.grid is not None and (outside := np.count_nonzero(self.grid.of_points < 0)) and job["BOUNDARY"]:
            lines.append(
                tr("Points outside the BOUNDARY, which are left out: {count}.").format(count=number(int(outside)))
            )
        return lines

    def _result(self) -> str:
        found, names = self.found, spot_names()
        counts = np.bincount(found.spots + 1, minlength=len(found.kinds) + 1)[1:]
        if self.grid is None:
            line = tr("Of {count} rows, {spots} stand out more than chance explains.")
        else:
            line = tr("Of {count} hexagons, {spots} stand out more than chance explains.")
        kinds = [f"{names[kind]}: {number(count)}." for kind, count in zip(found.kinds, counts) if count]
        return " ".join([line.format(count=number(len(self.values)), spots=number(int(counts.sum()))), *kinds])

    def _comparison(self) -> str:
        if self.grid is None:
            line = tr("Each row's neighbourhood was compared with the values of '{field}' shuffled over the map.")
        else:
            line = tr("Each hexagon's neighbourhood was compared with the counts shuffled over the map.")
        return line.format(field=self.job["VALUE_FIELD"])

    def _neighbors(self) -> str:
        job, found = self.job, self.found
        if found.eps is not None:
            line = tr("Neighbours lie within {distance}. Their usual number is {count}.")
        elif found.neighborhood == "nearest":
            line = tr("Neighbours are the nearest ones. Their usual number is {count}.")
        else:
            line = tr("Neighbours touch each other. Their usual number is {count}.")
        distance = quantity(job.frame.to_distance(found.eps or 0), job.frame.unit)
        return line.format(distance=distance, count=number(round(np.median(found.neighbors))))

    def _details(self) -> list[str]:
        job, lines = self.job, []
        if self.grid is not None:
            if job["BOUNDARY"]:
                line = tr("The hexagons are {size} across, and cover the BOUNDARY.")
            else:
                line = tr("The hexagons are {size} across, and cover only the ground between the points.")
            lines.append(line.format(size=quantity(self.grid.cell_size, job.frame.unit)))
        if islands := self.found.islands:
            line = tr("Places without a neighbour, which were given the nearest: {count}.")
            lines.append(line.format(count=number(islands)))
        return lines


def findings(run: Run) -> list[str]:
    tests: list[Tested] = [part.result.record for part in run.parts]
    spots, names = np.concatenate([test.found.spots for test in tests]), spot_names()
    headline = {tr("Rows") if tests[0].grid is None else tr("Hexagons"): number(len(spots))}
    headline |= {names[kind]: number(int((spots == spot).sum())) for spot, kind in enumerate(tests[0].found.kinds)}
    headline[tr("Moran's I")] = number(run.result.numbers["MORANS_I"], 2)
    reading = tr("Moran's I is near 0 on a map with no pattern, and nears 1 as neighbours become alike.")
    firsts = np.cumsum([0, *(len(test.found.sizes) for test in tests)]).tolist()
    maps = [_map(run, part.name, part.result.record, first) for part, first in zip(run.parts[:_MOST_MAPS], firsts)]
    return [figures(headline), paragraphs(*run.result.notes, *run.result.warnings, reading), *maps, _table(run, tests)]


def _map(run: Run, group: str, test: Tested, first: int) -> str:
    spots, ground = run.result.cluster_columns["SPOT"], run.job.frame.ground
    legend = Legend(
        lambda label: GREY if label < 0 else SPOT_COLORS[spots[first + label]], lambda label: str(first + label + 1)
    )
    markup = cluster_map(test.points, test.found.labels, legend, ground.globe, ground.is_metric)
    return markup + paragraphs(group and f"{tr('Group')}: {group}")


def _table(run: Run, tests: list[Tested]) -> str:
    clusters, names = run.clusters, spot_names()
    if not len(clusters):
        return ""
    measures = {name: values[:_MOST_ROWS] for name, values in run.result.cluster_columns.items()}
    columns = {
        tr("Cluster"): list(map(clusters.title, range(len(measures["SPOT"])))),
        tr("Kind"): [names[spot] for spot in measures["SPOT"]],
        tr("Rows") if tests[0].grid is None else tr("Hexagons"): [number(n) for t in tests for n in t.found.sizes],
        tr("Mean"): [number(mean, 3) for mean in measures["MEAN_VALUE"]],
        tr("Mean of the map"): [number(test.values.mean(), 3) for test in tests for _ in test.found.sizes],
        tr("Lowest q-value"): ["< 0.0001" if q < 1e-4 else number(q, 2) for q in measures["Q_VALUE"]],
    }
    table = Table(list(columns), list(zip(*columns.values())), None, True, [SPOT_COLORS[s] for s in measures["SPOT"]])
    rest = tr("The first {shown} of {count} are shown.").format(shown=_MOST_ROWS, count=number(len(clusters)))
    return section(tr("Clusters"), table.markup(), rest if len(clusters) > _MOST_ROWS else "")
