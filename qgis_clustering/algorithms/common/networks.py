"""The parameters and outputs of the tools that can measure along a network."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from qgis.core import QgsProcessingException

from ...contract import parameters
from ...contract.job import Job
from ...contract.parameters import LINES, Parameter, advanced
from ...contract.request import Product
from ...contract.values import Values
from ...i18n import figure, tr
from .centers import CenterTool

if TYPE_CHECKING:
    import numpy as np

    from ...core.spaces.network.network import NetworkPoints
    from ...layers.write.destinations import Destination
    from ...layers.write.output import Output
    from ...pipeline.runner import Run
    from .roads import Roads

_NEED_A_NETWORK = (
    "SPEED_FIELD",
    "DEFAULT_SPEED",
    "DIRECTION_FIELD",
    "MAX_SNAP",
    "JOIN_TOLERANCE",
    "JOIN_CROSSINGS",
    "STRETCHES",
)


class OnStreets(NamedTuple):
    """The record of a result from which stretches can be drawn."""

    points: NetworkPoints
    reach: Any
    """The longest way between neighbours: one for all the clusters, or one for each."""
    found: Any = None


class NetworkCenterTool(CenterTool):
    """Its CLUSTER_DISTANCE may be in minutes, and is infinite for a point that no centre reaches."""

    def own_results(self) -> dict[str, str]:
        return {"TOTAL_DISTANCE": tr("Sum of the distances to the centres"), **network_results()}

    def fit_chart(self, run: Run) -> str:
        import numpy as np

        from ...reports.charts import histogram

        note, ways = (
            tr("How far the points lie from the centres of their clusters."),
            run.result.columns["CLUSTER_DISTANCE"],
        )
        return histogram(tr("Distance to the centre"), tr("Distance"), ways[np.isfinite(ways)], unit_of(run.job), note)


def network_parameters() -> list[Parameter]:
    lines = tr("Streets or paths, in any CRS. Each point moves to the nearest line, and distances run along the lines.")
    speed = tr("In km/h. With this or a default speed, distances are minutes, in the parameters and in the results.")
    default_speed = tr(
        "For lines without a speed of their own, or for all lines: 5 is a walk. Left empty, it is the median of the "
        "speed field."
    )
    direction = tr(
        "As OpenStreetMap's oneway: yes or 1 for the way that the line is drawn, -1 for the other. Travel runs from a "
        "centre to its points. The density methods ignore it."
    )
    snap = tr("A point that is further from every line is left out. Left empty, it is 1000.")
    tolerance = tr("The loose end of a line joins another line that is this near. Left empty, it is 0.1.")
    crossings = tr("Otherwise, lines that cross without a shared vertex are a bridge and the road below it.")
    rare = [
        parameters.field("SPEED_FIELD", tr("Speed of each line"), speed, layer="NETWORK"),
        parameters.number(
            "DEFAULT_SPEED", tr("Default speed (km/h)"), default_speed, least=0.001, most=1e6, optional=True
        ),
        parameters.field("DIRECTION_FIELD", tr("One-way streets"), direction, layer="NETWORK"),
        parameters.distance("MAX_SNAP", tr("Greatest distance to the network"), snap, optional=True),
        parameters.distance("JOIN_TOLERANCE", tr("Widest gap between lines that join"), tolerance, optional=True),
        parameters.switch("JOIN_CROSSINGS", tr("Join lines wherever they cross"), crossings),
    ]
    return [parameters.layer("NETWORK", tr("Network to measure along"), lines, kind=LINES), *map(advanced, rare)]


def network_results() -> dict[str, str]:
    return {"NUM_UNREACHED": tr("Number of points that the network does not reach")}


def check_network(values: Values) -> None:
    if values["NETWORK"] is None:
        for name in filter(values.get, _NEED_A_NETWORK):
            raise QgsProcessingException(tr("{name} needs a layer of lines (NETWORK).").format(name=name))
    elif values.get("USE_Z") or values.get("HEIGHT_FIELD"):
        raise QgsProcessingException(tr("Heights do not count along a network, so leave USE_Z and HEIGHT_FIELD empty."))


def roads_of(job: Job, *, both_ways: bool = False) -> Roads | None:
    """The job's points on its network, if it has both. That takes the first 0.3 of its progress."""
    if "NETWORK" not in job.layers or not len(job.points):
        return None
    from .roads import Roads

    return Roads(job, both_ways)


def unit_of(job: Job) -> str:
    """How the job's distances are labelled."""
    return tr("min") if job.values.get("SPEED_FIELD") or job.values.get("DEFAULT_SPEED") else job.frame.unit


def total_distance(job: Job, distances: np.ndarray) -> tuple[float, list[str]]:
    """The weighted sum of the finite distances, and a note of their mean and the longest."""
    import numpy as np

    known = np.isfinite(distances)
    weights = np.ones(known.sum()) if job.weights is None else job.weights[known]
    total = float(
        np.sort(distances[known] * weights).sum()
    )  # so that rounding does not depend on the order of the rows
    if not weights.any():
        return total, []
    note = tr("Distance to the centre: {mean} {unit} on average, and {longest} {unit} at most.")
    mean, longest = (figure(float(f"{value:.3g}")) for value in (total / weights.sum(), distances[known].max()))
    return total, [note.format(mean=mean, longest=longest, unit=unit_of(job))]


def stretches() -> Product:
    def make(run: Run, destination: Destination) -> Output:
        from .stretches import stretches_output

        return stretches_output(run, destination)

    help_text = tr("With a network: the street that each cluster covers, with its length, ranked by points per km.")
    return Product(parameters.optional_output("STRETCHES", tr("Stretches of street"), help_text, LINES), make)
