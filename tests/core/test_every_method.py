"""What every clustering function promises, whatever its method."""

import dataclasses
import inspect

import numpy as np
import pytest

from qgis_clustering import core
from qgis_clustering.core.base import parallel
from qgis_clustering.core.trees.hierarchical import LINKAGES
from tests.core.cases import CASES, partition

ARGUMENTS = {
    "adaptive_density": {},
    "balanced": {"clusters": 3},
    "dbscan": {"eps": 1, "min_size": 4},
    "flame": {"neighbors": 6},
    "forel": {"radius": 2.5},
    "fuzzy_cmeans": {"clusters": 4},
    "hdbscan": {},
    "hierarchical": {"clusters": 4},
    "isodata": {"max_std_x": 1.5, "min_distance": 1},
    "kmeans": {"clusters": 4},
    "kmedoids": {"clusters": 4},
    "max_diameter": {"diameter": 4},
    "mst": {"clusters": 4, "min_size": 2},
    "optics": {},
    "st_dbscan": {"eps": 1.5, "time_window": 1, "min_size": 4},
}
# These have their own order of clusters, or refuse some of the cases. Their own files test the same promises.
WITH_OWN_RULES = {"assign", "districts", "hot_spots", "local_stats", "regions", "scan"}
METHODS = {name: (getattr(core, name), arguments) for name, arguments in ARGUMENTS.items()}
METHODS["forel by count"] = core.forel, {"clusters": 4}
METHODS.update({name: (core.hierarchical, {"linkage": name, "clusters": 4}) for name in LINKAGES if name != "ward"})
WEIGHTED = [name for name, (method, _) in METHODS.items() if "weights" in inspect.signature(method).parameters]

every_method = pytest.mark.parametrize("name", METHODS)
every_case = pytest.mark.parametrize("case", CASES)


def run(name, points, **more):
    method, arguments = METHODS[name]
    if name == "st_dbscan":  # a time that stays with its point in any row order
        more["times"] = np.floor(np.nan_to_num(points[:, 0]) * 7) % 3
    return method(points, **arguments, **more)


def arrays(result):
    values = {field.name: getattr(result, field.name) for field in dataclasses.fields(result)}
    return {name: value for name, value in values.items() if isinstance(value, np.ndarray)}


def labelled(points, labels):
    return sorted(zip(points.tolist(), labels.tolist()))


class CancelledError(Exception):
    pass


def test_no_method_is_left_out():
    functions = [name for name in core.__all__ if inspect.isfunction(getattr(core, name))]
    returns = {name: getattr(core, name).__annotations__["return"] for name in functions}
    methods = {name for name in functions if issubclass(getattr(core, returns[name], object), core.Clustering)}
    assert methods == set(ARGUMENTS) | WITH_OWN_RULES


@pytest.mark.slow
@every_method
@every_case
def test_the_row_order_does_not_matter(name, case):
    points = CASES[case]
    order = np.random.RandomState(0).permutation(len(points))
    plain, shuffled = run(name, points), run(name, points[order])
    assert labelled(points, plain.labels) == labelled(points[order], shuffled.labels)
    if name != "balanced":  # which alone may part stacked points, and so swap them
        np.testing.assert_array_equal(plain.labels[order], shuffled.labels)
    if isinstance(plain, core.CenterClustering):
        np.testing.assert_array_equal(plain.centers, shuffled.centers)


@pytest.mark.slow
@every_method
@every_case
def test_the_number_of_workers_does_not_matter(name, case, monkeypatch):
    monkeypatch.setattr(parallel, "PIECE", 512)  # so that there is work to share
    results = []
    for workers in (1, 5):
        monkeypatch.setattr(parallel, "WORKERS", workers)
        results.append(arrays(run(name, CASES[case])))
    np.testing.assert_equal(*results)


@pytest.mark.slow
@every_method
@every_case
def test_labels_count_from_zero_by_falling_size_and_progress_rises_to_one(name, case):
    reports = []
    result = run(name, CASES[case], progress=reports.append)
    assert result.labels.shape == (len(CASES[case]),)
    assert (result.labels >= core.NOISE).all()
    assert (result.sizes > 0).all()
    assert (np.diff(result.sizes) <= 0).all()
    assert (np.diff([0, *reports]) >= 0).all()
    assert reports[-1] == 1


@pytest.mark.slow
@every_method
@pytest.mark.parametrize("case", ["empty", "one spot", "blobs", "grid with gaps and stacks"])
@pytest.mark.parametrize("share", [0, 0.3, 0.6, 1])
def test_raising_from_progress_cancels(name, case, share):
    raised = []

    def cancel(done):
        if done >= share:
            raised.append(done)
            raise CancelledError

    with pytest.raises(CancelledError):
        run(name, CASES[case], progress=cancel)
    assert len(raised) == 1


@pytest.mark.slow
@every_method
def test_a_hundred_thousand_points_on_one_spot(name):
    spot = np.full((100_000, 2), 2.5)
    for points in (spot, np.vstack((spot, CASES["blobs"]))):
        labels = run(name, points).labels
        assert len(labels) == len(points)
        assert len(set(labels[: len(spot)].tolist())) == (3 if name == "balanced" else 1)


@every_method
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_point_that_is_not_finite_is_refused(name, bad):
    with pytest.raises(core.InputError, match="finite"):
        run(name, np.vstack((CASES["blobs"], [[1, bad]])))


# A load is never split, so to `balanced` a weight is not a stack.
@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in WEIGHTED if name != "balanced"])
@every_case
def test_a_weight_of_three_acts_as_three_stacked_points(name, case):
    points = CASES[case]
    weights = np.random.RandomState(1).randint(1, 6, len(points))
    weighted, stacked = run(name, points, weights=weights), run(name, points.repeat(weights, axis=0))
    labels = stacked.labels[np.cumsum(weights) - 1]
    assert partition(weighted.labels) == partition(labels)
    if isinstance(weighted, core.CenterClustering):
        np.testing.assert_array_equal(weighted.centers[weighted.labels], stacked.centers[labels])
    if isinstance(weighted, core.HierarchicalClustering):
        np.testing.assert_array_equal(weighted.dendrogram.heights, stacked.dendrogram.heights)


@pytest.mark.slow
@pytest.mark.parametrize("name", WEIGHTED)
@pytest.mark.parametrize("case", [case for case in CASES if case != "empty"])
def test_a_weight_of_zero_counts_for_nothing_but_gets_a_cluster(name, case):
    points, random = CASES[case], np.random.RandomState(2)
    weights = random.randint(1, 6, len(points))
    extra = points[random.randint(len(points), size=40)]
    extra = extra + random.normal(size=extra.shape) * np.repeat([0, 0.5, 3, 100], 10)[:, None]
    without = run(name, points, weights=weights)
    result = run(name, np.vstack((points, extra)), weights=np.append(weights, np.zeros(len(extra))))
    labels = result.labels[: len(points)]
    if isinstance(result, core.DensityClustering):
        # As in scikit-learn, a weightless point can be core and carry a chain on, or be noise.
        np.testing.assert_array_equal(result.is_core[: len(points)], without.is_core)
        return
    assert partition(labels) == partition(without.labels)
    assert set(result.labels.tolist()) == set(labels.tolist())
    if isinstance(result, core.CenterClustering):
        np.testing.assert_array_equal(result.centers[labels], without.centers[without.labels])
        gaps = np.linalg.norm(extra[10:, None] - result.centers, axis=2)
        np.testing.assert_allclose(result.distances[-30:], gaps.min(axis=1))


@pytest.mark.parametrize("name", WEIGHTED)
def test_weights_that_are_all_zero_still_give_labels(name):
    labels = run(name, CASES["blobs"], weights=np.zeros(180)).labels
    assert (labels == core.NOISE).all() if "dbscan" in name else labels.min() == 0 < labels.max()


@pytest.mark.parametrize("name", WEIGHTED)
@pytest.mark.parametrize("weights", [[1, -1], [1, np.nan], [1, np.inf], [1], ["a", "b"]])
def test_bad_weights_are_refused(name, weights):
    with pytest.raises(core.InputError, match="weights"):
        run(name, CASES["two"], weights=weights)


@pytest.mark.parametrize(
    ("name", "dimensions", "limit"),
    [("hdbscan", 9, 120_000), ("flame", 7, 200_000), ("adaptive_density", 5, 400_000), ("hierarchical", 9, 30_000)],
)
def test_too_many_places_in_many_dimensions_are_refused_but_not_stacked_points(name, dimensions, limit):
    points = np.random.RandomState(0).normal(size=(limit + 1, dimensions))
    with pytest.raises(core.InputError, match=f"limited to {limit:,} distinct places"):
        run(name, points)
    assert len(run(name, points[np.arange(limit + 1) % 50]).labels) == limit + 1
