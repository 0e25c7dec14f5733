"""The graph on which regions are built: areas, and the borders between them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from ..base.graphs import components, greedy_matching
from ..base.progress import Progress
from ..base.runs import equal_keys
from ..base.vectors import squared_lengths


@dataclass(frozen=True, eq=False)
class Areas:
    """An area is one row, or a block of rows that is in one piece. All the areas together are in one piece too."""

    values: np.ndarray
    """(n, d): the means of what is to be alike."""
    sizes: np.ndarray
    """The number of rows, as floats."""
    loads: np.ndarray
    first: np.ndarray
    second: np.ndarray
    """Each border is listed once."""
    widths: np.ndarray
    """The number of links between rows that cross each border."""

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def matrix(self) -> csr_matrix:
        """The widths, in both directions."""
        upper = self.with_lengths(self.widths)
        return (upper + upper.T).sorted_indices()

    def with_lengths(self, lengths: np.ndarray) -> csr_matrix:
        """The graph for SciPy, with a length above 0 for each border."""
        return csr_matrix((lengths, (self.first, self.second)), shape=(len(self), len(self)))

    def neighbors(self, area: int) -> list[int]:
        starts = self.matrix.indptr
        return self.matrix.indices[starts[area] : starts[area + 1]].tolist()

    def gaps(self) -> np.ndarray:
        """How far apart the values are across each border."""
        return np.sqrt(sum((column[self.first] - column[self.second]) ** 2 for column in self.values.T))

    def merge_costs(self) -> np.ndarray:
        """What joining the two sides of each border adds to the sum of squares within areas."""
        return self.gaps() ** 2 / (1 / self.sizes[self.first] + 1 / self.sizes[self.second])

    def means(self, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The values and the size of each label."""
        sizes = np.bincount(labels, self.sizes)
        return np.column_stack([np.bincount(labels, column) for column in self._sums]) / sizes[:, None], sizes

    def between(self, labels: np.ndarray) -> float:
        """The sum of squares that the labels explain, for values whose mean is 0."""
        means, sizes = self.means(labels)
        return float((sizes * squared_lengths(means)).sum())

    def within(self, labels: np.ndarray) -> float:
        """The sum of squares that they leave."""
        return float((self.sizes * squared_lengths(self.values - self.means(labels)[0][labels])).sum())

    def cut(self, labels: np.ndarray) -> float:
        """The number of links between rows with different labels."""
        return float(self.widths[labels[self.first] != labels[self.second]].sum())

    def joined(self, labels: np.ndarray) -> Areas:
        """An area for each label."""
        means, sizes = self.means(labels)
        one, other = labels[self.first].astype(np.int64), labels[self.second].astype(np.int64)
        stays = one != other
        low, high = np.minimum(one, other)[stays], np.maximum(one, other)[stays]
        borders = equal_keys(low * len(sizes) + high, len(sizes) ** 2)
        widths = np.bincount(borders.of_rows(), self.widths[stays])
        return Areas(means, sizes, np.bincount(labels, self.loads), low[borders.firsts], high[borders.firsts], widths)

    def among(self, is_kept: np.ndarray) -> Areas:
        number, stays = np.cumsum(is_kept) - 1, is_kept[self.first] & is_kept[self.second]
        borders = number[self.first[stays]], number[self.second[stays]], self.widths[stays]
        return Areas(self.values[is_kept], self.sizes[is_kept], self.loads[is_kept], *borders)

    def pairs(self, borders: np.ndarray, progress: Progress) -> np.ndarray:
        """Labels that join areas in twos across these borders. The earlier ones are preferred."""
        chosen = borders[greedy_matching(len(self), self.first[borders], self.second[borders], progress)]
        return components(len(self), self.first[chosen], self.second[chosen])

    @cached_property
    def _sums(self) -> np.ndarray:
        return np.ascontiguousarray(self.values.T * self.sizes)
