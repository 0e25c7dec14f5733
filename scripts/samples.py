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


TREES = "Alder Ash Beech Birch Cedar Cherry Elm Fir Hazel Holly Larch Lime Maple Oak Pine Plum Poplar Rowan Willow Yew"


def thefts() -> list[str]:
    """A year in a town with a river: five hot spots, and most events elsewhere. One spot rises, and one falls."""
    random = np.random.RandomState(3)
    addresses = random.uniform((-4500, -2300), (4500, 2300), (4200, 2))
    x, y = addresses.T
    in_town = random.uniform(size=len(x)) < 1.1 - 0.7 * np.hypot(x / 4500, y / 2600) ** 2
    addresses = addresses[in_town & (np.abs(y + 900 - 500 * np.sin(x / 1100)) > 130)]
    background = addresses.repeat(random.geometric(0.75, len(addresses)), axis=0)
    along = random.uniform(300, 3100, 260)
    quay = np.column_stack((along, 500 * np.sin(along / 1100) - 720)) + random.normal(0, 20, (260, 2))
    spots = [  # with the share of their events in the second half of the year
        ("Market Square", random.normal((-1100, 400), 150, (380, 2)), 0.5),
        ("River Walk", quay, 0.5),
        ("Station Road", random.normal((1900, 1300), (130, 60), (150, 2)), 0.8),
        ("College Lane", random.normal((-3000, 900), 90, (110, 2)), 0.2),
        ("Retail Park", random.normal((600, -1700), 40, (12, 2)).repeat(random.geometric(0.15, 12), axis=0), 0.5),
    ]
    points = np.vstack([background, *(own for _, own, _ in spots)])
    trees, kinds = TREES.split(), ("Street", "Road", "Avenue", "Lane", "Close")
    streets = [f"{trees[int(east // 450) % 20]} {kinds[int(north // 950) % 5]}" for east, north in points]
    names = np.array([""] * len(background) + [name for name, own, _ in spots for _ in own])
    streets = np.where((names != "") & (random.uniform(size=len(points)) < 0.7), names, streets)
    streets[random.uniform(size=len(points)) < 0.03] = ""
    later = np.concatenate([np.full(len(background), 0.5), *(np.full(len(own), share) for _, own, share in spots)])
    halves = (random.uniform(size=len(points)) < later) + random.uniform(size=len(points))
    times = np.datetime64("2024-01-01T00:00") + (halves * 183 * 24 * 60).astype("timedelta64[m]")
    places = [f"{lon:.5f},{lat:.5f}" for lon, lat in degrees(points)]
    for row, place in zip(random.choice(len(places), 11, replace=False), [","] * 6 + ["0,0"] * 5):
        places[row] = place
    rows = (
        f"{times[row]}".replace("T", " ") + f",{streets[row]},{places[row]}" for row in np.argsort(times, kind="stable")
    )
    return ["time,street,lon,lat", *rows]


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
    for sample in (incidents, thefts, tracks):
        (FOLDER / f"{sample.__name__}.csv").write_text("\n".join(sample()) + "\n")
