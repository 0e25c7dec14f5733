"""What to call a hot spot."""

from __future__ import annotations

import numpy as np

from ..base.runs import equal_keys
from ..summaries.profiles import commonest


def telling_codes(labels: np.ndarray, spots: int, codes: np.ndarray, weights: np.ndarray | None) -> np.ndarray:
    """For each spot, the code that is common in it and rare elsewhere. A code of -1 is no value.

    The commonest alone is often one that is found all over the map, such as "Unknown" or "Car park". So each event
    votes with the square of the share of its code's events that lie in its spot.
    """
    weights, kinds = np.ones(len(codes)) if weights is None else weights, int(codes.max(initial=0)) + 2
    pair = equal_keys((labels.astype(np.int64) + 1) * kinds + codes + 1, (spots + 1) * kinds).of_rows()
    shares = np.bincount(pair, weights)[pair] / np.maximum(np.bincount(codes + 1, weights)[codes + 1], 1e-300)
    return commonest(labels, spots, codes, weights * shares**2)[0]
