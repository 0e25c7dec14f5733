"""What it costs to draw zones that hold their own points, beside the default outlines."""

from __future__ import annotations

from typing import Any

from .jobs import in_processing
from .row import MILLION, Row

_SETTINGS: dict[str, Any] = {"outputs": ("OUTLINES",), "describe": None, "CLUSTER_FIELD": "square"}

ROWS = [
    Row(
        "summarize: zones, 10,000 clusters",
        MILLION,
        in_processing("clustering:summarize", OUTLINE_TYPE="voronoi", **_SETTINGS),
        "our convex hulls",
        in_processing("clustering:summarize", **_SETTINGS),
        shape="uniform",
    )
]
