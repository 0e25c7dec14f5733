"""Stops, against their definition and against simulated tracks."""

import dataclasses

import numpy as np
import pytest

from benchmarks.journeys import RADIUS, SCENES, Scene, journey, matches
from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.base import parallel
from qgis_clustering.core.tracks.stops import stops


def along_a_line(positions, times=None, **options):
    times = np.arange(len(positions)) if times is None else times
    return stops(np.array(positions, float)[:, None], times=times, **{"radius": 10, "min_duration": 2, **options})


def in_scene(track, scene):
    return stops(track.points, times=track.times, radius=RADIUS, min_duration=scene.min_duration)


def wandering(seed):
    """Three tracks whose steps are about as long as the radius, so that few cases are clear."""
    random = np.random.RandomState(seed)
    steps = random.normal(size=(600, 2 + seed % 2)) * random.choice([0, 1, 3, 8], (600, 1))
    points = np.cumsum(steps, axis=0) + random.normal(size=steps.shape) * random.choice([0, 0, 0, 2, 5, 30], (600, 1))
    times = np.cumsum(random.choice([0, 0.05, 1, 2, 15], 600, p=[0.1, 0.2, 0.4, 0.28, 0.02]))
    return np.round(points), times % (times[-1] / 3), (times // (times[-1] / 3)).astype(int)


def seconds_stood_for(times, max_gap):
    intervals = np.diff(times) * (np.diff(times) <= max_gap)
    return np.maximum(np.append(intervals, 0) + np.append(0, intervals), 1e-8)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_every_stop_meets_the_definition(seed):
    points, times, tracks = wandering(seed)
    result = stops(points, times=times, tracks=tracks, radius=10, min_duration=5, max_gap=10)
    assert len(result.centers) > 10
    assert (result.labels[result.is_wild] == -1).all()
    for track in np.unique(tracks):
        rows = np.flatnonzero(tracks == track)
        rows = rows[np.unique(np.column_stack((times, points))[rows], axis=0, return_index=True)[1]]
        path, clock, labels, wild = points[rows], times[rows], result.labels[rows], result.is_wild[rows]
        weights, own = seconds_stood_for(clock, 10), np.flatnonzero(result.tracks == track)
        assert (result.starts[own[1:]] >= result.ends[own[:-1]]).all()
        for stop in own:
            members = np.flatnonzero(labels == stop)
            run = np.arange(members[0], members[-1] + 1)
            center = np.average(path[members], axis=0, weights=weights[members])
            np.testing.assert_allclose(result.centers[stop], center, atol=1e-6)
            assert np.linalg.norm(path[members] - center, axis=1).max() <= 10 + 1e-6
            assert (result.starts[stop], result.ends[stop]) == (clock[run[0]], clock[run[-1]])
            assert result.durations[stop] >= 5
            assert np.diff(clock[run]).max() <= 10
            assert wild[np.setdiff1d(run, members)].all()
            assert 3 * (len(run) - len(members)) <= len(run)
            assert (clock[members[1:] - 1] - clock[members[:-1] + 1] <= 5 / 50).all()
            trend = np.polyfit(clock[members], path[members], 1, w=np.sqrt(weights[members]))[0]
            assert np.linalg.norm(trend) * 5 <= 10 + 1e-6


@pytest.mark.parametrize("seed", range(10))
def test_neither_row_order_nor_other_tracks_nor_pieces_matter(seed, monkeypatch):
    points, times, tracks = wandering(seed)
    plain = stops(points, times=times, tracks=tracks, radius=10, min_duration=5)
    monkeypatch.setattr(parallel, "PIECE", 50)
    order = np.random.RandomState(0).permutation(len(points))
    shuffled = stops(points[order], times=times[order], tracks=tracks[order], radius=10, min_duration=5)
    expected = dataclasses.replace(
        plain, **{name: getattr(plain, name)[order] for name in ("labels", "is_wild", "fix_tracks")}
    )
    np.testing.assert_equal(dataclasses.asdict(shuffled), dataclasses.asdict(expected))
    alone = stops(points[tracks == 1], times=times[tracks == 1], radius=10, min_duration=5)
    np.testing.assert_array_equal(alone.centers, plain.centers[plain.tracks == 1])


@pytest.mark.parametrize("name", SCENES)
def test_it_finds_the_stops_of_simulated_tracks(name):
    track = journey(SCENES[name], 40, seed=50)
    result = in_scene(track, SCENES[name])
    right = matches(track.stops, np.column_stack((result.starts, result.ends)))
    assert 2 * right / (40 + len(result.starts)) >= 0.9


@pytest.mark.parametrize("every", [10, 60, 300])
def test_the_rate_of_fixes_does_not_matter(every):
    scene = Scene(1, wild=0.002)
    track = journey(scene, 10, seed=51)
    kept = track.times % every == 0
    full = in_scene(track, scene)
    sparse = in_scene(dataclasses.replace(track, points=track.points[kept], times=track.times[kept]), scene)
    np.testing.assert_allclose(sparse.starts, full.starts, atol=every + 100)
    np.testing.assert_allclose(sparse.ends, full.ends, atol=every + 100)


@pytest.mark.parametrize("at", range(1, 7))
@pytest.mark.parametrize("jump", [15, 5000])
def test_a_lone_wild_fix_does_not_end_a_stop(at, jump):
    wild = np.arange(8) == at
    result = along_a_line(wild * jump)
    assert result.labels.tolist() == np.where(wild, -1, 0).tolist()
    assert result.is_wild.tolist() == wild.tolist()
    assert result.centers.tolist() == [[0]]


def test_two_fixes_away_are_a_trip_unless_they_are_brief():
    positions = [0, 0, 0, 50, 90, 0, 0, 0]
    assert along_a_line(positions).labels.tolist() == [0, 0, 0, -1, -1, 1, 1, 1]
    assert along_a_line(positions, [0, 1, 2, 3, 3.01, 4, 5, 6]).labels.tolist() == [0, 0, 0, -1, -1, 0, 0, 0]


def test_going_to_and_fro_is_a_stop_only_within_the_radius():
    assert along_a_line([0, 500] * 20, min_duration=5).labels.max() == -1
    assert along_a_line([-8, 8] * 20, min_duration=5).labels.tolist() == [0] * 40


def test_a_slow_walk_is_no_stop_and_a_crawl_is_not_one_long_stop():
    assert along_a_line(np.arange(2000) * 0.15, min_duration=100).labels.max() == -1
    crawl = along_a_line(np.arange(2000) * 0.05, min_duration=100)
    assert len(crawl.durations) == 5
    assert crawl.durations.max() <= 402


def test_a_burst_of_fixes_does_not_pull_the_center():
    result = along_a_line([9] * 100 + [0] * 20, np.append(np.arange(100) / 1000, np.arange(1, 21)), max_gap=5)
    assert abs(result.centers[0, 0]) < 0.3


def test_a_gap_ends_a_stop_and_each_track_has_its_own():
    times = np.concatenate((np.arange(30), 600 + np.arange(30), np.arange(0, 36_000, 600)))
    options = {"tracks": ["quick"] * 60 + ["slow"] * 60, "min_duration": 20}
    assert along_a_line(np.zeros(120), times, **options).labels.tolist() == [0] * 30 + [1] * 30 + [2] * 60
    assert along_a_line(np.zeros(120), times, max_gap=600, **options).labels.tolist() == [0] * 60 + [1] * 60


@pytest.mark.parametrize(
    "intervals", [([1] * 59 + [3600]) * 12, [600] * 140 + [3600] * 60], ids=["bursts", "slower in winter"]
)
def test_the_slowest_regular_interval_is_no_gap(intervals):
    assert along_a_line(np.zeros(len(intervals)), np.cumsum(intervals), min_duration=600).labels.max() == 0


def test_tracks_share_sites_and_count_their_own_visits():
    positions = np.repeat([0, 100, 2, 300, 1, 100], [3, 3, 3, 20, 3, 3])
    result = along_a_line(positions, tracks=np.repeat(["b", "a"], [9, 26]))
    assert result.tracks.tolist() == [0, 0, 0, 1, 1, 1]
    assert result.sites.tolist() == [0, 1, 2, 1, 2, 1]
    assert result.visits.tolist() == [1, 1, 1, 1, 1, 2]
    np.testing.assert_allclose(result.site_centers[:, 0], [300, 1, 100])


def test_sites_do_not_chain():
    result = along_a_line(np.repeat(np.arange(50) * 4, 3), tracks=np.repeat(np.arange(50), 3))
    assert len(result.centers) == 50
    assert np.abs(result.centers - result.site_centers[result.sites]).max() <= 10


def test_it_finds_the_same_on_the_globe_and_in_any_year():
    scene = SCENES["All faults, every minute"]
    track = journey(scene, 10, seed=52)
    points = Globe().points(180 + track.points[:, 0] / 111_319.49, track.points[:, 1] / 110_574.27)
    moved = dataclasses.replace(track, points=points, times=track.times + 1.7e9)
    np.testing.assert_array_equal(in_scene(moved, scene).labels, in_scene(track, scene).labels)


@pytest.mark.parametrize("count", [0, 1, 2, 20_000])
@pytest.mark.parametrize("step", [0, 1000])
def test_fixes_that_share_one_time_make_no_stop(count, step):
    reports = []
    result = along_a_line(np.arange(count) * step, np.zeros(count), progress=reports.append)
    assert result.labels.tolist() == [-1] * count
    assert len(result.site_centers) == 0
    assert reports == sorted(reports)
    assert reports[-1] == 1


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("radius", 0),
        ("radius", None),
        ("min_duration", -1),
        ("max_gap", np.nan),
        ("times", [0, np.nan]),
        ("times", ["a", "b"]),
        ("tracks", [1]),
    ],
)
def test_bad_values_are_refused_by_name(name, value):
    with pytest.raises(InputError, match=name):
        along_a_line([0, 0], **{name: value})
