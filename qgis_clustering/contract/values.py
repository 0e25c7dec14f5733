"""The one place where the values of parameters are read and checked."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import Any

from qgis.core import (
    NULL,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterNumber,
    QgsProcessingParameters,
    QgsProperty,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ..i18n import tr

Values = dict[str, Any]
"""Each parameter's checked value, by name. An optional number that was left empty is None."""


def read_values(definitions: Sequence[Parameter], raw: dict[str, Any], context: QgsProcessingContext) -> Values:
    return {definition.name(): _read(definition, raw.get(definition.name()), context) for definition in definitions}


def require_one_of(values: Values, first: str, second: str) -> None:
    if (values[first] is None) == (values[second] is None):
        raise QgsProcessingException(
            tr("Set either {first} or {second}, and leave the other empty.").format(first=first, second=second)
        )


def with_labels(message: str, definitions: Sequence[Parameter]) -> str:
    """The message, and the label of each parameter that it only names: a dialog shows no names."""
    words = re.findall(r"\w+", message)
    labels = {definition.name(): definition.description() for definition in definitions}
    key = [f"{name}: {label}" for name, label in labels.items() if name in words and label not in message]
    return "\n".join([message, "", *key]).strip()


def _read(definition: Parameter, value: Any, context: QgsProcessingContext) -> Any:
    kind, is_optional = definition.type(), definition.flags() & Parameter.Flag.FlagOptional
    if kind in ("source", "sink", "fileDestination"):  # these are opened later, with better messages
        # Batch mode wraps even an output that was left blank in a definition.
        is_blank = (
            isinstance(value, QgsProcessingOutputLayerDefinition)
            and not value.sink.value(context.expressionContext())[0]
        )
        if kind == "source" and _is_empty(value) and not is_optional:
            raise refusal(definition, tr("choose a layer or a file"))
        return None if _is_empty(value) or (is_blank and is_optional) else value
    if isinstance(value, QgsProperty):
        value = value.value(context.expressionContext())[0]
    if _is_empty(value):
        value = definition.defaultValue()
    if _is_empty(value):
        if is_optional:
            return None
        raise refusal(definition, tr("it needs a value"))
    if kind in ("number", "distance"):
        return _read_number(definition, value)
    if kind == "enum" and value not in definition.options():
        raise refusal(
            definition, tr("'{value}' is not one of {words}").format(value=value, words=", ".join(definition.options()))
        )
    if kind == "field" and definition.allowMultiple():
        return list(dict.fromkeys(value.split(";") if isinstance(value, str) else map(str, value)))
    if kind == "boolean":
        return QgsProcessingParameters.parameterAsBoolean(definition, value, context)
    if kind == "crs":
        crs = QgsProcessingParameters.parameterAsCrs(definition, value, context)
        if not crs.isValid() and isinstance(value, str):
            raise refusal(definition, tr("'{value}' is not a known CRS").format(value=value))
        return crs
    if kind == "string" and not str(value).strip():
        raise refusal(definition, tr("it needs a value"))
    return str(value)


def _read_number(definition: QgsProcessingParameterNumber, value: Any) -> float | int:
    try:
        result = float(value)
    except (TypeError, ValueError):
        result = math.nan
    is_whole = definition.dataType() == QgsProcessingParameterNumber.Type.Integer
    if not math.isfinite(result):
        problem = tr("'{value}' is not a number, such as 250 or 0.5")
    elif is_whole and not result.is_integer():
        problem = tr("{value} is not a whole number")
    elif result < definition.minimum():
        problem = tr("it must be at least {least:.10g}, not {value}")
    elif result > definition.maximum():
        problem = tr("it must be at most {most:.10g}, not {value}")
    else:
        return int(result) if is_whole else result
    raise refusal(definition, problem.format(value=value, least=definition.minimum(), most=definition.maximum()))


def _is_empty(value: Any) -> bool:
    return (
        value is None
        or (isinstance(value, (str, list)) and not value)
        or (isinstance(value, type(NULL)) and value == NULL)
    )


def refusal(definition: Parameter, problem: str) -> QgsProcessingException:
    return QgsProcessingException(f"{definition.name()} ({definition.description()}): {problem}.")
