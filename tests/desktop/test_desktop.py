"""Starts the real desktop, which runs the tests of tour.py. Their screenshots are left in its folder."""

import site
from pathlib import Path

import pytest

from scripts import package
from scripts.desktop import run_in_desktop

pytestmark = pytest.mark.slow

START = """
import os, sys
sys.path += {paths!r}
import pytest
from qgis.PyQt.QtCore import QTimer

def tour():
    sys.stdout = sys.stderr = open(1, "w", buffering=1)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    options = "-q --tb=short --noconftest -o pythonpath= -p no:cacheprovider --basetemp=files"
    status = pytest.main([{tour!r}, *options.split()])
    sys.stdout.flush()
    os._exit(status)

QTimer.singleShot(0, tour)
"""


def test_the_zip_works_in_the_desktop(tmp_path):
    package.build(tmp_path)
    code = START.format(paths=site.getsitepackages(), tour=str(Path(__file__).with_name("tour.py")))
    done = run_in_desktop(code, tmp_path, seconds=400)
    assert done.returncode == 0, done.stdout
    assert " passed" in done.stdout
