"""What all the tools share. A clustering tool adds its parameters, its help, and a call into `core`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterCrs,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
)
from qgis.PyQt.QtCore import QThread
from qgis.PyQt.QtGui import QIcon

from ..i18n import tr
from . import parameters
from .dependencies import require_scipy
from .job import Job
from .outcome import Outcome
from .parameters import Parameter, advanced, described
from .values import Values, check_attributes, read_values, with_labels


class PointAlgorithm(QgsProcessingAlgorithm):
    """A tool that measures distances between the rows of a layer."""

    _ran_on_worker = False

    def own_parameters(self) -> list[Parameter]:
        raise NotImplementedError

    def own_results(self) -> dict[str, str]:
        """The names and labels of the numbers that a run returns."""
        return {}

    def own_outputs(self) -> list[Parameter]:
        """Destinations, which come last in the dialog."""
        return []

    def input_fields(self, values: Values) -> list[str]:
        """The fields of the input whose values the run needs."""
        chosen = [
            values[parameter.name()]
            for parameter in self.parameterDefinitions()
            if parameter.type() == "field"
            and parameter.parentLayerParameterName() == "INPUT"
            and parameter.name() not in ("X_FIELD", "Y_FIELD")
        ]
        names = (name for names in filter(None, chosen) for name in (names if isinstance(names, list) else [names]))
        return list(dict.fromkeys(names))

    def bytes_per_row(self, values: Values) -> int:
        """The memory that a run takes, as `make bench` measures it. It sets the limit on the number of rows."""
        return 250

    def check(self, values: Values) -> None:
        """Refuse values that do not go together."""

    def execute(self, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        raise NotImplementedError

    def all_parameters(self) -> list[Parameter]:
        source = QgsProcessingParameterFeatureSource("INPUT", tr("Input layer"), [QgsProcessing.SourceType.TypeVector])
        table_crs = QgsProcessingParameterCrs("TABLE_CRS", tr("CRS of a table"), optional=True)
        table_help = tr(
            "For a table without geometry. Columns named like longitude and latitude are found by themselves."
        )
        distance_help = tr(
            "auto: metres on the ground, by the quickest accurate way. geodesic: metres on the ellipsoid, always. "
            "layer: the coordinates as they are, with every distance in layer units."
        )
        return [
            described(source, tr("Points, or a table with coordinates. Lines and polygons count at their centroids.")),
            *self.own_parameters(),
            advanced(parameters.choice("DISTANCE", tr("Distance"), distance_help, ("auto", "geodesic", "layer"))),
            advanced(parameters.field("X_FIELD", tr("X or longitude column of a table"), table_help)),
            advanced(parameters.field("Y_FIELD", tr("Y or latitude column of a table"), table_help)),
            advanced(
                described(table_crs, tr("For an input that has no CRS. Longitude and latitude default to EPSG:4326."))
            ),
        ]

    def createInstance(self) -> PointAlgorithm:
        return type(self)()

    def shortDescription(self) -> str:
        return self.shortHelpString().partition("\n")[0].partition(". ")[0].rstrip(".")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return str(Path(__file__).parents[1] / "icons" / f"{self.groupId()}.svg")

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        for parameter in (*self.all_parameters(), *self.own_outputs()):
            self.addParameter(parameter)
        for name, label in self.own_results().items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def checkParameterValues(self, raw: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        try:
            self._values(raw, context)
        except QgsProcessingException as refusal:
            return False, with_labels(str(refusal), self.parameterDefinitions())
        return True, ""

    def processAlgorithm(
        self, raw: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        # Batch mode and models do not call checkParameterValues.
        values = self._values(raw, context)
        require_scipy()
        self._ran_on_worker = not _is_main_thread()
        try:
            return self.execute(values, context, feedback or QgsProcessingFeedback())
        except QgsProcessingException as error:
            message = str(error)
        except MemoryError:
            message = tr("There is not enough free memory for this run. Close other programs, or use fewer rows.")
        # Raised anew, as the traceback holds half-read layers, and QGIS hangs when it runs out of readers for a file.
        raise QgsProcessingException(message)

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if self._ran_on_worker and _is_main_thread():
            from ..layers.crs import adopt_layers

            adopt_layers(context)
        return {}

    def _values(self, raw: dict[str, Any], context: QgsProcessingContext) -> Values:
        values = read_values(self.parameterDefinitions(), raw, context)
        if values["INPUT"] is None:
            raise QgsProcessingException(tr("INPUT: choose a layer or a file."))
        check_attributes(self.parameterDefinitions(), values)
        self.check(values)
        return values


class ClusteringAlgorithm(PointAlgorithm):
    """A tool that writes each row out with its cluster."""

    def cluster(self, job: Job) -> Outcome:
        raise NotImplementedError

    def advice_on_all_noise(self) -> str:
        """Which way to move a parameter."""
        return ""

    def advice_on_one_cluster(self) -> str:
        return ""

    def all_parameters(self) -> list[Parameter]:
        id_help = tr("Clusters are numbered from 1, largest first. Noise, and rows without a location, get NULL.")
        group_help = tr("Rows with different values, such as different animals or years, never share a cluster.")
        size_help = tr("The number of points in the row's cluster.")
        outline_help = tr("The shape of the optional outlines. voronoi divides all the ground among the centres.")
        return [
            *super().all_parameters(),
            advanced(parameters.field("GROUP_FIELD", tr("Cluster each group apart"), group_help)),
            advanced(parameters.text("FIELD_NAME", tr("Cluster field name"), id_help, default="CLUSTER_ID")),
            advanced(
                parameters.text("SIZE_FIELD_NAME", tr("Cluster size field name"), size_help, default="CLUSTER_SIZE")
            ),
            advanced(parameters.choice("OUTLINE_TYPE", tr("Kind of outline"), outline_help, parameters.OUTLINE_TYPES)),
        ]

    def own_outputs(self) -> list[Parameter]:
        output_help = tr(
            "Every input row, with its cluster. An earlier result is replaced only once this one is complete."
        )
        sink = QgsProcessingParameterFeatureSink("OUTPUT", tr("Clusters"))
        sink.setSupportsAppend(True)
        return [
            described(sink, output_help),
            *parameters.summary_outputs(by_default=False),
            parameters.report(by_default=False),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputNumber("NUM_CLUSTERS", tr("Number of clusters")))
        self.addOutput(QgsProcessingOutputNumber("NUM_NOISE", tr("Number of noise points")))

    def execute(self, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        from ..pipeline.run import run_clustering

        return run_clustering(self, values, context, feedback)


def _is_main_thread() -> bool:
    return QThread.currentThread() == QgsApplication.instance().thread()
