"""Fills the wheel with the files of the zip."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PluginFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict) -> None:
        package = runpy.run_path(str(Path(self.root, "scripts/package.py")))
        build_data["force_include"].update(package["contents"](lrelease="pyside6-lrelease"))
