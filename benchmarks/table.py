"""All the rows. The slow ones run only when they are asked for by name."""

from __future__ import annotations

from . import groups, hot_spots, interfaces, networks, or_library, outlines, regions, rows, significance, tracks

_TOPICS = (rows, groups, hot_spots, significance, tracks, networks, or_library, regions, outlines, interfaces)
USUAL_ROWS = [row for topic in _TOPICS for row in getattr(topic, "ROWS", ())]
ALL_ROWS = USUAL_ROWS + [row for topic in _TOPICS for row in getattr(topic, "SLOW_ROWS", ())]
