"""Work on all cores, in pieces small enough to bound memory and to cancel between."""

from __future__ import annotations

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Callable, TypeVar

from .progress import Progress, silent

Task = TypeVar("Task")
Result = TypeVar("Result")

WORKERS = os.cpu_count() or 1
# Array elements that one piece works on: few enough to stay in the cache.
PIECE = 1 << 17
_HEARTBEAT_SECONDS = 0.1


def each(work: Callable[[Task], Result], tasks: Sequence[Task], progress: Progress = silent) -> list[Result]:
    """`work(task)` for every task, in order. Threads suffice, as NumPy and SciPy release the GIL."""
    if len(tasks) != 1:
        return each_on_threads(work, tasks, progress)
    only = work(tasks[0])
    progress(1)
    return [only]


def each_on_threads(work: Callable[[Task], Result], tasks: Sequence[Task], progress: Progress) -> list[Result]:
    """`each`, with a thread even for a single task, so that one long call into a library can be cancelled too."""
    results: list[Result] = []
    pool = ThreadPoolExecutor(WORKERS)
    try:
        for future in [pool.submit(work, task) for task in tasks]:
            while not wait([future], _HEARTBEAT_SECONDS).done:
                progress(len(results) / len(tasks))
            results.append(future.result())
            progress(len(results) / len(tasks))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # a task that is under way ends unseen
    return results


def pieces(rows: int, width: int = 1) -> list[slice]:
    """Slices that cover `rows` rows of `width` elements; there is always one, even for no rows.

    They do not depend on the number of cores, so neither does a sum over them.
    """
    step = max(1, PIECE // max(1, width))
    return [slice(start, min(start + step, rows)) for start in range(0, max(rows, 1), step)]
