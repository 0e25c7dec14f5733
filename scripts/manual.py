"""The manual as HTML pages for the zip, with one for each tool, which its Help button opens."""

from __future__ import annotations

import re
import shutil
from html import escape
from pathlib import Path

from markdown import markdown

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #222; max-width: 900px; margin: 32px auto; padding: 0 20px }
table { border-collapse: collapse }
th, td { text-align: left; vertical-align: top; padding: 4px 10px; border-bottom: 1px solid #ddd }
pre { background: #f2f5f8; padding: 10px; overflow-x: auto }
img { max-width: 100% }
"""
_TOOL = re.compile(r"^## (.*): `clustering:(\w+)`\n((?:(?!^## ).*\n)*)", re.MULTILINE)


def write_manual(docs: Path, folder: Path) -> list[Path]:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(docs / "images", folder / "images")
    pages = {page.stem: page.read_text(encoding="utf-8") for page in sorted(docs.glob("*.md"))}
    del pages["contributing"]
    tools = {f"tool-{found[2]}": _tool_page(*found.groups(), pages) for found in _TOOL.finditer(pages["tools"])}
    for name, text in (pages | tools).items():
        body = markdown(re.sub(r"\]\(([\w-]+)\.md", r"](\1.html", text), extensions=["tables", "fenced_code", "toc"])
        head = f'<meta charset="utf-8"><title>{escape(_title(text))}</title><style>{_STYLE}</style>'
        page = f'<!DOCTYPE html>\n<html lang="en"><head>{head}</head><body>\n{body}\n</body></html>\n'
        (folder / f"{name}.html").write_text(page, encoding="utf-8")
    return sorted(file for file in folder.rglob("*") if file.is_file())


def _tool_page(title: str, tool: str, text: str, pages: dict[str, str]) -> str:
    """The tool's part of the reference, with the common parameters that it has, and the pages that use it."""
    common = pages["tools"].partition("## Common parameters\n\n")[2].partition("\n\n")[0].splitlines()
    listed = re.search(r"Common parameters: .*", text)[0]
    rows = [*common[:2], *(row for row in common[2:] if row.split()[1] in listed)]
    related = [name for name, page in pages.items() if name != "tools" and f"clustering:{tool} " in page]
    links = ", ".join(f"[{_title(pages[name])}]({name}.md)" for name in dict.fromkeys([*related, "methods"]))
    text = text.replace(listed, "\n".join(["Parameters that it shares with other tools:", "", *rows]))
    return f"# {title}\n\nIts id is `clustering:{tool}`. See also: {links}.\n{text}"


def _title(page: str) -> str:
    return page.partition("\n")[0].removeprefix("# ")
