"""Runs a tool the way the toolbox does, for the tests and the benchmarks."""

from __future__ import annotations

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
)
from qgis.PyQt.QtCore import QEventLoop


def run_as_task(
    algorithm: QgsProcessingAlgorithm | str, parameters: dict, feedback: QgsProcessingFeedback | None = None
) -> tuple[bool, dict, QgsProcessingContext]:
    """Run on a worker thread, and return whether it succeeded, the results and the context."""
    context, loop, outcome, feedback = QgsProcessingContext(), QEventLoop(), [], feedback or QgsProcessingFeedback()
    context.setProject(QgsProject.instance())
    if isinstance(algorithm, str):
        algorithm = QgsApplication.processingRegistry().algorithmById(algorithm)
    task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
    task.executed.connect(lambda ok, results: (outcome.extend((ok, results)), loop.quit()))
    QgsApplication.taskManager().addTask(task)
    loop.exec()
    return (*outcome, context)
