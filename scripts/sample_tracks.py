"""Writes the made-up sample of tagged storks, which is as untidy as a real export."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from benchmarks.journeys import Scene, journey

from .samples import FOLDER, degrees

PATH = FOLDER / "storks.csv"
# The seconds between the fixes of each bird, and its number of stops.
BIRDS = {"Ada": (600, 14), "Bruno": (1800, 16), "Cleo": (1200, 12)}


def rows() -> list[str]:
    """Three birds share eight places. They have wild fixes, gaps, repeated times, slow walks and failed fixes."""
    random, lines = np.random.RandomState(3), []
    for seed, (bird, (interval, stops)) in enumerate(BIRDS.items()):
        scene = Scene(interval, 5400, noise=12, wild=0.02, gaps=0.06, repeated=0.02, slow=0.08, roaming=30, map_seed=3)
        track = journey(scene, stops, seed)
        times = np.datetime64("2024-05-01T06:00:00") + track.times.astype("timedelta64[s]")
        for time, (lon, lat) in zip(times, degrees(track.points)):
            place = f"{lon:.6f},{lat:.6f}" if random.uniform() > 0.01 else ","
            lines.append(f"{str(time).replace('T', ' ')},{place},{bird}")
    lines.sort(key=lambda line: line[:13])  # the tags report once an hour, in any order
    return ["timestamp,location-long,location-lat,individual-local-identifier", *lines]


def write(path: Path = PATH) -> None:
    path.write_text("\n".join(rows()) + "\n")


if __name__ == "__main__":
    write()
