"""One line of the table: a job of ours, and the peer's beside it."""

from __future__ import annotations

from dataclasses import dataclass

from .jobs import Job

MILLION = 1_000_000


@dataclass(frozen=True)
class Row:
    name: str
    n: int
    ours: Job
    peer_name: str = ""
    peer: Job | None = None
    target: float | None = None
    """How many times as fast as the peer we are to be."""
    shape: str = "towns"
    peer_size: tuple[str, int] | None = None
    """The peer's shape and n, where they are not ours."""
