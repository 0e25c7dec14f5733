"""The manual is true: its commands run, its links lead somewhere, and the reference is current."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts.reference import PAGE, reference

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# The number of clusters that the text gives for each tool's command.
CLUSTERS = {"clustering:dbscan": 7, "clustering:stdbscan": 12, "clustering:balanced": 6, "clustering:kdistance": None}


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)]


def commands(program):
    lines = (line for block in blocks("sh") for line in block.replace("\\\n", " ").splitlines())
    return [words for line in lines if (words := shlex.split(line, comments=True))[:1] == [program]]


@pytest.mark.parametrize("command", commands("qgis_process"), ids=lambda command: command[2])
def test_each_qgis_process_command_gives_what_the_text_says(installed, tmp_path, command):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    done = subprocess.run(
        [command[0], "--json", *command[1:]], env=installed, cwd=tmp_path, capture_output=True, check=True
    )
    assert json.loads(done.stdout)["results"].get("NUM_CLUSTERS") == CLUSTERS[command[2]]


@pytest.mark.parametrize("command", commands("make"), ids=" ".join)
def test_each_make_target_exists(command):
    subprocess.run([*command, "--dry-run"], cwd=ROOT, check=True, capture_output=True)


@pytest.mark.parametrize("code", blocks("python"), ids=len)
def test_each_python_example_runs(provider, monkeypatch, capsys, code):
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_tool_reference_is_current(provider):
    assert PAGE.read_text(encoding="utf-8") == reference(), "run `make docs`"
