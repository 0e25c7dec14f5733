"""Writes the made-up town with a river: its streets, crashes, customers and depots."""

from __future__ import annotations

import json

import numpy as np

from .samples import FOLDER, degrees

BLOCK, COLUMNS, ROWS = 150, 17, 5
BRIDGES = (1, 11)


def corners() -> np.ndarray:
    """(bank, row, column, 2). Row 0 is the quay, and the quays are 70 m apart."""
    side, row, column = np.meshgrid((-1, 1), np.arange(ROWS), np.arange(COLUMNS), indexing="ij")
    x = column * BLOCK
    grid = np.stack((x, 160 * np.sin(x / 480) + side * (35 + row * BLOCK)), axis=-1)
    return grid + np.random.RandomState(3).normal(0, 12, grid.shape) * (row > 0)[..., None]


def streets() -> list[dict]:
    """As in OpenStreetMap: long ways that join in the middle, speeds that are often missing, and a stray path."""
    random, ways = np.random.RandomState(4), []
    for bank, name in zip(corners(), ("South", "North")):
        ways.append((f"{name} Quay", "50", None, bank[0]))
        ways += [
            (f"{name} Street {row}", (None, "30")[row % 2], {2: "yes", 3: "-1"}.get(row), bank[row])
            for row in range(1, ROWS)
        ]
        for column in range(COLUMNS):
            rows = ROWS if column % 4 == 0 else random.randint(2, ROWS + 1)
            ways.append((f"{name} Lane {column + 1}", None, None, bank[:rows, column]))
    ways += [(f"Bridge {number}", "50", None, corners()[:, 0, column]) for number, column in enumerate(BRIDGES, 1)]
    ways.append((None, None, None, corners()[1, 1, 5] + np.array([(30, 25), (75, 40), (110, 30)])))
    return [
        {
            "type": "Feature",
            "properties": {"name": name, "maxspeed": speed, "oneway": one_way},
            "geometry": {"type": "LineString", "coordinates": degrees(line).round(6).tolist()},
        }
        for name, speed, one_way, line in ways
    ]


def crashes() -> np.ndarray:
    """Bad stretches on both quays, which face each other, a bad junction, and crashes anywhere."""
    random, grid = np.random.RandomState(5), corners()

    def on(bank: np.ndarray, row: np.ndarray, along: np.ndarray) -> np.ndarray:
        column, share = along.astype(int), along[:, None] % 1
        return grid[bank, row, column] * (1 - share) + grid[bank, row, column + 1] * share

    parts = [
        on(0, 0, random.uniform(5, 7.5, 26)),
        on(1, 0, random.uniform(5.5, 7, 22)),
        np.tile(grid[1, 2, 12], (11, 1)),
    ]
    parts.append(on(random.randint(2, size=70), random.randint(ROWS, size=70), random.uniform(0, COLUMNS - 1, 70)))
    return random.permutation(np.vstack(parts) + random.normal(0, 4, (129, 2)))


def customers() -> np.ndarray:
    """More on the north bank, and one with a wrong address."""
    random, grid = np.random.RandomState(6), corners()
    near = grid[
        (random.rand(239) < 0.6).astype(int), random.randint(1, ROWS, size=239), random.randint(COLUMNS, size=239)
    ]
    return np.vstack((near + random.uniform(-70, 70, (239, 2)), [(5200, 3100)]))


def write() -> None:
    lines = ",\n".join(json.dumps(street, separators=(",", ":")) for street in streets())
    (FOLDER / "town_streets.geojson").write_text(f'{{"type":"FeatureCollection","features":[\n{lines}\n]}}\n')
    depots = corners()[(0, 1, 1), (1, 3, 1), (6, 2, 15)]
    for name, points, keys in (
        ("crashes", crashes(), range(1, 130)),
        ("customers", customers(), range(1, 241)),
        ("depots", depots, ("Harbour", "Hill", "Market")),
    ):
        rows = [f"{key},{lon:.6f},{lat:.6f}" for key, (lon, lat) in zip(keys, degrees(points))]
        header = "name,lon,lat" if name == "depots" else "id,lon,lat"
        (FOLDER / f"town_{name}.csv").write_text("\n".join([header, *rows]) + "\n")


if __name__ == "__main__":
    write()
