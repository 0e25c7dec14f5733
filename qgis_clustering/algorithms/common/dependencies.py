"""SciPy, which some installers of QGIS leave out."""

from __future__ import annotations

import importlib
import os
import sys

from qgis.core import QgsProcessingException

from ...i18n import tr


def require_scipy() -> None:
    try:
        importlib.import_module("scipy.spatial")
    except Exception as error:  # noqa: BLE001 - one that was built for another NumPy fails in many ways
        message = tr("Clustering needs SciPy. To get it, {step}, then restart QGIS.").format(step=_install_step())
        raise QgsProcessingException(f"{message} ({error})") from None


def _install_step() -> str:
    if "CONDA_PREFIX" in os.environ:
        return tr("run 'conda install -c conda-forge scipy' in the environment that holds QGIS")
    if "FLATPAK_ID" in os.environ:
        return tr("run 'flatpak run --command=pip3 org.qgis.qgis install --user scipy'")
    if sys.platform == "win32":
        return tr("start OSGeo4W Setup and select the package python3-scipy")
    if sys.platform == "darwin":
        return tr("install the current QGIS from qgis.org, which includes it")
    return tr("install your system's package, on Debian and Ubuntu with 'sudo apt install python3-scipy'")
