"""Translation of what users read. The compiled translations lie in this folder."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale, QTranslator


def tr(text: str) -> str:
    """Call with a literal, so that the text can be extracted; fill in values afterwards with `format`."""
    return _translation()[1].translate("@default", text) or text


def language() -> str:
    """The code of the language that `tr` gives."""
    return _translation()[0]


def figure(value: float, style: str = ".10g") -> str:
    """With the language's own mark between thousands, as in many a comma would be read as the decimal mark."""
    return format(value, f",{style}").replace(",", QLocale(language()).groupSeparator())


@cache
def _translation() -> tuple[str, QTranslator]:
    # It is not installed in the application, where it would also translate other plugins' texts in the same context.
    translator, code = QTranslator(), QgsApplication.locale().partition("_")[0]
    found = translator.load(str(Path(__file__).with_name(f"qgis_clustering_{code}.qm")))
    return code if found else "en", translator
