"""QGIS Clustering. Importing the package imports no QGIS, so that `core` works anywhere."""

from __future__ import annotations

import sys

# QGIS forgets only some of a plugin's modules as it unloads it. After an upgrade, the rest would be the old code.
for _stale in [name for name in sys.modules if name.startswith(f"{__name__}.")]:
    del sys.modules[_stale]


def classFactory(iface: object) -> object:
    from .plugin import ClusteringPlugin

    return ClusteringPlugin()
