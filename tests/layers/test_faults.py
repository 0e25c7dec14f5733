"""Real faults. After each, the input and the earlier result are whole."""

import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager

import pytest
from osgeo import ogr
from qgis.core import QgsProcessingException

from ..support import (
    TWO_GROUPS_IDS,
    Log,
    assert_valid_geopackage,
    column,
    dbscan,
    labels,
    opened,
    refused,
    run_as_task,
    saved,
    snapshot,
    two_groups,
)
from .cases import CancelAt, appending, many

pytestmark = pytest.mark.slow

EARLIER = [1, 1, 1, 2, 2, -1]


def earlier_result(path):
    """Run once to `path`, and return a check that its folder is then just as it was."""
    dbscan(two_groups(), path)
    before = snapshot(path.parent)

    def assert_unchanged():
        after = snapshot(path.parent)
        assert after.keys() == before.keys()
        # A transaction that is rolled back leaves a GeoPackage's change counter, in the header, raised.
        start = 100 if path.suffix == ".gpkg" else 0
        assert all(after[file][start:] == before[file][start:] for file in before)

    return assert_unchanged


@pytest.fixture(scope="module")
def large_file(provider, tmp_path_factory):
    return saved(many(200_000), tmp_path_factory.mktemp("large") / "in.gpkg", options=["SPATIAL_INDEX=NO"])


@pytest.mark.parametrize(
    ("source", "suffix"), [("gpkg", "gpkg"), ("shp", "gpkg"), (None, "gpkg"), ("gpkg", "shp"), (None, "csv")]
)
def test_cancel_in_every_phase_changes_nothing(tmp_path, source, suffix):
    layer = many(4500)
    layer = saved(layer, tmp_path / f"in.{source}") if source else layer
    assert_unchanged = earlier_result(tmp_path / f"out.{suffix}")
    for percent in (1, 15, 25, 40, 55, 62, 70, 80, 90, 96, *([97, 99] if suffix == "gpkg" else [])):
        with refused("Cancelled"):
            dbscan(layer, tmp_path / f"out.{suffix}", log=CancelAt(percent))
        assert_unchanged()


def test_a_cancelled_append_adds_nothing(tmp_path):
    assert_unchanged = earlier_result(tmp_path / "out.shp")
    with refused("Cancelled"):
        dbscan(many(4500), appending(tmp_path / "out.shp"), log=CancelAt(85))
    assert_unchanged()


def test_a_cancelled_task_does_not_report_success(tmp_path, large_file):
    assert_unchanged = earlier_result(tmp_path / "out.gpkg")
    assert not run_as_task(
        "dbscan", {"INPUT": large_file, "EPS": 15, "OUTPUT": str(tmp_path / "out.gpkg")}, CancelAt(25)
    )[0]
    assert_unchanged()


@contextmanager
def file_size_cap(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "csv"])
@pytest.mark.parametrize("in_bulk", [False, True])
def test_a_full_disk_is_an_error_wherever_it_strikes(tmp_path, tmp_path_factory, capfd, suffix, in_bulk):
    folder = tmp_path_factory.mktemp("other")
    layer = saved(many(3000), folder / "in.gpkg") if in_bulk else many(3000)
    dbscan(layer, folder / f"out.{suffix}")
    needed = max(file.stat().st_size for file in folder.glob("out.*"))
    assert_unchanged = earlier_result(tmp_path / f"out.{suffix}")
    cause = "" if suffix == "gpkg" else "File too large"
    for cap in (needed // 20, needed // 3, needed * 2 // 3, needed - 5000, needed - 3):
        with file_size_cap(cap), refused(f"Cannot write to .*{cause}.*Nothing was changed"):
            dbscan(layer, tmp_path / f"out.{suffix}")
        assert_unchanged()


def test_a_disk_that_fills_as_a_layer_joins_others_loses_none(tmp_path):
    path = tmp_path / "all.gpkg"
    saved(many(9000), path, "other")
    dbscan(two_groups(), path)
    layer = many(6000)
    with file_size_cap(path.stat().st_size + 4096):
        try:
            expected = labels(dbscan(layer, path)).tolist()
        except QgsProcessingException:
            expected = EARLIER
    assert labels(f"{path}|layername=all").tolist() == expected
    assert len(column(f"{path}|layername=other", "name")) == 9000
    assert_valid_geopackage(path)


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_a_missing_or_read_only_folder_is_refused_before_any_work(tmp_path, suffix):
    for folder, words in ((tmp_path / "missing", "folder does not exist"), ("/sys", "folder is read-only")):
        with refused(words):
            dbscan(two_groups(), f"{folder}/out.{suffix}", log=CancelAt(0))


def test_a_locked_geopackage_is_refused_before_any_work(tmp_path):
    assert_unchanged = earlier_result(tmp_path / "out.gpkg")
    with closing(sqlite3.connect(tmp_path / "out.gpkg")) as other:
        other.execute("BEGIN IMMEDIATE")
        with refused("the file is locked"):
            dbscan(two_groups(), tmp_path / "out.gpkg", log=CancelAt(0))
    assert_unchanged()


def test_a_geopackage_that_is_locked_during_the_run_is_left_alone(tmp_path):
    assert_unchanged = earlier_result(tmp_path / "out.gpkg")
    with closing(sqlite3.connect(tmp_path / "out.gpkg")) as other:
        log = Log()
        log.progressChanged.connect(lambda _: other.in_transaction or other.execute("BEGIN IMMEDIATE"))
        with refused("the file is locked"):
            dbscan(many(10), tmp_path / "out.gpkg", log=log)
    assert_unchanged()


def test_an_input_that_loses_a_row_during_the_run_is_noticed(tmp_path):
    """On its way to a GeoPackage, a memory layer is read only once."""
    for layer, name in ((two_groups(), "out.csv"), (opened(saved(two_groups(), tmp_path / "in.gpkg")), "out.gpkg")):
        log = Log()
        log.progressChanged.connect(lambda done, layer=layer: done > 30 and layer.dataProvider().deleteFeatures([2]))
        with refused("The input changed"):
            dbscan(layer, tmp_path / name, log=log)


def signalled(installed, source, path, sign, number, *flags):
    """Run qgis_process, and send it a signal as soon as a file that matches `sign` has something in it."""
    command = ["qgis_process", *flags, "run", "clustering:dbscan", f"--INPUT={source}", "--EPS=15", f"--OUTPUT={path}"]
    with subprocess.Popen(
        command, env=installed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        while not _has_content(path.parent, sign):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.001)
        process.send_signal(number)
        return process.wait(), process.stderr.read()


def _has_content(folder, pattern):
    try:
        return any(file.stat().st_size > 200_000 for file in folder.glob(pattern))
    except FileNotFoundError:
        return False


@pytest.mark.parametrize(
    ("name", "sign"), [("out.gpkg", ".*/*/out.gpkg"), ("out.gpkg", "out.gpkg-wal"), ("out.shp", ".*/*/out.dbf")]
)
def test_a_kill_while_writing_leaves_the_earlier_result(installed, tmp_path, large_file, name, sign):
    dbscan(two_groups(), tmp_path / name)
    assert signalled(installed, large_file, tmp_path / name, sign, signal.SIGKILL)[0] == -signal.SIGKILL
    read_only = ogr.Open(str(tmp_path / name))
    assert [row["CLUSTER_ID"] for row in read_only.GetLayer("out")] == TWO_GROUPS_IDS
    del read_only
    assert len(column(large_file, "name")) == 200_000
    assert column(dbscan(two_groups(), tmp_path / name, EPS=1000)) == [1] * 6


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_ctrl_c_stops_qgis_process_and_changes_nothing(installed, tmp_path, large_file, flags):
    assert_unchanged = earlier_result(tmp_path / "out.gpkg")
    status, _ = signalled(installed, large_file, tmp_path / "out.gpkg", ".*/*/out.gpkg", signal.SIGINT, *flags)
    assert status == 1
    assert_unchanged()
