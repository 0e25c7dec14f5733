"""A run that cannot fit in memory is refused before it reads a row."""

import re
import resource
from pathlib import Path

import pytest
from osgeo import gdal

from qgis_clustering import core
from qgis_clustering.core.density import averaging
from qgis_clustering.layers.write.destinations import temporary

from ..support import TWO_GROUPS, TWO_GROUPS_IDS, column, dbscan, layer_of, refused, run, saved, sql
from .tools import SETTINGS

OTHERS = {"kdistance": {}, "elbow": {}, "quality": {"CLUSTER_FIELD": "time"}, "summarize": {"CLUSTER_FIELD": "time"}}


@pytest.fixture
def cap():
    """A limit on this process's memory, a gigabyte above what it has now."""
    before = resource.getrlimit(resource.RLIMIT_AS)
    size = 1024 * int(re.search(r"VmSize:\s+(\d+)", Path("/proc/self/status").read_text())[1]) + 10**9
    resource.setrlimit(resource.RLIMIT_AS, (size, before[1]))
    yield size
    resource.setrlimit(resource.RLIMIT_AS, before)


def claiming(rows, folder):
    """A GeoPackage of six points whose header gives another count."""
    layer = layer_of(TWO_GROUPS, fields=["time:string"], rows=[["2020-01-01"]] * 6)
    path = saved(layer, folder / "in.gpkg", "points")
    sql(folder / "in.gpkg", "UPDATE gpkg_ogr_contents SET feature_count = ?", rows)
    return path


@pytest.mark.slow
@pytest.mark.parametrize("tool", [*SETTINGS, *OTHERS])
def test_each_tool_refuses_more_rows_than_a_cap_on_memory_allows(tmp_path, cap, tool):
    rows = cap // 200
    outputs = {"OUTPUT" if tool in SETTINGS else "CENTERS" if tool == "summarize" else "REPORT": str(tmp_path / "out")}
    with refused(f"has {rows:,} rows, but with .* GB of memory this run is limited to"):
        run(tool, claiming(rows, tmp_path), None, **{**SETTINGS, **OTHERS}[tool], **outputs)
    assert not list(tmp_path.glob("out*"))


def test_a_temporary_layer_counts_towards_the_limit(tmp_path, cap, monkeypatch):
    monkeypatch.setattr(temporary, "LARGE", cap)  # so that it stays in memory
    source = claiming(min(cap, gdal.GetUsablePhysicalRAM()) // 400, tmp_path)
    with refused("A file as the output takes less memory"):
        dbscan(source)
    assert column(dbscan(source, tmp_path / "out.gpkg")) == TWO_GROUPS_IDS


def test_running_out_of_memory_is_named(monkeypatch):
    monkeypatch.setattr(core, "dbscan", lambda *_, **__: bytearray(2**60))
    with refused("not enough free memory"):
        dbscan(layer_of(TWO_GROUPS))


def test_flame_refuses_rather_than_call_unreached_points_noise(monkeypatch, tmp_path):
    monkeypatch.setattr(averaging, "_MOST_LINKS_TO_SOLVE", 0)
    slope = [(x**1.5, 0) for x in range(1, 3000)]
    with refused("FLAME cannot finish"):
        run("flame", layer_of(slope), tmp_path / "out.gpkg")
    assert not list(tmp_path.iterdir())
