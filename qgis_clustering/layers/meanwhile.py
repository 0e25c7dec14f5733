"""Features are written on a second thread while the next ones are read. The two take about as long."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Callable

from qgis.core import QgsFeature

# One batch is being added while the next is read.
BATCHES_HELD = 2

Batch = list[QgsFeature]


def added_meanwhile(add: Callable[[Batch], object], batches: Iterable[Batch]) -> Generator[Batch]:
    """The same batches, each as soon as `add` has been given it. They must not be changed."""
    with ThreadPoolExecutor(1) as thread:
        adding = thread.submit(object)
        for batch in batches:
            adding.result()
            adding = thread.submit(add, batch)
            yield batch
        adding.result()


def add_meanwhile(add: Callable[[Batch], object], batches: Iterable[Batch]) -> None:
    for _ in added_meanwhile(add, batches):
        pass
