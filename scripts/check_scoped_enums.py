"""Fails on an enum member that is named without its enum, which PyQt6 no longer allows. flake8-qgis misses these."""

from __future__ import annotations

import ast
import importlib
import sys
from collections.abc import Iterator
from enum import Enum
from pathlib import Path

from .package import PACKAGE, ROOT


def unscoped_members(path: Path) -> Iterator[str]:
    names = vars(importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)))
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id.startswith("Q"):
            owner = names.get(node.value.id)
            kind = type(getattr(owner, node.attr, None))
            if (issubclass(kind, Enum) or type(kind).__name__ == "enumtype") and kind is not owner:
                yield f"{path}:{node.lineno} names {ast.unparse(node)} without its enum, {kind.__name__}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for path in (ROOT / PACKAGE).rglob("*.py") for fault in unscoped_members(path)) or None)
