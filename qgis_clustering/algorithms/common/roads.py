"""A job's network, with the points on it. It loads NumPy, so tools reach it through `networks.roads_of`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from qgis.core import QgsProcessingException

from ...contract.job import Job
from ...contract.result import Result
from ...core.base.progress import Progress, part, standing_at
from ...core.base.vectors import lengths
from ...core.judging.network_settings import suggest_dbscan_along
from ...core.spaces.network.network import LEEWAY, TOLERANCE, Network, NetworkPoints, network
from ...i18n import tr
from ...layers.ground.earth import transformed
from ...layers.read.lines import all_lines
from ...layers.read.networks import as_directions, as_speeds
from .density import eps_and_min_size
from .networks import unit_of

MAX_SNAP = 1000.0
# The groups of a run share its network, and the size of a metre on it. An entry goes when the run's source does.
_built: WeakKeyDictionary[Any, tuple[Network, float]] = WeakKeyDictionary()


class Roads:
    def __init__(self, job: Job, both_ways: bool) -> None:
        self._job, self.progress = job, part(job.progress, 0.3, 1)
        self.notes: list[str] = []
        self.warnings: list[str] = []
        source = job.layers["NETWORK"].source
        if source not in _built:
            _built[source] = self._build(both_ways, part(job.progress, 0, 0.25))
        self._network, self._metre = _built[source]
        self._max_snap = MAX_SNAP if job["MAX_SNAP"] is None else job["MAX_SNAP"]
        self.points = self._snap(job.points, part(job.progress, 0.25, 0.3))
        if self._are_far(self.points):
            whole = job.input.contents.locations  # one group may well be
            if job.groups is None or self._are_far(self._snap(job.frame.place(whole.xy[whole.located]))):
                raise self._too_far("INPUT")

    def place(self, name: str) -> NetworkPoints:
        """The points of a further layer."""
        points = self._snap(self._job.layers[name].points)
        if not points.is_snapped.any():
            raise self._too_far(name)
        if count := np.count_nonzero(~points.is_snapped):
            message = tr(
                "Rows of {name} that are over {distance} from the network (MAX_SNAP), and so serve no point: {count}."
            )
            self.warnings.append(message.format(name=name, distance=self._max_snap_in_words, count=count))
        return points

    def eps_and_min_size(self, job: Job, *, knee_only: bool) -> tuple[float, int, list[str]]:
        """As on the plane, with EPS along the network."""
        if job["EPS"] is not None or not self.points.is_snapped.any():
            return eps_and_min_size(job, knee_only=knee_only)
        chosen = suggest_dbscan_along(
            self.points, job.weights, min_size=job["MIN_SIZE"], knee_only=knee_only, progress=job.progress
        )
        note = tr("EPS was empty, so {eps} along the network is used, with a minimum of {count} points.")
        return chosen.eps, chosen.min_size, [note.format(eps=f"{chosen.eps:.6g} {unit_of(job)}", count=chosen.min_size)]

    def completed(self, result: Result, is_cut_off: np.ndarray | None = None) -> Result:
        """With the distances to the network, and the count of the points that are off it or that no centre reaches."""
        is_snapped, warnings = self.points.is_snapped, list(self.warnings)
        far = np.count_nonzero(~is_snapped)
        cut_off = 0 if is_cut_off is None else np.count_nonzero(is_cut_off & is_snapped)
        if far:
            message = tr("Points that are over {distance} from the network (MAX_SNAP), and are left out: {count}.")
            warnings.append(message.format(distance=self._max_snap_in_words, count=far))
        if cut_off:
            message = tr("Points to which the network has no way from a centre, and which are left out: {count}.")
            warnings.append(message.format(count=cut_off))
        return replace(
            result,
            columns={**result.columns, "SNAP_DISTANCE": self.points.snap_distances},
            totals={**result.totals, "NUM_UNREACHED": int(far + cut_off)},
            notes=[*self.notes, *result.notes],
            warnings=[*warnings, *result.warnings],
        )

    def _snap(self, points: np.ndarray, progress: Progress | None = None) -> NetworkPoints:
        progress = progress or standing_at(self._job.progress, 0.3)
        return self._network.snap(points, max_snap=self._max_snap, leeway=LEEWAY * self._metre, progress=progress)

    def _are_far(self, points: NetworkPoints) -> bool:
        """One who sets MAX_SNAP may mean to leave most points out."""
        return bool(points.is_snapped.mean() < 0.5) if self._job["MAX_SNAP"] is None else not points.is_snapped.any()

    def _too_far(self, name: str) -> QgsProcessingException:
        message = tr(
            "Most or all of {name} is over {distance} from the network. Check that both layers have the right CRS and "
            "cover the same area, or raise MAX_SNAP."
        )
        return QgsProcessingException(message.format(name=name, distance=self._max_snap_in_words))

    @property
    def _max_snap_in_words(self) -> str:
        return f"{self._max_snap:.6g} {self._job.frame.unit}"

    def _build(self, both_ways: bool, progress: Progress) -> tuple[Network, float]:
        job, layer = self._job, self._job.layers["NETWORK"]
        shapes = layer.contents.locations.lines
        xy, sizes, rows = all_lines(
            [shapes[row] for row in layer.rows.tolist()] if shapes else [], part(progress, 0, 0.3)
        )
        xy = transformed(xy, layer.transform) if layer.transform and len(xy) else xy
        if not np.isfinite(xy).all():
            raise QgsProcessingException(tr("A line of NETWORK has no place in the input's CRS. Check both CRSs."))
        vertices = job.frame.place(xy)
        # The layer's own units may be degrees or miles. A usual segment is then taken for about a block.
        steps = lengths(np.diff(vertices, axis=0))
        metre = 1.0 if job.frame.ground.is_metric or not steps.any() else min(1, np.median(steps[steps > 0]) / 100)
        built = network(
            vertices,
            sizes,
            speeds=self._speeds(rows),
            directions=self._directions(rows, both_ways),
            tolerance=TOLERANCE * metre if job["JOIN_TOLERANCE"] is None else job["JOIN_TOLERANCE"],
            join_crossings=job["JOIN_CROSSINGS"],
            progress=part(progress, 0.3, 0.8),
        )
        if not job["JOIN_CROSSINGS"] and (bridges := built.doubtful_bridges(part(progress, 0.8, 1))):
            message = tr(
                "The lines of the network are not split where they meet: in {count} places they cross without a shared "
                "vertex. Those would count as bridges, and the distances would mislead. Set JOIN_CROSSINGS, or give "
                "the lines a shared vertex at each real junction."
            )
            raise QgsProcessingException(message.format(count=bridges))
        message = tr(
            "Distances run along the network. Its pieces: {count}, with {share:.1%} of its length in the largest."
        )
        self.notes.insert(0, message.format(count=built.pieces.max() + 1, share=built.main_share))
        if built.main_share < 0.75:
            self.warnings.append(
                tr("No way leads from one piece of the network to another. To close small gaps, raise JOIN_TOLERANCE.")
            )
        return built, metre

    def _speeds(self, rows: np.ndarray) -> np.ndarray | None:
        field, default = self._job["SPEED_FIELD"], self._job["DEFAULT_SPEED"]
        if not field and default is None:
            return None
        if not self._job.frame.ground.is_metric:
            raise QgsProcessingException(tr("Speeds need metres, so give the input a CRS and leave DISTANCE at auto."))
        self.notes.append(tr("Distances are minutes of travel."))
        if not field:
            return np.full(len(rows), default)
        speeds = as_speeds(self._job.layers["NETWORK"].cells(field))
        is_missing = np.isnan(speeds)
        if default is None and is_missing.all():
            message = tr("The field {name} holds no speed. Choose another SPEED_FIELD, or set DEFAULT_SPEED.")
            raise QgsProcessingException(message.format(name=field))
        if is_missing.any():
            speeds[is_missing] = speed = default or np.median(speeds[~is_missing])
            message = tr("Lines without a speed, which get {speed:.6g} km/h (DEFAULT_SPEED): {count}.")
            (self.notes if default else self.warnings).append(message.format(speed=speed, count=is_missing.sum()))
        return speeds[rows]

    def _directions(self, rows: np.ndarray, both_ways: bool) -> np.ndarray | None:
        if not (field := self._job["DIRECTION_FIELD"]):
            return None
        if both_ways:
            self.warnings.append(tr("This method measures both ways along every line, so DIRECTION_FIELD is ignored."))
            return None
        directions, unknown = as_directions(self._job.layers["NETWORK"].cells(field))
        if unknown:
            message = tr("These values of {name} are no directions, and count as open both ways: {values}.")
            self.warnings.append(message.format(name=field, values=", ".join(unknown[:5])))
        self.notes.append(tr("One-way lines: {count}.").format(count=np.count_nonzero(directions)))
        return directions[rows]
