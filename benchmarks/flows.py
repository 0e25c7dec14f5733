"""The peer for capacities. It must not be in one process with QGIS."""

import numpy as np


def least_total(ways: np.ndarray, capacity: int) -> float:
    """Of the (depots, points) ways in metres, by OR-Tools' minimum-cost flow."""
    from ortools.graph.python.min_cost_flow import SimpleMinCostFlow

    (depots, n), flow = ways.shape, SimpleMinCostFlow()
    tails, heads = np.tile(np.arange(n), depots), np.repeat(n + np.arange(depots), n)
    costs = np.round(ways.ravel() * 10).astype(np.int64)
    arcs = flow.add_arcs_with_capacity_and_unit_cost(tails, heads, np.ones_like(costs), costs)
    flow.add_arcs_with_capacity_and_unit_cost(
        n + np.arange(depots), np.full(depots, n + depots), np.full(depots, capacity), np.zeros(depots, np.int64)
    )
    flow.set_nodes_supplies(np.arange(n + depots + 1), np.array([1] * n + [0] * depots + [-n]))
    flow.solve()
    return float(flow.flows(arcs) @ ways.ravel())
