"""Builds the plugin's zip. The wheel is made from the same list of files."""

from __future__ import annotations

import configparser
import runpy
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = "qgis_clustering"


def compile_translations(lrelease: str = "lrelease") -> list[Path]:
    compiled = []
    for source in sorted(ROOT.glob("i18n/*.ts")):
        target = ROOT / PACKAGE / "i18n" / f"{source.stem}.qm"
        target.parent.mkdir(exist_ok=True)
        subprocess.run([lrelease, "-silent", source, "-qm", target], check=True)
        compiled.append(target)
    return compiled


def contents(lrelease: str = "lrelease") -> dict[str, str]:
    """The path of each file that is shipped, and its name in the archive."""
    manual = runpy.run_path(str(ROOT / "scripts/manual.py"))["write_manual"](ROOT / "docs", ROOT / PACKAGE / "help")
    sources = sorted(file for file in (ROOT / PACKAGE).rglob("*") if file.suffix in (".py", ".svg", ".model3"))
    names = {str(file): file.relative_to(ROOT).as_posix() for file in sources + manual + compile_translations(lrelease)}
    return names | {str(ROOT / name): f"{PACKAGE}/{name}" for name in ("metadata.txt", "LICENSE")}


def build(folder: Path) -> Path:
    metadata = configparser.ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{PACKAGE}-{metadata['general']['version']}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, name in contents().items():
            archive.write(file, name)
    return path


if __name__ == "__main__":
    print(build(ROOT / "dist").relative_to(ROOT))
