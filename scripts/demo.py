"""Installs the plugin in a private profile, finds the sample's hot spots with `qgis_process`, and draws the result."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

from qgis.core import QgsVectorLayer

from .headless import install_plugin, render, start_qgis

SAMPLE = Path("samples/thefts.csv")
FOLDER = Path("build/demo")


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    environment = install_plugin(FOLDER.resolve() / "profile")
    events, spots = FOLDER / "events.gpkg", FOLDER / "hot-spots.gpkg"
    report, picture = FOLDER / "hot-spots.html", FOLDER / "hot-spots.png"
    command = [
        "qgis_process",
        "run",
        "clustering:hotspots",
        f"--INPUT={SAMPLE}",
        "--NAME_FIELD=street",
        "--DATETIME_FIELD=time",
        f"--OUTPUT={events}",
        f"--OUTLINES={spots}",
        f"--REPORT={report}",
    ]
    print(*command, flush=True)
    subprocess.run(command, env=environment, check=True)
    start_qgis()
    if not render([QgsVectorLayer(str(spots)), QgsVectorLayer(str(events))], 1200, 500).save(str(picture)):
        raise SystemExit(f"Could not write {picture}")
    print(f"\nThe hot spots are in {spots}. Their map is {picture}, and their report is {report}.")


if __name__ == "__main__":
    main()
