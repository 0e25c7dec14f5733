"""Work on all cores, in pieces small enough to bound memory and to cancel between."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Callable, TypeVar

from .progress import Progress, silent

Task = TypeVar("Task")
Result = TypeVar("Result")

WORKERS = os.cpu_count() or 1
# Array elements that one piece works on: few enough to stay in the cache.
PIECE = 1 << 17


def each(work: Callable[[Task], Result], tasks: Sequence[Task], progress: Progress = silent) -> list[Result]:
    """`work(task)` for every task, in order. Threads suffice, as NumPy and SciPy release the GIL."""
    if len(tasks) == 1:
        only = work(tasks[0])
        progress(1)
        return [only]
    results = []
    pool = ThreadPoolExecutor(WORKERS)
    try:
        for result in pool.map(work, tasks):
            results.append(result)
            progress(len(results) / len(tasks))
    finally:
        pool.shutdown(cancel_futures=True)
    return results


def pieces(rows: int, width: int = 1) -> list[slice]:
    """Slices that cover `rows` rows of `width` elements; there is always one, even for no rows.

    They do not depend on the number of cores, so neither does a sum over them.
    """
    step = max(1, PIECE // max(1, width))
    return [slice(start, min(start + step, rows)) for start in range(0, max(rows, 1), step)]
