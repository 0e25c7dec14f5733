"""Hands the outputs of a run to the user: nothing is replaced until all of them are complete."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingParameterDefinition, QgsVectorLayer

from ...core.base.progress import Progress, part, silent
from ...i18n import tr
from .destinations import Destination, parse_destination, refusal
from .loading import load_on_completion
from .open_layers import open_layers, released
from .origins import origin_of, origins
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
        optional = QgsProcessingParameterDefinition.Flag.FlagOptional
        self._sinks = {sink.name(): sink for sink in sinks if values.get(sink.name()) or not sink.flags() & optional}
        self._values, self._context = values, context
        self._changed: list[str] = []
        self.destinations: dict[str, Destination] = {}
        read = origins(inputs, open_layers(context))
        for name, sink in self._sinks.items():
            destination = parse_destination(sink, values.get(name), context)
            with self._refusing(destination):
                if any(map(destination.feeds, read)):
                    raise OSError(tr("it is the input of this run, or the input reads it. Choose another destination."))
                self._check(destination)
                if any(map(destination.is_same_as, self.destinations.values())):
                    raise OSError(tr("{name} and another output both go there. Give each its own.").format(name=name))
            self.destinations[name] = destination

    def deliver(self, outputs: Mapping[str, Output | str], progress: Progress) -> dict[str, str]:
        """Write the layers and pages, and return where each one is."""
        try:
            self._write(outputs, part(progress, 0, 0.9))
            for name in outputs:  # again, as a long run leaves time to open, lock or make a file
                with self._refusing(self.destinations[name]):
                    self._check(self.destinations[name])
            results, last_chance = dict.fromkeys(outputs, ""), part(progress, 0.9, 1)
            last_chance(0)
            for name in sorted(outputs, key=lambda name: not self.destinations[name].is_copied_in):
                results[name] = self._commit(name, outputs[name], last_chance)
                last_chance = silent  # once one output is in place, the others must follow
            return results
        finally:
            for destination in self.destinations.values():
                destination.clean_up()

    def _check(self, destination: Destination) -> None:
        destination.check()
        if not self._showing(destination):
            destination.check_unused()

    def _write(self, outputs: Mapping[str, Output | str], progress: Progress) -> None:
        rows = {name: 1 + (len(one.locations) if isinstance(one, Output) else 0) for name, one in outputs.items()}
        done = 0.0
        for name, output in outputs.items():
            start, done = done, done + rows[name] / sum(rows.values())
            with self._refusing(self.destinations[name]):
                self.destinations[name].write(output, part(progress, start, min(done, 1)))

    def _commit(self, name: str, output: Output | str, progress: Progress) -> str:
        destination = self.destinations[name]
        style = output.style if isinstance(output, Output) and destination.replaces else None
        with self._refusing(destination):
            showing = self._showing(destination)
            with released(showing, style):
                result = destination.commit(progress)
        if destination.file or destination.table:
            self._changed.append(destination.name)
        if isinstance(output, Output):
            load_on_completion(result, self._sinks[name], self._values.get(name), style, showing, self._context)
        return result

    def _showing(self, destination: Destination) -> list[QgsVectorLayer]:
        layers = [layer for layer in open_layers(self._context) if destination.is_shown_by(origin_of(layer))]
        if any(layer.isEditable() for layer in layers):
            raise OSError(tr("it is being edited in QGIS. Stop editing it first."))
        return layers

    @contextmanager
    def _refusing(self, destination: Destination) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise refusal(destination.name, error.strerror or error, self._changed) from None
