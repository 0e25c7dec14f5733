"""The tools that answer a question, through each interface, on a shape that they were not tuned on."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable

from .jobs import Job, in_processing
from .row import MILLION, Row
from .rows import assigning
from .tracks import track_file


def _tool(name: str, **settings: Any) -> Callable[..., Job]:
    return partial(in_processing, f"clustering:{name}", describe=None, **settings)


_IN_TIME: dict[str, Any] = {"source": "times", "DATETIME_FIELD": "time", "TIME_UNIT": "days", "TIME_WINDOW": 7}
# The name, the largest number of points, and what makes the job.
_TOOLS: list[tuple[str, int, Callable[..., Job]]] = [
    ("hotspots", MILLION, _tool("hotspots")),
    ("localstats", MILLION, _tool("localstats")),
    ("scan", 10_000, _tool("scan", MAX_RADIUS=100, **_IN_TIME)),
    ("stops", MILLION, _tool("stops", source=track_file)),
    ("thin", MILLION, _tool("thin")),
    ("assign", MILLION, partial(assigning, "OUTPUT", describe=None)),
    ("kmedoids", MILLION, _tool("kmedoids", CLUSTERS=20)),
    ("regions", 100_000, _tool("regions", CLUSTERS=20, ATTRIBUTES="square")),
    ("districts", 100_000, _tool("districts", CLUSTERS=20)),
]


def _rows(name: str, n: int, make: Callable[..., Job]) -> list[Row]:
    toolbox, shape = make(interface="watched"), "fixes" if name == "stops" else "roads"
    return [
        Row(f"interface: {name}, toolbox", n, toolbox, "itself at a tenth", toolbox, 1 / 15, shape, (shape, n // 10)),
        *(
            Row(f"interface: {name}, {interface}", size, make(interface=interface), shape=shape)
            for interface in ("model", "qgis_process")
            for size in sorted({1000, n // 10})
        ),
    ]


SLOW_ROWS = [row for tool in _TOOLS for row in _rows(*tool)]
