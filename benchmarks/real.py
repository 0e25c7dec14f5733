"""Public point sets in metres, from the folder that BENCH_DATA names. Without it there are none."""

from __future__ import annotations

import csv
import gzip
import os
from functools import partial
from pathlib import Path

import numpy as np
from pyproj import Transformer

from .shapes import SHAPES

# The file, its columns of longitude and latitude, and the CRS to measure in.
_FILES = {
    "robberies": ("san_francisco_robbery.csv", "longitude", "latitude", 32610),
    "bird fixes": ("O_ASSEN-gps-2018.csv.gz", "location-long", "location-lat", 32632),
    "incidents": ("northumbria_asb.tab", "longitude", "latitude", 32630),
    "postcodes": ("zipcodes.csv", "longitude", "latitude", 5070),
}


def _points(name: str, lon: str, lat: str, epsg: int, n: int) -> np.ndarray:
    path = Path(os.environ["BENCH_DATA"], name)
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as stream:
        rows = csv.DictReader(stream, delimiter="\t" if path.suffix == ".tab" else ",")
        degrees = np.array([(row[lon], row[lat]) for row in rows if row[lon]], float)[:n]
    points = np.column_stack(Transformer.from_crs(4326, epsg, always_xy=True).transform(*degrees.T))
    return points - np.median(points, axis=0)


REAL = {name: partial(_points, *file) for name, file in _FILES.items() if "BENCH_DATA" in os.environ}
POINT_SETS = {**SHAPES, **REAL}
