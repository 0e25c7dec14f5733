"""Hands the outputs of a run to the user: nothing is replaced until all of them are complete."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingParameterDefinition, QgsVectorLayer

from ...core.base.progress import Progress, part, silent
from ...i18n import tr
from .destinations import Destination, parse_destination
from .loading import load_on_completion
from .open_layers import open_layers, released
from .output import Output


class Delivery:
    def __init__(
        self,
        sinks: Sequence[QgsProcessingParameterDefinition],
        values: Mapping[str, Any],
        inputs: list[QgsVectorLayer],
        context: QgsProcessingContext,
    ) -> None:
        """Refuses at once a destination that could not be written. An optional one without a value is left out."""
        self._context = context
        optional = QgsProcessingParameterDefinition.Flag.FlagOptional
        wanted = [sink for sink in sinks if values[sink.name()] is not None or not sink.flags() & optional]
        self._values, self._sinks = values, {sink.name(): sink for sink in wanted}
        self.destinations = {sink.name(): parse_destination(sink, values[sink.name()], context) for sink in wanted}
        for name, destination in self.destinations.items():
            with _refusing(destination):
                if any(map(destination.is_shown_by, inputs)):
                    raise OSError(tr("it is the input of this run. Choose another destination."))
                if any(
                    other is not destination and other.is_same_as(destination) for other in self.destinations.values()
                ):
                    raise OSError(tr("{name} and another output both go there. Give each its own.").format(name=name))
                self._showing(destination)
                destination.check()

    def deliver(self, outputs: Mapping[str, Output | str], progress: Progress) -> dict[str, str]:
        """Write the layers and pages, and return where each one is."""
        try:
            rows = {
                name: 1 + (len(output.locations) if isinstance(output, Output) else 0)
                for name, output in outputs.items()
            }
            done = 0.0
            for name, output in outputs.items():
                start, done = done, done + 0.9 * rows[name] / sum(rows.values())
                with _refusing(self.destinations[name]):
                    self.destinations[name].write(output, part(progress, start, min(done, 0.9)))
            results, last_chance = {}, part(progress, 0.9, 1)
            last_chance(0)
            for name, output in outputs.items():
                results[name] = self._commit(name, output, last_chance)
                last_chance = silent  # once one output is in place, the others must follow
            return results
        finally:
            for destination in self.destinations.values():
                destination.clean_up()

    def _commit(self, name: str, output: Output | str, progress: Progress) -> str:
        destination, value = self.destinations[name], self._values[name]
        style = output.style if isinstance(output, Output) and destination.replaces else None
        with _refusing(destination):
            showing = self._showing(destination)
            with released(showing, style):
                result = destination.commit(progress)
        if isinstance(output, Output):
            load_on_completion(result, self._sinks[name], value, style, showing, self._context)
        return result

    def _showing(self, destination: Destination) -> list[QgsVectorLayer]:
        layers = list(filter(destination.is_shown_by, open_layers(self._context)))
        if any(layer.isEditable() for layer in layers):
            raise OSError(tr("it is being edited in QGIS. Stop editing it first."))
        return layers


@contextmanager
def _refusing(destination: Destination) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise destination.refusal(error.strerror or error) from None
