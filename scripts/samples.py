"""Writes the made-up samples."""

from __future__ import annotations

from pathlib import Path

import numpy as np

FOLDER = Path("samples")


def degrees(metres: np.ndarray) -> np.ndarray:
    return metres / (83_100, 111_070) + (44.80, 41.72)


def incidents() -> list[str]:
    """Five hot spots, a street and a ring road, on a thin background."""
    random = np.random.RandomState(1)
    spots = [
        (-3200, 1700, 170, 260),
        (2900, 1900, 230, 380),
        (-400, 200, 120, 170),
        (3600, -1900, 140, 160),
        (-3900, -400, 90, 70),
    ]
    parts = [random.normal((x, y), sigma, (count, 2)) for x, y, sigma, count in spots]
    along, angle = random.uniform(size=(260, 1)), random.uniform(0, 2 * np.pi, 520)
    parts.append((-4200, -2400) + along * (4000, 500) + random.normal(0, 35, (260, 2)))
    parts.append((-400, 200) + 1250 * np.column_stack((np.cos(angle), np.sin(angle))) + random.normal(0, 45, (520, 2)))
    parts.append(random.uniform((-4800, -3000), (4800, 3000), (450, 2)))
    places = degrees(random.permutation(np.vstack(parts)))
    return ["incident,lon,lat", *(f"{number},{lon:.6f},{lat:.6f}" for number, (lon, lat) in enumerate(places, start=1))]


def tracks() -> list[str]:
    """Two birds, with a fix every 15 minutes. Each makes six stops, three of them at one pond."""
    random = np.random.RandomState(2)
    rows = ["bird,time,lon,lat"]
    for bird in ("A", "B"):
        stops = random.uniform(-4000, 4000, (6, 2))
        stops[::2] = (0, 0)
        legs = []
        for here, there in zip(stops, np.roll(stops, -1, axis=0)):
            legs += [np.tile(here, (random.randint(10, 30), 1)), np.linspace(here, there, 8)[1:-1]]
        path = np.vstack(legs)
        for step, (lon, lat) in enumerate(degrees(path + random.normal(0, 8, path.shape))):
            rows.append(
                f"{bird},{np.datetime64('2024-05-01T06:00') + np.timedelta64(15 * step, 'm')}:00Z,{lon:.6f},{lat:.6f}"
            )
    return rows


if __name__ == "__main__":
    for sample in (incidents, tracks):
        (FOLDER / f"{sample.__name__}.csv").write_text("\n".join(sample()) + "\n")
