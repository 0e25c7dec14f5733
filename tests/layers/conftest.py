"""Other machines than this one."""

import os
import time

import pytest


@pytest.fixture
def like_windows(monkeypatch):
    """Windows refuses to move or replace a file that is open. Here the kernel says which files are."""
    real = os.replace

    def replace(here, there):
        descriptors = [f"/proc/self/fd/{number}" for number in os.listdir("/proc/self/fd")]  # noqa: PTH208
        if {os.path.realpath(here), os.path.realpath(there)} & set(map(os.path.realpath, descriptors)):
            raise PermissionError(13, "in use")
        real(here, there)

    monkeypatch.setattr(os, "replace", replace)


@pytest.fixture(autouse=True)
def far_from_greenwich():
    """Where a lost time zone shows."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EAST-4")
        time.tzset()
        yield
    time.tzset()
