"""Builds the plugin's zip."""

from __future__ import annotations

import configparser
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = "qgis_clustering"


def build(folder: Path) -> Path:
    metadata = configparser.ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{PACKAGE}-{metadata['general']['version']}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted((ROOT / PACKAGE).rglob("*")):
            if file.suffix in (".py", ".svg"):
                archive.write(file, file.relative_to(ROOT))
        for name in ("metadata.txt", "LICENSE"):
            archive.write(ROOT / name, f"{PACKAGE}/{name}")
    return path


if __name__ == "__main__":
    print(build(ROOT / "dist").relative_to(ROOT))
