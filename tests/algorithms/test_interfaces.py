"""The toolbox's worker thread, models, batch mode and qgis_process."""

import json
import subprocess
import sys

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSource,
)

from ..shared import shared_path
from ..support import (
    DATA,
    TWO_GROUPS_IDS,
    Log,
    around,
    column,
    dbscan,
    end_worker_threads,
    labels,
    load_results,
    opened,
    run_as_task,
    saved,
    timed,
    two_groups,
)
from .tools import SETTINGS, blobs

pytestmark = pytest.mark.slow


def test_every_tool_runs_on_a_worker_thread_run_after_run(project):
    offsets, ids = blobs()
    mercator = np.radians(around(10, 0, offsets)) * 6378137
    layer = project.addMapLayer(timed(mercator, "EPSG:3857"))
    for tool in [*SETTINGS, "dbscan", "dbscan"]:
        log = Log()
        ok, results, context = run_as_task(tool, {"INPUT": layer.id(), "OUTPUT": "memory:", **SETTINGS[tool]}, log)
        assert ok, str(log)
        assert column(context.getMapLayer(results["OUTPUT"])) == ids.tolist()


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "{}/out.gpkg", "{}/out.shp", "{}/out.gpkg|layername=named"])
def test_the_result_loads_styled(project, tmp_path, output):
    log, sink = Log(), QgsProcessingOutputLayerDefinition(output.format(tmp_path), project)
    ok, _, context = run_as_task("dbscan", {"INPUT": two_groups(), "EPS": 15, "MIN_SIZE": 2, "OUTPUT": sink}, log)
    load_results(context, log)
    [layer] = project.mapLayers().values()
    assert ok
    assert column(layer) == TWO_GROUPS_IDS
    assert [item.label() for item in layer.renderer().categories()] == [
        "Cluster 1 (3 points)",
        "Cluster 2 (2 points)",
        "Noise (1)",
    ]
    assert "not correctly generated" not in str(log)


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "{}/out.gpkg", "{}/out.shp"])
def test_input_and_result_keep_their_crs_after_the_worker_thread_has_ended(project, tmp_path, output):
    source = saved(two_groups(), tmp_path / "in.shp")
    QgsCoordinateReferenceSystem.invalidateCache()
    log, sink = Log(), QgsProcessingOutputLayerDefinition(output.format(tmp_path), project)
    load_results(run_as_task("dbscan", {"INPUT": source, "EPS": 15, "OUTPUT": sink}, log)[2], log)
    layers = [*project.mapLayers().values(), opened(source)]
    assert all("UTM zone 38N" in layer.crs().toWkt() for layer in layers)
    end_worker_threads()
    assert all("UTM zone 38N" in layer.crs().toWkt() for layer in layers)
    assert QgsCoordinateReferenceSystem("EPSG:4326").toWkt()
    assert column(dbscan(source)) == TWO_GROUPS_IDS


def two_step_model():
    """DBSCAN, and k-means with as many clusters as that found."""
    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("two steps", "tests")
    model.addModelParameter(QgsProcessingParameterFeatureSource("points"), QgsProcessingModelParameter("points"))
    first, second = (QgsProcessingModelChildAlgorithm(f"clustering:{tool}") for tool in ("dbscan", "kmeans"))
    first.setChildId("first")
    first.addParameterSources("INPUT", [source.fromModelParameter("points")])
    first.addParameterSources("EPS", [source.fromStaticValue(15)])
    first.addParameterSources("MIN_SIZE", [source.fromStaticValue(2)])
    second.setChildId("second")
    second.addParameterSources("INPUT", [source.fromChildOutput("first", "OUTPUT")])
    second.addParameterSources("CLUSTERS", [source.fromChildOutput("first", "NUM_CLUSTERS")])
    output = QgsProcessingModelOutput("zones")
    output.setChildId("second")
    output.setChildOutputName("OUTPUT")
    second.setModelOutputs({"zones": output})
    model.addChildAlgorithm(first)
    model.addChildAlgorithm(second)
    model.updateDestinationParameters()
    return model


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "{}/out.gpkg"])
def test_a_saved_model_chains_the_tools(project, tmp_path, output):
    two_step_model().toFile(str(tmp_path / "steps.model3"))
    model, log = QgsProcessingModelAlgorithm(), Log()
    assert model.fromFile(str(tmp_path / "steps.model3"))
    [sink] = model.destinationParameterDefinitions()
    parameters = {
        "points": two_groups(),
        sink.name(): QgsProcessingOutputLayerDefinition(output.format(tmp_path), project),
    }
    ok, _, context = run_as_task(model, parameters, log)
    assert ok, str(log)
    load_results(context, log)
    [layer] = project.mapLayers().values()
    assert column(layer, "OLD_CLUSTER_ID") == TWO_GROUPS_IDS
    assert column(layer) == [1, 1, 1, 2, 2, 2]
    assert layer.renderer().type() == "categorizedSymbol"


def qgis_process(installed, folder, *arguments):
    command = ["qgis_process", "--json", "run", *map(str, arguments)]
    return subprocess.run(command, env=installed, cwd=folder, capture_output=True, text=True, check=False)


def test_the_zip_works_in_qgis_process(installed, tmp_path):
    done = qgis_process(
        installed,
        tmp_path,
        "clustering:dbscan",
        f"--INPUT={DATA / 'tbilisi.csv'}",
        "--EPS=250",
        "--MIN_SIZE=6",
        "--DISTANCE=geodesic",
        "--OUTPUT=out.gpkg",
    )
    assert json.loads(done.stdout)["results"] == {
        "NUM_CLUSTERS": 3,
        "NUM_NOISE": 39,
        "OUTPUT": "out.gpkg",
        "USED_EPS": 250,
        "USED_MIN_SIZE": 6,
    }
    assert opened(tmp_path / "out.gpkg").renderer().type() == "categorizedSymbol"


def test_a_refusal_fails_qgis_process(installed, tmp_path):
    source = saved(two_groups(), tmp_path / "in.gpkg")
    done = qgis_process(
        installed, tmp_path, "clustering:kmeans", f"--INPUT={source}", "--CLUSTERS=0", "--OUTPUT=out.gpkg"
    )
    assert done.returncode == 1
    assert "at least 1" in done.stderr
    assert not (tmp_path / "out.gpkg").exists()


def test_real_crimes_come_out_as_scikit_learn_has_them(installed, tmp_path):
    from sklearn.cluster import DBSCAN

    from qgis_clustering.core import Globe

    path = shared_path("data/real/northumbria_asb.tab")
    qgis_process(
        installed,
        tmp_path,
        "clustering:dbscan",
        f"--INPUT={path}",
        "--EPS=250",
        "--DISTANCE=geodesic",
        "--OUTPUT=out.gpkg",
    )
    places, inverse, counts = np.unique(
        np.loadtxt(path, delimiter="\t", skiprows=1, usecols=(1, 2), comments=None),
        axis=0,
        return_inverse=True,
        return_counts=True,
    )
    oracle = DBSCAN(eps=250).fit(Globe().points(*places.T), sample_weight=counts).labels_[inverse.ravel()]
    ours = labels(tmp_path / "out.gpkg")
    assert ours.max() == oracle.max() + 1
    assert ((ours < 0) == (oracle < 0)).all()


def test_loading_the_plugin_imports_no_scipy_and_it_can_be_unloaded():
    script = """
import sys
from qgis.core import QgsApplication
application = QgsApplication([], False)
import qgis_clustering
plugin = qgis_clustering.classFactory(None)
for _ in range(2):
    plugin.initGui()
    assert QgsApplication.processingRegistry().algorithmById("clustering:dbscan")
    plugin.unload()
    assert not QgsApplication.processingRegistry().providerById("clustering")
assert "scipy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=DATA.parents[1], check=True)
