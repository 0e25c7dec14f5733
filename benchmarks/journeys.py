"""Seeded tracks with known stops, as untidy as those of real tags and phones. Metres and seconds."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.signal import lfilter

RADIUS = 100


@dataclass(frozen=True)
class Scene:
    interval: float
    min_duration: float = 1200
    noise: float = 10
    """The GPS error on each axis. Half of its variance drifts over a minute or so."""
    wild: float = 0
    """The share of fixes that land 150 m to 3 km off."""
    gaps: float = 0
    """The share of stops after which the tag is off for a day, while the animal leaves and comes back."""
    repeated: float = 0
    """The share of fixes that have a twin at the same time."""
    slow: float = 0
    """The share of journeys made at 1.2 to 4 radii in `min_duration`."""
    roaming: float = 0
    """How far from its middle the animal goes during a stop."""
    bursts: bool = False
    """Whether the tag takes ten times as many fixes on the move."""
    map_seed: int | None = None
    """Tracks with the same one share their places."""


@dataclass(frozen=True)
class Track:
    points: np.ndarray
    times: np.ndarray
    stops: np.ndarray
    """A row for each true stop: its start and its end."""


_UNTIDY = {"noise": 15, "wild": 0.02, "gaps": 0.1, "repeated": 0.03, "slow": 0.2, "roaming": 30}
SCENES = {
    "Clean, every minute": Scene(60),
    "GPS error of 25 m": Scene(60, noise=25),
    "2% wild fixes": Scene(60, wild=0.02),
    "Gaps": Scene(60, gaps=0.3),
    "Repeated times": Scene(60, repeated=0.2),
    "Slow walks": Scene(60, slow=0.6),
    "Roaming 60 m": Scene(60, roaming=60),
    "Quicker fixes on the move": Scene(300, bursts=True),
    "All faults, every second": Scene(1, 300, **_UNTIDY),
    "All faults, every minute": Scene(60, **_UNTIDY),
    "All faults, every 10 minutes": Scene(600, 3600, **_UNTIDY),
    "All faults, every hour": Scene(3600, 3 * 3600, **_UNTIDY),
}


def journey(scene: Scene, stops: int, seed: int) -> Track:
    """Stops of 1.5 to 8 times `min_duration` at eight places, with pauses too short to count between them.

    The rows come shuffled.
    """
    random = np.random.RandomState(seed)
    corners, true_stops, silences = _itinerary(scene, stops, random)
    times = _fix_times(scene, corners[-1, 0], true_stops, random)
    for start, end in silences:
        times = times[(times <= start) | (times >= end)]
    points = np.column_stack([np.interp(times, corners[:, 0], corners[:, axis]) for axis in (1, 2)])
    memory = np.exp(-scene.interval / 60)
    drift = lfilter([np.sqrt(1 - memory**2)], [1, -memory], random.normal(size=points.shape), axis=0)
    points += scene.noise * np.sqrt(0.5) * (drift + random.normal(size=points.shape))
    wild = random.uniform(size=len(times)) < scene.wild
    points[wild] += _directions(random, wild.sum()) * 150 * 20 ** random.uniform(size=(wild.sum(), 1))
    twins = np.flatnonzero(random.uniform(size=len(times)) < scene.repeated)
    points = np.vstack((points, points[twins] + random.normal(0, 3, (len(twins), 2)) * (twins % 2)[:, None]))
    order = random.permutation(len(points))
    return Track(points[order], np.append(times, times[twins])[order], true_stops)


def _itinerary(scene: Scene, stops: int, random: np.random.RandomState) -> tuple[np.ndarray, np.ndarray, list]:
    """The time, x and y of each corner of the path; the true stops; and the times when the tag is off."""
    chance = random if scene.map_seed is None else np.random.RandomState(scene.map_seed)
    places = (np.mgrid[:4, :2].reshape(2, -1).T + chance.uniform(-0.3, 0.3, (8, 2))) * 10 * RADIUS
    corners, true_stops, silences = [], [], []
    now, place, stays_put = 0.0, 0, False
    for _ in range(stops):
        duration = scene.min_duration * 1.5 * (8 / 1.5) ** random.uniform()
        spots = places[place] + _directions(random, 8) * scene.roaming * np.sqrt(random.uniform(size=(8, 1)))
        corners += zip(np.linspace(now, now + duration, 8), *spots.T)
        true_stops.append((now, now + duration))
        now += duration
        stays_put = not stays_put and random.uniform() < scene.gaps
        if stays_put:
            silences.append((now, now + 86_400))
            now += 86_400
            continue
        here, place = places[place], (place + random.randint(1, 8)) % 8
        slow = random.uniform() < scene.slow
        speed = random.uniform(1.2, 4) * RADIUS / scene.min_duration if slow else random.uniform(1, 8)
        bend = (here + places[place]) / 2 + (places[place] - here)[::-1] * (1, -1) * random.uniform(-0.4, 0.4)
        leg, pause = np.linalg.norm(bend - here) / speed, 0 if slow else random.uniform(0, 0.5) * scene.min_duration
        corners += [(now + leg, *bend), (now + leg + pause, *bend)]
        now += 2 * leg + pause
    return np.array(corners), np.array(true_stops), silences


def _fix_times(scene: Scene, end: float, true_stops: np.ndarray, random: np.random.RandomState) -> np.ndarray:
    step = scene.interval / 10 if scene.bursts else scene.interval
    times = np.arange(0, end, step)
    if scene.bursts:
        times = times[(true_stops.ravel().searchsorted(times) % 2 == 0) | (np.arange(len(times)) % 10 == 0)]
    return np.round(times + random.uniform(0, 0.02, len(times)) * step)


def _directions(random: np.random.RandomState, count: int) -> np.ndarray:
    angles = random.uniform(0, 2 * np.pi, count)
    return np.column_stack((np.cos(angles), np.sin(angles)))


def matches(true: np.ndarray, found: np.ndarray) -> int:
    """How many true stops have a found one that shares over half of the time that the two cover together."""
    shared = np.minimum(true[:, None, 1], found[:, 1]) - np.maximum(true[:, None, 0], found[:, 0])
    covered = np.maximum(true[:, None, 1], found[:, 1]) - np.minimum(true[:, None, 0], found[:, 0])
    return int((shared > covered / 2).any(axis=1).sum())
