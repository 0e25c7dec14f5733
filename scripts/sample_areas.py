"""Writes the made-up sample of census areas, which is as untidy as a real boundary file."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np

from .samples import FOLDER, degrees

PATH = FOLDER / "areas.geojson"
COLUMNS, ROWS, STEP = 24, 16, 420
# The column and row of each town, its people per area beyond the countryside's, its income and its age.
TOWNS = {
    "Harbour": (5, 4, 1500, 24_000, 33),
    "Old Town": (12, 9, 2600, 41_000, 38),
    "Hillside": (19, 12, 500, 56_000, 51),
    "Mill End": (19, 3, 900, 29_000, 44),
    "Northfield": (6, 13, 300, 35_000, 56),
}
LAKE, ISLANDS = {(14, 5), (15, 5), (15, 6)}, {(0, 1), (0, 2), (1, 0)}
CROSSED, UNKNOWN_INCOME = (20, 8), (10, 14)


def features() -> list[dict]:
    """A coast with islands, a lake, a ring that crosses itself, an area without people, and a missing income."""
    random, found = np.random.RandomState(4), []
    corners = np.stack(np.mgrid[: COLUMNS + 1, : ROWS + 1], axis=-1) + random.uniform(
        -0.3, 0.3, (COLUMNS + 1, ROWS + 1, 2)
    )
    places, traits = np.hsplit(np.array(list(TOWNS.values()), float), [2])
    for x, y in np.ndindex(COLUMNS, ROWS):
        is_land = np.hypot((x - 13) / 11, (y - 8) / 8.6) < 1 and (x, y) not in LAKE
        if not is_land and (x, y) not in ISLANDS:
            continue
        ring = corners[[x, x + 1, x + 1, x, x], [y, y, y + 1, y + 1, y]]
        if (x, y) == CROSSED:
            ring = np.insert(ring, 2, ring[2] + [(0, 0.03), (0.03, 0)], axis=0)
        gaps = np.hypot(*(places - (x, y)).T)
        pull = np.exp(-gaps)
        income, age = pull @ traits[:, 1:] / pull.sum() + random.normal(0, (4000, 3))
        people = (200 + np.exp(-(gaps**2) / 8) @ traits[:, 0]) * random.lognormal(0, 0.4)
        properties = {
            "town": list(TOWNS)[gaps.argmin()],
            "people": 0 if (x, y) == min(ISLANDS) else round(people),
            "income": None if (x, y) == UNKNOWN_INCOME else int(round(income, -2)),
            "age": round(age, 1),
        }
        shape = {"type": "Polygon", "coordinates": [degrees((ring - (12, 8)) * STEP).round(5).tolist()]}
        found.append({"type": "Feature", "properties": properties, "geometry": shape})
    return found


def write(path: Path = PATH) -> None:
    lines = ",\n".join(json.dumps(feature, separators=(",", ":")) for feature in features())
    path.write_text(f'{{"type":"FeatureCollection","features":[\n{lines}\n]}}\n')


if __name__ == "__main__":
    write()
