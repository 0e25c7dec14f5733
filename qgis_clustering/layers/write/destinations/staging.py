"""Files made in a folder beside their destination, and moved into place when they are whole."""

from __future__ import annotations

import os
import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from qgis.core import QgsProcessingException

from ....i18n import tr
from .. import moving


class Staging:
    def __init__(self, path: Path) -> None:
        self._suffix, self.target = path.suffix.lower(), Path(os.path.realpath(path))
        # Beside the target, as only a move within one disk is atomic. Not mkdtemp, whose private
        # permissions would follow the files out on Windows.
        self._folder = self.target.parent / f".clustering-{uuid.uuid4().hex[:12]}"
        self.path = self._folder / "new" / self.target.name
        self._holds_old_files = False

    def check(self, files: Iterable[Path]) -> None:
        """Refuse unless the target can be made, and those of its `files` that exist are files that may be changed."""
        if not self.target.parent.is_dir():
            raise OSError(tr("its folder does not exist. Create it, or choose another."))
        if self.target.suffix.lower() != self._suffix:
            raise OSError(tr("it is a link to another kind of file. Choose another name."))
        self._try_name()
        for file in filter(Path.exists, files):
            if not file.is_file():
                raise OSError(tr("{name} is a folder. Choose another name.").format(name=file.name))
            if not os.access(file, os.W_OK):
                raise OSError(tr("the file is read-only. Choose another."))

    def check_closed(self, files: Iterable[Path], *, even_to_readers: bool) -> None:
        with _in_use():
            for file in filter(Path.exists, files):
                (moving.require_movable if even_to_readers else moving.require_writable)(file)

    def create(self) -> Path:
        self.path.parent.mkdir(parents=True)
        return self.path

    def move_into_place(self, moves: Mapping[Path, Path], obsolete: Iterable[Path] = ()) -> None:
        """Move each staged file to its place, and remove the `obsolete` files. All or none."""
        try:
            with _in_use():
                moving.replace_files(moves, obsolete, self._folder)
        except moving.StrandedError:
            self._holds_old_files = True
            message = tr("Replacing {name} failed halfway. Its earlier files are in {folder}: move them back.")
            raise QgsProcessingException(message.format(name=self.target, folder=self._folder)) from None

    def remove(self) -> None:
        if not self._holds_old_files:
            shutil.rmtree(self._folder, ignore_errors=True)

    def _try_name(self) -> None:
        folder = self._folder.with_name(f"{self._folder.name}-try")
        try:
            folder.mkdir()
        except OSError:
            raise OSError(tr("its folder is read-only. Choose another.")) from None
        try:
            (folder / self.target.name).touch()
            # On Windows, a name with a colon makes a hidden stream of another file.
            is_allowed = any(file.suffix == self.target.suffix for file in folder.iterdir())
        except OSError:
            is_allowed = False
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        if not is_allowed:
            raise OSError(tr("a file with this name cannot be made there. Choose a shorter or plainer name."))


@contextmanager
def _in_use() -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise OSError(tr("the file is open in another program. Close it there, or choose another.")) from None
