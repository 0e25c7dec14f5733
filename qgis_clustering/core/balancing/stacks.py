"""Points on one spot can lie in only one polygon, so they should share a cluster."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress, part
from .exchange import Zones

# Whole stacks may cost this many times the inertia. Beyond it, they would scramble the map.
_MOST_INERTIA = 1.1


def with_whole_stacks(zones: Zones, progress: Progress) -> np.ndarray:
    """The labels, changed so that no stack is split, if the loads then fit as well. Stacked points are consecutive."""
    is_first = np.append(True, (zones.points[1:] != zones.points[:-1]).any(axis=1))
    firsts, stack = np.flatnonzero(is_first), np.cumsum(is_first) - 1
    if (zones.labels == zones.labels[firsts][stack]).all() or len(firsts) < len(zones.limits):
        return zones.labels
    weights = np.bincount(stack, zones.weights)
    whole = Zones(zones.points[firsts], weights, zones.labels[firsts], zones.limits, zones.random, zones.globe)
    whole.tighten(part(progress, 0, 0.4))
    whole.repair(part(progress, 0.4, 0.6))
    whole.tighten(part(progress, 0.6, 1))
    is_as_good = whole.misfit <= zones.misfit and whole.inertia <= _MOST_INERTIA * zones.inertia
    return whole.labels[stack] if is_as_good else zones.labels
