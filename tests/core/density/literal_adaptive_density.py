"""Klyshinsky's four steps as written, with a queue and a full distance matrix, on distinct places in sorted order."""

from collections import Counter, deque
from itertools import combinations

import numpy as np
from scipy.spatial.distance import cdist


class Literal:
    def __init__(self, points, k, reach):
        self.places, of_points, self.counts = np.unique(points, axis=0, return_inverse=True, return_counts=True)
        self.of_points = of_points.ravel()
        self.distance = cdist(self.places, self.places)
        by_distance = np.argsort(self.distance, axis=1, kind="stable")
        self.reach = by_distance[:, 1 : reach + 1]
        self.spacing = np.array([row[near[1 : k + 1]].mean() for row, near in zip(self.distance, by_distance)])
        # Points per place, by the Epanechnikov kernel out to the k-th neighbour. It is 1 where none are stacked.
        kernel = np.maximum(0, 1 - (self.distance / np.sort(self.distance, axis=1)[:, [k]]) ** 2)
        self.density = np.sqrt(kernel @ self.counts / kernel.sum(axis=1)) / self.spacing

    def grow(self, density):
        """Steps 2 and 3. Of equal densities the lower place is the denser; of equal links, that from the lower wins."""
        cluster, link = {}, {}

        def move(place, to):
            cluster[place] = to
            for child in [child for child, (_, parent) in link.items() if parent == place]:
                move(child, to)

        for start in sorted(range(len(density)), key=lambda place: -density[place]):
            if start in cluster:
                continue
            cluster[start] = start
            queue = deque([start])
            while queue:
                q = queue.popleft()
                for o in self.reach[q]:
                    if (density[o], -o) > (density[q], -q) or not self.is_gabriel(q, o):
                        continue
                    if o not in cluster:
                        queue.append(o)
                    elif link[o] < (self.distance[q, o], q):
                        continue
                    link[o] = (self.distance[q, o], q)
                    move(o, cluster[q])
        return np.array([cluster[place] for place in range(len(density))])

    def is_gabriel(self, q, o):
        """By Thales, a place is inside the circle on q-o when it sees the two at an obtuse angle."""
        return not (((self.places - self.places[q]) * (self.places - self.places[o])).sum(axis=1) < 0).any()

    def merge(self, cluster, border_pairs):
        """Step 4, one merge at a time."""
        close = [
            (p, q)
            for p, q in combinations(range(len(cluster)), 2)
            if self.distance[p, q] < max(self.spacing[p], self.spacing[q])
        ]
        while True:
            pairs = Counter()
            for p, q in close:
                if cluster[p] != cluster[q]:
                    pairs[frozenset((cluster[p], cluster[q]))] += self.counts[p] * self.counts[q]
            if max(pairs.values(), default=0) <= border_pairs:
                return cluster
            one, other = max(pairs, key=pairs.get)
            cluster = np.where(cluster == one, other, cluster)
