"""What every kind of destination does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from qgis.core import QgsProcessingException, QgsVectorLayer

from ....core.base.progress import Progress
from ....i18n import tr


class Destination(ABC):
    """Is checked before the work starts, written out of sight, and then committed in one step."""

    name: str
    """What the user calls it."""
    field_name_length: int | None = None
    """How much of a field's name the format keeps."""
    replaces = True
    """Whether the result takes the place of what was there."""

    def is_same_as(self, other: Destination) -> bool:
        return self.name.lower() == other.name.lower()

    def check(self) -> None:  # noqa: B027
        """Refuse now if the result could not be committed."""

    def is_shown_by(self, layer: QgsVectorLayer) -> bool:
        """Whether a commit changes the layer's data."""
        return False

    @abstractmethod
    def write(self, content: Any, /, progress: Progress) -> None:
        """Prepare an `Output`, or a page of text, and change nothing that the user has. Raises OSError."""

    @abstractmethod
    def commit(self, progress: Progress) -> str:
        """Put the result in place, whole or not at all, and return what Processing can load it by. Raises OSError."""

    def clean_up(self) -> None:  # noqa: B027
        """Remove whatever `write` left, whether or not it was committed."""

    def refusal(self, reason: object) -> QgsProcessingException:
        message = tr("Cannot write to {destination}: {reason} Nothing was changed.")
        return QgsProcessingException(message.format(destination=self.name, reason=f"{reason}".rstrip(".") + "."))
