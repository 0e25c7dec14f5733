"""Times each tool beside its peer, and prints a Markdown table. Arguments pick the rows that contain one of them."""

from __future__ import annotations

import multiprocessing
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .rows import ROWS, Row

_REPEATS = 3
_ENOUGH_SECONDS = 20


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    answer: str


def measure(index: int, side: str) -> Measurement:
    """The best of a few runs, after a small one to warm up, and the memory that the first adds at its peak."""
    row = ROWS[index]
    job = getattr(row, side)
    job(row.shape, 2000)()
    times: list[float] = []
    added = []
    while len(times) < _REPEATS and sum(times) < _ENOUGH_SECONDS:
        describe = None  # frees the last result
        timed = job(row.shape, row.n)
        Path("/proc/self/clear_refs").write_text("5")  # resets the peak
        before, start = _megabytes("VmRSS"), time.perf_counter()
        describe = timed()
        times.append(time.perf_counter() - start)
        added.append(_megabytes("VmHWM") - before)
    return Measurement(min(times), max(added), describe())


def _megabytes(entry: str) -> float:
    return int(re.search(rf"{entry}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def in_new_process(index: int, side: str) -> Measurement:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, index, side).result()


def title(row: Row) -> str:
    return f"{row.name}, {row.n:,} {row.shape}"


def line(index: int) -> str:
    row, ours = ROWS[index], in_new_process(index, "ours")
    cells, answers = ["", "", "", ""], ours.answer
    if row.peer:
        peer = in_new_process(index, "peer")
        ratio = peer.seconds / ours.seconds
        verdict = "" if row.target is None else f"{row.target:g}x" + ("" if ratio >= row.target else " **missed**")
        cells = [row.peer_name, f"{peer.seconds:.2f}", f"{ratio:.2f}x", verdict]
        answers += " (same)" if peer.answer == ours.answer else f" (peer: {peer.answer})"
    return "| " + " | ".join([title(row), f"{ours.seconds:.2f}", f"{ours.megabytes:.0f}", *cells, answers]) + " |"


if __name__ == "__main__":
    print("| Work | Seconds | MB added | Peer | Its seconds | Ratio | Target | Answer |")
    print("|---|--:|--:|---|--:|--:|---|---|")
    for number, candidate in enumerate(ROWS):
        if any(word in title(candidate) for word in sys.argv[1:] or [""]):
            print(line(number), flush=True)
