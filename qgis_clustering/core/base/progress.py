"""Progress and cancelling, through one callback."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Callable, TypeVar

# Called often with the share of the work that is done, from 0 to 1, always on the caller's thread.
# It cancels the work by raising.
Progress = Callable[[float], None]
Item = TypeVar("Item")

_ITEMS_BETWEEN_REPORTS = 10_000


def silent(done: float) -> None:
    """The progress callback of a caller who does not care."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a step that takes `progress` from `start` to `end`."""
    return lambda done: progress(min(end, start + (end - start) * done))


def nth_of(progress: Progress, number: int, steps: int) -> Progress:
    """The callback for one of several equal steps, counted from 0."""
    return part(progress, number / steps, (number + 1) / steps)


def nth(progress: Progress, number: int, usual: int) -> Progress:
    """The callback for one of an unknown number of steps. After the `usual` number, half counts as done."""
    return part(progress, number / (number + usual), (number + 1) / (number + 1 + usual))


def standing_at(progress: Progress, done: float) -> Progress:
    """The callback for a step of unknown length, which can only offer chances to cancel."""
    return lambda _: progress(done)


def along(items: Collection[Item], progress: Progress) -> Iterator[Item]:
    """The items, with progress as a loop takes them."""
    rest = iter(items)
    for done in range(0, len(items), _ITEMS_BETWEEN_REPORTS):
        progress(done / len(items))
        yield from islice(rest, _ITEMS_BETWEEN_REPORTS)


def rising(progress: Progress) -> Progress:
    """A callback that never goes back, for steps that each count from 0."""
    furthest = 0.0

    def report(done: float) -> None:
        nonlocal furthest
        furthest = max(furthest, done)
        progress(furthest)

    return report
