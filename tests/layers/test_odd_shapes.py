"""Shapes that are not clustered as they are still come out as they are."""

import pytest
from qgis.core import QgsFeatureRequest, QgsProcessingFeatureSourceDefinition, QgsRectangle

from ..support import assert_valid_geopackage, column, dbscan, layer_of, opened, shapes
from .cases import geojson, point


def test_a_placeholder_is_in_the_spatial_index(tmp_path):
    result = opened(dbscan(layer_of([(0, 0), (8, 47)], "EPSG:4326"), tmp_path / "out.gpkg"))
    assert len(list(result.getFeatures(QgsFeatureRequest(QgsRectangle(-1, -1, 1, 1))))) == 1


@pytest.mark.parametrize("limit", [-1, 100])
@pytest.mark.parametrize("name", ["out.gpkg", "out.geojson", None])
def test_points_and_lines_keep_their_heights(tmp_path, limit, name):
    line = {"type": "LineString", "coordinates": [[7, 47, 10], [9, 47, 30]]}
    path = geojson(tmp_path / "in.geojson", (point(8, 47, 5), {}), (line, {}), (None, {}))
    result = dbscan(QgsProcessingFeatureSourceDefinition(str(path), False, limit), *([tmp_path / name] if name else []))
    assert column(result) == [1, 1, None]
    assert shapes(result) == shapes(path)
    if name == "out.gpkg":
        assert_valid_geopackage(tmp_path / name)
