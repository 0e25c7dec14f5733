"""Limits on the loads of clusters, and the arithmetic that says whether they can be met."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..base.checks import InputError, Phrase

# Sums of fractions are rounded: 0.1 + 0.2 must pass a limit of 0.3.
_ROUNDING = 1e-12


@dataclass(frozen=True, eq=False)
class Limits:
    """The least and the most load of each cluster."""

    low: np.ndarray
    high: np.ndarray

    def __len__(self) -> int:
        return len(self.low)

    def of(self, clusters: np.ndarray | slice) -> Limits:
        return Limits(self.low[clusters], self.high[clusters])

    def misfit(self, loads: np.ndarray) -> np.ndarray:
        """The square of how far each load lies outside its limits."""
        return (loads - np.minimum(np.maximum(loads, self.low), self.high)) ** 2

    def in_blocks(self, total: float, blocks: int) -> Limits:
        """Much the same limits, and as possible to meet, for `total` shared among `blocks` points of weight 1."""
        high = np.minimum(self.high, total)
        # Rounding the running sums keeps the errors from adding up.
        low, high = (np.diff(np.round(np.cumsum(ends) * blocks / total), prepend=0) for ends in (self.low, high))
        return Limits(np.minimum(low, high), high)


def same_limits(clusters: int, low: float, high: float) -> Limits:
    return Limits(np.full(clusters, float(low)), np.full(clusters, float(high)))


class Loads:
    """The weights to be shared out, in the largest unit that makes them whole numbers, if there is one.

    So a limit of 10 on points that weigh 3 each is a limit of three points, and the arithmetic is exact.
    """

    def __init__(self, weights: np.ndarray, are_counts: bool) -> None:
        """`weights` are those above zero."""
        self.are_counts = are_counts
        self.whole, self.unit = True, 1.0
        if len(weights) and weights.min() == weights.max():
            self.unit = float(weights[0])
        elif len(weights) and weights.sum() < 2**53 and (weights == np.round(weights)).all():
            self.unit = float(np.gcd.reduce(weights.astype(np.int64)))
        elif len(weights):
            self.whole, self.unit = False, 2.0 ** math.frexp(weights.max())[1]
        self.weights = weights / self.unit
        self.total = float(self.weights.sum())

    def least(self, limit: float | np.ndarray) -> np.ndarray:
        """A lower limit, in units."""
        units = np.asarray(limit) / self.unit * (1 - _ROUNDING)
        return np.ceil(units) if self.whole else units

    def most(self, limit: float | np.ndarray) -> np.ndarray:
        """An upper limit, in units, and finite."""
        units = np.minimum(np.asarray(limit) / self.unit, 2 * self.total) * (1 + _ROUNDING)
        return np.floor(units) if self.whole else units

    def even_limits(self, clusters: int) -> Limits:
        """Limits within which loads count as equal."""
        share = fair_share(self.weights, clusters)
        # To chase a difference that is tiny beside one point would only fray the borders.
        slack = min(float(np.median(self.weights)) / 20, share / 1000)
        if self.whole and slack < 1:
            return same_limits(clusters, math.floor(share), math.ceil(share))
        return same_limits(clusters, share - slack, share + slack)

    def cluster_counts(self, clusters: int | None, min_load: float, max_load: float) -> range:
        """The numbers of clusters that arithmetic does not rule out."""
        self._require_room_for_heaviest(max_load)
        low, high = float(self.least(min_load)), float(self.most(max_load))
        if min_load:
            self._require_enough_for(clusters or 1, min_load)
        if clusters:
            cure = Phrase("Raise the maximum load (MAX_LOAD) or the number of clusters (CLUSTERS).")
            self._require_room_in(np.full(clusters, max_load), cure)
        # No two points that weigh over half the limit can be together.
        fewest = max(math.ceil(self.total / high), int((self.weights > high / 2).sum()), 1)
        most = int(np.minimum(self.weights, low).sum() // low) if low else len(self.weights)
        if clusters and clusters < fewest:
            reason = Phrase(
                "{count} points each weigh over half the maximum load, so each needs a cluster of its own.",
                count=fewest,
            )
            raise InputError(reason, cure)
        if clusters and clusters > most:
            reason = Phrase(
                "A point is never split, so the heavy points leave enough for only {most} of the {clusters} clusters. "
                "Lower the minimum load (MIN_LOAD) or the number of clusters (CLUSTERS).",
                most=most,
                clusters=clusters,
            )
            raise InputError(reason)
        if fewest > most:
            reason = Phrase(
                "A maximum load of {high} calls for at least {fewest} clusters, but a minimum of {low} allows at most "
                "{most}. Lower the minimum load (MIN_LOAD) or raise the maximum (MAX_LOAD).",
                high=max_load,
                fewest=fewest,
                low=min_load,
                most=most,
            )
            raise InputError(self._stock(), reason)
        return range(clusters, clusters + 1) if clusters else range(fewest, most + 1)

    def center_limits(self, min_load: float, capacities: np.ndarray) -> Limits:
        """The limits of given centres, unless arithmetic rules them out."""
        loosen = Phrase("Lower the minimum load (MIN_LOAD), or raise that capacity.")
        figures = {"capacity": capacities.min(), "low": min_load}
        if capacities.min() < min_load:
            reason = Phrase("A centre has a capacity of {capacity}, which is below the minimum of {low}.", **figures)
            raise InputError(reason, loosen)
        self._require_room_for_heaviest(capacities.max())
        cure = Phrase("Add centres, or raise their capacities (CAPACITY_FIELD or MAX_LOAD).")
        self._require_room_in(capacities, cure)
        if min_load:
            self._require_enough_for(len(capacities), min_load)
        limits = Limits(np.full(len(capacities), self.least(min_load)), self.most(capacities))
        if (limits.low > limits.high).any():
            reason = Phrase("No load can lie between the minimum of {low} and the capacity of {capacity}.", **figures)
            raise InputError(*self._steps(), reason, loosen)
        return limits

    def no_packing(self) -> InputError:
        reason = Phrase(
            "The limits would allow that if points could be split, but no way was found to share out whole points, "
            "which weigh up to {heaviest}. There may be one. Widen the limits a little, or try another seed (SEED).",
            heaviest=self.weights.max() * self.unit,
        )
        return InputError(self._stock(), reason)

    def _require_room_for_heaviest(self, limit: float) -> None:
        if self.weights.max(initial=0) > self.most(limit):
            reason = Phrase(
                "One point alone counts for {heaviest}, but no cluster may hold more than {high}, and a point is "
                "never split. Raise the maximum load (MAX_LOAD), or the capacities of given centres.",
                heaviest=self.weights.max() * self.unit,
                high=limit,
            )
            raise InputError(reason)

    def _require_room_in(self, capacities: np.ndarray, cure: Phrase) -> None:
        room = float(self.most(capacities).sum())
        if room < self.total:
            reason = Phrase(
                "The clusters, {clusters} in all, can hold only {room}, which is {lack} too little.",
                clusters=len(capacities),
                room=room * self.unit,
                lack=(self.total - room) * self.unit,
            )
            raise InputError(self._stock(), *self._steps(), reason, cure)

    def _require_enough_for(self, clusters: int, min_load: float) -> None:
        need = clusters * float(self.least(min_load))
        if need > self.total:
            reason = Phrase(
                "With at least {low} each, the clusters, {clusters} in all, would need {need}. "
                "Lower the minimum load (MIN_LOAD) to {share} or less.",
                low=min_load,
                clusters=clusters,
                need=need * self.unit,
                share=(self.total // clusters if self.whole else self.total / clusters) * self.unit,
            )
            raise InputError(self._stock(), *self._steps(), reason)

    def _stock(self) -> Phrase:
        if self.are_counts:
            return Phrase("Points to share out: {total}.", total=self.total)
        return Phrase("The weights add up to {total}.", total=self.total * self.unit)

    def _steps(self) -> list[Phrase]:
        return [Phrase("Every load is a multiple of {unit}.", unit=self.unit)] if self.whole and self.unit != 1 else []


def fair_share(weights: np.ndarray, clusters: int) -> float:
    """The mean load of a cluster, once each point that outweighs it has been given a cluster of its own."""
    without_heaviest = np.cumsum(np.sort(weights))[::-1][:clusters]
    return float((without_heaviest / np.arange(clusters, 0, -1)).min())


def even_sample(weights: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Cut the row of points into `size` blocks of equal weight: each block's middle point, and each point's block."""
    ends = np.cumsum(weights)
    step = ends[-1] / size
    blocks = ((ends - weights / 2) / step).astype(np.intp)
    return ends.searchsorted((np.arange(size) + 0.5) * step), np.minimum(blocks, size - 1)
