import itertools

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.spatial.distance import cdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.summaries import medians
from qgis_clustering.core.summaries.summarize import CENTER_TYPES, summarize
from tests.core.cases import CASES

FLAT = [name for name in CASES if CASES[name].shape[1] == 2]
GLOBE = Globe()


def labelled(name, clusters=5):
    random = np.random.RandomState(1)
    count = len(CASES[name])
    return CASES[name], 3 * random.randint(-(count > 2), clusters, count), random.uniform(0, 2, count) ** 3


def rows(points, labels, weights, center_type, globe=None):
    found = summarize(points, labels, weights=weights, center_type=center_type, globe=globe)
    assert list(found.labels) == sorted(set(labels[labels >= 0]))
    for row, label in enumerate(found.labels):
        own, loads, center = points[labels == label], weights[labels == label], found.centers[row]
        distances = cdist([center], own)[0] if globe is None else globe.arcs(cdist([center], own)[0])
        assert (found.counts[row], found.weights[row]) == (len(own), pytest.approx(loads.sum()))
        assert found.radii[row] == pytest.approx(distances.max())
        assert found.standard_distances[row] == pytest.approx(np.average(distances**2, weights=loads) ** 0.5)
        yield own, loads, center


@pytest.mark.parametrize("name", FLAT)
def test_means_boxes_and_medoids_follow_their_definitions(name):
    for own, loads, center in rows(*labelled(name), "mean"):
        assert center == pytest.approx(np.average(own, axis=0, weights=loads))
    for own, _, center in rows(*labelled(name), "box"):
        assert center == pytest.approx((own.min(axis=0) + own.max(axis=0)) / 2)
    for own, loads, center in rows(*labelled(name), "medoid"):
        assert (own == center).all(axis=1).any()
        assert cdist([center], own)[0] @ loads == pytest.approx((cdist(own, own) @ loads).min(), rel=1e-12)


@pytest.mark.parametrize("name", FLAT)
@pytest.mark.parametrize("clusters", [2, 40])
def test_the_pulls_on_a_median_balance(name, clusters):
    for own, loads, center in rows(*labelled(name, clusters), "median"):
        distances = cdist([center], own)[0]
        apart = distances > 1e-7
        pull = (loads[apart] / distances[apart]) @ (own[apart] - center)
        assert np.hypot(*pull) <= loads[~apart].sum() + (1e-2 if name == "far outlier" else 1e-5) * loads.sum()


@pytest.mark.slow
@pytest.mark.parametrize("name", FLAT)
def test_no_circle_through_two_or_three_points_is_smaller(name):
    for own, _, center in rows(*labelled(name, 20), "circle"):
        own, center = own - own[0], center - own[0]
        centers = [(a + b) / 2 for a, b in itertools.product(own, own)]
        for trio in map(np.array, itertools.combinations(own, 3)):
            sides = trio[1:] - trio[0]
            if abs(np.linalg.det(sides)) > 1e-9:
                centers.append(trio[0] + np.linalg.solve(2 * sides, (sides**2).sum(axis=1)))
        assert cdist([center], own).max() == pytest.approx(cdist(centers, own).max(axis=1).min())


@pytest.mark.parametrize(("middle", "spread"), [((180, 0), 0.01), ((180, -40), 15), ((0, 90), 3)])
def test_centres_on_a_globe_are_the_best_on_its_surface(middle, spread):
    random = np.random.RandomState(0)
    points = GLOBE.points(*np.transpose([middle])) + random.normal(0, spread * 1e5, (120, 3))
    points, labels, weights = GLOBE.onto_surface(points), np.arange(120) % 2, random.uniform(size=120)
    for center_type in CENTER_TYPES:
        for own, loads, center in rows(points, labels, weights, center_type, GLOBE):
            assert GLOBE.onto_surface(center[None])[0] == pytest.approx(center, abs=1e-6)
            assert np.linalg.norm(center - own.mean(axis=0)) < 2e5 * spread

            def cost(shift, own=own, loads=loads, center=center, center_type=center_type):
                arcs = GLOBE.arcs(cdist(GLOBE.onto_surface(center[None] + shift * 1e7 * spread), own)[0])
                return arcs.max() if center_type == "circle" else arcs @ loads

            if center_type in ("median", "circle"):
                assert cost(0) < minimize(cost, np.zeros(3), method="Nelder-Mead").fun * (1 + 1e-4)


def test_the_medoid_of_the_whole_globe_is_exact():
    points = GLOBE.onto_surface(np.random.RandomState(0).normal(size=(150, 3)))
    points = np.vstack((points, -points[:60]))
    found = summarize(points, np.zeros(210, dtype=int), center_type="medoid", globe=GLOBE)
    assert np.array_equal(found.centers[0], points[GLOBE.arcs(cdist(points, points)).sum(axis=1).argmin()])


def test_a_medoid_among_ties_says_that_it_is_not_proven(monkeypatch):
    monkeypatch.setattr(medians, "_MOST_DISTANCES", 0)
    turns = np.arange(1000) * 2 * np.pi / 1000
    points = np.vstack((np.column_stack((np.cos(turns), np.sin(turns))), CASES["blobs"]))
    assert list(summarize(points, np.arange(1180) // 1000, center_type="medoid").is_proven) == [False, True]


@pytest.mark.parametrize("center_type", CENTER_TYPES)
def test_row_order_changes_nothing_and_progress_rises_to_one(center_type):
    points, labels, weights = labelled("grid with gaps and stacks", 2)
    steps = []
    found = summarize(points, labels, weights=weights, center_type=center_type, progress=steps.append)
    reverse = summarize(points[::-1], labels[::-1], weights=weights[::-1], center_type=center_type)
    np.testing.assert_equal(vars(found), vars(reverse))
    assert steps == sorted(steps)
    assert steps[-1] == 1


def test_a_cluster_that_weighs_nothing_still_has_a_centre():
    found = summarize(CASES["two"], [4, 4], weights=[0, 0])
    assert (found.weights[0], list(found.centers[0])) == (0, [0.5, 0])


@pytest.mark.parametrize(
    "options", [{"weights": [1, -1]}, {"weights": [1, np.nan]}, {"center_type": "mode"}, {"globe": GLOBE}]
)
def test_bad_arguments_are_refused(options):
    with pytest.raises(InputError):
        summarize(CASES["two"], [0, 0], **options)
