"""Outputs without geometry."""

import numpy as np
import pytest
from qgis.core import QgsProcessingContext, QgsProcessingParameterFeatureSink, QgsProcessingUtils

from qgis_clustering.core.base.progress import silent
from qgis_clustering.layers.write.delivery import Delivery
from qgis_clustering.layers.write.output import Column
from qgis_clustering.layers.write.shapes import table_output
from tests.support import assert_valid_geopackage, column, saved, two_groups


@pytest.mark.parametrize("name", ["TEMPORARY_OUTPUT", "table.csv", "table.gpkg", "shared.gpkg"])
def test_a_table_is_written_and_replaced(name, tmp_path):
    saved(two_groups(), tmp_path / "shared.gpkg", "points")
    destination = str(tmp_path / name) if "." in name else name
    for ranks in ([7, 8, 9], [1, 2]):
        context = QgsProcessingContext()
        delivery = Delivery([QgsProcessingParameterFeatureSink("TABLE")], {"TABLE": destination}, [], context)
        table = table_output([Column("RANK", np.array(ranks), np.ones(len(ranks), bool))])
        layer = QgsProcessingUtils.mapLayerFromString(delivery.deliver({"TABLE": table}, silent)["TABLE"], context)
        assert not layer.isSpatial()
        assert layer.fields().names() in (["RANK"], ["fid", "RANK"])
        assert list(map(int, column(layer, "RANK"))) == ranks
    if name.endswith(".gpkg"):
        assert_valid_geopackage(destination)
