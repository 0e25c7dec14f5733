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


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)]


def commands(program):
    lines = (line for block in blocks("sh") for line in block.replace("\\\n", " ").splitlines())
    return [line for line in lines if line.startswith(f"{program} ")]


@pytest.mark.slow
@pytest.mark.parametrize("command", commands("qgis_process"), ids=lambda line: line.split()[2])
def test_each_qgis_process_command_gives_what_the_text_says(installed, tmp_path, command):
    """A command ends in a comment with the results to expect."""
    program, *arguments = shlex.split(command, comments=True)
    expected = {name: float(value) for name, value in re.findall(r"(\w+)=([\d.]+)", command.partition(" # ")[2])}
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    done = subprocess.run([program, "--json", *arguments], env=installed, cwd=tmp_path, capture_output=True, check=True)
    results = json.loads(done.stdout)["results"]
    assert expected
    assert {name: results[name] for name in expected} == pytest.approx(expected, rel=0.005)


@pytest.mark.parametrize("command", commands("make"))
def test_each_make_target_exists(command):
    subprocess.run([*shlex.split(command, comments=True), "--dry-run"], cwd=ROOT, check=True, capture_output=True)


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
