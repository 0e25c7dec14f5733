"""SciPy, which some installers of QGIS leave out."""

from __future__ import annotations

import importlib.util
import os
import sys

from qgis.core import QgsProcessingException

from ..i18n import tr


def require_scipy() -> None:
    if importlib.util.find_spec("scipy") is not None:
        return
    if "CONDA_PREFIX" in os.environ:
        step = tr("run 'conda install -c conda-forge scipy' in the environment that holds QGIS")
    elif "FLATPAK_ID" in os.environ:
        step = tr("run 'flatpak run --command=pip3 org.qgis.qgis install --user scipy'")
    elif sys.platform == "win32":
        step = tr("start OSGeo4W Setup and select the package python3-scipy")
    elif sys.platform == "darwin":
        step = tr("install the current QGIS from qgis.org, which includes it")
    else:
        step = tr("install your system's package, on Debian and Ubuntu with 'sudo apt install python3-scipy'")
    raise QgsProcessingException(tr("Clustering needs SciPy. To get it, {step}, then restart QGIS.").format(step=step))
