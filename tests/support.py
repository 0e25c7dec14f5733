"""Making layers, running tools and reading results, as a user would."""

import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from osgeo_utils.samples import validate_gpkg
from pyproj import Geod
from qgis.core import (
    NULL,
    QgsApplication,
    QgsCoordinateTransformContext,
    QgsExpression,
    QgsExpressionContext,
    QgsFeature,
    QgsGeometry,
    QgsPoint,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsRenderContext,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QThreadPool

from scripts import tasks

DATA = Path(__file__).with_name("data")
# With eps 15 and a minimum of 2: a cluster of three, one of two, and noise.
TWO_GROUPS = [(500_000 + x, 4_600_000) for x in (0, 10, 20, 500, 510, 900)]
TWO_GROUPS_IDS = [1, 1, 1, 2, 2, None]


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.lines = []

    def pushInfo(self, line):
        self.lines.append(line)

    pushWarning = pushInfo  # noqa: N815

    def reportError(self, line, fatal=False):
        self.lines.append(line)

    def __str__(self):
        return "\n".join(self.lines)


def layer_of(shapes, crs="EPSG:32638", kind="Point", fields=(), rows=None):
    """A memory layer. A shape is (x, y), WKT or None; a field is "name:type"."""
    layer = QgsVectorLayer(
        f"{kind}?crs={crs or 'EPSG:4326'}" + "".join(f"&field={field}" for field in fields), "points", "memory"
    )
    if not crs:
        layer.setCrs(type(layer.crs())())
    features = []
    for number, shape in enumerate(shapes):
        feature = QgsFeature(layer.fields())
        if isinstance(shape, str):
            feature.setGeometry(QgsGeometry.fromWkt(shape))
        elif shape is not None:
            feature.setGeometry(QgsGeometry(QgsPoint(float(shape[0]), float(shape[1]))))
        if rows is not None:
            feature.setAttributes(list(rows[number]))
        features.append(feature)
    assert layer.dataProvider().addFeatures(features)[0]
    layer.updateExtents()
    return layer


def two_groups():
    return layer_of(TWO_GROUPS, fields=["name:string"], rows="abcdef")


def saved(layer, path, name=None, options=()):
    """Save the layer, beside any others in the file if it is given a name, and return its source."""
    settings = QgsVectorFileWriter.SaveVectorOptions()
    settings.driverName = QgsVectorFileWriter.driverForExtension(path.suffix)
    settings.layerName, settings.layerOptions, settings.fileEncoding = name or path.stem, list(options), "UTF-8"
    if name and path.exists():
        settings.actionOnExistingFile = QgsVectorFileWriter.ActionOnExistingFile.CreateOrOverwriteLayer
    error, message, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, str(path), QgsCoordinateTransformContext(), settings
    )
    assert not error, message
    return f"{path}|layername={name}" if name else str(path)


def run(tool, source, output="TEMPORARY_OUTPUT", log=None, context=None, **parameters):
    """The results of `processing.run`, and under "log" what the tool said."""
    import processing

    log = log or Log()
    parameters = {"INPUT": str(source) if isinstance(source, Path) else source, **parameters}
    if output is not None:
        parameters["OUTPUT"] = str(output) if isinstance(output, Path) else output
    results = processing.run(tool if ":" in tool else f"clustering:{tool}", parameters, feedback=log, context=context)
    return {**results, "log": str(log)}


def dbscan(source, output="TEMPORARY_OUTPUT", **parameters):
    return run("dbscan", source, output, **{"EPS": 15, "MIN_SIZE": 2, **parameters})


def refused(words):
    return pytest.raises(QgsProcessingException, match=words)


def run_as_task(tool, parameters, log=None):
    return tasks.run_as_task(f"clustering:{tool}" if isinstance(tool, str) else tool, parameters, log)


def end_worker_threads():
    getattr(QgsApplication.taskManager(), "threadPool", QThreadPool.globalInstance)().waitForDone()


def opened(result, output="OUTPUT"):
    source = result[output] if isinstance(result, dict) else result
    if str(source).endswith(
        ".gpkg"
    ):  # QGIS 3.22 can crash on the bare path of a file that changed since it was last open
        source = f"{source}|layername={first_layer(source)}"
    layer = source if isinstance(source, QgsVectorLayer) else QgsVectorLayer(str(source), "result")
    assert layer.isValid()
    return layer


def first_layer(path):
    return sql(path, "SELECT table_name FROM gpkg_contents WHERE data_type = 'features' ORDER BY rowid")[0][0]


def column(result, name="CLUSTER_ID"):
    layer = opened(result)
    return [plain(feature[name]) for feature in layer.getFeatures()]


def labels(result):
    """The cluster ids, with -1 for NULL."""
    return np.array([-1 if value is None else int(value) for value in column(result)])


def shapes(result):
    layer = opened(result)
    return [feature.geometry().asWkb().data() for feature in layer.getFeatures()]


def plain(value):
    return None if isinstance(value, type(NULL)) and value == NULL else value


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def assert_valid_geopackage(path):
    faults = validate_gpkg.check(str(path), abort_at_first_error=False, extra_checks=True)
    # The validator looks for the flag of an empty geometry in bit 3; the standard, and GDAL itself, put it in bit 4.
    assert [fault for fault in faults if "Inconsistent empty_flag" not in fault[1]] == []
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    for table, geometry in sql(path, "SELECT table_name, column_name FROM gpkg_geometry_columns"):
        assert sql(path, "SELECT rtreecheck(?)", f"rtree_{table}_{geometry}") == [("ok",)]


def snapshot(folder):
    """Every file and folder under `folder`, with its bytes."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def drawn_colors(result, part="Fill"):
    """The colour of the "Fill" or the "Stroke" with which each row is drawn."""
    layer, context = opened(result), QgsRenderContext()
    renderer, found = layer.renderer().clone(), []
    context.expressionContext().setFields(layer.fields())
    renderer.startRender(context, layer.fields())
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        symbol = renderer.symbolForFeature(feature, context).symbolLayer(0)
        key, fixed = getattr(symbol.Property, f"Property{part}Color"), getattr(symbol, f"{part.lower()}Color")()
        found.append(symbol.dataDefinedProperties().valueAsColor(key, context.expressionContext(), fixed)[0])
    renderer.stopRender(context)
    return found


def legend(result):
    layer = opened(result)
    return [item.label() for item in layer.renderer().legendSymbolItems()]


def timed(points, crs="EPSG:32638", **fields):
    """A layer whose fields are text, with one time for all the rows."""
    fields = {"time:string": ["2020-01-01"] * len(points), **{f"{name}:string": rows for name, rows in fields.items()}}
    return layer_of(points, crs, fields=fields, rows=list(zip(*fields.values())))


def around(lon, lat, offsets):
    """Longitudes and latitudes that lie so many metres east and north of a place."""
    count = len(offsets)
    moved = Geod(ellps="WGS84").fwd(
        [lon] * count, [lat] * count, np.degrees(np.arctan2(*offsets.T)), np.hypot(*offsets.T)
    )
    return np.column_stack(moved[:2])


def load_results(context, log):
    """As the dialog does when a run ends."""
    from processing.gui import Postprocessing

    Postprocessing.iface = None  # as in a script: pytest-qgis's stand-in has no layer tree
    Postprocessing.handleAlgorithmResults(
        QgsApplication.processingRegistry().algorithmById("clustering:dbscan"), context, log
    )


def texts_on_the_map(result):
    layer, context = opened(result), QgsExpressionContext()
    settings = layer.labeling().settings()
    expression, found = QgsExpression(settings.fieldName), []
    for feature in layer.getFeatures() if layer.labelsEnabled() and settings.drawLabels else ():
        context.setFeature(feature)
        found.append(plain(expression.evaluate(context)))
    return [str(text) for text in found if text is not None]
