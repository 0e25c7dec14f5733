"""QGIS without a screen, for the demo, the benchmarks and the tests."""

from __future__ import annotations

import atexit
import os
import subprocess
import zipfile
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QImage

from . import package

_keep_alive = []


def start_qgis() -> None:
    """Start QGIS in this process, with its own tools and the checkout's."""
    if _keep_alive:
        return
    if QgsApplication.instance() is None:
        _keep_alive.append(QgsApplication([], False))
        QgsApplication.initQgis()
        atexit.register(QgsApplication.exitQgis)
    from processing.core.Processing import Processing

    from qgis_clustering import classFactory

    Processing.initialize()
    _keep_alive.append(classFactory(None))
    _keep_alive[-1].initProcessing()


def install_plugin(profile: Path) -> dict[str, str]:
    """Unpack and enable a fresh zip in a new profile. Returns the environment in which `qgis_process` uses it."""
    with zipfile.ZipFile(package.build(profile)) as archive:
        archive.extractall(profile / "plugins")
    environment = {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(profile), "QGIS_PLUGINPATH": str(profile / "plugins")}
    enable = ["qgis_process", "plugins", "enable", package.PACKAGE]
    subprocess.run(enable, env=environment, cwd=profile, check=True, capture_output=True)
    return environment


def render(layers: list[QgsVectorLayer], width: int = 1200, height: int = 800) -> QImage:
    """A map of the layers, the first on top."""
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(layers[0].crs())
    settings.setOutputSize(QSize(width, height))
    extent = settings.fullExtent()
    extent.scale(1.05)
    settings.setExtent(extent)
    context = QgsExpressionContext()
    context.appendScope(QgsExpressionContextUtils.mapSettingsScope(settings))
    settings.setExpressionContext(context)
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()
