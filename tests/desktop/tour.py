"""A new user's first hour. These tests run inside the desktop, which test_desktop.py starts."""

import sys
from pathlib import Path

import numpy as np
import pytest
from qgis import utils
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsTask,
)
from qgis.gui import QgsProcessingToolboxTreeView
from qgis.PyQt.QtCore import QTimer, QUrl
from qgis.PyQt.QtWidgets import QApplication, QComboBox, QDockWidget, QMessageBox

from ..algorithms.tools import SETTINGS, blobs
from ..support import column, layer_of
from .hands import Dialog, close, loaded, photograph, settle

CHECKOUT = Path(__file__).parents[2]
PLUGIN = Path(QgsApplication.qgisSettingsDirPath(), "python/plugins/qgis_clustering")
SAMPLE = str(CHECKOUT / "samples/incidents.csv")
MODEL = "Hot spot outlines (sample model)"
OTHER_TOOLS = {
    "kdistance": {},
    "elbow": {},
    "quality": {"CLUSTER_FIELD": "blob"},
    "summarize": {"CLUSTER_FIELD": "blob"},
}
REGISTRY = QgsApplication.processingRegistry()


@pytest.fixture(scope="module", autouse=True)
def _installed():
    import pyplugin_installer

    sys.path.remove(str(CHECKOUT))
    utils.iface.mainWindow().resize(1500, 950)
    [archive] = Path.cwd().glob("*.zip")
    pyplugin_installer.instance().installFromZipFile(str(archive))
    assert PLUGIN in Path(sys.modules["qgis_clustering"].__file__).parents
    assert "scipy" not in sys.modules


@pytest.fixture(autouse=True)
def messages():
    """The texts of message boxes, which are closed as they appear. A test must take out those that it expects."""
    texts, timer = [], QTimer()

    def dismiss():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            texts.append(box.text())
            box.reject()

    timer.timeout.connect(dismiss)
    timer.start(50)
    yield texts
    timer.stop()
    QgsProject.instance().clear()
    assert texts == []


@pytest.fixture
def points():
    """Three blobs, in a CRS that counts in feet."""
    offsets, ids = blobs()
    rows = [(blob, "2024-05-01T12:00:00") for blob in ids.tolist()]
    feet = offsets / 0.3048 + (1_000_000, 200_000)
    return QgsProject.instance().addMapLayer(layer_of(feet, "EPSG:2263", fields=["blob:int", "time:string"], rows=rows))


def is_styled(layer):
    return layer.renderer().type() == "categorizedSymbol"


@pytest.mark.parametrize(
    ("words", "tool"),
    [
        ("hot spot", "hotspots"),
        ("getis", "localstats"),
        ("district", "districts"),
        ("territory", "balanced"),
        ("equal size", "balanced"),
        ("district", "balanced"),
        ("aggregate", "summarize"),
        ("stay point", "stops"),
    ],
)
def test_the_toolbox_finds_tools_by_their_use(words, tool):
    dock = utils.iface.mainWindow().findChild(QDockWidget, "ProcessingToolbox")
    dock.show()
    dock.searchBox.setText(words)
    tree = dock.findChild(QgsProcessingToolboxTreeView)
    index, found = tree.model().index(0, 0), []
    while index.isValid():
        found += [algorithm.id() for algorithm in filter(None, [tree.algorithmForIndex(index)])]
        index = tree.indexBelow(index)
    photograph(dock, f"search {words}")
    dock.searchBox.setText("clustering")
    assert f"clustering:{tool}" in found


@pytest.mark.parametrize(("tool", "settings"), {**SETTINGS, **OTHER_TOOLS}.items())
def test_each_tool_runs_from_its_dialog(points, tool, settings):
    with Dialog(tool) as dialog:
        photograph(dialog.window, tool)
        for parameter in dialog.window.algorithm().parameterDefinitions():
            if parameter.type() in ("number", "distance") and parameter.defaultValue() is None:
                if parameter.flags() & parameter.Flag.FlagOptional:
                    assert dialog.number(parameter.name()).text() == "Not set"
                    assert dialog.value(parameter.name()) is None
                else:
                    assert dialog.value(parameter.name()) > 0
        dialog.window.setParameters(settings)
        dialog.run()
    if tool in SETTINGS:
        [result] = loaded("Clusters")
        assert column(result) == blobs()[1].tolist()
        assert is_styled(result)


@pytest.mark.parametrize(
    ("tool", "sample", "settings"),
    [
        ("hotspots", "thefts.csv", {}),
        ("localstats", "thefts.csv", {}),
        ("scan", "asthma.geojson", {"CASES_FIELD": "cases", "POPULATION_FIELD": "population"}),
        ("stops", "storks.csv", {}),
        ("thin", "incidents.csv", {}),
        ("districts", "areas.geojson", {"WEIGHT_FIELD": "people"}),
        ("regions", "areas.geojson", {"ATTRIBUTES": ["income", "age"], "CLUSTERS": 5}),
        ("assign", "town_customers.csv", {"CLUSTERS_LAYER": "town_depots.csv", "CLUSTER_FIELD": "name"}),
        ("dbscan", "town_crashes.csv", {"NETWORK": "town_streets.geojson"}),
    ],
)
def test_each_recipe_loads_a_styled_map(tool, sample, settings):
    files = {name: str(CHECKOUT / "samples" / settings[name]) for name in {"CLUSTERS_LAYER", "NETWORK"} & set(settings)}
    with Dialog(tool, INPUT=str(CHECKOUT / "samples" / sample)) as dialog:
        dialog.window.setParameters(settings | files)
        photograph(dialog.window, f"recipe {tool} dialog")
        dialog.run()
    settle(300)
    photograph(utils.iface.mainWindow(), f"recipe {tool}")
    layers = QgsProject.instance().mapLayers().values()
    assert layers
    assert all(layer.featureCount() for layer in layers)
    assert any(layer.renderer().type() != "singleSymbol" for layer in layers)


def test_zones_load_in_a_group_with_centres_over_points_over_outlines(points):
    outputs = dict.fromkeys(("OUTPUT", "CENTERS", "OUTLINES"), "TEMPORARY_OUTPUT")
    sinks = {name: QgsProcessingOutputLayerDefinition(value, QgsProject.instance()) for name, value in outputs.items()}
    with Dialog("balanced", CLUSTERS=3, **sinks) as dialog:
        assert Path(QUrl(dialog.window.algorithm().helpUrl()).toLocalFile()).is_file()
        dialog.run()
    settle(50)
    [group] = QgsProject.instance().layerTreeRoot().findGroups()
    assert [node.layer() for node in group.children()] == [*loaded("Centres"), *loaded("Clusters"), *loaded("Outlines")]
    assert len(group.children()) == 3


def test_the_unit_and_word_lists_deliver_what_they_show(points):
    with Dialog("hierarchical") as dialog:
        dialog.number("CUT_DISTANCE").setValue(0.4)
        dialog.choose("CUT_DISTANCE", "kilometers")
        dialog.choose("LINKAGE", "complete")
        assert (dialog.value("CUT_DISTANCE"), dialog.value("LINKAGE")) == (400, "complete")
        assert dialog.run()["NUM_CLUSTERS"] == 3


def test_a_refusal_comes_before_the_run_and_gives_the_labels(points, messages):
    with Dialog("hierarchical") as dialog:
        dialog.window.runButton().click()
    assert "CLUSTERS: Number of clusters" in messages.pop()


def test_no_field_is_taken_for_the_time_unasked(points):
    with Dialog("stdbscan") as dialog:
        assert dialog.control("DATETIME_FIELD", QComboBox).currentText() == ""


def test_a_csv_file_goes_twice_to_a_destination_that_is_loaded(tmp_path):
    path = str(tmp_path / "spots.gpkg")
    with Dialog("dbscan", INPUT=SAMPLE, MIN_SIZE=8, OUTPUT=path) as dialog:
        counts = []
        for distance in (60, 150):
            dialog.number("EPS").setValue(distance)
            counts.append(dialog.run()["NUM_CLUSTERS"])
            layers = QgsProject.instance().mapLayers().values()
            assert {max(filter(None, column(layer))) for layer in layers} == {counts[-1]}
            assert all(map(is_styled, layers))
        photograph(dialog.window, "log")
    assert counts[0] > counts[1]


def test_batch_mode_runs_each_row(points, tmp_path):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    window = BatchAlgorithmDialog(REGISTRY.createAlgorithmById("clustering:hierarchical"), utils.iface.mainWindow())
    window.show()
    panel, context = window.mainWidget(), QgsProcessingContext()
    context.setProject(QgsProject.instance())
    panel.addRow()
    panel.checkLoadLayersOnCompletion.setChecked(True)
    for row, settings in enumerate([{"CLUSTERS": 2}, {"CUT_DISTANCE": 400, "LINKAGE": "single"}]):
        for name, value in {"INPUT": points.id(), **settings}.items():
            panel.wrappers[row][panel.parameter_to_column[name]].setParameterValue(value, context)
        panel.tblParameters.cellWidget(row + 1, panel.parameter_to_column["OUTPUT"]).setValue(f"{tmp_path}/{row}.gpkg")
    photograph(window, "batch")
    window.runButton().click()
    while window.cancelButton().isEnabled():  # newer versions run the rows in the background
        settle(20)
    close(window)
    results = [layer for layer in QgsProject.instance().mapLayers().values() if layer is not points]
    assert sorted(max(column(layer)) for layer in results) == [2, 3]
    assert all(map(is_styled, results))


def test_the_sample_model_runs_from_the_toolbox():
    with Dialog(MODEL, INPUT=str(CHECKOUT / "samples/thefts.csv")) as dialog:
        photograph(dialog.window, "model dialog")
        dialog.run()
    [clusters], [outlines] = loaded("Clusters"), loaded("Outlines")
    assert outlines.featureCount() == max(filter(None, column(clusters))) > 1
    assert is_styled(clusters)
    assert is_styled(outlines)
    settle(300)
    photograph(utils.iface.mainWindow(), "map")


def test_the_modeler_opens_the_sample_and_keeps_the_settings_of_its_steps():
    from processing.modeler.ModelerDialog import ModelerDialog
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog

    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(PLUGIN / "models/hot_spots.model3"))
    window = ModelerDialog.create(model)
    window.resize(1300, 800)
    window.show()
    photograph(window, "modeler")
    for name, step in model.childAlgorithms().items():
        editor = ModelerParametersDialog(step.algorithm().create(), model, name, step.configuration())
        editor.show()
        photograph(editor, f"step {name}")
        edited = editor.createAlgorithm()
        assert all(edited.parameterSources()[key] == value for key, value in step.parameterSources().items())
        model.setChildAlgorithm(edited)
        close(editor)
    assert model.validate() == (True, [])
    close(window)


def test_the_window_stays_alive_during_a_large_run(tmp_path):
    path = tmp_path / "many.csv"
    places = np.random.RandomState(0).uniform((44, 41), (45, 42), (100_000, 2))
    np.savetxt(path, places, "%.6f", ",", header="lon,lat", comments="")
    seen, timer = set(), QTimer()

    def look():
        tasks = QgsApplication.taskManager().activeTasks()
        seen.update(task.progress() for task in tasks if task.status() == QgsTask.TaskStatus.Running)

    timer.timeout.connect(look)
    timer.start(1)
    with Dialog("dbscan", INPUT=str(path), EPS=300) as dialog:
        dialog.run()
    timer.stop()
    assert len({progress for progress in seen if 0 < progress < 100}) >= 3


def test_the_plugin_can_be_disabled_and_enabled_again(points):
    before = {name: module for name, module in sys.modules.items() if name.startswith("qgis_clustering")}
    assert utils.unloadPlugin("qgis_clustering")
    assert REGISTRY.providerById("clustering") is None
    assert utils.loadPlugin("qgis_clustering")
    assert utils.startPlugin("qgis_clustering")
    with Dialog("kmeans", CLUSTERS=3) as dialog:
        assert dialog.run()["NUM_CLUSTERS"] == 3
    assert [name for name, module in before.items() if sys.modules.get(name) is module] == []
