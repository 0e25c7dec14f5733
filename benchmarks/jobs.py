"""Things to time. A job takes a shape of data and a number of points, prepares, and returns what is to be timed."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path
from typing import Any, Callable

import numpy as np
from qgis.core import (
    NULL,
    QgsFeatureRequest,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProject,
    QgsVectorLayer,
)

from scripts.headless import install_plugin, start_qgis
from scripts.tasks import run_as_task

from .files import FOLDER, ORIGIN, layer_file
from .real import POINT_SETS
from .waits import Waits

# What is timed returns a function that, off the clock, describes the answer.
Timed = Callable[[], Callable[[], str]]
Job = Callable[[str, int], Timed]
Describe = Callable[[np.ndarray, Any], str]


def counts(points: np.ndarray, labels: np.ndarray) -> str:
    return f"{len(np.unique(labels[labels >= 0]))} clusters, {np.count_nonzero(labels < 0)} noise"


def inertia(points: np.ndarray, labels: np.ndarray) -> str:
    labels = np.unique(labels, return_inverse=True)[1]
    centers = np.column_stack([np.bincount(labels, column) / np.bincount(labels) for column in points.T])
    return f"inertia {((points - centers[labels]) ** 2).sum():.4e}"


def on_arrays(method: Callable[[np.ndarray], Any], describe: Describe = counts) -> Job:
    """`method(points)`, which returns labels or a record with labels."""

    def prepare(shape: str, n: int) -> Timed:
        points = POINT_SETS[shape](n) + ORIGIN

        def timed() -> Callable[[], str]:
            result = method(points)
            return lambda: describe(points, getattr(result, "labels", result))

        return timed

    return prepare


def in_processing(
    algorithm: str,
    *,
    source: str | Callable[[str, int], Path] = "gpkg",
    destination: str = "new",
    interface: str = "script",
    outputs: tuple[str, ...] = ("OUTPUT",),
    describe: Describe | None = counts,
    **settings: Any,
) -> Job:
    """A whole run.

    `source` is a kind of `layer_file`, "memory", "selection" (every other row) or "delimited" (a CSV file added
    as points), or else a function that makes a file. `destination` is a "new" GeoPackage, an "earlier" result, or
    "temporary". `interface` is "script", "toolbox", "model", "qgis_process", "points first", or "watched": the toolbox,
    with the longest waits as its answer.
    """

    def prepare(shape: str, n: int) -> Timed:
        start_qgis()
        QgsProject.instance().clear()
        folder = FOLDER / "out"
        shutil.rmtree(folder, ignore_errors=True)
        parameters = {"INPUT": str(source(shape, n)) if callable(source) else _input(shape, n, source), **settings}
        folder.mkdir()
        for name in outputs:
            file = folder / f"{name}.{'html' if name == 'REPORT' else 'gpkg'}"
            parameters[name] = "TEMPORARY_OUTPUT" if destination == "temporary" else str(file)
        run = _INTERFACES[interface](algorithm, parameters)

        def timed() -> Callable[[], str]:
            result = run()
            if interface == "watched":
                return lambda: result
            return lambda: describe(POINT_SETS[shape](n), _labels(result)) if describe else ""

        if destination == "earlier":
            timed()
        return timed

    return prepare


def one_after_another(*jobs: Job) -> Job:
    def prepare(shape: str, n: int) -> Timed:
        steps = [job(shape, n) for job in jobs]
        return lambda: [step() for step in steps][-1]

    return prepare


def _input(shape: str, n: int, source: str) -> Any:
    if source == "delimited":
        uri = f"{layer_file(shape, n, 'csv').resolve().as_uri()}?xField=X&yField=Y&crs=EPSG:4326&detectTypes=no"
        return QgsProject.instance().addMapLayer(QgsVectorLayer(uri, "points", "delimitedtext")).id()
    if source not in ("memory", "selection"):
        return str(layer_file(shape, n, source))
    layer = QgsVectorLayer(str(layer_file(shape, n)))
    if source == "memory":
        return QgsProject.instance().addMapLayer(layer.materialize(QgsFeatureRequest())).id()
    layer.selectByIds(list(range(1, n, 2)))
    return QgsProcessingFeatureSourceDefinition(QgsProject.instance().addMapLayer(layer).id(), True)


def _labels(result: Any) -> np.ndarray:
    layer = QgsVectorLayer(f"{result}|layername=OUTPUT") if isinstance(result, str) else result
    request = QgsFeatureRequest().setSubsetOfAttributes(["CLUSTER_ID"], layer.fields())
    ids = (row["CLUSTER_ID"] for row in layer.getFeatures(request.setFlags(QgsFeatureRequest.Flag.NoGeometry)))
    return np.array([-1 if label is None or label == NULL else label for label in ids])


def _script(algorithm: Any, parameters: dict) -> Callable[[], Any]:
    import processing

    return lambda: processing.run(algorithm, parameters).get("OUTPUT")


def _points_first(algorithm: str, parameters: dict) -> Callable[[], Any]:
    """QGIS's own tools take a table only once it has been made into points."""
    table = {"INPUT": parameters["INPUT"], "XFIELD": "X", "YFIELD": "Y", "OUTPUT": "TEMPORARY_OUTPUT"}
    make_points = _script("native:createpointslayerfromtable", table)
    return lambda: _script(algorithm, {**parameters, "INPUT": make_points()})()


def _toolbox(algorithm: str, parameters: dict) -> Callable[[], Any]:
    def run() -> Any:
        _, results, context = run_as_task(algorithm, parameters)
        return context.takeResultLayer(results["OUTPUT"])

    return run


def _watched(algorithm: str, parameters: dict) -> Callable[[], Any]:
    def run() -> str:
        with Waits() as waits:
            succeeded = run_as_task(algorithm, parameters, waits)[0]
        return str(waits) if succeeded else f"FAILED: {waits.textLog()}"

    return run


def _model(algorithm: str, parameters: dict) -> Callable[[], Any]:
    """A model of one step, whose output stays inside it."""
    model, step = QgsProcessingModelAlgorithm(), QgsProcessingModelChildAlgorithm(algorithm)
    step.setChildId("step")
    for name in parameters.keys() - {"OUTPUT"}:
        step.addParameterSources(name, [QgsProcessingModelChildParameterSource.fromStaticValue(parameters[name])])
    model.addChildAlgorithm(step)

    def run() -> Any:
        _, results, context = run_as_task(model, {})
        return context.takeResultLayer(results["CHILD_RESULTS"]["step"]["OUTPUT"])

    return run


def _qgis_process(algorithm: str, parameters: dict) -> Callable[[], Any]:
    environment = install_plugin((FOLDER / "out" / "profile").resolve())
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = ["qgis_process", "run", algorithm, *(f"--{name}={value}" for name, value in parameters.items())]

    def run() -> Any:
        subprocess.run(command, env=environment, check=True, capture_output=True)
        return parameters["OUTPUT"]

    return run


_INTERFACES = {
    "script": _script,
    "points first": _points_first,
    "toolbox": _toolbox,
    "watched": _watched,
    "model": _model,
    "qgis_process": _qgis_process,
}
