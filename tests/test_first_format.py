"""What users made with format version 1 still works. The files in data/format1 were written by commit d3e25a2."""

import hashlib
import json
import shlex
import shutil

import pytest
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm

from scripts.package import ROOT

from .support import DATA, assert_valid_geopackage, column, drawn_colors, opened, run

OLD = DATA / "format1"
MANUAL = json.loads((OLD / "manual.json").read_text())


@pytest.fixture(autouse=True)
def _beside_the_samples(project, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    shutil.copy(OLD / "stops.gpkg", tmp_path / "old.gpkg")
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("recipe", MANUAL["recipes"], ids=lambda recipe: recipe["command"].split()[2])
def test_its_recipes_give_the_same_clusters(recipe):
    import processing

    _, _, tool, *arguments = shlex.split(recipe["command"])
    results = processing.run(tool, dict(argument[2:].split("=", 1) for argument in arguments))
    assert set(results) >= set(recipe["results"])
    if recipe["ids"]:
        assert hashlib.sha256(str(column(results)).encode()).hexdigest() == recipe["ids"]


@pytest.mark.parametrize("example", MANUAL["python"], ids=["processing", "core"])
def test_its_python_examples_print_the_same(example, capsys):
    exec(example["code"], {})
    *printed, last = capsys.readouterr().out.split()
    assert printed == example["prints"].split()[:-1]
    assert float(last) == pytest.approx(float(example["prints"].split()[-1]))


@pytest.mark.slow
@pytest.mark.parametrize(("tool", "old"), MANUAL["tools"].items(), ids=MANUAL["tools"])
def test_its_tools_keep_their_names_and_gain_only_optional_parameters(tool, old):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"clustering:{tool}")
    parameters = {parameter.name(): parameter for parameter in algorithm.parameterDefinitions()}
    assert {output.name() for output in algorithm.outputDefinitions()} >= set(old["outputs"].split())
    for name in old["parameters"].split():
        del parameters[name]
    assert [name for name, new in parameters.items() if not new.flags() & new.Flag.FlagOptional] == []


def test_its_saved_model_runs():
    import processing

    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(OLD / "hot_spots.model3"))
    assert model.validate() == (True, [])
    clusters, outlines = (sink.name() for sink in sorted(model.destinationParameterDefinitions(), key=_name))
    settings = {"INPUT": "samples/incidents.csv", "MIN_SIZE": 8, clusters: "points.gpkg", outlines: "lines.gpkg"}
    processing.run(model, settings)
    assert opened("lines.gpkg").featureCount() == max(filter(None, column("points.gpkg"))) == 7


def _name(sink):
    return sink.name().partition(":")[2] or sink.name()


def test_its_layers_open_with_their_styles(tmp_path):
    points, centers, outlines = (f"{tmp_path}/old.gpkg|layername={name}" for name in ("stops", "centers", "outlines"))
    colors = dict(zip(column(points), (color.name() for color in drawn_colors(points))))
    assert colors.pop(None) == "#b0b0b0"
    assert len(colors) == 12
    for layer in (centers, outlines):
        assert dict(zip(column(layer), (color.name() for color in drawn_colors(layer)))) == colors


def test_its_layers_can_be_reused_and_replaced(tmp_path):
    points = f"{tmp_path}/old.gpkg|layername=stops"
    before = column(points)
    assert column(run("assign", "samples/tracks.csv", CLUSTERS_LAYER=points, MAX_DISTANCE=0)) == before
    run("summarize", points, None, CLUSTER_FIELD="CLUSTER_ID", OUTLINES=f"{tmp_path}/old.gpkg|layername=outlines")
    assert opened(f"{tmp_path}/old.gpkg|layername=outlines").labelsEnabled()
    assert column(points) == before
    assert_valid_geopackage(tmp_path / "old.gpkg")
