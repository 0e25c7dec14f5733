"""A CRS that was made on a worker thread loses its definition when that thread ends, and QGIS caches it so."""

from __future__ import annotations

from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingContext


def wkt_of(crs: QgsCoordinateReferenceSystem) -> str:
    return crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED_GDAL)


def with_definition(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateReferenceSystem:
    """The CRS, made anew if it has lost its definition."""
    if not crs.isValid() or wkt_of(crs):
        return crs
    QgsCoordinateReferenceSystem.invalidateCache()
    return _made_here(crs)


def forget_lost_definitions() -> None:
    """On the main thread, before and after a run: empty QGIS's cache, so that every CRS is made anew."""
    QgsCoordinateReferenceSystem.invalidateCache()
    QgsCoordinateReferenceSystem("EPSG:4326")  # which all of QGIS looks up, so it is cached from here


def adopt_layers(context: QgsProcessingContext) -> None:
    """On the main thread: forget the CRSs that a run made, and give its layers lasting ones."""
    forget_lost_definitions()
    for layer in context.temporaryLayerStore().mapLayers().values():
        if layer.crs().isValid():
            crs = _made_here(layer.crs())
            layer.setCrs(QgsCoordinateReferenceSystem(), False)  # or an equal CRS would be ignored
            layer.setCrs(crs, False)


def _made_here(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateReferenceSystem:
    wkt = wkt_of(crs)
    made = QgsCoordinateReferenceSystem(crs.authid() or (f"WKT:{wkt}" if wkt else f"PROJ:{crs.toProj()}"))
    made.setCoordinateEpoch(crs.coordinateEpoch())
    return made
