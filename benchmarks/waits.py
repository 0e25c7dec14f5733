"""How long a run keeps its user waiting."""

from __future__ import annotations

import time

import numpy as np
from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import QTimer


class Waits(QgsProcessingFeedback):
    """Notes when a run looks for Cancel, and when the main thread, which draws the window, is free to run Python."""

    def __enter__(self) -> Waits:
        self._looks, self._ticks, self._timer = [time.perf_counter()], [time.perf_counter()], QTimer()
        self._timer.timeout.connect(lambda: self._ticks.append(time.perf_counter()))
        self._timer.start(20)
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.stop()
        for times in (self._looks, self._ticks):
            times.append(time.perf_counter())

    def isCanceled(self) -> bool:
        self._looks.append(time.perf_counter())
        return False

    def __str__(self) -> str:
        return f"Cancel {np.diff(self._looks).max():.2f} s, window {np.diff(self._ticks).max():.2f} s"
