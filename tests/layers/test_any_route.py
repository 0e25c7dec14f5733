"""From any source to any destination, whatever is there: a faithful result, or a refusal that changes nothing."""

import csv
import itertools
import os
import random

import pytest
from osgeo import gdal, ogr, osr
from qgis.core import QgsFeatureRequest, QgsGeometry, QgsProcessingException, QgsVectorLayer

from qgis_clustering.layers.write.formats import FORMATS, SUFFIXES

from ..support import dbscan, layer_of, saved, snapshot, two_groups
from .cases import stored_rows

SOURCES = [
    ".gpkg",
    ".shp",
    ".shp.zip",
    ".geojson",
    ".geojsonl",
    ".fgb",
    ".sqlite",
    ".gml",
    ".csv",
    ".tsv",
    ".xlsx",
    ".ods",
    ".parquet",
    "memory",
]
DESTINATIONS = [*SUFFIXES, ".kml"]
HARMLESS = ["nothing", "an empty file", "an earlier result", "an open result"]
EXISTING = [*HARMLESS, "other layers", "other text", "a folder", "the input"]
TEXTS = ["00501", "NA", 'a "b", c; d', "ჰაერი", "<b>&amp;", "it's", None]
REALS = [0.1, -2.5, 1 / 3, 1e9 + 0.5, None]
# Set ROUTES=1568 to try every combination.
ROUTES = random.Random(0).sample(
    list(itertools.product(SOURCES, DESTINATIONS, EXISTING)), int(os.getenv("ROUTES", "60"))
)


def random_rows(draw):
    """Places 1 m apart in clusters of 5 and 3, one far from both, and a row with none."""
    places = [(44 + 1e-5 * i, 41.5, 1) for i in range(5)] + [(44.1 + 1e-5 * i, 41.5, 2) for i in range(3)]
    places += [(44.2, 41.5, None), (None, None, None)]
    draw.shuffle(places)
    return [
        {
            "n": 2**33 + n,
            "note": draw.choice(TEXTS) if n else "text",
            "size": draw.choice(REALS) if n else 0.5,
            "lon": lon,
            "lat": lat,
            "truth": truth,
        }
        for n, (lon, lat, truth) in enumerate(places)
    ]


def source_of(rows, kind, folder):
    """Written by Python or GDAL, and not by the code under test."""
    path = folder / f"in{'.gpkg' if kind == 'memory' else kind}"
    if kind in (".csv", ".tsv"):
        with path.open("w", newline="", encoding="utf-8") as stream:
            writer = csv.DictWriter(stream, rows[0], delimiter="," if kind == ".csv" else "\t")
            writer.writeheader()
            writer.writerows(rows)
        return path
    draft, crs = ogr.GetDriverByName("GPKG").CreateDataSource("/vsimem/draft.gpkg"), osr.SpatialReference()
    crs.ImportFromEPSG(4326)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    is_sheet = kind in (".xlsx", ".ods")
    layer = draft.CreateLayer("in", crs, ogr.wkbNone if is_sheet else ogr.wkbPoint)
    for name in rows[0]:
        layer.CreateField(ogr.FieldDefn(name, {"n": ogr.OFTInteger64, "note": ogr.OFTString}.get(name, ogr.OFTReal)))
    for row in rows:
        feature = ogr.Feature(layer.GetLayerDefn())
        for name, value in row.items():
            feature[name] = value
        if row["lon"] and not is_sheet:
            feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT ({row['lon']} {row['lat']})"))
        layer.CreateFeature(feature)
    options = {".fgb": ["SPATIAL_INDEX=NO"], ".shp": ["ENCODING=UTF-8"], ".shp.zip": ["ENCODING=UTF-8"]}.get(kind, [])
    gdal.VectorTranslate(str(path), "/vsimem/draft.gpkg", layerCreationOptions=options)
    del layer, draft
    gdal.Unlink("/vsimem/draft.gpkg")
    return QgsVectorLayer(str(path)).materialize(QgsFeatureRequest()) if kind == "memory" else path


def prepare(path, existing, project):
    if existing in ("an earlier result", "an open result"):
        dbscan(layer_of([(0, 0)]), path)
        if existing == "an open result":
            project.addMapLayer(QgsVectorLayer(f"{path}|layername=out" if path.suffix == ".gpkg" else str(path)))
    elif existing == "other layers":
        saved(two_groups(), path, "mine")
    elif existing == "a folder":
        (path / "mine").mkdir(parents=True)
    elif existing in ("an empty file", "other text"):
        path.write_text("my notes\n" * 50 * (existing == "other text"))


def files(folder):
    """Without the header and logs of a SQLite file, which change as it is read."""
    return {
        path: data and data[100:] for path, data in snapshot(folder).items() if path.name[-4:] not in ("-wal", "-shm")
    }


def assert_faithful(stored_row, row):
    assert (int(stored_row["n"]), stored_row["note"]) == (row["n"], row["note"])
    for name, truth in (("size", "size"), ("lon", "lon"), ("lat", "lat"), ("CLUSTER_ID", "truth")):
        expected = None if row[truth] is None else pytest.approx(row[truth], rel=1e-13)
        assert (stored_row[name] and float(stored_row[name])) == expected
    if stored_row["shape"]:
        assert list(QgsGeometry.fromWkt(stored_row["shape"]).asPoint()) == pytest.approx(
            [row["lon"], row["lat"]], rel=1e-13
        )


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "suffix", "existing"), [*ROUTES, *((kind, ".gpkg", "nothing") for kind in SOURCES)])
def test_the_result_is_faithful_or_nothing_changes(tmp_path, project, kind, suffix, existing):
    if kind == ".parquet" and gdal.GetDriverByName("Parquet") is None:
        pytest.skip("this GDAL lacks the driver")
    is_accepted = suffix == ".gpkg" or (suffix in FORMATS and gdal.GetDriverByName(FORMATS[suffix].driver) is not None)
    rows = random_rows(random.Random(f"{kind} {suffix} {existing}"))
    if ".fgb" in (kind, suffix) and int(gdal.VersionInfo()) < 3_070_000:  # which drops a row without geometry
        rows = [row for row in rows if row["lon"]]
    source, path = source_of(rows, kind, tmp_path), tmp_path / f"out{suffix}"
    is_input = existing == "the input" and kind == suffix
    has_layers = suffix in (".gpkg", ".sqlite", ".xlsx", ".ods", ".gml")
    if is_accepted and (existing != "other layers" or has_layers):
        prepare(path, existing, project)
    before, refusal = files(tmp_path), ""
    try:
        dbscan(source, source if is_input else path)
    except QgsProcessingException as error:
        refusal = str(error)

    may_replace = {"other layers": suffix == ".gpkg" or not has_layers, "other text": suffix in (".csv", ".tsv")}
    if is_input or not is_accepted or not may_replace.get(existing, existing != "a folder"):
        assert refusal.startswith("Cannot write to")
        assert files(tmp_path) == before
        return
    assert not refusal
    stored = stored_rows(path, "out" if suffix == ".gpkg" else 0)
    for stored_row, row in zip(stored, rows, strict=True):
        assert_faithful(stored_row, row)
        has_no_shape = kind in (".csv", ".tsv", ".xlsx", ".ods") and suffix in (".csv", ".tsv", ".xlsx", ".ods")
        assert bool(stored_row["shape"]) == (row["lon"] is not None and not has_no_shape)
    others = {file: data for file, data in files(tmp_path).items() if file.stem != "out"}
    assert others == {file: data for file, data in before.items() if file.stem != "out"}
    assert not (existing == "other layers" and has_layers) or len(stored_rows(path, "mine")) == 6
