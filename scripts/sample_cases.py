"""Writes the made-up samples for the tests of significance: one county's districts, and its cases of fever."""

from __future__ import annotations

import json

import numpy as np
from scipy.spatial import Voronoi, cKDTree

from .samples import FOLDER, degrees

HALF = np.array((9000, 6000))
TOWNS = np.array([(-4500, 2000), (3500, -1500), (5500, 3500)])
FACTORY, WELL = (-1500, -3200), (-4300, 1500)


def _homes(random: np.random.RandomState, count: int) -> np.ndarray:
    """Three towns, and farms between them."""
    homes = TOWNS[random.randint(3, size=3 * count)] + random.normal(0, 1300, (3 * count, 2))
    homes[::2] = random.uniform(-HALF, HALF, homes[::2].shape)
    return homes[(np.abs(homes) < HALF).all(axis=1)][:count]


def districts() -> str:
    """Asthma is twice as common near a factory, and rents are high in the north-east. One rent is missing."""
    random = np.random.RandomState(3)
    seats = _homes(random, 160)
    mirrored = [seats * flip + (1 - np.array(flip)) * HALF * side for flip in ((-1, 1), (1, -1)) for side in (-1, 1)]
    cells, features = Voronoi(np.vstack((seats, *mirrored))), []
    for number, seat in enumerate(seats):
        corners = cells.vertices[cells.regions[cells.point_region[number]]]
        corners = corners[np.argsort(np.arctan2(*(corners - seat).T[::-1]))]
        people = int(random.lognormal(7.6, 0.7))
        rent = random.lognormal(6.3, 0.15) * (1 + 0.7 * np.exp(-np.sum((seat - TOWNS[2]) ** 2) / 2500**2))
        rent *= 1 - 0.35 * np.exp(-np.sum((seat - FACTORY) ** 2) / 3500**2)
        row = {
            "district": f"D{number + 1:03}",
            "population": people,
            "cases": int(random.poisson(people * 0.003 * (1 + (np.hypot(*(seat - FACTORY)) < 2500)))),
            "rent": None if number == 17 else round(rent),
        }
        ring = degrees(np.vstack((corners, corners[:1]))).round(5).tolist()
        features.append({"type": "Feature", "properties": row, "geometry": {"type": "Polygon", "coordinates": [ring]}})
    lines = ",\n".join(json.dumps(feature, separators=(",", ":")) for feature in features)
    return f'{{"type":"FeatureCollection","features":[\n{lines}\n]}}\n'


def fevers() -> str:
    """Cases at 150 addresses over 60 days, with more in the later weeks, and a five-day outbreak around a well."""
    random = np.random.RandomState(4)
    addresses = _homes(random, 150)
    near_well = cKDTree(addresses).query(WELL, 6)[1]
    homes = np.append(random.randint(150, size=400), random.choice(near_well, 14))
    days = np.append((60 * random.power(1.4, 400)).astype(int), random.randint(40, 45, 14))
    rows = ["date,lon,lat"]
    for row in np.argsort(days, kind="stable"):
        lon, lat = degrees(addresses[homes[row]])
        place = "," if row % 150 == 7 else f"{lon:.5f},{lat:.5f}"
        rows.append(f"{np.datetime64('2024-06-01') + days[row]},{place}")
    return "\n".join(rows) + "\n"


def write() -> None:
    (FOLDER / "asthma.geojson").write_text(districts())
    (FOLDER / "fevers.csv").write_text(fevers())


if __name__ == "__main__":
    write()
