"""The dendrogram of a hierarchy, and HDBSCAN's condensed tree."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ..core import DendrogramTop, HierarchicalDensityClustering
from ..i18n import tr
from .page import number, quantity, section, with_unit
from .plot import GREY, INK, Axis, Legend, Plot, linear_axis, log_axis

_MOST_CLUSTERS = 20


def dendrogram(top: DendrogramTop, heights: np.ndarray, cut: float, legend: Legend, label: str, unit: str) -> str:
    """`heights` and `cut` are those of `top`, as users read them."""
    leaves = len(heights) + 1
    order = [2 * leaves - 2]
    for node in range(order[0], leaves - 1, -1):
        at = order.index(node)
        order[at : at + 1] = sorted(top.children[node - leaves].tolist(), key=lambda child: -top.sizes[child])
    xs, ys = np.append(np.argsort(order) + 0.5, np.zeros(leaves - 1)), np.append(np.zeros(leaves), heights)
    plot = Plot(
        Axis(tr("Branches, with their sizes"), 0, leaves),
        linear_axis(with_unit(label, unit), 1.08 * max(heights.max(), cut)),
        height=360,
    )

    def color(node: int) -> str:
        return "#666666" if top.labels[node] < 0 else legend.color(top.labels[node])

    for node, children in enumerate(top.children, leaves):
        xs[node] = xs[children].mean()
        plot.line(xs[children], ys[[node, node]], color(node), 1.6)
        for child in children:
            # Above the cut, a cluster's stem belongs to no cluster.
            change = np.clip(cut, *sorted((ys[child], ys[node])))
            plot.line(xs[[child, child]], (ys[child], change), color(child), 1.6)
            plot.line(xs[[child, child]], (change, ys[node]), color(node), 1.6)
    for leaf in range(leaves):
        plot.footing(xs[leaf], number(top.sizes[leaf]))
    plot.level(cut, tr("Cut: {distance}").format(distance=quantity(cut, unit)), "end")
    notes = [
        tr("The last {count} merges. Clusters are coloured as on the map.").format(count=len(heights)),
        tr("A cut through long stems gives clusters that are well apart."),
        tr("The cut also divides the grey branches further.") if (top.labels[:leaves] < 0).any() else "",
    ]
    return section(tr("Dendrogram"), plot.markup(7 * len(number(top.sizes[:leaves].max())) - 14), *notes)


@dataclass
class _Limb:
    """A run of branches from one drawn fork to the next, or a cluster with all that is in it."""

    start: float
    size: float
    cluster: int
    children: list[_Limb] = field(default_factory=list)
    exits: np.ndarray = field(default_factory=lambda: np.empty(0))
    """The distances, rising, at which points leave it for no drawn limb."""

    def span(self, gap: float) -> float:
        return max(self.size + gap, sum(child.span(gap) for child in self.children))


def condensed_tree(
    result: HierarchicalDensityClustering, measured: Callable[[np.ndarray], np.ndarray], legend: Legend, unit: str
) -> str:
    """`result` has at least one cluster."""
    limbs = _limbs(result, measured)
    distances = np.concatenate([limb.exits for limb in limbs if limb.cluster >= 0])
    forks = [limb.start for limb in limbs[1:]]
    distances = np.append(distances[(distances > 0) & np.isfinite(distances)], [fork for fork in forks if fork > 0])
    if not len(distances):
        return ""
    gap = 0.03 * limbs[0].size
    plot = Plot(
        Axis(tr("Clusters; the width of a branch is its number of points"), 0, limbs[0].span(gap)),
        log_axis(with_unit(tr("Linking distance"), unit), 2 * distances.max(), np.quantile(distances, 0.002) / 2.5),
        height=380,
    )

    def draw(limb: _Limb, middle: float) -> None:
        end = limb.children[0].start if limb.children else limb.exits[0]
        first, last = np.clip((limb.start, end), plot.y.low, plot.y.high)
        levels = np.geomspace(first, last, 80)
        passed_on = sum(child.size for child in limb.children)
        half = (passed_on + limb.exits.searchsorted(levels * (1 + 1e-9))) / 2
        color = legend.color(limb.cluster) if limb.cluster >= 0 else GREY
        plot.line(middle + np.append(-half, half[::-1]), np.append(levels, levels[::-1]), color, 1, fill=color)
        if not limb.children:
            plot.label(middle, levels[-1], legend.name(limb.cluster), shift=(0, 14))
            return
        spans = np.array([child.span(gap) for child in limb.children])
        middles = middle + spans.cumsum() - spans / 2 - spans.sum() / 2
        for child, child_middle in zip(limb.children, middles):
            draw(child, child_middle)
        plot.line((min(middle, middles[0]), max(middle, middles[-1])), (end, end), INK, 1)

    draw(limbs[0], plot.x.high / 2)
    count = len(result.cluster_branches)
    rest = tr("The largest {shown} of {count} clusters are shown.").format(shown=_MOST_CLUSTERS, count=number(count))
    note = tr(
        "Read it from the top: as the distance that links points falls, branches shed points and split. The chosen "
        "clusters are coloured as on the map; the taller one is, the less it depends on the distance."
    )
    return section(tr("Condensed tree"), plot.markup(), note, rest if count > _MOST_CLUSTERS else "")


def _limbs(result: HierarchicalDensityClustering, measured: Callable[[np.ndarray], np.ndarray]) -> list[_Limb]:
    """The tree pruned to the largest clusters, root first. Other clusters count as points that are shed."""
    parents, starts = result.tree.parent.tolist(), measured(result.tree.start).tolist()
    clusters = {branch: label for label, branch in enumerate(result.cluster_branches[:_MOST_CLUSTERS].tolist())}
    drawn, forks = {0}, [0] * len(parents)
    for branch in clusters:
        while branch not in drawn:
            drawn.add(branch)
            branch = parents[branch]
            forks[branch] += 1

    limbs = [_Limb(starts[0], result.tree.size[0], clusters.get(0, -1))]
    limb_of, shed_at = [0] * len(parents), [0.0] * len(parents)
    for branch, parent in enumerate(parents[1:], 1):
        limb_of[branch], above = limb_of[parent], limbs[limb_of[parent]]
        if branch in clusters or (branch in drawn and forks[parent] > 1):
            limb_of[branch] = len(limbs)
            limbs.append(_Limb(starts[branch], result.tree.size[branch], clusters.get(branch, -1)))
            above.children.append(limbs[-1])
        elif branch not in drawn and above.cluster < 0:
            shed_at[branch] = max(shed_at[parent], starts[branch])

    exits = np.maximum(measured(result.exit_distances), np.array(shed_at)[result.last_branch])
    owners = np.array(limb_of)[result.last_branch]
    for index, limb in enumerate(limbs):
        limb.exits = np.sort(exits[owners == index])
    return limbs
