"""Moves finished files over older ones. It needs no QGIS, so that it can be tested under Windows's rules."""

from __future__ import annotations

import os
import shutil
import time
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Callable

# Seconds. A virus scanner or a search index holds a new file for a moment.
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)


class StrandedError(Exception):
    """A move failed, and the old files could not be put back."""


def same_file(one: Path, other: Path) -> bool:
    """Whether two paths lead to one existing file or folder."""
    try:
        first, second = one.stat(), other.stat()
        if one.resolve() == other.resolve():
            return True
    except (OSError, ValueError):
        return False
    # WebDAV and sshfs drives give all their files the same number.
    return os.path.samestat(first, second) and (first.st_size, first.st_mtime) == (second.st_size, second.st_mtime)


def require_writable(path: Path) -> None:
    """Raises PermissionError if a program keeps the file to itself, as Excel does."""
    patiently(lambda: path.open("r+b").close())


def require_movable(path: Path) -> None:
    """Raises PermissionError if the file is open at all on Windows."""
    patiently(lambda: path.replace(path))


def replace_files(moves: Mapping[Path, Path], obsolete: Iterable[Path], attic: Path) -> None:
    """Move each file to its place, and what was there and the `obsolete` files to the folder `attic`. All or none."""
    for new, old in moves.items():
        if old.is_file():
            patiently(partial(_flush, new))
            shutil.copymode(old, new)
    displaced = {old for old in (*moves.values(), *obsolete) if old.exists()}
    if len(moves) == 1 and displaced <= set(moves.values()):
        displaced = set()  # one file over another is a single atomic step
    done: list[tuple[Path, Path]] = []
    try:
        for here, there in [(old, attic / old.name) for old in displaced] + list(moves.items()):
            _move(here, there)
            done.append((here, there))
    except BaseException:
        try:
            for here, there in reversed(done):
                _move(there, here)
        except OSError as error:
            raise StrandedError from error
        raise


def patiently(action: Callable[[], object]) -> None:
    for pause in _PAUSES:
        try:
            action()
            return
        except PermissionError:
            time.sleep(pause)
    action()


def _move(here: Path, there: Path) -> None:
    patiently(lambda: here.replace(there))


def _flush(path: Path) -> None:
    """Without this, a power cut could take both the old file and the new."""
    with path.open("r+b") as stream:
        os.fsync(stream.fileno())
