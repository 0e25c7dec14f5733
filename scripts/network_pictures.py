"""Draws the pictures in docs/networks.md."""

from __future__ import annotations

from qgis.core import QgsFeature, QgsGeometry, QgsLineSymbol, QgsPointXY, QgsVectorLayer

from .headless import render, start_qgis
from .pictures import run
from .sample_town import corners
from .samples import degrees

STREETS = "samples/town_streets.geojson"


def _river() -> QgsVectorLayer:
    river, feature = QgsVectorLayer("LineString?crs=EPSG:4326", "river", "memory"), QgsFeature()
    middle = degrees(corners()[:, 0].mean(axis=0))
    feature.setGeometry(QgsGeometry.fromPolylineXY([QgsPointXY(*vertex) for vertex in middle.tolist()]))
    river.dataProvider().addFeatures([feature])
    river.renderer().setSymbol(QgsLineSymbol.createSimple({"color": "#d3e7f5", "width": "3.6"}))
    return river


def _save(name: str, *layers: QgsVectorLayer) -> None:
    streets = QgsVectorLayer(STREETS)
    streets.renderer().setSymbol(QgsLineSymbol.createSimple({"color": "#c4c4c4", "width": "0.35"}))
    render([*layers, streets, _river()], 900, 520).save(f"docs/images/{name}.png")


def draw() -> None:
    found = run("dbscan", INPUT="samples/town_crashes.csv", NETWORK=STREETS, EPS=90, MIN_SIZE=6, STRETCHES="memory:")
    _save("stretches", found["OUTPUT"], found["STRETCHES"])
    depots = {"CENTERS_LAYER": "samples/town_depots.csv", "CLUSTERS": 2, "CENTERS": "memory:"}
    found = run("kmedoids", INPUT="samples/town_customers.csv", NETWORK=STREETS, **depots)
    found["OUTPUT"].setSubsetString("CLUSTER_ID IS NOT NULL")
    _save("depots", found["CENTERS"], found["OUTPUT"])


if __name__ == "__main__":
    start_qgis()
    draw()
