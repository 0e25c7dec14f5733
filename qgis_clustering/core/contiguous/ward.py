"""Ward's linkage, in which only clusters that border on each other may merge."""

from __future__ import annotations

import heapq
import math

import numpy as np

from ..base.progress import Progress
from ..trees.edges import Edges
from .areas import Areas

_DISTANCES_BETWEEN_REPORTS = 100_000


def ward_merges(areas: Areas, progress: Progress) -> Edges:
    """All the merges in order, each with what it adds to the sum of squares.

    A merge brings new neighbours together, so a later one can be cheaper, and they cannot be made in rounds as
    without borders. Each cluster has one offer on a heap: its cheapest merge when it last looked. Every border is
    covered by the offer of the side that changed last, so the first offer that is still true is the cheapest merge.
    """
    count, offers, work = len(areas), _first_offers(areas), 0
    merges: list[tuple[int, int, float]] = []
    progress(0)
    means, sizes, owner = list(zip(*areas.values.T.tolist())), areas.sizes.tolist(), list(range(count))
    members: dict[int, list[int]] = {}
    around: dict[int, list[int]] = {}
    changed = [0] * count  # the number of merges that had been made when a cluster last changed
    progress(0)

    def neighbors(cluster: int) -> list[int]:
        return around.pop(cluster, None) or areas.neighbors(cluster)

    while len(merges) < count - 1:
        cost, _, one, other, made = heapq.heappop(offers)
        if changed[one] > made:
            continue
        near = neighbors(one)
        if changed[other] <= made:
            merges.append((one, other, cost))
            near += neighbors(other)
            if sizes[one] < sizes[other]:
                one, other = other, one
            joining = members.pop(other, None) or [other]
            for area in joining:
                owner[area] = one
            members.setdefault(one, [one]).extend(joining)
            sizes[one] += sizes[other]
            share = sizes[other] / sizes[one]
            means[one] = tuple([own + share * (new - own) for own, new in zip(means[one], means[other])])
            changed[one] = changed[other] = len(merges)
        around[one] = near = list({owner[area] for area in near} - {one})
        if near:
            mean, lightness = means[one], 1 / sizes[one]
            costs = [math.dist(mean, means[next_to]) ** 2 / (lightness + 1 / sizes[next_to]) for next_to in near]
            cost = min(costs)
            # Of equal offers the smallest cluster's comes first, or one would swallow an even plain area by area.
            heapq.heappush(offers, (cost, sizes[one], one, near[costs.index(cost)], len(merges)))
        if (work := work + len(near)) > _DISTANCES_BETWEEN_REPORTS:
            progress(len(merges) / count)
            work = 0
    first, second, added = np.array(merges).reshape(-1, 3).T
    return Edges(first.astype(np.intp), second.astype(np.intp), added)


def _first_offers(areas: Areas) -> list[tuple[float, float, int, int, int]]:
    costs = areas.merge_costs()
    order = np.argsort(costs, kind="stable")
    best = order[np.sort(np.unique(areas.first[order], return_index=True)[1])]
    columns = costs[best], areas.sizes[areas.first[best]], areas.first[best], areas.second[best], 0 * best
    offers = list(zip(*(column.tolist() for column in columns)))
    heapq.heapify(offers)
    return offers
