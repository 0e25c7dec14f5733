"""A spatial index packed at once (Sort-Tile-Recursive; Leutenegger, Lopez and Edgington 1997).

It is written straight into the tables of SQLite's R*Tree module: inserting a million boxes one by one takes
ten seconds, and a source's own index may hold traces of deleted rows.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ....core.base.parallel import pieces
from ....core.base.progress import Progress
from ...sqlite import Database, quoted

_CELL = np.dtype([("id", ">i8"), ("box", ">f4", 4)])


class Level(NamedTuple):
    """The nodes at one depth of the tree."""

    numbers: np.ndarray
    blobs: np.ndarray
    """A row of bytes for each node."""
    ids: np.ndarray
    """What they hold, rising: rows of the layer, or the nodes of the level below."""
    holders: np.ndarray
    """The node that holds each of those."""


def node_size(database: Database, name: str) -> int:
    """In bytes, for the empty index `name`."""
    return database.value("SELECT length(data) FROM {nodes}", nodes=f"{name}_node")


def pack_rtree(ids: np.ndarray, low: np.ndarray, high: np.ndarray, node_bytes: int) -> list[Level]:
    """The levels, from the leaves up, for the boxes from `low` to `high`, both (n, 2), whose `ids` rise."""
    capacity = (node_bytes - 4) // _CELL.itemsize
    node_layout = np.dtype(
        {"names": ["depth", "count", "cells"], "formats": [">u2", ">u2", (_CELL, capacity)], "itemsize": node_bytes}
    )
    boxes = _outer_boxes(low, high)
    levels: list[Level] = []
    next_node = 2
    while len(ids):
        order = _tile_order(boxes, capacity)
        starts = np.arange(0, len(ids), capacity)
        is_root = len(starts) == 1
        numbers = np.array([1]) if is_root else np.arange(next_node, next_node + len(starts))
        boxes = boxes.take(order, axis=0)

        cells = np.zeros(len(starts) * capacity, _CELL)
        cells["id"][: len(ids)], cells["box"][: len(ids)] = ids[order], boxes
        nodes = np.zeros(len(starts), node_layout)
        nodes["cells"], nodes["count"] = cells.reshape(-1, capacity), np.diff(starts, append=len(ids))
        nodes["depth"] = len(levels) if is_root else 0
        holders = np.empty(len(ids), np.int64)
        holders[order] = np.repeat(numbers, capacity)[: len(ids)]
        levels.append(Level(numbers, nodes.view(np.uint8).reshape(-1, node_bytes), ids, holders))
        if is_root:
            break
        extremes = (np.minimum, np.maximum, np.minimum, np.maximum)
        boxes = np.column_stack([extreme.reduceat(side, starts) for extreme, side in zip(extremes, boxes.T)])
        ids, next_node = numbers, next_node + len(starts)
    return levels


def fill_rtree(database: Database, name: str, levels: list[Level], progress: Progress) -> None:
    replace = " ".join(("REPLACE INTO", quoted(f"{name}_node"), "VALUES (?, ?)"))
    for depth, (numbers, blobs, ids, holders) in enumerate(levels):
        database.connection.executemany(replace, zip(numbers.tolist(), map(np.ndarray.tobytes, blobs)))
        table = quoted(f"{name}_parent" if depth else f"{name}_rowid")
        for rows in pieces(len(ids)):
            database.insert(f"INSERT INTO {table}", np.column_stack((ids[rows], holders[rows])))
            progress(1 if depth else rows.stop / len(ids))


def _outer_boxes(low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """xmin, xmax, ymin, ymax in single precision, rounded outwards."""
    boxes = np.empty((len(low), 4), np.float32)
    largest = np.finfo(np.float32).max
    for first, corner, outwards in ((0, low, -1), (1, high, 1)):
        rounded = np.clip(corner, -largest / 2, largest / 2).astype(np.float32)
        boxes[:, first::2] = rounded + np.abs(rounded) * np.float32(outwards * 2.0**-23)
    return boxes


def _tile_order(boxes: np.ndarray, capacity: int) -> np.ndarray:
    """Upright slabs of boxes, each sorted from south to north, so that each run of `capacity` is compact."""
    order = np.argsort(boxes[:, 0].astype(np.float64))
    slab = capacity * math.ceil(math.sqrt(len(boxes) / capacity))
    south = boxes[:, 2][order]
    for start in range(0, len(order), slab):
        order[start : start + slab] = order[start : start + slab][np.argsort(south[start : start + slab])]
    return order
