"""Replacing files. Those that need Windows's sharing rules run in `make test-windows`."""

import ctypes
import os
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from qgis_clustering.layers.write import moving

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs `make test-windows`")
PARTS = ("shp", "shx", "dbf")


@pytest.fixture
def moves(tmp_path, monkeypatch):
    """A new Shapefile, and an old one with an index."""
    monkeypatch.setattr(moving, "_PAUSES", [0.01] * 2)
    for folder in ("new", "attic"):
        (tmp_path / folder).mkdir()
    (tmp_path / "out.qix").write_text("old")
    for part in PARTS:
        (tmp_path / f"out.{part}").write_text("old")
        (tmp_path / "new" / f"out.{part}").write_text("new")
    return {tmp_path / "new" / f"out.{part}": tmp_path / f"out.{part}" for part in PARTS}


def replace(moves, folder):
    moving.replace_files(moves, [folder / "out.qix"], folder / "attic")


def contents(folder):
    return {path.suffix[1:]: path.read_text() for path in folder.glob("out.*")}


@contextmanager
def open_in_excel(path):
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateFileW.restype = ctypes.c_void_p
    read_and_write, others_may_read, existing = 0xC000_0000, 1, 3
    handle = kernel.CreateFileW(str(path), ctypes.c_uint32(read_and_write), others_may_read, None, existing, 0, None)
    try:
        yield
    finally:
        kernel.CloseHandle(ctypes.c_void_p(handle))


def test_all_the_files_are_replaced_and_the_obsolete_go(tmp_path, moves):
    replace(moves, tmp_path)
    assert contents(tmp_path) == dict.fromkeys(PARTS, "new")


def test_a_failed_move_puts_the_old_files_back(tmp_path, moves):
    with pytest.raises(FileNotFoundError):
        replace({**moves, tmp_path / "new" / "out.prj": tmp_path / "out.prj"}, tmp_path)
    assert contents(tmp_path) == dict.fromkeys((*PARTS, "qix"), "old")


@on_windows
@pytest.mark.parametrize("held", ["out.dbf", "out.qix", "new/out.dbf"])
def test_a_file_that_stays_open_stops_the_move_and_nothing_changes(tmp_path, moves, held):
    with (tmp_path / held).open("rb"), pytest.raises(PermissionError):
        replace(moves, tmp_path)
    assert contents(tmp_path) == dict.fromkeys((*PARTS, "qix"), "old")


@on_windows
@pytest.mark.parametrize("held", ["out.dbf", "new/out.dbf"])
def test_a_virus_scanner_is_waited_for(tmp_path, moves, monkeypatch, held):
    monkeypatch.undo()
    scanner = threading.Timer(0.2, (tmp_path / held).open("rb").close)
    scanner.start()
    replace(moves, tmp_path)
    scanner.join()
    assert contents(tmp_path) == dict.fromkeys(PARTS, "new")


@on_windows
@pytest.mark.usefixtures("moves")
def test_an_open_file_is_noticed_without_a_change(tmp_path):
    path = tmp_path / "out.dbf"
    with open_in_excel(path), pytest.raises(PermissionError):
        moving.require_writable(path)
    with path.open("rb"):  # as QGIS holds it
        moving.require_writable(path)
        with pytest.raises(PermissionError):
            moving.require_movable(path)
    moving.require_movable(path)
    assert path.read_text() == "old"


@on_windows
def test_a_name_in_another_case_is_the_same_file(tmp_path, moves):
    assert moving.same_file(tmp_path / "OUT.shp", tmp_path / "out.SHP")
    moving.replace_files(moves, [tmp_path / "OUT.SHP", tmp_path / "out.qix"], tmp_path / "attic")
    assert contents(tmp_path) == dict.fromkeys(PARTS, "new")


def test_files_are_told_apart_on_a_drive_that_gives_them_one_number(tmp_path, monkeypatch):
    one, other = tmp_path / "one", tmp_path / "other"
    one.write_text("1")
    other.write_text("22")
    monkeypatch.setattr(os.path, "samestat", lambda *_: True)
    assert moving.same_file(one, tmp_path / ".." / tmp_path.name / "one")
    assert not moving.same_file(one, other)
    assert not moving.same_file(one, Path("nowhere"))
