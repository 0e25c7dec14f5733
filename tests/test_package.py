"""The zip and the wheel, made from a copy of the checkout with one more translation."""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from qgis.PyQt.QtCore import QTranslator

from qgis_clustering.algorithms import all_tools
from scripts.package import PACKAGE, ROOT

pytestmark = pytest.mark.slow

ESPERANTO = """<TS version="2.1" language="eo"><context><name>@default</name>
<message><source>Noise</source><translation>Bruo</translation></message></context></TS>"""


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository")
    for name in (PACKAGE, "scripts", "docs"):
        shutil.copytree(ROOT / name, folder / name)
    for name in (".gitignore", "LICENSE", "metadata.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    (folder / "i18n").mkdir()
    (folder / "i18n/eo.ts").write_text(ESPERANTO)
    for step in ("init", "add .", "-c user.name=test -c user.email= -c commit.gpgsign=false commit -m test"):
        call("git", *step.split(), cwd=folder)
    return folder


@pytest.fixture(scope="module")
def archive(repository):
    with zipfile.ZipFile(repository / call(sys.executable, repository / "scripts/package.py").strip()) as opened:
        yield opened


@pytest.fixture(scope="module")
def profile(repository, tmp_path_factory):
    """A profile into which pip has installed the plugin."""
    folder = tmp_path_factory.mktemp("pip") / "profiles/default"
    install = ["install", "--no-deps", "--no-compile", "--target", folder / "python/plugins"]
    call(sys.executable, "-m", "pip", *install, f"git+{repository.as_uri()}", cwd=folder.parents[1])
    return folder


def test_the_zip_meets_the_rules_of_the_plugin_repository(archive):
    names, metadata = archive.namelist(), configparser.ConfigParser()
    metadata.read_string(archive.read(f"{PACKAGE}/metadata.txt").decode())
    general = metadata["general"]
    assert {name.split("/")[0] for name in names} == {PACKAGE}
    assert {f"{PACKAGE}/{name}" for name in ("__init__.py", "LICENSE", general["icon"])} <= set(names)
    assert {name.rpartition(".")[2] for name in names if "." in name} == {
        "py",
        "svg",
        "model3",
        "qm",
        "txt",
        "html",
        "png",
    }
    assert sum(file.compress_size for file in archive.infolist()) < 25e6
    assert all(general[key] for key in ("name", "version", "description", "about", "author", "qgisMinimumVersion"))
    assert general["qgisMaximumVersion"] == "4.99"
    assert "supportsQt6" not in general
    assert archive.filename.endswith(f"{PACKAGE}-{general['version']}.zip")


def test_pip_installs_the_files_and_the_version_of_the_zip(archive, profile):
    plugins = profile / "python/plugins"
    files = [file for file in (plugins / PACKAGE).rglob("*") if file.is_file() and file.suffix != ".pyc"]
    assert {file.relative_to(plugins).as_posix() for file in files} == set(archive.namelist())
    assert all((plugins / name).read_bytes() == archive.read(name) for name in archive.namelist() if name[-3:] != ".qm")
    [record] = plugins.glob("*.dist-info")
    assert archive.filename.endswith(f"{record.stem}.zip")


def test_the_help_button_of_each_tool_opens_its_page_whose_links_all_work(archive):
    for tool in (kind().create() for kind in all_tools()):
        name = tool.helpUrl().removeprefix(f"{ROOT.as_uri()}/")
        page = archive.read(name).decode()
        assert f"<code>clustering:{tool.name()}</code>" in page
        assert all(f"<code>{parameter.name()}</code>" in page for parameter in tool.parameterDefinitions())
    for name in filter(lambda name: name.endswith(".html"), archive.namelist()):
        links = re.findall(r'(?:href|src)="([^"#]+)', archive.read(name).decode())
        assert {f"{PACKAGE}/help/{link}" for link in links} <= set(archive.namelist()), name


def test_both_hold_compiled_translations(archive, profile, tmp_path):
    name = f"{PACKAGE}/i18n/eo.qm"
    for path in (archive.extract(name, tmp_path), profile / "python/plugins" / name):
        translator = QTranslator()
        assert translator.load(str(path))
        assert translator.translate("@default", "Noise") == "Bruo"


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("dbscan", "--EPS=150 --MIN_SIZE=8 --OUTPUT=out.gpkg"),
        ("Hot spot outlines (sample model)", "--MIN_SIZE=8 --dbscan:Clusters=out.gpkg --summarize:Outlines=lines.gpkg"),
    ],
    ids=["dbscan", "sample model"],
)
def test_what_pip_installed_runs_in_qgis_process(profile, tmp_path, tool, arguments):
    (profile / "QGIS").mkdir(exist_ok=True)
    (profile / "QGIS/QGIS3.ini").write_text(f"[PythonPlugins]\n{PACKAGE}=true\n")
    command = ["qgis_process", "--json", "run", f"clustering:{tool}", f"--INPUT={ROOT / 'samples/incidents.csv'}"]
    environment = {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(profile.parents[1])}
    results = json.loads(call(*command, *arguments.split(), env=environment, cwd=tmp_path))["results"]
    assert "out.gpkg" in results.values()
    assert (tmp_path / "out.gpkg").exists()
