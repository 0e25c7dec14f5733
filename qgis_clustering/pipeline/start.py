"""How every run begins."""

from __future__ import annotations

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ..algorithms.base import PointAlgorithm
from ..algorithms.values import Values
from ..core.base.progress import Progress
from ..layers.write.delivery import Delivery
from .inputs import open_inputs
from .memory import require_memory
from .points import Points
from .reading import read_points


def start_run(
    algorithm: PointAlgorithm,
    values: Values,
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback,
    progress: Progress,
) -> tuple[Points, Delivery]:
    """Check the destinations and the size, and only then read the points, so that a refusal costs no wait."""
    inputs = open_inputs(algorithm, values, context)
    delivery = Delivery(algorithm.destinationParameterDefinitions(), values, inputs.layers, context)
    require_memory(algorithm, values, inputs.source, delivery)
    return read_points(algorithm, inputs, values, context, feedback, progress), delivery
