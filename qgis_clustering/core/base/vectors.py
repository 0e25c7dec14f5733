"""Arithmetic on arrays with a vector in each row."""

from __future__ import annotations

import numpy as np


def lengths(vectors: np.ndarray) -> np.ndarray:
    """The length of each row, summed in the k-d tree's order so that the two agree on ties."""
    squares = np.zeros(len(vectors))
    for column in vectors.T:
        squares += column * column
    return np.sqrt(squares)


def squared_lengths(vectors: np.ndarray) -> np.ndarray:
    return dots(vectors, vectors)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(lengths(vectors), 1e-300)[:, None]


def dots(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The dot product of each pair of rows."""
    return np.einsum("ij,ij->i", first, second)


def crosses(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For each pair of 2D vectors, twice the area between them: positive where the second points to the left."""
    return first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]


def angles_between(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    first, second = unit(first), unit(second)
    return 2 * np.arctan2(lengths(first - second), lengths(first + second))
