"""Fills the wheel with the files of the zip."""

import runpy
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PluginFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict) -> None:
        package = runpy.run_path(str(Path(self.root, "scripts/package.py")))
        # PySide6's compiler needs the system's GLib. Without that, QGIS came from conda, with Qt's own compiler.
        fails = subprocess.run(["pyside6-lrelease", "-version"], capture_output=True, check=False).returncode
        build_data["force_include"].update(package["contents"]("lrelease" if fails else "pyside6-lrelease"))
