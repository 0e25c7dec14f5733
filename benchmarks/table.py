"""All the rows. The slow ones run only when they are asked for by name."""

from __future__ import annotations

from . import hot_spots, networks, outlines, rows, significance, tracks

_TOPICS = (rows, hot_spots, significance, tracks, networks, outlines)
USUAL_ROWS = [row for topic in _TOPICS for row in topic.ROWS]
ALL_ROWS = USUAL_ROWS + [row for topic in _TOPICS for row in getattr(topic, "SLOW_ROWS", ())]
