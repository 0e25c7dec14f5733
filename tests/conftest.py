import gc
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def provider(qgis_app):
    from qgis.core import QgsProcessingContext, QgsVectorLayer
    from qgis.PyQt import sip

    from scripts.headless import start_qgis

    start_qgis()
    yield
    # PyQGIS never frees an exception that a tool raises, nor so its callers' layers. They must go before QGIS does.
    for kind in (QgsProcessingContext, QgsVectorLayer):
        for leaked in gc.get_objects():
            if type(leaked) is kind and not sip.isdeleted(leaked) and sip.ispyowned(leaked):
                sip.delete(leaked)


@pytest.fixture
def project(provider):
    from qgis.core import QgsProject

    from .support import end_worker_threads

    yield QgsProject.instance()
    QgsProject.instance().clear()
    end_worker_threads()  # now, and not half a minute later in some other test


@pytest.fixture(autouse=True)
def _in_a_new_project(request):
    if request.path.parent.name in ("algorithms", "layers", "reports"):
        request.getfixturevalue("project")


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The environment in which `qgis_process` has the built zip, unpacked in a clean profile."""
    from scripts.headless import install_plugin

    return install_plugin(tmp_path_factory.mktemp("profile"))


@pytest.fixture(scope="session")
def postgis(provider):
    """The address of a PostGIS server of our own, on loopback."""
    extensions = sorted(Path("/usr/share/postgresql").glob("*/extension/postgis.control"))
    tools = (
        Path("/usr/lib/postgresql", extensions[-1].parts[4], "bin")
        if extensions
        else Path(shutil.which("initdb")).parent
    )
    folder = tempfile.mkdtemp(prefix="postgis")
    user = "nobody" if os.geteuid() == 0 else None  # the server refuses to run as root
    if user:
        shutil.chown(folder, user)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def call(tool, *arguments):
        subprocess.run([tools / tool, *arguments], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

    call("initdb", "-D", "data", "-U", "tester", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
    call("pg_ctl", "-D", "data", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F", "start")
    try:
        call("psql", "-h", "127.0.0.1", "-p", str(port), "-U", "tester", "postgres", "-c", "CREATE EXTENSION postgis")
        yield f"dbname='postgres' host=127.0.0.1 port={port} user='tester' sslmode=disable"
    finally:
        call("pg_ctl", "-D", "data", "-m", "immediate", "stop")
        shutil.rmtree(folder)
