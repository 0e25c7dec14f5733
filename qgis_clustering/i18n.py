"""Translation of what users read."""

from __future__ import annotations

from qgis.PyQt.QtCore import QCoreApplication


def tr(text: str) -> str:
    """Call with a literal, so that the text can be extracted; fill in values afterwards with `format`."""
    return QCoreApplication.translate("@default", text)
