"""Times each tool beside its peer, and prints a Markdown table. Arguments pick the rows that contain one of them."""

from __future__ import annotations

import sys

from .measure import Measurement, in_new_process
from .row import Row
from .table import ALL_ROWS, USUAL_ROWS

_measured: dict[tuple, Measurement] = {}


def measured(index: int, side: str, shape: str, n: int) -> Measurement:
    key = getattr(ALL_ROWS[index], side), shape, n
    if key not in _measured:
        _measured[key] = in_new_process(index, side, shape, n)
    return _measured[key]


def title(row: Row) -> str:
    return f"{row.name}; {row.n:,} {row.shape}"


def speed(ratio: float) -> str:
    return f"{float(f'{ratio:.3g}'):g}x"


def line(index: int) -> str:
    row = ALL_ROWS[index]
    ours = measured(index, "ours", row.shape, row.n)
    cells, answers = ["", "", "", "", ""], ours.answer
    if row.peer:
        peer = measured(index, "peer", *row.peer_size or (row.shape, row.n))
        ratio = peer.seconds / ours.seconds
        target = speed(row.target) + " **missed**" * (ratio < row.target) if row.target else ""
        cells = [row.peer_name, f"{peer.seconds:.3g}", f"{peer.megabytes:.0f}", speed(ratio), target]
        if answers and not row.peer_name.startswith(("our", "itself")):
            answers += " (same)" if peer.answer == ours.answer else f" (peer: {peer.answer})"
    return "| " + " | ".join([title(row), f"{ours.seconds:.3g}", f"{ours.megabytes:.0f}", *cells, answers]) + " |"


if __name__ == "__main__":
    print("| Work | Seconds | MB added | Peer | Its seconds | Its MB | Our speed | Target | Answer |")
    print("|---|--:|--:|---|--:|--:|--:|---|---|")
    for number, candidate in enumerate(ALL_ROWS):
        if any(word in title(candidate) for word in sys.argv[1:]) if sys.argv[1:] else number < len(USUAL_ROWS):
            print(line(number), flush=True)
