"""Short ways to declare parameters, and the one place where their values are read and checked."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import Any

from qgis.core import (
    NULL,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDistance,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameters,
    QgsProcessingParameterString,
    QgsProperty,
    QgsUnitTypes,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ..i18n import tr

Values = dict[str, Any]
"""Each parameter's checked value, by name. An optional number that was left empty is None."""

OUTLINE_TYPES = ("convex", "concave", "circle", "voronoi")
MILLISECONDS = {"seconds": 1000, "minutes": 60_000, "hours": 3_600_000, "days": 86_400_000, "weeks": 604_800_000}
_LARGEST_COUNT = 2**31 - 1


def described(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setHelp(help_text)
    return parameter


def advanced(parameter: Parameter) -> Parameter:
    parameter.setFlags(parameter.flags() | Parameter.Flag.FlagAdvanced)
    return parameter


def suggested(parameter: Parameter, value: object) -> Parameter:
    """What a dialog starts with, in place of 0 or the first field. A script must still give a value."""
    parameter.setGuiDefaultValueOverride(value)
    return parameter


def count(name: str, label: str, help_text: str, *, default: int | None = None, least: int = 1) -> Parameter:
    """A whole number, which is optional if it has no default."""
    kind = QgsProcessingParameterNumber.Type.Integer
    return described(
        QgsProcessingParameterNumber(name, label, kind, default, default is None, least, _LARGEST_COUNT), help_text
    )


def number(
    name: str,
    label: str,
    help_text: str,
    *,
    default: float | None = None,
    least: float = 0,
    most: float = 1e100,
    optional: bool = False,
) -> Parameter:
    kind = QgsProcessingParameterNumber.Type.Double
    return described(QgsProcessingParameterNumber(name, label, kind, default, optional, least, most), help_text)


def distance(
    name: str, label: str, help_text: str, *, default: float | None = None, optional: bool = False
) -> Parameter:
    """Metres. It has no parent layer, as the dialog would then convert it to that layer's units."""
    parameter = QgsProcessingParameterDistance(
        name, tr("{label} (metres)").format(label=label), default, "", optional, 0
    )
    parameter.setDefaultUnit(QgsUnitTypes.DistanceUnit.DistanceMeters)
    parameter.setMetadata({"widget_wrapper": {"decimals": 3}})
    return described(parameter, help_text)


def choice(name: str, label: str, help_text: str, words: Sequence[str], *, default: str = "") -> Parameter:
    """One of `words`; the first is the default, unless one is given."""
    return described(
        QgsProcessingParameterEnum(name, label, list(words), False, default or words[0], False, True), help_text
    )


def switch(name: str, label: str, help_text: str) -> Parameter:
    return described(QgsProcessingParameterBoolean(name, label, False), help_text)


def text(name: str, label: str, help_text: str, *, default: str) -> Parameter:
    return described(QgsProcessingParameterString(name, label, default), help_text)


def field(
    name: str, label: str, help_text: str, *, optional: bool = True, several: bool = False, layer: str = "INPUT"
) -> Parameter:
    # Of any type, as a CSV file holds its numbers as text.
    return described(
        QgsProcessingParameterField(name, label, None, layer, allowMultiple=several, optional=optional), help_text
    )


def layer(name: str, label: str, help_text: str) -> Parameter:
    """A second, optional layer of points."""
    kinds = [QgsProcessing.SourceType.TypeVector]
    return described(QgsProcessingParameterFeatureSource(name, label, kinds, optional=True), help_text)


def optional_output(
    name: str, label: str, help_text: str, kind: QgsProcessing.SourceType, *, by_default: bool = False
) -> Parameter:
    return described(
        QgsProcessingParameterFeatureSink(name, label, kind, optional=True, createByDefault=by_default), help_text
    )


def summary_outputs(*, by_default: bool) -> list[Parameter]:
    centers_help = tr(
        "A point for each cluster, with its measures, drawn as a marker that is sized and labelled by count."
    )
    outlines_help = tr("A polygon for each cluster, with its measures.")
    kinds = QgsProcessing.SourceType
    return [
        optional_output("CENTERS", tr("Centres"), centers_help, kinds.TypeVectorPoint, by_default=by_default),
        optional_output("OUTLINES", tr("Outlines"), outlines_help, kinds.TypeVectorPolygon, by_default=by_default),
    ]


def report(*, by_default: bool) -> Parameter:
    page = QgsProcessingParameterFileDestination(
        "REPORT", tr("Report"), tr("HTML files (*.html)"), None, True, by_default
    )
    return described(page, tr("One page with the settings, charts and figures, which needs no network."))


def cluster_field(help_text: str) -> Parameter:
    return suggested(field("CLUSTER_FIELD", tr("Cluster field"), help_text, optional=False), "CLUSTER_ID")


def weight() -> Parameter:
    help_text = tr(
        "A weight of 3 counts as three points on one spot. Rows with a NULL or negative weight are left out."
    )
    return advanced(field("WEIGHT_FIELD", tr("Weight field"), help_text))


def attributes() -> list[Parameter]:
    fields_help = tr(
        "Numeric fields in which a cluster's points should be alike. Rows with a NULL in one are left out."
    )
    share_help = tr(
        "At 0, only location counts; at 100, only the attributes. They are standardised, so units do not matter."
    )
    return [
        advanced(field("ATTRIBUTES", tr("Attributes to cluster by"), fields_help, several=True)),
        advanced(
            number("ATTRIBUTE_SHARE", tr("Share of the attributes (%)"), share_help, default=50, least=0, most=100)
        ),
    ]


def seed() -> Parameter:
    help_text = tr("The same seed always gives the same result. Another seed may find another, equally good one.")
    return advanced(count("SEED", tr("Random seed"), help_text, default=0, least=0))


def read_values(definitions: Sequence[Parameter], raw: dict[str, Any], context: QgsProcessingContext) -> Values:
    return {definition.name(): _read(definition, raw.get(definition.name()), context) for definition in definitions}


def require_one_of(values: Values, first: str, second: str) -> None:
    if (values[first] is None) == (values[second] is None):
        raise QgsProcessingException(
            tr("Set either {first} or {second}, and leave the other empty.").format(first=first, second=second)
        )


def check_attributes(definitions: Sequence[Parameter], values: Values) -> None:
    """Among attributes there are no metres, and no places for given centres."""
    for definition in definitions if values.get("ATTRIBUTES") else ():
        if definition.type() in ("distance", "source") and definition.name() != "INPUT" and values[definition.name()]:
            raise _refusal(definition, tr("it has no meaning together with ATTRIBUTES. Leave one of them empty"))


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
        return None if _is_empty(value) or (is_blank and is_optional) else value
    if isinstance(value, QgsProperty):
        value = value.value(context.expressionContext())[0]
    if _is_empty(value):
        value = definition.defaultValue()
    if _is_empty(value):
        if is_optional:
            return None
        raise _refusal(definition, tr("it needs a value"))
    if kind in ("number", "distance"):
        return _read_number(definition, value)
    if kind == "enum" and value not in definition.options():
        raise _refusal(
            definition, tr("'{value}' is not one of {words}").format(value=value, words=", ".join(definition.options()))
        )
    if kind == "field" and definition.allowMultiple():
        return list(dict.fromkeys(value.split(";") if isinstance(value, str) else map(str, value)))
    if kind == "boolean":
        return QgsProcessingParameters.parameterAsBoolean(definition, value, context)
    if kind == "crs":
        crs = QgsProcessingParameters.parameterAsCrs(definition, value, context)
        if not crs.isValid() and isinstance(value, str):
            raise _refusal(definition, tr("'{value}' is not a known CRS").format(value=value))
        return crs
    if kind == "string" and not str(value).strip():
        raise _refusal(definition, tr("it needs a value"))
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
    raise _refusal(definition, problem.format(value=value, least=definition.minimum(), most=definition.maximum()))


def _is_empty(value: Any) -> bool:
    return (
        value is None
        or (isinstance(value, (str, list)) and not value)
        or (isinstance(value, type(NULL)) and value == NULL)
    )


def _refusal(definition: Parameter, problem: str) -> QgsProcessingException:
    return QgsProcessingException(f"{definition.name()} ({definition.description()}): {problem}.")
