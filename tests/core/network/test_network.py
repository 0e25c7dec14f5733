import numpy as np
import pytest

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.base.progress import silent
from qgis_clustering.core.spaces.network import searches
from qgis_clustering.core.spaces.network.graph import graph_of
from qgis_clustering.core.spaces.network.network import network

from .towns import events, network_of, town

CROSS = [[(0, 50), (100, 50)], [(50, 0), (50, 100)]]


def way(built, origin, target):
    graph, (nodes,) = graph_of(built.snap([origin, target], leeway=0))
    return graph.distances(nodes[0])[nodes[1]]


@pytest.mark.parametrize("seed", range(4))
def test_points_snap_to_the_nearest_line_however_far_it_is(seed):
    streets, points = town(seed), np.vstack((events(seed), events(seed, 20) * 50 - 9000))
    assert streets.snap(points).snap_distances == pytest.approx(streets.feet(points)[2])


@pytest.mark.parametrize("seed", range(6))
def test_every_search_equals_brute_force(seed, monkeypatch):
    monkeypatch.setattr(searches, "_FEW_SOURCES", (8, 256)[seed % 2])
    streets, points = town(seed, side=14, timed=seed % 2, one_way=0.3 * (seed > 1)), events(seed, 500, side=14)
    truth, (graph, (nodes,)) = streets.distances(points), graph_of(streets.snap(points))
    np.testing.assert_allclose(graph.distances(nodes[0])[nodes], truth[0], atol=1e-6)

    owners, distances = graph.nearest(nodes[:40])
    np.testing.assert_allclose(distances[nodes], truth[:40].min(axis=0), atol=1e-6)
    first = (truth[:40] <= truth[:40].min(axis=0) + 1e-7).argmax(axis=0)
    assert (owners[nodes] == np.where(np.isfinite(distances[nodes]), first, -1)).all()

    radii = np.median(truth[np.isfinite(truth)]) * np.random.RandomState(seed).uniform(0.2, 0.5, len(points))
    found = np.full((len(points), len(graph)), np.inf)
    for rows, columns, table in graph.tables(nodes, radii, silent):
        found[np.ix_(rows, columns)] = table
    near = truth <= radii[:, None]
    np.testing.assert_allclose(found[:, nodes][near], truth[near], atol=1e-6)


def test_of_equally_near_sources_the_first_wins():
    streets, corners = town(0, jitter=0, gaps=0), np.mgrid[:9, :9].reshape(2, -1).T * 100.0
    sources = np.random.RandomState(1).permutation(81)[:9]
    graph, (nodes,) = graph_of(streets.snap(corners))
    assert (
        graph.nearest(nodes[sources])[0][nodes] == streets.distances(corners[sources], corners).argmin(axis=0)
    ).all()


def test_lines_join_at_a_vertex_in_the_middle_of_both():
    built = network_of([[(0, 50), (50, 50), (100, 50)], [(50, 0), (50, 50), (50, 100)]])
    assert way(built, (0, 50), (50, 0)) == pytest.approx(100)


def test_a_crossing_is_a_bridge_unless_crossings_join():
    assert way(network_of(CROSS), (0, 50), (50, 0)) == np.inf
    assert way(network_of(CROSS, join_crossings=True), (0, 50), (50, 0)) == pytest.approx(100)


def test_a_crossing_at_a_vertex_of_only_one_line_joins_too():
    lines = [[(0, 50), (50, 50), (100, 50)], CROSS[1]]
    assert way(network_of(lines), (0, 50), (50, 0)) == np.inf
    assert way(network_of(lines, join_crossings=True), (0, 50), (50, 0)) == pytest.approx(100)


@pytest.mark.parametrize(("gap", "expected"), [(0, 100), (0.05, 100), (-0.05, 100), (0.2, np.inf)])
def test_an_end_joins_the_line_that_it_touches(gap, expected):
    built = network_of([CROSS[0], [(50, 0), (50, 50 - gap)]])
    assert way(built, (0, 50), (50, 0)) == pytest.approx(expected, abs=0.1)


def test_one_way_streets_that_nearly_meet_keep_their_direction():
    built = network_of([[(0, 0), (100, 0)], [(100.05, 0), (200, 0)]], directions=[1, 1])
    assert way(built, (10, 0), (190, 0)) == pytest.approx(180)
    assert way(built, (190, 0), (10, 0)) == np.inf


def test_on_the_globe_lines_cross_and_measure_as_on_the_ground():
    def at(*degrees):
        return Globe().points(*np.array(degrees, dtype=float).T)

    lines = [at((179.99, 0), (-179.99, 0)), at((180, -0.02), (180, 0.05))]
    assert way(network_of(lines), lines[0][0], lines[1][0]) == np.inf
    assert way(network_of(lines, join_crossings=True), lines[0][0], lines[1][0]) == pytest.approx(
        1113.2 + 2211.5, abs=0.2
    )


def test_repeated_and_empty_lines_count_once_at_the_best_speed_each_way():
    lines = [[(0, 0), (0, 0), (1000, 0)], [(1000, 0), (0, 0)], [(5, 5), (5, 5)], [(7, 7)], np.empty((0, 2))]
    built = network_of(lines, speeds=[30, 60, 1, 1, 1], directions=[0, 1, 0, 0, 0])
    assert len(built.segments) == 1
    assert (way(built, (0, 0), (1000, 0)), way(built, (1000, 0), (0, 0))) == pytest.approx((2, 1))


def test_a_stray_fragment_is_passed_over_only_where_the_main_network_is_about_as_near():
    built = network_of([[(0, 0), (1000, 0)], [(100, 12), (110, 12)], [(500, 300), (510, 300)]])
    assert built.snap([(105, 11), (505, 290)]).snap_distances.tolist() == [11, 10]
    assert built.snap([(105, 11)], max_snap=5).snap_distances.tolist() == [1]


def test_a_one_way_street_with_no_way_in_is_passed_over():
    lines = [[(0, 0), (500, 0), (1000, 0)], [(400, 10), (500, 10), (500, 0)]]
    assert network_of(lines, directions=[0, 1]).snap([(450, 9)]).snap_distances.tolist() == [9]


def test_points_beyond_max_snap_are_left_out():
    snapped = network_of(CROSS).snap([(20, 60), (20, 61)], max_snap=10)
    assert snapped.is_snapped.tolist() == [True, False]
    np.testing.assert_array_equal(snapped.coordinates, [(20, 50), (np.nan, np.nan)])


def test_the_order_and_the_drawing_direction_of_lines_change_nothing():
    streets, points = town(3, jitter=0, timed=True, one_way=0.3), np.round(events(3), -1)
    (one, nodes), (other, other_nodes) = (graph_of(each.snap(points)) for each in (streets, streets.shuffled(1)))
    assert (nodes[0] == other_nodes[0]).all()
    assert (one.matrix != other.matrix).nnz == 0


@pytest.mark.parametrize(
    ("vertices", "sizes"), [(np.empty((0, 2)), []), ([(1, 1), (1, 1)], [2]), ([(0, 0), (1, 1)], [1, 1])]
)
def test_a_network_without_length_is_refused(vertices, sizes):
    with pytest.raises(InputError, match="no line with a length"):
        network(vertices, sizes)


def test_points_on_two_networks_are_refused():
    with pytest.raises(InputError, match="same network"):
        graph_of(network_of(CROSS).snap([(0, 0)]), network_of(CROSS).snap([(0, 0)]))
