"""The sample model, with its texts translated. Its name is its id, and so stays English."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingModelAlgorithm

from ...i18n import tr


class HotSpots(QgsProcessingModelAlgorithm):
    def __init__(self) -> None:
        super().__init__()
        self.fromFile(str(Path(__file__).parents[2] / "models/hot_spots.model3"))
        self.parameterDefinition("INPUT").setHelp(tr("Points, or a table with longitude and latitude."))
        self.parameterDefinition("MIN_SIZE").setHelp(
            tr("Only hot spots with at least this many events get an outline.")
        )
        # Scripts know the outputs by these names, so the step that finds the hot spots has the id "dbscan".
        for name, label in (
            ("INPUT", tr("Input layer")),
            ("MIN_SIZE", tr("Minimum points")),
            ("dbscan:Clusters", tr("Clusters")),
            ("summarize:Outlines", tr("Outlines")),
        ):
            self.parameterDefinition(name).setDescription(label)

    def createInstance(self) -> HotSpots:
        return HotSpots()

    def displayName(self) -> str:
        return tr("Hot spot outlines (sample model)")

    def group(self) -> str:
        return tr("Sample models")

    def shortDescription(self) -> str:
        return tr("Hot spots, then a filter, then outlines")

    def shortHelpString(self) -> str:
        return tr(
            "Finds hot spots, keeps those with enough events, and draws an outline round each. To adapt it, open "
            "models/hot_spots.model3 from the plugin's folder in the model designer, and save a copy."
        )
