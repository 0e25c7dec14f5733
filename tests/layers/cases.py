"""The layers, values and destinations that several of these tests use."""

import gzip
import json
import math

import numpy as np
from osgeo import gdal, ogr
from qgis.core import (
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
    QgsRemappingSinkDefinition,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

from qgis_clustering.layers.ogr import configured
from qgis_clustering.layers.read.files import FORCED_HEADERS

from ..support import (
    Log,
    layer_of,
)

ODD_NAMES = [
    'a "quoted" name',
    "it's",
    "<script>alert(1)</script>",
    "სახელი",
    "x); DROP TABLE t; --",
    "{key} ? %s",
    "geom",
]


CUSTOM_CRS = "+proj=tmerc +lat_0=41 +lon_0={} +k=1 +x_0=500000 +y_0=-4600000 +ellps=GRS80 +units=m"


MOMENT = QDateTime.fromString("2020-01-02T03:04:05.678Z", Qt.DateFormat.ISODateWithMs)


VALUES = {
    "whole": ("integer", [0, 1 - 2**31, 2**31 - 1]),
    "huge whole": ("long", [2**53 + 1, -1]),
    "real": ("double", [0.1, 1 / 3, -2.0, 1_700_000_000.25]),
    "real with two decimals declared": ("double(10,2)", [0.125]),
    "tiny real": ("double", [1e-20]),
    "huge real": ("double", [1e200]),
    "infinite": ("double", [1.0, math.inf]),
    "text": ("string", ["00501", "NA", 'a "b", c;\td', "ჰაერი", "<b>&amp;", "two\nlines", "2020/01/02", "=1+1"]),
    "long text": ("string(0)", ["ж" * 300]),
    "boolean": ("boolean", [True, False]),
    "date": ("date", [QDate(2020, 2, 29)]),
    "old date": ("date", [QDate(1854, 9, 2)]),
    "time": ("time", [QTime(3, 4, 5)]),
    "date and time": ("datetime", [MOMENT]),
    "bytes": ("binary", [QByteArray(b"\0\xff\x10")]),
}


ROWS = 9


def layer_with(kinds):
    """A field of each kind, named by its number, with its values and then NULLs."""
    fields = [f"{field_of(kind)}:{VALUES[kind][0]}" for kind in kinds]
    return layer_of([(0, 0)] * ROWS, fields=fields, rows=list(zip(*map(values_of, kinds))))


def field_of(kind):
    return f"value{list(VALUES).index(kind)}"


def stored_rows(path, layer=0):
    """As GDAL reads them, without QGIS: the fields as text, and under "shape" the geometry as WKT."""
    options = {".csv": ["HEADERS=YES"], ".geojson": ["DATE_AS_STRING=YES"]}.get(path.suffix, [])
    with configured(FORCED_HEADERS):
        dataset, rows = gdal.OpenEx(str(path), gdal.OF_VECTOR, open_options=options), []
        features = list(dataset.GetLayer(layer))
    for feature in features:
        row = {key: None if value in (None, "") else value for key, value in feature.items().items()}
        for key in row:
            if row[key] is not None and feature.GetFieldType(key) == ogr.OFTBinary:
                row[key] = feature.GetFieldAsBinary(key).hex()
        shape = feature.GetGeometryRef()
        in_columns = row.get("WKT") or (row.get("X") is not None and f"Point ({row['X']} {row['Y']})")
        in_columns = None if str(in_columns).endswith("EMPTY") else in_columns
        rows.append({**row, "shape": shape.ExportToIsoWkt() if shape and not shape.IsEmpty() else in_columns or None})
    return rows


CLEAN = "zip,name,lon,lat\n00501,NA,10.0,60.0\n00502,თბილისი,10.0001,60.0\n00503,café,20.0,60.0\n"


def table(folder, text, name="in.csv", encoding="utf-8"):
    data = text.encode(encoding, "replace")
    (folder / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    return folder / name


def geojson(path, *features):
    rows = [{"type": "Feature", "geometry": shape, "properties": values} for shape, values in features]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": rows}))
    return path


def point(*coordinates):
    return {"type": "Point", "coordinates": coordinates}


def appending(destination):
    mapping = QgsRemappingSinkDefinition()
    mapping.addMappedField("name", QgsProperty.fromExpression("name || coalesce(CLUSTER_ID, '')"))
    definition = QgsProcessingOutputLayerDefinition(str(destination))
    definition.setRemappingDefinition(mapping)
    return definition


def many(n):
    points = np.random.RandomState(0).uniform(0, 20 * n**0.5, (n, 2)) + np.array([500_000, 4_600_000])
    return layer_of(points, fields=["name:string"], rows=[["some text to fill the file"]] * n)


class CancelAt(Log):
    """Cancels at the first sign of progress past `percent`."""

    def __init__(self, percent):
        super().__init__()
        self.progressChanged.connect(lambda done: done >= percent and self.cancel())


def values_of(kind):
    return [*VALUES[kind][1], *[None] * ROWS][:ROWS]
