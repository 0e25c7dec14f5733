"""The Russian and Georgian texts are complete, and reach the user. `make translations` adds those that are missing."""

import ast
import json
import re
import subprocess
from string import Formatter

import pytest

from scripts import package, translations
from scripts.desktop import run_in_desktop
from scripts.headless import install_plugin

from .reports.pages import Page

SAMPLE = package.ROOT / "samples/incidents.csv"
IN_DESKTOP = """
import os, pyplugin_installer
from qgis.core import QgsApplication, QgsSettings

try:
    QgsSettings().setValue("locale/overrideFlag", True)
    QgsSettings().setValue("locale/userLocale", {language!r})
    pyplugin_installer.instance().installFromZipFile({archive!r})
    tool = QgsApplication.processingRegistry().algorithmById("clustering:balanced")
    with open("shown.txt", "w", encoding="utf-8") as shown:
        print(tool.displayName(), tool.group(), tool.parameterDefinition("MAX_LOAD").description(), sep="|", file=shown)
finally:
    os._exit(0)
"""


@pytest.fixture(scope="module", params=translations.LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def words(language):
    return {text: message.findtext("translation") for text, message in translations.read(language).items()}


@pytest.fixture(scope="module")
def qgis_process(language, tmp_path_factory):
    profile = tmp_path_factory.mktemp(language)
    environment = install_plugin(profile)
    with (profile / "profiles/default/QGIS/QGIS3.ini").open("a") as settings:
        settings.write(f"\n[locale]\noverrideFlag=true\nuserLocale={language}\n")

    def run(tool, arguments):
        command = ["qgis_process", "--json", "run", f"clustering:{tool}", f"--INPUT={SAMPLE}", *arguments.split()]
        return subprocess.run(command, env=environment, cwd=profile, capture_output=True, encoding="utf-8", check=False)

    return run


def placeholders(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


@pytest.mark.slow
def test_every_text_in_the_source_can_be_extracted():
    for file in (package.ROOT / package.PACKAGE).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in translations.MARKERS:
                assert isinstance(node.args[0], ast.Constant), f"{file}:{node.lineno}"


@pytest.mark.slow
def test_no_text_is_missing_or_stale(words):
    assert set(words) == set(translations.texts())


def test_every_text_is_finished(language, words):
    marked = [text for text, message in translations.read(language).items() if message.find("translation").get("type")]
    assert marked + [text for text in words if not words[text].strip()] == []


def test_placeholders_are_kept(words):
    assert [text for text in words if placeholders(text) != placeholders(words[text])] == []


def test_the_names_of_parameters_and_fields_are_kept(words):
    def names(text):
        return set(re.findall(r"[A-Z][A-Z_]{2,}", text)) - {"CRS"}

    assert [text for text in words if names(text) - names(words[text])] == []


def test_tags_keep_the_english_words_and_add_others(words):
    tags = [text for text in words if text.startswith("cluster,")]
    assert tags
    assert [text for text in tags if not set(text.split(",")) < set(words[text].split(","))] == []


@pytest.mark.slow
def test_qgis_process_translates_the_log_and_the_report(language, words, qgis_process, tmp_path):
    outputs = f"--OUTPUT={tmp_path}/out.gpkg --OUTLINES={tmp_path}/outlines.csv --REPORT={tmp_path}/report.html"
    done = qgis_process("dbscan", f"--EPS=150 {outputs}")
    assert words["Coordinates come from the columns {x} and {y}."].partition("{")[0] in str(json.loads(done.stdout))
    page = Page(tmp_path / "report.html")
    assert page.root.get("lang") == language
    assert f"{words['Search distance']}: 150 {words['m']}" in page.words(words["k-distance curve"])
    assert page.words(words["Map"])[-1].endswith(words["km"])
    assert "2\N{NO-BREAK SPACE}270" in page.text
    assert "AREA_M2" in (tmp_path / "outlines.csv").read_text()


@pytest.mark.slow
def test_qgis_process_translates_a_refusal_from_the_core(words, qgis_process):
    done = qgis_process("balanced", "--CLUSTERS=2 --MAX_LOAD=10 --OUTPUT=out.gpkg")
    assert done.returncode
    assert words["Points to share out: {total}."].format(total="2\N{NO-BREAK SPACE}270") in done.stderr


@pytest.mark.slow
def test_the_desktop_translates_the_tools(language, words, tmp_path):
    done = run_in_desktop(IN_DESKTOP.format(language=language, archive=str(package.build(tmp_path))), tmp_path, 90)
    assert (tmp_path / "shown.txt").exists(), done.stdout
    shown = (tmp_path / "shown.txt").read_text(encoding="utf-8").strip().split("|")
    assert shown == [words["Balanced zones"], f"3. {words['Zones, depots and districts']}", words["Maximum load"]]


@pytest.mark.slow
def test_the_sample_model_runs_translated_under_its_english_id(words, qgis_process):
    outputs = "--dbscan:Clusters=out.gpkg --summarize:Outlines=lines.gpkg"
    done = json.loads(qgis_process("Hot spot outlines (sample model)", outputs).stdout)
    assert done["algorithm_details"]["name"] == words["Hot spot outlines (sample model)"]
    assert "lines.gpkg" in done["results"].values()
