"""QGIS Clustering. Importing the package imports no QGIS, so that `core` works anywhere."""

from __future__ import annotations


def classFactory(iface: object) -> object:
    from .plugin import ClusteringPlugin

    return ClusteringPlugin()
