"""Many small groups, where the cost of each call counts. Each tool stands beside DBSCAN on the same groups."""

from __future__ import annotations

from typing import Any

from .jobs import Job, in_processing
from .row import Row


def _grouped(tool: str, **settings: Any) -> Job:
    return in_processing(f"clustering:{tool}", source="groups", GROUP_FIELD="block", **settings)


ROWS = [
    Row(
        f"{tool}: 1,000 groups of 100",
        100_000,
        _grouped(tool, **settings),
        "our grouped DBSCAN",
        _grouped("dbscan", EPS=100, MIN_SIZE=4),
        1 / times,
        "uniform",
    )
    for tool, times, settings in (
        ("kmeans", 2, {"CLUSTERS": 3}),
        ("hdbscan", 3, {"MIN_SIZE": 5}),
        ("hierarchical", 3, {"CLUSTERS": 3}),
        ("balanced", 8, {"CLUSTERS": 3}),
    )
]
