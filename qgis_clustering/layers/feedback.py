"""Processing's feedback as a progress callback."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Callable

from qgis.core import QgsApplication, QgsProcessingException, QgsProcessingFeedback

from ..core.base.progress import Progress
from ..i18n import tr


def progress_of(feedback: QgsProcessingFeedback) -> Progress:
    # qgis_process hears Ctrl-C through the event loop, which it runs only every two seconds, and never with --json.
    runs_events = QgsApplication.platform() == "qgis_process"

    def progress(done: float) -> None:
        feedback.setProgress(100 * done)
        if runs_events:
            QgsApplication.processEvents()
        if feedback.isCanceled():
            raise QgsProcessingException(tr("Cancelled. Nothing was written."))

    return progress


@contextmanager
def relayed(progress: Progress) -> Iterator[Callable[..., bool]]:
    """`progress` for a C library, through which it cannot raise: it returns False, and raises when the block ends."""
    stops: list[BaseException] = []

    def carry_on(done: float, *_: object) -> bool:
        try:
            progress(done)
        except BaseException as stop:  # noqa: BLE001
            stops.append(stop)
        return not stops

    try:
        yield carry_on
    finally:
        if stops:
            raise stops[0]
