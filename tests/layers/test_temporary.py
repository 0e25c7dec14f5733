"""A large temporary result lies in a file, and still acts as a temporary layer."""

from pathlib import Path

import pytest
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingUtils,
)

from qgis_clustering.layers.write.destinations import temporary
from qgis_clustering.layers.write.output import make_field

from ..support import (
    TWO_GROUPS_IDS,
    column,
    dbscan,
    drawn_colors,
    end_worker_threads,
    plain,
    refused,
    run_as_task,
    saved,
    two_groups,
)
from .cases import VALUES, CancelAt, layer_with


@pytest.fixture(autouse=True)
def _all_are_large(monkeypatch):
    monkeypatch.setattr(temporary, "LARGE", 1)


def contents(layer):
    fields = [(field.name(), field.type()) for field in layer.fields()]
    rows = [(list(map(plain, row.attributes())), row.geometry().asWkb()) for row in layer.getFeatures()]
    return layer.name(), layer.crs(), layer.wkbType(), layer.isTemporary(), fields, rows, drawn_colors(layer)


@pytest.mark.parametrize("key", ["fid", "OBJECTID"])
def test_it_has_the_same_fields_rows_and_style_as_one_in_memory(tmp_path, monkeypatch, key):
    source = saved(layer_with(VALUES), tmp_path / "in.gpkg", options=[f"FID={key}"])
    in_file = dbscan(source)["OUTPUT"]
    monkeypatch.setattr(temporary, "LARGE", 100)
    in_memory = dbscan(source)["OUTPUT"]
    assert (in_file.providerType(), in_memory.providerType()) == ("ogr", "memory")
    assert contents(in_file) == contents(in_memory)


def test_an_input_without_a_key_gains_no_field(tmp_path):
    layer = dbscan(saved(two_groups(), tmp_path / "in.shp"))["OUTPUT"]
    assert layer.fields().names()[:2] == ["name", "CLUSTER_ID"]


def test_from_the_toolbox_it_can_be_edited_and_sorted(tmp_path):
    settings = {"INPUT": saved(two_groups(), tmp_path / "in.gpkg"), "EPS": 15, "MIN_SIZE": 2}
    _, results, context = run_as_task("dbscan", {**settings, "OUTPUT": "TEMPORARY_OUTPUT"})
    end_worker_threads()
    layer = context.takeResultLayer(results["OUTPUT"])
    assert (layer.providerType(), layer.isTemporary(), "UTM zone 38N" in layer.crs().toWkt()) == ("ogr", True, True)
    assert layer.startEditing()
    assert layer.addAttribute(make_field("note", str))
    assert layer.changeAttributeValue(2, layer.fields().indexOf("note"), "seen")
    assert layer.deleteFeature(1)
    assert layer.addFeature(QgsFeature(layer.fields()))
    assert layer.commitChanges()
    assert column(layer, "note") == ["seen", *[None] * 5]
    assert [row.id() for row in layer.getFeatures(QgsFeatureRequest().addOrderBy("name", True, False))] == [
        2,
        3,
        4,
        5,
        6,
        7,
    ]


def test_a_model_passes_it_from_step_to_step(tmp_path):
    model, given = QgsProcessingModelAlgorithm(), QgsProcessingModelChildParameterSource
    first = given.fromStaticValue(saved(two_groups(), tmp_path / "in.gpkg"))
    for name, source, eps in (("near", first, 15), ("far", given.fromChildOutput("near", "OUTPUT"), 1000)):
        step = QgsProcessingModelChildAlgorithm("clustering:dbscan")
        step.setChildId(name)
        step.addParameterSources("INPUT", [source])
        for key, value in {"EPS": eps, "MIN_SIZE": 2, "FIELD_NAME": name}.items():
            step.addParameterSources(key, [given.fromStaticValue(value)])
        if name == "far":
            output = QgsProcessingModelOutput("result")
            output.setChildId(name)
            output.setChildOutputName("OUTPUT")
            step.setModelOutputs({"result": output})
        model.addChildAlgorithm(step)
    model.updateDestinationParameters()
    name = model.destinationParameterDefinitions()[0].name()
    _, results, context = run_as_task(model, {name: "TEMPORARY_OUTPUT"})
    layer = context.takeResultLayer(results[name])
    assert (layer.providerType(), column(layer, "near"), column(layer, "far")) == ("ogr", TWO_GROUPS_IDS, [1] * 6)


def test_cancel_leaves_no_file(tmp_path):
    source, folder = saved(two_groups(), tmp_path / "in.gpkg"), Path(QgsProcessingUtils.tempFolder())
    before = set(folder.rglob("*.gpkg*"))
    for percent in (80, 96):
        with refused("Cancelled"):
            dbscan(source, log=CancelAt(percent))
    assert set(folder.rglob("*.gpkg*")) <= before
