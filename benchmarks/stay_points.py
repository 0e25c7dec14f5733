"""How well we, trackintel and MovingPandas find the known stops of simulated tracks, as Markdown.

Run `python -m benchmarks.stay_points`. A score is the F-score of the stops: 1 when each true stop is found and
nothing else. Each peer is told where the gaps are, and gets the better score of two distances, the radius and twice it.
"""

from __future__ import annotations

import warnings
from functools import partial
from typing import Any, Callable

import numpy as np

from qgis_clustering.core.tracks.stops import stops

from .journeys import RADIUS, SCENES, Scene, Track, journey, matches

# Lower seeds are for development and tests.
SEEDS = range(1000, 1004)
STOPS = 25
# At a fix a second, MovingPandas needs several seconds for each stop.
STOPS_AT_A_FIX_A_SECOND = 3
_METRES_PER_DEGREE = 111_195


def as_frame(points: np.ndarray, times: np.ndarray, tracks: np.ndarray | int, *, degrees: bool) -> Any:
    """The fixes as the peers take them. Degrees lie at the equator, where they are square."""
    import geopandas
    import pandas

    x, y = (points / _METRES_PER_DEGREE if degrees else points).T
    columns = {"tracked_at": pandas.to_datetime(times, unit="s", utc=degrees), "user_id": tracks}
    return geopandas.GeoDataFrame(columns, geometry=geopandas.points_from_xy(x, y), crs=4326 if degrees else 32631)


def trackintel(frame: Any, distance: float, min_duration: float, max_gap: float) -> np.ndarray:
    from trackintel import Positionfixes

    found = Positionfixes(frame).generate_staypoints(
        dist_threshold=distance, time_threshold=min_duration / 60, gap_threshold=max_gap / 60, include_last=True
    )[1]
    return _seconds(zip(found["started_at"], found["finished_at"]))


def movingpandas(frame: Any, distance: float, min_duration: float, max_gap: float) -> np.ndarray:
    from datetime import timedelta

    from movingpandas import ObservationGapSplitter, TrajectoryCollection, TrajectoryStopDetector

    tracks = TrajectoryCollection(frame, "user_id", t="tracked_at")
    pieces = ObservationGapSplitter(tracks).split(gap=timedelta(seconds=max_gap))
    found = TrajectoryStopDetector(pieces).get_stop_time_ranges(distance, timedelta(seconds=min_duration))
    return _seconds((stop.t_0, stop.t_n) for stop in found)


def _seconds(spans: Any) -> np.ndarray:
    return np.array([(start.timestamp(), end.timestamp()) for start, end in spans]).reshape(-1, 2)


def _ours(track: Track, scene: Scene) -> np.ndarray:
    found = stops(track.points, times=track.times, radius=RADIUS, min_duration=scene.min_duration)
    return np.column_stack((found.starts, found.ends))


def _peer(peer: Callable, distance: float, track: Track, scene: Scene) -> np.ndarray:
    order = np.argsort(track.times, kind="stable")
    frame = as_frame(track.points[order], track.times[order], 0, degrees=peer is trackintel)
    return peer(frame, distance, scene.min_duration, max(4.5 * scene.interval, scene.min_duration))


def f_score(method: Callable[[Track, Scene], np.ndarray], scene: Scene) -> float:
    right = total = 0
    for seed in SEEDS:
        track = journey(scene, STOPS if scene.interval > 1 else STOPS_AT_A_FIX_A_SECOND, seed)
        found = method(track, scene)
        right, total = right + matches(track.stops, found), total + len(track.stops) + len(found)
    return 2 * right / total


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print("| Tracks | Ours | trackintel | MovingPandas |\n|---|--:|--:|--:|")
    for name, setting in SCENES.items():
        scores = [f_score(_ours, setting)]
        for other in (trackintel, movingpandas):
            scores.append(max(f_score(partial(_peer, other, far), setting) for far in (RADIUS, 2 * RADIUS)))
        print(f"| {name} | " + " | ".join(f"{score:.2f}" for score in scores) + " |", flush=True)
