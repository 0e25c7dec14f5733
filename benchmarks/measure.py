"""The time and memory of one job, in a process of its own."""

from __future__ import annotations

import multiprocessing
import re
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .table import ALL_ROWS

_REPEATS = 3
_ENOUGH_SECONDS = 4


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    answer: str


def in_new_process(index: int, side: str, shape: str, n: int) -> Measurement:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, index, side, shape, n).result()


def _measure(index: int, side: str, shape: str, n: int) -> Measurement:
    """The best time of a few runs, after a small one to warm up, and the most memory that one adds at its peak."""
    job = getattr(ALL_ROWS[index], side)
    job(shape, 2000)()
    times: list[float] = []
    added = []
    while len(times) < _REPEATS and sum(times) < _ENOUGH_SECONDS:
        describe = timed = None  # frees the last result
        timed = job(shape, n)
        Path("/proc/self/clear_refs").write_text("5")  # resets the peak
        before, start = _megabytes("VmRSS"), time.perf_counter()
        describe = timed()
        times.append(time.perf_counter() - start)
        added.append(_megabytes("VmHWM") - before)
    return Measurement(min(times), max(added), describe())


def _megabytes(entry: str) -> float:
    return int(re.search(rf"{entry}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6
