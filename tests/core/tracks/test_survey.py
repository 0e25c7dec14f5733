import numpy as np

from benchmarks.journeys import SCENES, journey
from qgis_clustering.core.tracks.survey import look_like_several_tracks, usual_interval


def test_the_usual_interval_is_that_of_the_middle_track_whatever_its_gaps():
    steps = [[1] * 500, [60] * 20 + [0, 10**6], [900] * 20, []]
    times = np.concatenate([np.cumsum([0, *own]) for own in steps]).astype(float)
    tracks = np.repeat([0, 2, 3, 7], [len(own) + 1 for own in steps])
    assert usual_interval(times, tracks, 3600) == 60
    assert usual_interval(np.zeros(3), None, 3600) == 0


def test_two_tracks_are_told_from_one_with_wild_fixes():
    one, other = (journey(SCENES["All faults, every 10 minutes"], 20, seed) for seed in (60, 61))
    assert not look_like_several_tracks(one.points, one.times, 100)
    assert look_like_several_tracks(np.vstack((one.points, other.points)), np.append(one.times, other.times), 100)
