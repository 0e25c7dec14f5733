"""Progress and cancelling, through one callback."""

from __future__ import annotations

from typing import Callable

# Called often with the share of the work that is done, from 0 to 1, always on the caller's thread.
# It cancels the work by raising.
Progress = Callable[[float], None]


def silent(done: float) -> None:
    """The progress callback of a caller who does not care."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a step that takes `progress` from `start` to `end`."""
    return lambda done: progress(min(end, start + (end - start) * done))
