"""What the tools that test against chance share."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ...contract.parameters import OUTLINE_TYPES, Parameter, advanced, choice, number
from ...contract.request import Request
from ...contract.values import Values
from ...i18n import tr
from . import settings
from .clustering import ClusteringTool

if TYPE_CHECKING:
    from ...pipeline.runner import Run


class SignificanceTool(ClusteringTool):
    toolbox_group = "hotspots"

    def shared_parameters(self) -> list[Parameter]:
        help_text = tr("auto: the input's own polygons, joined; or convex for points.")
        usual = settings.outline_type()
        outline = choice(usual.name(), usual.description(), f"{help_text} {usual.help()}", ("auto", *OUTLINE_TYPES))
        return [advanced(outline), *super().shared_parameters()]

    def request(self, values: Values) -> Request:
        request = super().request(values)
        outline_type = "dissolved" if values["OUTLINE_TYPE"] == "auto" else values["OUTLINE_TYPE"]
        return replace(request, profile=replace(request.profile, outline_type=outline_type))

    def advice(self, run: Run) -> list[str]:
        """To find nothing is an answer here, and no reason to change a setting."""
        return []

    def conclude(self, run: Run) -> dict[str, float]:
        """The notes have said what was found."""
        return {"NUM_CLUSTERS": len(run.clusters), "NUM_NOISE": run.clusters.noise}


def significance() -> Parameter:
    help_text = tr("How often chance alone may be taken for a finding. 0.05 is one time in 20.")
    return number("SIGNIFICANCE", tr("Significance level"), help_text, default=0.05, most=1)
