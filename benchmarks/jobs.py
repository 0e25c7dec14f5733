"""Things to time. A job takes a shape of data and a number of points, prepares, and returns what is to be timed."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Any, Callable

import numpy as np
from osgeo import gdal, ogr, osr

from .shapes import SHAPES

FOLDER = Path("build/bench")
# What is timed returns a function that, off the clock, describes the answer.
Timed = Callable[[], Callable[[], str]]
Job = Callable[[str, int], Timed]
_ORIGIN = np.array([400_000, 4_600_000])


def on_arrays(method: Callable[[np.ndarray], Any], describe: Callable[[np.ndarray, Any], str] | None = None) -> Job:
    """`method(points)`, which returns labels or a record with labels."""

    def prepare(shape: str, n: int) -> Timed:
        points = SHAPES[shape](n) + _ORIGIN

        def timed() -> Callable[[], str]:
            result = method(points)
            return lambda: (describe or counts)(points, getattr(result, "labels", result))

        return timed

    return prepare


def in_processing(
    algorithm: str,
    *,
    source: str = "gpkg",
    destination: str = "gpkg",
    describe: Callable[[np.ndarray, Any], str] | None = None,
    **parameters: Any,
) -> Job:
    """A whole run. `source` is a suffix or "lonlat"; `destination` is a suffix, "earlier" or "temporary"."""

    def prepare(shape: str, n: int) -> Timed:
        from qgis.core import NULL, QgsFeatureRequest, QgsVectorLayer

        from scripts.headless import start_qgis

        start_qgis()
        import processing

        path = layer_file(shape, n, source)
        shutil.rmtree(FOLDER / "out", ignore_errors=True)
        (FOLDER / "out").mkdir()
        suffix = "gpkg" if destination == "earlier" else destination
        output = "TEMPORARY_OUTPUT" if destination == "temporary" else str(FOLDER / "out" / f"out.{suffix}")

        def answer(result: Any) -> str:
            layer = QgsVectorLayer(result) if isinstance(result, str) else result
            request = QgsFeatureRequest().setSubsetOfAttributes(["CLUSTER_ID"], layer.fields())
            ids = [row["CLUSTER_ID"] for row in layer.getFeatures(request.setFlags(QgsFeatureRequest.Flag.NoGeometry))]
            labels = np.array([-1 if label is None or label == NULL else label for label in ids])
            return (describe or counts)(SHAPES[shape](n), labels)

        def timed() -> Callable[[], str]:
            result = processing.run(algorithm, {"INPUT": str(path), "OUTPUT": output, **parameters})["OUTPUT"]
            return lambda: answer(result)

        if destination == "earlier":
            timed()
        return timed

    return prepare


def counts(points: np.ndarray, labels: np.ndarray) -> str:
    return f"{len(np.unique(labels[labels >= 0]))} clusters, {np.count_nonzero(labels < 0)} noise"


def inertia(points: np.ndarray, labels: np.ndarray) -> str:
    labels = np.unique(labels, return_inverse=True)[1]
    centers = np.column_stack([np.bincount(labels, column) / np.bincount(labels) for column in points.T])
    return f"inertia {((points - centers[labels]) ** 2).sum():.4e}"


def layer_file(shape: str, n: int, kind: str) -> Path:
    """The points with a text, a real and an integer attribute, in EPSG:32638. Made once, and kept."""
    path = FOLDER / (f"{shape}-{n}-lonlat.gpkg" if kind == "lonlat" else f"{shape}-{n}.{kind}")
    if path.exists():
        return path
    FOLDER.mkdir(parents=True, exist_ok=True)
    if kind != "gpkg":
        options = ["-t_srs", "EPSG:4326"] if kind == "lonlat" else []
        gdal.VectorTranslate(str(path), str(layer_file(shape, n, "gpkg")), options=options)
        return path
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(32638)
    unfinished = path.with_name("unfinished.gpkg")
    unfinished.unlink(missing_ok=True)
    file = ogr.GetDriverByName("GPKG").CreateDataSource(str(unfinished))
    layer = file.CreateLayer("points", crs, ogr.wkbPoint)
    for name, field_type in (("name", ogr.OFTString), ("value", ogr.OFTReal), ("kind", ogr.OFTInteger)):
        layer.CreateField(ogr.FieldDefn(name, field_type))
    layer.StartTransaction()
    for number, (x, y) in enumerate((SHAPES[shape](n) + _ORIGIN).tolist()):
        feature, point = ogr.Feature(layer.GetLayerDefn()), ogr.Geometry(ogr.wkbPoint)
        point.AddPoint_2D(x, y)
        feature.SetGeometryDirectly(point)
        for index, value in enumerate((f"point {number}", number / 7, number % 100)):
            feature.SetField(index, value)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    del layer, file
    return unfinished.rename(path)
