"""What the values of a field are like in each cluster. Labels count from 0, and noise is -1."""

from __future__ import annotations

import numpy as np

from ..base.runs import equal_keys, order_within, runs_of


def commonest(
    labels: np.ndarray, clusters: int, codes: np.ndarray, weights: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """Each cluster's commonest code, the lowest of those that tie, and its share. A code of -1 is no value."""
    best, shares = np.full(clusters, -1), np.full(clusters, np.nan)
    known = (labels >= 0) & (codes >= 0)
    if known.any():
        labels, codes, kinds = labels[known], codes[known], int(codes.max()) + 1
        pairs = equal_keys(labels.astype(np.int64) * kinds + codes, clusters * kinds)
        votes = pairs.sizes if weights is None else pairs.sum(weights[known][pairs.order])
        owners = runs_of(labels[pairs.firsts])
        winners = owners.argmax(votes)
        rows, totals = pairs.firsts[winners], owners.sum(votes)
        best[labels[rows]], shares[labels[rows]] = codes[rows], votes[winners] / np.where(totals > 0, totals, np.nan)
    return best, shares


def least_median_most(labels: np.ndarray, clusters: int, values: np.ndarray) -> np.ndarray:
    """(3, clusters), skipping NaN."""
    found, known = np.full((3, clusters), np.nan), (labels >= 0) & np.isfinite(values)
    order = order_within(labels[known], values[known])
    labels, values = labels[known][order], values[known][order]
    runs = runs_of(labels)
    starts, last = runs.starts, runs.sizes - 1
    medians = values[starts + last // 2] / 2 + values[starts + (last + 1) // 2] / 2
    found[:, labels[starts]] = values[starts], medians, values[starts + last]
    return found
