"""Times each tool beside its peer, and prints a Markdown table. Arguments pick the rows that contain one of them."""

from __future__ import annotations

import sys

from .measure import in_new_process
from .rows import ROWS, Row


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
