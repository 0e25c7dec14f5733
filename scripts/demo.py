"""Installs the plugin in a private profile, clusters the sample with `qgis_process`, and draws the result."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

import numpy as np
from qgis.core import QgsVectorLayer

from .headless import install_plugin, render, start_qgis

SAMPLE = Path("samples/incidents.csv")
FOLDER = Path("build/demo")


def write_sample(path: Path = SAMPLE) -> None:
    """Made-up incidents: five hot spots, a street and a ring road, on a thin background."""
    random = np.random.RandomState(1)
    spots = [
        (-3200, 1700, 170, 260),
        (2900, 1900, 230, 380),
        (-400, 200, 120, 170),
        (3600, -1900, 140, 160),
        (-3900, -400, 90, 70),
    ]
    parts = [random.normal((x, y), sigma, (count, 2)) for x, y, sigma, count in spots]
    along, angle = random.uniform(size=(260, 1)), random.uniform(0, 2 * np.pi, 520)
    parts.append((-4200, -2400) + along * (4000, 500) + random.normal(0, 35, (260, 2)))
    parts.append((-400, 200) + 1250 * np.column_stack((np.cos(angle), np.sin(angle))) + random.normal(0, 45, (520, 2)))
    parts.append(random.uniform((-4800, -3000), (4800, 3000), (450, 2)))
    degrees = random.permutation(np.vstack(parts)) / (83_100, 111_070) + (44.80, 41.72)
    rows = [f"{number},{lon:.6f},{lat:.6f}" for number, (lon, lat) in enumerate(degrees, start=1)]
    path.write_text("\n".join(["incident,lon,lat", *rows, ""]))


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
