"""The point with the least summed distance to a cluster: anywhere (the median), or among its own (the medoid)."""

from __future__ import annotations

import itertools
import math

import numpy as np

from ..base.progress import Progress, part
from ..base.runs import runs_of
from ..base.vectors import dots, lengths
from .members import Members, on_ground

_MOST_STEPS = 200
# The search for medoids gives up when it has passed both.
_MOST_ROUNDS, _MOST_DISTANCES = 200, 2e8


def geometric_medians(members: Members, progress: Progress) -> np.ndarray:
    """Damped Newton steps, until they gain no more than rounding. Fully damped, they are Weiszfeld's (1937)."""
    centers, damping = members.means(), np.full(len(members), 0.1)
    active = np.arange(len(members))
    for number in range(_MOST_STEPS):
        here = centers[active]
        distances = members.distances(here)
        cost = members.sum(members.weights * distances)
        steps, gain = _newton_steps(members, here, distances, cost, damping[active])
        progress((number + 0.5) / (number + 4.5))
        moved = here + steps if members.globe is None else members.globe.onto_surface(here + steps)
        # Steps only creep towards a median that is one of the points, so the nearest point is tried too.
        closest = members.points[members.argmax(-distances)]
        moved_cost, closest_cost = (members.sum(members.weights * members.distances(to)) for to in (moved, closest))
        gains, jumps = moved_cost < cost, closest_cost < np.minimum(cost, moved_cost) * (1 - 1e-14)
        centers[active[gains]], centers[active[jumps]] = moved[gains], closest[jumps]
        going = jumps | ((gain > 1e-15 * cost) & (gains | (damping[active] < 1)))
        damping[active] = np.clip(damping[active] * np.where(gains, 0.1, 30), 1e-12, 1)
        progress((number + 1) / (number + 5))
        if not going.any():
            break
        active, members = active[going], members.only(going)
    return centers


def _newton_steps(
    members: Members, centers: np.ndarray, distances: np.ndarray, cost: np.ndarray, damping: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The step for each centre, and the gain that it promises."""
    offsets = members.points - members.spread(centers)
    if members.globe is not None:
        up = members.spread(members.globe.axes(centers)[:, 2])
        offsets -= dots(offsets, up)[:, None] * up
    apart = distances > members.spread(1e-10 * cost / members.sum(members.weights))
    directions = np.ascontiguousarray(offsets.T) * (apart / np.maximum(lengths(offsets), 1e-150))
    pull = np.column_stack([members.sum(members.weights * column) for column in directions])
    # A point under the centre holds it back with its whole weight (Vardi and Zhang 2000).
    held, force = members.sum(members.weights * ~apart), lengths(pull)
    pull *= (np.maximum(force - held, 0) / np.maximum(force, 1e-150))[:, None]
    stiffness = members.weights * apart / np.maximum(distances, 1e-150)
    total = members.sum(stiffness)
    hessians = np.where(total > 0, total, 1)[:, None, None] * np.eye(len(directions))
    for i, j in itertools.combinations_with_replacement(range(len(directions)), 2):
        hessians[:, i, j] -= (1 - damping) * members.sum(stiffness * directions[i] * directions[j])
        hessians[:, j, i] = hessians[:, i, j]
    steps = np.linalg.solve(hessians, pull[:, :, None])[:, :, 0]
    return steps, dots(steps, pull)


def medoids(members: Members, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """The medoid of each cluster, and whether it is proven to be.

    The summed distance is convex, so its tangent plane at one tried point rules out all points where the plane
    is no lower than the best sum so far. Tried from the median outwards, a few points rule out all the rest.
    Only where nearly all points tie, as on a thin ring or all over the globe, would that take quadratic time;
    there the search stops with the best point that it has tried.
    """
    points = members.points
    remoteness = members.distances(geometric_medians(members, part(progress, 0, 0.5)))
    rows, cluster = np.arange(len(points)), members.spread(np.arange(len(members)))
    best, least = members.starts.copy(), np.full(len(members), math.inf)
    floors, active, work = np.zeros(len(rows)), np.arange(len(members)), 0
    for number in itertools.count(1):
        candidates = runs_of(cluster)
        chosen = candidates.argmax(-remoteness[rows])
        tried = points[rows[chosen]]
        cost, height, slope = _tangent_planes(members, tried)
        better = cost < least[active]
        best[active[better]], least[active[better]] = rows[chosen[better]], cost[better]
        offsets = points.take(rows, axis=0) - candidates.spread(tried)
        floors = np.maximum(floors, candidates.spread(height) + dots(offsets, candidates.spread(slope)))
        floors[chosen] = math.inf
        hopeful = floors < least[cluster] * (1 - 1e-14)
        rows, cluster, floors = rows[hopeful], cluster[hopeful], floors[hopeful]
        going = candidates.max(hopeful)
        work += len(members.points)
        active, members = active[going], members.only(going)
        progress(0.5 + 0.5 * number / (number + 10))
        if not len(active) or (number >= _MOST_ROUNDS and work >= _MOST_DISTANCES):
            break
    return points[best], ~np.isin(np.arange(len(best)), active)


def _tangent_planes(members: Members, at: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The summed distance at one point of each cluster; and the height there, and the slope, of a plane below it."""
    offsets = members.spread(at) - members.points
    chords, rates = lengths(offsets), members.weights
    cost = height = members.sum(members.weights * on_ground(chords, members.globe))
    if members.globe is not None:
        # An arc is a convex function of its chord. Its tangent is taken short of the antipodes, where it is upright.
        diameter = 2 * members.globe.mean_radius
        touch = np.minimum(chords, 0.99 * diameter)
        rates = members.weights / np.sqrt(1 - (touch / diameter) ** 2)
        height = members.sum(members.weights * members.globe.arcs(touch) + rates * (chords - touch))
    rates = rates / np.where(chords > 0, chords, math.inf)
    return cost, height, np.column_stack([members.sum(rates * column) for column in offsets.T])
