"""What all the tools share. A tool adds its help, its parameters, a call into `core`, and its outputs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsApplication,
    QgsFields,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFileDestination,
)
from qgis.PyQt.QtCore import QThread
from qgis.PyQt.QtGui import QIcon

from ...contract.job import Job
from ...contract.parameters import POLYGONS, Parameter, described
from ...contract.request import Product, Request
from ...contract.result import Result
from ...contract.values import Values, read_values, refusal, with_labels
from ...i18n import tr
from ...layers import crs
from . import settings
from .dependencies import require_scipy
from .groups import group_name

if TYPE_CHECKING:
    from ...pipeline.runner import Run


class Tool(QgsProcessingAlgorithm):
    """A tool that measures distances between the rows of a layer."""

    toolbox_group: str
    is_flat = False
    """Whether the method works only on the ground, so that heights have no meaning."""
    _ran_on_worker = False

    def own_parameters(self) -> list[Parameter]:
        raise NotImplementedError

    def own_results(self) -> dict[str, str]:
        """The names and labels of the numbers that a run returns."""
        return {}

    def products(self) -> list[Product]:
        """The outputs. If one has the input's rows, it comes first."""
        raise NotImplementedError

    def check(self, values: Values) -> None:
        """Refuse values that do not go together."""

    def completed(self, values: Values, fields: QgsFields) -> Values:
        """The values, with any that can be told from the input's fields."""
        return values

    def bytes_per_row(self, values: Values) -> int:
        """The memory that a run takes, as `make bench` measures it. It sets the limit on the number of rows."""
        return 250

    def request(self, values: Values) -> Request:
        return settings.request_of(values, self.bytes_per_row(values))

    def work(self, job: Job) -> Result:
        raise NotImplementedError

    def findings(self, run: Run) -> list[str]:
        """The parts of the report, above its settings."""
        raise NotImplementedError

    def conclude(self, run: Run) -> dict[str, float]:
        """Log the last lines of a run that succeeded, and return any numbers that only the whole run gives."""
        return {}

    def report(self, *, by_default: bool) -> Product:
        def page(run: Run, _: object) -> str:
            from ...pipeline.report import report_page

            shown = [one for one in self.parameterDefinitions() if settings.has_effect(one.name(), run.job.values)]
            return report_page(run, self.displayName(), shown, self.findings(run))

        kinds, help_text = tr("HTML files (*.html)"), tr("One page with the answer, its charts and the settings.")
        parameter = QgsProcessingParameterFileDestination("REPORT", tr("Report"), kinds, None, True, by_default)
        return Product(described(parameter, help_text), page)

    def shared_parameters(self) -> list[Parameter]:
        """They follow the tool's own. Where it has one of the same name, that one counts."""
        return [*([] if self.is_flat else settings.height()), *settings.measuring()]

    def shared_results(self) -> dict[str, str]:
        return {}

    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    def groupId(self) -> str:
        return self.toolbox_group

    def group(self) -> str:
        return group_name(self.toolbox_group)

    def createInstance(self) -> Tool:
        return type(self)()

    def shortDescription(self) -> str:
        return self.shortHelpString().partition("\n")[0].partition(". ")[0].rstrip(".")

    def helpUrl(self) -> str:
        """The tool's page of the manual, which `make package` puts in the zip."""
        return (Path(__file__).absolute().parents[2] / "help" / f"tool-{self.name()}.html").as_uri()

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(Path(__file__).parents[2] / "icons" / f"{self.groupId()}.svg")

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        outputs = [product.parameter for product in self.products()]
        for parameter in (settings.source(), *self.own_parameters(), *self.shared_parameters(), *outputs):
            if self.parameterDefinition(parameter.name()) is None:
                self.addParameter(parameter)
        for name, label in (self.own_results() | self.shared_results()).items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def checkParameterValues(self, raw: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        try:
            self._values(raw, context)
        except QgsProcessingException as problem:
            return False, with_labels(str(problem), self.parameterDefinitions())
        return True, ""

    def prepareAlgorithm(
        self, raw: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> bool:
        """QGIS calls this on the main thread."""
        import pyproj  # noqa: F401 - some versions crash QGIS if a worker thread is the first to import them

        crs.forget_lost_definitions()
        return True

    def processAlgorithm(
        self, raw: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        # Batch mode and models do not call checkParameterValues.
        values = self._values(raw, context)
        require_scipy()
        self._ran_on_worker = not _is_main_thread()
        try:
            return self._run(values, context, feedback or QgsProcessingFeedback())
        except QgsProcessingException as error:
            message = str(error)
        except MemoryError:
            message = tr("There is not enough free memory for this run. Close other programs, or use fewer rows.")
        # Raised anew, as the traceback holds half-read layers, and QGIS hangs when it runs out of readers for a file.
        raise QgsProcessingException(message)

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if self._ran_on_worker and _is_main_thread():
            crs.adopt_layers(context)
        return {}

    def _run(self, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        from ...layers.read.opening import TableSettings
        from ...pipeline.inputs import open_inputs
        from ...pipeline.runner import run_tool

        table = TableSettings(values["X_FIELD"], values["Y_FIELD"], values["TABLE_CRS"])
        inputs = open_inputs(self.parameterDefinitions(), values, table, context)
        values = self.completed(values, inputs[0].source.fields)
        run, results = run_tool(
            self.request(values), values, inputs, self.work, self.products(), self.displayName(), context, feedback
        )
        return results | self.conclude(run)

    def _values(self, raw: dict[str, Any], context: QgsProcessingContext) -> Values:
        values = read_values(self.parameterDefinitions(), raw, context)
        for parameter in self.parameterDefinitions():
            if values.get("ATTRIBUTES") and values[parameter.name()] and _needs_ground(parameter):
                raise refusal(parameter, tr("it has no meaning together with ATTRIBUTES. Leave one of them empty"))
        if values.get("USE_Z") and values["HEIGHT_FIELD"]:
            raise QgsProcessingException(tr("Set either USE_Z or HEIGHT_FIELD, not both."))
        if values.get("HEIGHT_SCALE") == 0:
            raise refusal(self.parameterDefinition("HEIGHT_SCALE"), tr("it must not be 0"))
        if "OUTPUT" in values and not any(values[sink.name()] for sink in self.destinationParameterDefinitions()):
            values["OUTPUT"] = QgsProcessing.TEMPORARY_OUTPUT
        self.check(values)
        return values


def _needs_ground(parameter: Parameter) -> bool:
    """Among attributes there are no metres, and no places for further points."""
    if parameter.type() == "source":
        return parameter.name() != "INPUT" and parameter.dataTypes() != [POLYGONS]
    return parameter.type() == "distance"


def _is_main_thread() -> bool:
    return QThread.currentThread() == QgsApplication.instance().thread()
