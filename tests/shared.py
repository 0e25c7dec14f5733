"""Public data sets, which are kept beside the checkout and not in it."""

from pathlib import Path

import pytest


def shared_path(name):
    path = Path(__file__).resolve().parents[2] / "shared" / name
    if not path.exists():
        pytest.skip(f"the public data set {name} is not beside the checkout")
    return path
