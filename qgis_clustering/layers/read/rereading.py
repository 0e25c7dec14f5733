"""A source is read twice: for its points, and then to be written out. In between, it may change."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

import numpy as np
from qgis.core import QgsFeature, QgsProcessingException

from ...i18n import tr
from .source import Features, Source


class RowFinder:
    """Matches the second reading of a source to the first, as a database may return rows in another order."""

    def __init__(self, ids: np.ndarray) -> None:
        self._ids = ids
        self._row_of: dict[int, int] | None = None
        self.done = 0

    def next_rows(self, ids: list[int]) -> np.ndarray:
        start, self.done = self.done, self.done + len(ids)
        if np.array_equal(self._ids[start : self.done], ids):
            return np.arange(start, self.done)
        if self._row_of is None:
            self._row_of = dict(zip(self._ids.tolist(), count()))
        if len(self._row_of) < len(self._ids) or not all(number in self._row_of for number in ids):
            raise input_changed()
        return np.array([self._row_of[number] for number in ids])

    def finish(self) -> None:
        if self.done != len(self._ids):
            raise input_changed()


class Renumbered:
    """Features under the keys that their copies have in a scratch table: 1, 2, 3..."""

    def __init__(self, features: Features, ids: np.ndarray | None = None) -> None:
        """`ids` are their own, in the order of the copy. A file needs none, as its rows always come in one order."""
        self.fields, self.crs, self._features, self._ids = features.fields, features.crs, features, ids

    def batches(self, held: int | None = None) -> Iterator[list[QgsFeature]]:
        in_order, finder = count(1), None if self._ids is None else RowFinder(self._ids)
        for batch in borrowed(self._features, held):
            keys = (finder.next_rows(list(map(QgsFeature.id, batch))) + 1).tolist() if finder else in_order
            for feature, key in zip(batch, keys):
                feature.setId(key)
            yield batch


def borrowed(features: Features, held: int | None) -> Iterator[list[QgsFeature]]:
    """The batches, for a caller that uses only the last `held` of them. The others may be overwritten, to save time."""
    if held and isinstance(features, Source):
        return features.glimpses(None, held=held)
    return features.batches(held) if isinstance(features, Renumbered) else features.batches()


def input_changed() -> QgsProcessingException:
    return QgsProcessingException(tr("The input changed while it was being clustered. Run the tool again."))
