"""Draws the pictures in the docs."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QFont, QImage, QPainter

from .headless import render, start_qgis

SAMPLE = "samples/incidents.csv"
WIDTH, HEIGHT, CAPTION = 420, 215, 26
GRID = [
    ("dbscan", {"EPS": 150, "MIN_SIZE": 8}),
    ("hdbscan", {"MIN_SIZE": 40, "MIN_SAMPLES": 15}),
    ("optics", {"MIN_SIZE": 50}),
    ("adaptivedensity", {}),
    ("flame", {"NEIGHBORS": 40}),
    ("mst", {"CUT_DISTANCE": 130, "MIN_SIZE": 30}),
    ("kmeans", {"CLUSTERS": 7}),
    ("balanced", {"CLUSTERS": 7}),
    ("fuzzycmeans", {"CLUSTERS": 7}),
    ("isodata", {"MAX_STD_X": 500}),
    ("forel", {"RADIUS": 1000}),
    ("maxdiameter", {"DIAMETER": 2000}),
    ("hierarchical", {"CLUSTERS": 7}),
    ("hierarchical", {"LINKAGE": "average", "CLUSTERS": 7}),
    ("hierarchical", {"LINKAGE": "single", "CUT_DISTANCE": 400}),
]


def run(tool: str, **parameters: object) -> dict:
    import processing

    return processing.run(f"clustering:{tool}", {"INPUT": SAMPLE, "OUTPUT": "memory:", **parameters})


def methods() -> QImage:
    image = QImage(3 * WIDTH, 5 * (HEIGHT + CAPTION), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    painter, font = QPainter(image), QFont("DejaVu Sans")
    font.setPixelSize(13)
    painter.setFont(font)
    for number, (tool, parameters) in enumerate(GRID):
        left, top = number % 3 * WIDTH, number // 3 * (HEIGHT + CAPTION)
        large = render([run(tool, **parameters)["OUTPUT"]], 2 * WIDTH, 2 * HEIGHT)
        painter.drawImage(left, top + CAPTION, large.scaledToWidth(WIDTH, Qt.TransformationMode.SmoothTransformation))
        caption = " ".join([tool, *(f"{name}={value}" for name, value in parameters.items())])
        painter.drawText(left + 10, top + CAPTION - 6, caption)
    painter.end()
    return image


def hot_spots() -> QImage:
    found = run("hotspots", INPUT="samples/thefts.csv", NAME_FIELD="street", DATETIME_FIELD="time", OUTLINES="memory:")
    return render([found["OUTLINES"], found["OUTPUT"]], 900, 340)


if __name__ == "__main__":
    start_qgis()
    methods().save("docs/images/methods.png")
    hot_spots().save("docs/images/hot-spots.png")
