"""An HTML report."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingContext, QgsProcessingParameterDefinition, QgsProcessingParameters

from ....core.base.progress import Progress
from .base import Destination
from .staging import Staging


class PageDestination(Destination):
    def __init__(
        self, definition: QgsProcessingParameterDefinition, value: object, context: QgsProcessingContext
    ) -> None:
        name = QgsProcessingParameters.parameterAsFileOutput(
            definition, str(value) if isinstance(value, Path) else value, context
        )
        # With this suffix, a report can never take the place of a layer.
        self.name = name if name.lower().endswith((".html", ".htm")) else f"{name}.html"
        self._staging = Staging(Path(self.name))
        self.file = self._staging.target

    def check(self) -> None:
        self._staging.check([self._staging.target])

    def check_unused(self) -> None:
        self._staging.check_closed([self._staging.target], even_to_readers=True)

    def write(self, page: str, progress: Progress) -> None:
        self._staging.create().write_text(page, encoding="utf-8")

    def commit(self, progress: Progress) -> str:
        self._staging.move_into_place({self._staging.path: self._staging.target})
        return self.name

    def clean_up(self) -> None:
        self._staging.remove()
