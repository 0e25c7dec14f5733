"""The Processing tools: one module for each, named by its id.

QGIS imports them as it starts, so they import `core`, and with it SciPy, only in a run.
"""

from __future__ import annotations

import importlib
import pkgutil

from .common.tool import Tool


def all_tools() -> list[type[Tool]]:
    names = [f"{__name__}.{module.name}" for module in pkgutil.iter_modules(__path__) if not module.ispkg]
    return [
        member
        for name in names
        for member in vars(importlib.import_module(name)).values()
        if isinstance(member, type) and issubclass(member, Tool) and member.__module__ == name
    ]
