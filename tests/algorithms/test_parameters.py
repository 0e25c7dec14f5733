"""A bad parameter gets a message that names the cause, and nothing is written."""

import math
import sys

import pytest
from qgis.core import QgsApplication, QgsProcessingContext, QgsProperty

from ..support import TWO_GROUPS_IDS, Log, column, dbscan, refused, run, two_groups

BAD = [
    ("dbscan", {"EPS": -1}, "EPS .*at least 0, not -1"),
    ("dbscan", {"EPS": "far"}, "EPS .*'far' is not a number"),
    ("dbscan", {"EPS": "1,5"}, "EPS .*'1,5' is not a number"),
    ("dbscan", {"EPS": math.nan}, "EPS .*not a number"),
    ("dbscan", {"EPS": math.inf}, "EPS .*not a number"),
    ("dbscan", {"MIN_SIZE": 0}, "MIN_SIZE .*at least 1, not 0"),
    ("dbscan", {"MIN_SIZE": 2.5}, "MIN_SIZE .*not a whole number"),
    ("dbscan", {"DISTANCE": "miles"}, "DISTANCE .*'miles' is not one of auto, geodesic, layer"),
    ("dbscan", {"FIELD_NAME": " "}, "FIELD_NAME .*needs a value"),
    ("dbscan", {"TABLE_CRS": "EPSG:0"}, "TABLE_CRS .*not a known CRS"),
    ("dbscan", {"GROUP_FIELD": "animal"}, "no column 'animal'. Its columns are: name"),
    ("dbscan", {"WEIGHT_FIELD": "name"}, "Row 1 has 'a' in column name, which is not a plain number"),
    ("dbscan", {"INPUT": "nothing.gpkg"}, "no vector layer or readable file at 'nothing.gpkg'"),
    ("dbscan", {"INPUT": None}, "INPUT .*: choose a layer"),
    ("kmeans", {"CLUSTERS": 0}, "CLUSTERS .*at least 1"),
    ("kmeans", {"CLUSTERS": 1e12}, "CLUSTERS .*at most"),
    ("kmeans", {"SEED": -1}, "SEED .*at least 0"),
    ("kmeans", {"ATTRIBUTE_SHARE": 101}, "ATTRIBUTE_SHARE .*at most 100"),
    ("stdbscan", {"DATETIME_FIELD": "name"}, "TIME_WINDOW .*needs a value"),
    ("hierarchical", {}, "either CLUSTERS or CUT_DISTANCE"),
    ("hierarchical", {"CUT_DISTANCE": 5, "ATTRIBUTES": "name"}, "CUT_DISTANCE .*no meaning together with ATTRIBUTES"),
    ("mst", {"CLUSTERS": 2, "CUT_DISTANCE": 5}, "either CLUSTERS or CUT_DISTANCE"),
    ("forel", {}, "either RADIUS or CLUSTERS"),
    ("optics", {"EXTRACTION": "eps"}, "EPS needs a value"),
    ("isodata", {}, "MAX_STD_X .*needs a value"),
    ("fuzzycmeans", {"FUZZINESS": 1}, "FUZZINESS .*at least 1.01"),
    ("balanced", {}, "Set CLUSTERS, MIN_LOAD, MAX_LOAD or CENTERS_LAYER"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("tool", "parameters", "words"), BAD)
def test_a_bad_value_is_named(tmp_path, tool, parameters, words):
    with refused(words):
        run(tool, two_groups(), tmp_path / "out.gpkg", **parameters)
    # Batch mode and models go straight to the run.
    algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"clustering:{tool}")
    everything = {"INPUT": two_groups(), "OUTPUT": str(tmp_path / "out.gpkg"), **parameters}
    with refused(words):
        algorithm.run(everything, QgsProcessingContext(), Log(), {}, False)
    assert list(tmp_path.iterdir()) == []


def test_values_can_be_text_or_expressions():
    assert column(dbscan(two_groups(), EPS=QgsProperty.fromExpression("3 * 5"), MIN_SIZE="2")) == TWO_GROUPS_IDS


def test_a_script_for_the_native_tool_needs_only_its_name_changed():
    parameters = {"EPS": 15, "MIN_SIZE": 2, "DBSCAN*": False, "FIELD_NAME": "n", "SIZE_FIELD_NAME": "size"}
    ours, native = (run(tool, two_groups(), **parameters) for tool in ("dbscan", "native:dbscanclustering"))
    assert [column(ours, name) for name in ("n", "size")] == [column(native, name) for name in ("n", "size")]
    assert ours["NUM_CLUSTERS"] == native["NUM_CLUSTERS"]


def test_without_scipy_a_run_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "scipy.spatial", None)  # which makes its import fail
    with refused("needs SciPy. To get it, .*install"):
        dbscan(two_groups())
