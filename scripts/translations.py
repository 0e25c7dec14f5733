"""Brings i18n/*.ts up to date with the source: new texts are added as unfinished, and those that have gone are dropped.

The texts come from Python's own parser, so each is exactly what `tr` is given at run time.
"""

from __future__ import annotations

import ast
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ("ka", "ru")
MARKERS = ("tr", "Phrase")
HEADER = """\
<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not reviewed by a native speaker. -->
"""


def path(language: str) -> Path:
    return ROOT / "i18n" / f"qgis_clustering_{language}.ts"


def texts() -> list[str]:
    """Each literal that a marker is called with, once, in the order of the source."""
    found = []
    for file in sorted((ROOT / "qgis_clustering").rglob("*.py")):
        literals = [
            node.args[0]
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
            if isinstance(node, ast.Call)
            and ast.unparse(node.func) in MARKERS
            and node.args
            and isinstance(node.args[0], ast.Constant)
        ]
        found += [str(literal.value) for literal in sorted(literals, key=lambda node: (node.lineno, node.col_offset))]
    return list(dict.fromkeys(found))


def read(language: str) -> dict[str, ElementTree.Element]:
    """The <message> of each text in a language's file."""
    messages = ElementTree.parse(path(language)).iter("message") if path(language).exists() else ()
    return {message.findtext("source", ""): message for message in messages}


def untranslated(text: str) -> ElementTree.Element:
    message = ElementTree.Element("message")
    ElementTree.SubElement(message, "source").text = text
    ElementTree.SubElement(message, "translation", type="unfinished")
    return message


def write(language: str, messages: list[ElementTree.Element]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en_GB")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "@default"
    context.extend(messages)
    ElementTree.indent(root)
    path(language).write_text(HEADER + ElementTree.tostring(root, encoding="unicode") + "\n", encoding="utf-8")


def update(language: str) -> None:
    known = read(language)
    write(language, [known[text] if text in known else untranslated(text) for text in texts()])


if __name__ == "__main__":
    for code in LANGUAGES:
        update(code)
