import numpy as np
from qgis.core import QgsGeometry

from qgis_clustering.layers.read.centroids import centroids


def test_lines_read_in_bulk_have_the_centroids_and_boxes_that_qgis_gives(provider):
    random = np.random.RandomState(0)
    paths = [",".join(f"{x} {y}" for x, y in random.uniform(4e6, 4.1e6, (size, 2))) for size in (2, 3, 9, 40)]
    texts = [f"LineString({path})" for path in paths] + [f"MultiLineString(({paths[2]}))", "LineString(5 6,5 6)"]
    texts += [f"MultiLineString(({paths[0]}),({paths[1]}))", "LineStringZ(0 0 1,4 0 3)"]
    shapes, types = list(map(QgsGeometry.fromWkt, texts)), set()
    xy, boxes = centroids([shape.asWkb().data() for shape in shapes], types, is_lon_lat=False)
    np.testing.assert_allclose(xy[:, :2], [tuple(shape.centroid().asPoint()) for shape in shapes], rtol=1e-13)
    extents = [
        (box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()) for box in map(QgsGeometry.boundingBox, shapes)
    ]
    np.testing.assert_array_equal(boxes, extents)
    assert types == {2, 5, 1002}
