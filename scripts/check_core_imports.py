"""Fails if the core imports anything but itself, NumPy, SciPy and the standard library."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

ALLOWED = {"numpy", "scipy", *sys.stdlib_module_names}


def foreign_imports(core: Path) -> Iterator[str]:
    for path in sorted(core.rglob("*.py")):
        depth = len(path.relative_to(core).parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not 0 < node.level <= depth:
                names = ["." * node.level + (node.module or "")]
            else:
                continue
            yield from (f"{path}:{node.lineno} imports {name}" for name in names if name.split(".")[0] not in ALLOWED)


if __name__ == "__main__":
    sys.exit("\n".join(foreign_imports(Path(__file__).resolve().parents[1] / "qgis_clustering" / "core")) or None)
