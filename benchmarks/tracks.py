"""The rows of `stops` and `thin`."""

from __future__ import annotations

import csv
import gzip
import os
from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np
from osgeo import gdal

from qgis_clustering import core
from qgis_clustering.core.centers.thinning import thin
from qgis_clustering.core.tracks.stops import stops

from . import stay_points
from .files import FOLDER, ORIGIN
from .jobs import Job, Timed, in_processing, on_arrays
from .journeys import RADIUS, SCENES, journey
from .real import REAL
from .row import MILLION, Row

_HOUR = 3600
_FIXES_IN_A_TRACK = 10_000


def _fixes(shape: str, n: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Points, seconds and tracks: those of the birds, or else simulated ones with a fix every 10 minutes."""
    if shape == "bird fixes":
        with gzip.open(Path(os.environ["BENCH_DATA"], "O_ASSEN-gps-2018.csv.gz"), "rt", encoding="utf-8") as stream:
            times, birds = zip(*((row["timestamp"], row["tag-local-identifier"]) for row in csv.DictReader(stream)))
        seconds = np.array(times[:n], "datetime64[ms]").astype(np.int64) / 1000
        return REAL[shape](n), seconds, np.array(birds[:n], int)
    tracks = np.arange(n) // _FIXES_IN_A_TRACK
    made = [journey(SCENES["All faults, every 10 minutes"], 400, seed) for seed in range(tracks[-1] + 1)]
    earliest = [np.sort(np.argsort(track.times)[:_FIXES_IN_A_TRACK]) for track in made]
    points = np.vstack([track.points[rows] for track, rows in zip(made, earliest)])[:n]
    times = np.concatenate([track.times[rows] for track, rows in zip(made, earliest)])[:n]
    return points + 3000 * np.column_stack(divmod(tracks, 10)), times + 1_577_836_800, tracks


def _our_stops(shape: str, n: int) -> Timed:
    points, times, tracks = _fixes(shape, n)

    def timed() -> Callable[[], str]:
        found = stops(points, times=times, tracks=tracks, radius=RADIUS, min_duration=_HOUR)
        return lambda: f"{len(found.starts)} stops"

    return timed


def _peer_stops(peer: Callable, distance: float, shape: str, n: int) -> Timed:
    frame = stay_points.as_frame(*_fixes(shape, n), degrees=peer is stay_points.trackintel)

    def timed() -> Callable[[], str]:
        found = peer(frame, distance, _HOUR, 4.5 * _HOUR)
        return lambda: f"{len(found)} stops"

    return timed


def track_file(shape: str, n: int) -> Path:
    path = FOLDER / f"fixes-{n}.gpkg"
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        (points, times, tracks), table = _fixes(shape, n), path.with_suffix(".csv")
        moments = np.datetime_as_string(times.astype("datetime64[s]"), timezone="UTC")
        with table.open("w", newline="") as stream:
            rows = zip(*(points + ORIGIN).T.tolist(), moments.tolist(), tracks.tolist())
            csv.writer(stream).writerows([("x", "y", "time", "track"), *rows])
        options = ["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "KEEP_GEOM_COLUMNS=NO", "AUTODETECT_TYPE=YES"]
        unfinished = path.with_name("unfinished.gpkg")
        gdal.VectorTranslate(
            str(unfinished), gdal.OpenEx(str(table), open_options=options), options="-a_srs EPSG:32638"
        )
        unfinished.rename(path)
        table.unlink()
    return path


def _stops_run(*outputs: str) -> Job:
    return in_processing("clustering:stops", source=track_file, outputs=outputs, describe=None, MIN_DURATION=1)


_DBSCAN_RUN = in_processing("clustering:dbscan", EPS=50, MIN_SIZE=6)
_DBSCAN_CORE = on_arrays(partial(core.dbscan, eps=50, min_size=6))
_THIN_CORE = on_arrays(partial(thin, spacing=8), lambda _, found: f"{len(found.scales)} scales")
_TOWNS = ("towns", MILLION)
_PEERS = (
    ("trackintel", stay_points.trackintel, RADIUS, 20),
    ("MovingPandas", stay_points.movingpandas, 2 * RADIUS, None),
)

ROWS = [
    *(
        Row("stops core", 14_893, _our_stops, name, partial(_peer_stops, peer, distance), target, "bird fixes")
        for name, peer, distance, target in (_PEERS if REAL else ())
    ),
    Row("stops core", MILLION, _our_stops, "our DBSCAN core", _DBSCAN_CORE, None, "fixes", _TOWNS),
    Row("stops", MILLION, _stops_run("OUTPUT"), "our DBSCAN run", _DBSCAN_RUN, 1 / 2, "fixes", _TOWNS),
    Row(
        "stops, with stops, sites and report",
        MILLION,
        _stops_run("OUTPUT", "CENTERS", "SITES", "REPORT"),
        shape="fixes",
    ),
    Row("thin core", MILLION, _THIN_CORE, "our DBSCAN core", _DBSCAN_CORE),
    Row("thin", MILLION, in_processing("clustering:thin", describe=None), "our DBSCAN run", _DBSCAN_RUN, 1 / 3),
]
