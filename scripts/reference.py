"""Writes the tool reference from the tools themselves."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingParameterDefinition

from qgis_clustering.algorithms import all_tools

from .headless import start_qgis

PAGE = Path(__file__).resolve().parents[1] / "docs" / "tools.md"
_HEADER = ["| Parameter | In the dialog | Default | Meaning |", "|---|---|---|---|"]
# A parameter that this many tools share is described once.
_COMMON = 5


def _row(parameter: QgsProcessingParameterDefinition) -> str:
    default = parameter.defaultValue()
    if default is None:
        default = "empty" if parameter.flags() & parameter.Flag.FlagOptional else "required"
    words = f" One of {', '.join(parameter.options())}." if parameter.type() == "enum" else ""
    shown = f"{default:g}" if isinstance(default, float) else default
    return f"| `{parameter.name()}` | {parameter.description()} | {shown} | {parameter.help()}{words} |"


def reference() -> str:
    registry = QgsApplication.processingRegistry()
    tools = [registry.algorithmById(f"clustering:{tool().name()}") for tool in all_tools()]
    uses = Counter(_row(parameter) for tool in tools for parameter in tool.parameterDefinitions())
    lines = ["# Tool reference", "", "`make docs` writes this page from the tools' own help.", ""]
    lines += ["## Common parameters", "", *_HEADER, *(row for row, count in uses.items() if count >= _COMMON)]
    for tool in tools:
        rows = {parameter.name(): _row(parameter) for parameter in tool.parameterDefinitions()}
        own = [row for row in rows.values() if uses[row] < _COMMON]
        common = ", ".join(f"`{name}`" for name, row in rows.items() if uses[row] >= _COMMON)
        results = [f"`{output.name()}`" for output in tool.outputDefinitions() if output.name() not in rows]
        lines += ["", f"## {tool.displayName()}: `{tool.id()}`", "", tool.shortHelpString().replace("\n", "\n\n"), ""]
        lines += [*_HEADER, *own, "", f"Common parameters: {common}."]
        if results:
            lines += ["", f"Results: {', '.join(results)}."]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    start_qgis()
    PAGE.write_text(reference(), encoding="utf-8")
