"""Files made in a folder beside their destination, and moved into place when they are whole."""

from __future__ import annotations

import os
import shutil
import uuid
from collections.abc import Iterable
from pathlib import Path

from ....i18n import tr


class Staging:
    def __init__(self, target: Path) -> None:
        self.target = target
        # Beside the target, as only a move within one disk is atomic. Not mkdtemp, whose private
        # permissions would follow the files out on Windows.
        self._folder = target.with_name(f".clustering-{uuid.uuid4().hex[:12]}")
        self.path = self._folder / "new" / target.name
        self._holds_old_files = False

    def check(self) -> None:
        if not self.target.parent.is_dir():
            raise OSError(tr("its folder does not exist. Create it, or choose another."))
        try:
            self._folder.mkdir()
            self._folder.rmdir()
        except OSError:
            raise OSError(tr("its folder is read-only. Choose another.")) from None
        if self.target.exists() and not os.access(self.target, os.W_OK):
            raise OSError(tr("the file is read-only. Choose another."))

    def create(self) -> Path:
        self.path.parent.mkdir(parents=True)
        return self.path

    def move_into_place(self, files: Iterable[Path], obsolete: Iterable[Path]) -> None:
        """Replace the target's files with the staged `files`, and remove the `obsolete` ones. All or none."""
        moves = {self.target.with_name(file.name): file for file in files}
        for old, new in moves.items():
            if old.is_file():
                shutil.copymode(old, new)
                with new.open("r+b") as stream:  # or a power cut could take both the old and the new
                    os.fsync(stream.fileno())
        displaced = [old for old in {*moves, *obsolete} if old.exists()]
        if len(moves) == 1 and all(old in moves and old.is_file() for old in displaced):
            displaced = []  # one file over another is a single atomic step
        steps = [(old, self._folder / old.name) for old in displaced] + [(new, old) for old, new in moves.items()]
        done: list[tuple[Path, Path]] = []
        try:
            for here, there in steps:
                here.replace(there)
                done.append((here, there))
        except BaseException as error:
            self._holds_old_files = True
            for here, there in reversed(done):
                there.replace(here)
            self._holds_old_files = False
            if isinstance(error, PermissionError):
                raise OSError(tr("the file is open in another program. Close it there, or choose another.")) from None
            raise

    def remove(self) -> None:
        if not self._holds_old_files:
            shutil.rmtree(self._folder, ignore_errors=True)
