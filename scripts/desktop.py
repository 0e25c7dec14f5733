"""The real QGIS desktop on a virtual screen, in a private profile that asks nothing of the network."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# The keys of the news feed and of the plugin check changed between QGIS 3.22 and 3.44, so both spellings are here.
_SETTINGS = r"""
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
httpsfeedqgisorg\disabled=true
[app]
news-feed\items\httpsfeedqgisorg\disabled=true
plugin_installer\checkOnStart=false
plugin_repositories\QGIS%20Official%20Plugin%20Repository\url=https://plugins.qgis.org/plugins/plugins.xml
plugin_repositories\QGIS%20Official%20Plugin%20Repository\enabled=false
[plugin-manager]
automatically-check-for-updates=false
[fonts]
downloadMissingFonts=false
[qgis]
checkVersion=false
[PythonPlugins]
processing=true
db_manager=false
MetaSearch=false
grassprovider=false
otbprovider=false
sagaprovider=false
"""


def run_in_desktop(code: str, folder: Path, seconds: int = 300) -> subprocess.CompletedProcess[str]:
    """Start QGIS in `folder` and run `code`, which must end the process. A dialog that waits for a click times out."""
    settings, script = folder / "profiles/default/QGIS/QGIS3.ini", folder / "startup.py"
    settings.parent.mkdir(parents=True)
    settings.write_text(_SETTINGS)
    script.write_text(code)
    with _virtual_screen() as display:
        return subprocess.run(
            ["qgis", "--nologo", "--noversioncheck", "--profiles-path", str(folder), "--code", str(script)],
            env={**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QGIS_CUSTOM_CONFIG_PATH": str(folder)},
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=seconds,
            check=False,
        )


@contextmanager
def _virtual_screen() -> Iterator[str]:
    # Xvfb picks a free display, and prints its number once it is ready. conda-forge has no xvfb-run.
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
