"""What every kind of destination does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingException

from ....core.base.progress import Progress
from ....i18n import tr
from ...read.source import Source
from ..moving import same_file
from ..origins import Origin
from ..output import cut


class Destination(ABC):
    """Is checked before the work starts, written out of sight, and then committed in one step."""

    name: str
    """What the user calls it."""
    file: Path | None = None
    """The file that changes, with links followed."""
    table = ""
    """The only part of `file` that changes, if it is not replaced as a whole."""
    field_name_length: int | None = None
    """How many bytes of a field's name the format keeps."""
    replaces = True
    """Whether the result takes the place of what was there."""

    @property
    def is_copied_in(self) -> bool:
        """Whether the commit copies the rows, which is slower than a change of name, and likelier to fail."""
        return False

    def field_name(self, name: str) -> str:
        """What the name of a new field becomes. A style must read it by this name."""
        return cut(name, self.field_name_length)

    def keeps_in_memory(self, source: Source) -> bool:
        """Whether an output with the rows of `source` would stay in memory."""
        return False

    def is_same_as(self, other: Destination) -> bool:
        if self.file is None or other.file is None:
            return False
        # Most disks ignore case, and a file that is not there yet cannot be asked.
        if str(self.file).casefold() != str(other.file).casefold() and not same_file(self.file, other.file):
            return False
        return not (self.table and other.table) or self.table.casefold() == other.table.casefold()

    def check(self) -> None:  # noqa: B027
        """Raise OSError if the result could not be committed, or not without a loss."""

    def check_unused(self) -> None:  # noqa: B027
        """Raise OSError if a program holds it so that it cannot be replaced. Called unless QGIS itself shows it."""

    def is_shown_by(self, origin: Origin) -> bool:
        """Whether it is the very data of a layer."""
        return False

    def feeds(self, origin: Origin) -> bool:
        """Whether a commit could change what a layer reads. True where that cannot be told."""
        return self.is_shown_by(origin)

    @abstractmethod
    def write(self, content: Any, /, progress: Progress) -> None:
        """Prepare an `Output`, or a page of text, and change nothing that the user has. Raises OSError."""

    @abstractmethod
    def commit(self, progress: Progress) -> str:
        """Put the result in place, whole or not at all, and return what Processing can load it by. Raises OSError."""

    def clean_up(self) -> None:  # noqa: B027
        """Remove whatever `write` made and left, and nothing else."""


def refusal(destination: str, reason: object, changed: Sequence[str] = ()) -> QgsProcessingException:
    message = tr("Cannot write to {destination}: {reason}")
    outcome = tr("Only these were written: {names}.").format(names=", ".join(changed))
    return QgsProcessingException(
        message.format(destination=destination, reason=f"{reason}".rstrip(".") + ". ")
        + (outcome if changed else tr("Nothing was changed."))
    )
