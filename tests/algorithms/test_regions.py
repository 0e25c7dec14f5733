"""The tools `regions` and `districts`."""

import json
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsGeometry

from scripts import sample_areas

from ..core.contiguous.maps import are_the_same_groups
from ..shared import shared_path
from ..support import Log, column, layer_of, opened, refused, run

SAMPLE = Path(__file__).resolve().parents[2] / sample_areas.PATH
GUERRY = ["Crm_prs", "Crm_prp", "Litercy", "Donatns", "Infants", "Suicids"]
COUNTIES = ["HR90", "RD90", "PS90", "UE90", "DV90", "MA90"]


def squares(cells, **fields):
    shapes = [f"POLYGON(({x} {y},{x + 1} {y},{x + 1} {y + 1},{x} {y + 1},{x} {y}))" for x, y in cells]
    names = [f"{name}:string" for name in fields]
    return layer_of(shapes, "EPSG:32638", "Polygon", names, list(zip(*fields.values())) or None)


def zones(tool, source, **settings):
    result = run(tool, source, OUTLINES="TEMPORARY_OUTPUT", **settings)
    return result, list(opened(result, "OUTLINES").getFeatures())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "peer", "count"), [*(("skater", "pygeoda", count) for count in (4, 5, 6)), ("ward", "sklearn", 5)]
)
def test_the_classic_methods_give_the_known_answers(method, peer, count):
    known = json.loads(shared_path("data/answers.json").read_text())[f"guerry {peer} {method} k={count}"]
    result = run("regions", shared_path("data/areas/guerry.gpkg"), ATTRIBUTES=GUERRY, CLUSTERS=count, METHOD=method)
    assert are_the_same_groups(column(result), known["labels"])
    assert result["EXPLAINED"] == pytest.approx(known["ratio"])


def test_nine_regions_fit_in_france():
    source = shared_path("data/areas/guerry.gpkg")
    result = run("regions", source, ATTRIBUTES=GUERRY, MIN_LOAD=3236.67, WEIGHT_FIELD="Pop1831")
    assert result["NUM_CLUSTERS"] == 9
    assert min(column(result, "CLUSTER_WEIGHT")) >= 3236.67


@pytest.mark.slow
def test_the_counties_are_divided_better_than_by_the_peers():
    source = shared_path("data/areas/ncovr.gpkg")
    assert run("regions", source, ATTRIBUTES=COUNTIES, CLUSTERS=20)["EXPLAINED"] > 1.05 * 0.4172
    most = run("regions", source, ATTRIBUTES=COUNTIES, MIN_LOAD=2_470_240, WEIGHT_FIELD="PO90")
    assert most["NUM_CLUSTERS"] >= 85
    assert most["EXPLAINED"] > 0.409
    loads = column(run("districts", source, CLUSTERS=20, WEIGHT_FIELD="PO90"), "CLUSTER_WEIGHT")
    assert loads == pytest.approx([247_023_915 / 20] * 3085, rel=0.01)


def test_the_sample_is_what_its_script_writes(tmp_path):
    sample_areas.write(tmp_path / "areas")
    assert (tmp_path / "areas").read_text() == SAMPLE.read_text()


@pytest.mark.slow
def test_districts_are_the_dissolved_polygons_and_only_islands_are_apart(tmp_path):
    report = tmp_path / "report.html"
    result, outlines = zones("districts", SAMPLE, WEIGHT_FIELD="people", CONTIGUITY="rook", REPORT=str(report))
    rows = list(opened(result).getFeatures())
    assert not all(row.geometry().isGeosValid() for row in rows)
    share = sum(row["people"] for row in rows) / 5
    for outline in outlines:
        own = [row for row in rows if row["CLUSTER_ID"] == outline["CLUSTER_ID"]]
        assert outline.geometry().isGeosValid()
        assert outline.geometry().area() == pytest.approx(sum(row.geometry().area() for row in own), rel=1e-4)
        assert outline["DEVIATION"] == pytest.approx(100 * (sum(row["people"] for row in own) / share - 1))
    assert sum(part.area() > 1e-6 for outline in outlines for part in outline.geometry().constParts()) == 5 + 2
    assert result["DEVIATION"] == max(abs(outline["DEVIATION"]) for outline in outlines) <= 1
    assert "lie in 3 pieces" in result["log"]
    assert "Deviation from an equal share" in report.read_text(encoding="utf-8")


def test_regions_follow_the_attributes_and_not_the_location_and_report_their_means(tmp_path):
    values, report = [1, 9, 9, 9, 9, 9, 8, None], tmp_path / "report.html"
    layer = squares([(x, 0) for x in range(8)], **{"<b>": values, "same": [3] * 8})
    result, outlines = zones("regions", layer, ATTRIBUTES=["<b>", "same"], CLUSTERS=2, REPORT=str(report))
    assert column(result) == [2, 1, 1, 1, 1, 1, 1, None]
    assert [outline["MEAN_<b>"] for outline in outlines] == pytest.approx([53 / 6, 1])
    assert "do not count: same" in result["log"]
    page = report.read_text(encoding="utf-8")
    assert all(words in page for words in ("<th>&lt;b&gt;</th>", "8.83", "7.71", "How many regions?"))


def test_a_corner_is_a_border_for_queen_only():
    layer = squares([(0, 0), (1, 0), (0, 1), (1, 1)], value=[1, 5, 9, 1])
    queen, rook = (
        column(run("regions", layer, ATTRIBUTES=["value"], CLUSTERS=3, CONTIGUITY=rule)) for rule in ("queen", "rook")
    )
    assert queen[0] == queen[3]
    assert rook[0] != rook[3]


@pytest.mark.slow
def test_zones_of_points_fill_the_area_each_in_one_piece():
    points = np.random.RandomState(0).uniform(0, 1000, (300, 2)) + np.array([500_000, 0])
    outlines = zones("districts", layer_of(points), CLUSTERS=6)[1]
    shapes = [outline.geometry() for outline in outlines]
    assert [(outline["COUNT"], outline.geometry().constGet().numGeometries()) for outline in outlines] == [(50, 1)] * 6
    whole = QgsGeometry.unaryUnion(shapes)
    assert whole.area() == pytest.approx(sum(shape.area() for shape in shapes))
    assert whole.constGet().ringCount() == whole.constGet().partCount() == 1


def test_each_group_is_divided_by_itself(tmp_path):
    layer = squares([(x, 0) for x in range(9)], side=list("aaaabbbbb"))
    result = run("districts", layer, CLUSTERS=2, TOLERANCE=20, GROUP_FIELD="side", REPORT=str(tmp_path / "r.html"))
    assert (result["NUM_CLUSTERS"], result["DEVIATION"]) == (4, pytest.approx(20))
    assert not set(column(result)[:4]) & set(column(result)[4:])


def test_a_refusal_names_the_heavy_row():
    layer = squares([(x, 0) for x in range(4)], people=[None, 5, 90, 5], name=["A", "B", "City", "D"])
    with refused(r"100 / 2 = 50, .* loads: 3 \(City\): 90\."):
        run("districts", layer, CLUSTERS=2, WEIGHT_FIELD="people", NAME_FIELD="name")
    with refused("Set CLUSTERS, MIN_LOAD"):
        run("regions", layer)
    with refused("only best"):
        run("regions", layer, MIN_LOAD=2, METHOD="ward")


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["regions", "districts"])
@pytest.mark.parametrize("kind", ["Point", "Polygon"])
@pytest.mark.parametrize("rows", [0, 1, 2])
def test_degenerate_input_gives_a_result_and_a_report(tool, kind, rows, tmp_path):
    shapes = [None, "POLYGON((0 0,1 0,1 1,0 0))" if kind == "Polygon" else (0, 0)][:rows]
    layer = layer_of(shapes, kind=kind, fields=["value:double"], rows=[[1]] * rows)
    own = {"ATTRIBUTES": ["value"]} if tool == "regions" else {}
    result = zones(tool, layer, CLUSTERS=1, REPORT=str(tmp_path / "report.html"), **own)[0]
    assert column(result) == [None, 1][:rows]


@pytest.mark.parametrize("tool", ["regions", "districts"])
def test_cancel_answers_during_the_search(tool):
    log = Log()
    log.progressChanged.connect(lambda done: done > 48 and log.cancel())
    with refused("Cancelled"):
        run(tool, SAMPLE, CLUSTERS=4, log=log)
    assert log.progress() < 60
