"""Dijkstra's search on a sparse matrix, kept to the part of it that matters."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from ...base.parallel import pieces
from ...base.runs import ranges

# A search divides its sources into so many parts, again and again, until so few are left.
_PARTS, _FEW_SOURCES = 16, 256

# Some sources (as positions in the list given), some nodes, and the distance from each of those to each of these.
Table = tuple[np.ndarray, np.ndarray, np.ndarray]


def tables_within(
    matrix: csr_matrix, nodes: np.ndarray, rows: np.ndarray, sources: np.ndarray, radii: np.ndarray
) -> Iterator[Table]:
    """`sources` are the nodes in `matrix` of the `rows` of `radii`, in a spatial order. `nodes` name its nodes."""
    if len(rows) <= _FEW_SOURCES and len(nodes) * len(rows) < 2**17:
        yield rows, nodes, dijkstra(matrix, indices=sources, limit=radii[rows].max())
        return
    parts = min(_PARTS, 2 ** math.ceil(math.log2(max(1, len(rows) / _FEW_SOURCES))))
    for own, starts in zip(np.array_split(rows, parts), np.array_split(sources, parts)):
        radius = radii[own].max()
        reached = np.flatnonzero(np.isfinite(dijkstra(matrix, indices=np.unique(starts), limit=radius, min_only=True)))
        region, starts = subgraph(matrix, reached), reached.searchsorted(starts)
        if len(own) > _FEW_SOURCES:
            yield from tables_within(region, nodes[reached], own, starts, radii)
        else:
            for batch in pieces(len(own), len(reached) // 4):
                yield own[batch], nodes[reached], dijkstra(region, indices=starts[batch], limit=radius)


def spread(matrix: csr_matrix, sources: np.ndarray, within: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each node: the way from the nearest of distinct sources, the node before it on that way, and the source."""
    return dijkstra(matrix, indices=sources, limit=within, min_only=True, return_predecessors=True)


def subgraph(matrix: csr_matrix, nodes: np.ndarray) -> csr_matrix:
    """The edges among these nodes, which are numbered anew in their order."""
    number = np.zeros(matrix.shape[0], dtype=np.int32)
    number[nodes] = np.arange(1, len(nodes) + 1)
    counts = matrix.indptr[nodes + 1] - matrix.indptr[nodes]
    edges = ranges(matrix.indptr[nodes], counts)
    heads = number[matrix.indices[edges]]
    kept = np.flatnonzero(heads)
    bounds = kept.searchsorted(np.append(0, np.cumsum(counts))).astype(np.int32)
    return csr_matrix((matrix.data[edges[kept]], heads[kept] - 1, bounds), shape=(len(nodes), len(nodes)))


def edges_from(matrix: csr_matrix, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The tail, the head and the cost of each edge that leaves these nodes."""
    counts = matrix.indptr[nodes + 1] - matrix.indptr[nodes]
    edges = ranges(matrix.indptr[nodes], counts)
    return np.repeat(nodes, counts), matrix.indices[edges], matrix.data[edges]
