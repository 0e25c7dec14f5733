"""Installs the plugin in a private profile, clusters the sample with `qgis_process`, and draws the result."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

from qgis.core import QgsVectorLayer

from .headless import install_plugin, render, start_qgis

SAMPLE = Path("samples/incidents.csv")
FOLDER = Path("build/demo")


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    environment = install_plugin(FOLDER.resolve() / "profile")
    layer, picture = FOLDER / "clusters.gpkg", FOLDER / "clusters.png"
    command = [
        "qgis_process",
        "run",
        "clustering:dbscan",
        f"--INPUT={SAMPLE}",
        "--EPS=150",
        "--MIN_SIZE=8",
        f"--OUTPUT={layer}",
    ]
    print(*command, flush=True)
    subprocess.run(command, env=environment, check=True)
    start_qgis()
    if not render([QgsVectorLayer(str(layer))]).save(str(picture)):
        raise SystemExit(f"Could not write {picture}")
    print(f"\nThe layer is {layer}, and its map is {picture}.")


if __name__ == "__main__":
    main()
