"""The speeds and directions of a network's lines, as they are published."""

from __future__ import annotations

import math
import re

import numpy as np

from .numbers import text_of

_SPEED = re.compile(r"(\d+(?:[.,]\d+)?)\s*(mph)?", re.IGNORECASE)
_KM_IN_A_MILE = 1.609344
_DIRECTIONS = {
    **dict.fromkeys(("yes", "true", "1", "1.0", "ft"), 1),
    **dict.fromkeys(("-1", "-1.0", "reverse", "tf"), -1),
    **dict.fromkeys(("", "no", "false", "0", "0.0", "b", "reversible", "alternating"), 0),
}


def as_speeds(cells: list) -> np.ndarray:
    """In km/h, from numbers or from text such as "30 mph". NaN for NULL, for 0, and for words such as "signals"."""
    speeds = {cell: _speed(cell) for cell in set(cells) if cell == cell}
    return np.array([speeds.get(cell, math.nan) for cell in cells])


def _speed(cell: object) -> float:
    found = _SPEED.match(text_of(cell))
    speed = float(found[1].replace(",", ".")) * (_KM_IN_A_MILE if found[2] else 1) if found else 0
    return speed if 1e-6 <= speed <= 1e6 else math.nan


def as_directions(cells: list) -> tuple[np.ndarray, list[str]]:
    """1 for one way as drawn, -1 for one way against that, and 0 for both; and the values that were not understood."""
    words = {cell: text_of(cell).lower() for cell in set(cells) if cell == cell}
    # Geofabrik's extracts write B, F and T. Without a B, F and T may as well be false and true.
    known = {**_DIRECTIONS, "f": 1, "t": -1} if "b" in words.values() else _DIRECTIONS
    directions = np.array([known.get(words.get(cell, ""), 0) for cell in cells], dtype=np.int8)
    return directions, sorted({text_of(cell) for cell, word in words.items() if word not in known})
