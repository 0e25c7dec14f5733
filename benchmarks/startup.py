"""What the plugin adds to QGIS's start. It runs alone, as the other benchmarks import the plugin's core."""

from __future__ import annotations

import sys
import time

from qgis.core import QgsApplication

from qgis_clustering import classFactory

if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    start = time.perf_counter()
    plugin = classFactory(None)
    plugin.initProcessing()
    milliseconds = 1000 * (time.perf_counter() - start)
    print(f"The plugin loads in {milliseconds:.0f} ms. SciPy is imported: {'scipy' in sys.modules}.")
    plugin.unload()
    application.exitQgis()
