"""Small untidy networks, and distances on them by brute force, which shares no code with the product."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse.csgraph import floyd_warshall

from qgis_clustering.core.spaces.network.network import network


def network_of(lines, **options):
    return network(np.vstack(lines), [len(line) for line in lines], **options)


@dataclass
class Town:
    lines: np.ndarray
    """(n, 2, 2): each is one segment."""
    speeds: np.ndarray
    directions: np.ndarray

    def snap(self, *sets):
        built = network_of(self.lines, speeds=self.speeds, directions=self.directions, tolerance=0)
        built.__dict__["_is_main"] = np.ones(len(built.segments), dtype=bool)  # plain snapping, as by brute force
        found = [built.snap(points) for points in sets]
        return found if len(found) > 1 else found[0]

    def shuffled(self, seed):
        random = np.random.RandomState(seed)
        order, turned = random.permutation(len(self.lines)), random.rand(len(self.lines)) < 0.5
        lines = np.where(turned[:, None, None], self.lines[:, ::-1], self.lines)
        speeds = None if self.speeds is None else self.speeds[order]
        return Town(lines[order], speeds, np.where(turned, -self.directions, self.directions)[order])

    def feet(self, points):
        starts, spans = self.lines[:, 0], self.lines[:, 1] - self.lines[:, 0]
        along = np.clip(((points[:, None] - starts) * spans).sum(axis=2) / (spans**2).sum(axis=1), 0, 1)
        gaps = np.linalg.norm(starts + along[..., None] * spans - points[:, None], axis=2)
        line = gaps.argmin(axis=1)
        return line, along[np.arange(len(points)), line], gaps.min(axis=1)

    def distances(self, origins, targets=None):
        """From each origin to each target."""
        targets = origins if targets is None else targets
        vertices, ends = np.unique(self.lines.reshape(-1, 2), axis=0, return_inverse=True)
        ends = ends.reshape(-1, 2)
        costs = np.linalg.norm(self.lines[:, 1] - self.lines[:, 0], axis=1)
        costs = costs if self.speeds is None else costs / 1000 / self.speeds * 60
        table = np.zeros((len(vertices), len(vertices)))
        table[ends[:, 0], ends[:, 1]] = costs * (self.directions >= 0)
        table[ends[:, 1], ends[:, 0]] = costs * (self.directions <= 0)
        table = floyd_warshall(table)

        def travel(line, step):
            return np.where(step * self.directions[line] < 0, np.inf, np.abs(step) * costs[line])

        (one, start, _), (other, stop, _) = self.feet(origins), self.feet(targets)
        best = np.where(one[:, None] == other, travel(other, stop - start[:, None]), np.inf)
        for out in 0, 1:
            for into in 0, 1:
                between = table[ends[one, out]][:, ends[other, into]]
                best = np.minimum(best, travel(one, out - start)[:, None] + between + travel(other, stop - into))
        return best


def town(seed, side=9, jitter=20, gaps=0.25, timed=False, one_way=0.0):
    """A grid of 100 m blocks, from which a share of the streets is missing."""
    random = np.random.RandomState(seed)
    corners = np.mgrid[:side, :side].transpose(1, 2, 0) * 100.0 + random.uniform(-jitter, jitter, (side, side, 2))
    pairs = (corners[:-1], corners[1:]), (corners[:, :-1], corners[:, 1:])
    lines = np.vstack([np.stack(pair, axis=2).reshape(-1, 2, 2) for pair in pairs])
    lines = lines[random.rand(len(lines)) >= gaps]
    directions = random.choice([-1, 1], len(lines)) * (random.rand(len(lines)) < one_way)
    return Town(lines, random.choice([20.0, 30, 70], len(lines)) if timed else None, directions)


def events(seed, count=250, side=9):
    """Scattered, bunched and stacked."""
    random, width = np.random.RandomState(seed), 100 * (side - 1)
    bunched = random.uniform(0, width, (4, 2))[random.randint(4, size=count // 2)] + random.normal(
        0, 50, (count // 2, 2)
    )
    points = np.vstack((bunched, random.uniform(-30, width + 30, (count - count // 2, 2))))
    points[: count // 10] = points[random.randint(count, size=count // 10)]
    return points
