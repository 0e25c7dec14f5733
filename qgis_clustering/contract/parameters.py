"""Short ways to declare parameters."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDistance,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsUnitTypes,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ..i18n import tr

OUTLINE_TYPES = ("convex", "concave", "circle", "voronoi")
MILLISECONDS = {"seconds": 1000, "minutes": 60_000, "hours": 3_600_000, "days": 86_400_000, "weeks": 604_800_000}
ANY, POINTS = QgsProcessing.SourceType.TypeVector, QgsProcessing.SourceType.TypeVectorPoint
LINES, POLYGONS = QgsProcessing.SourceType.TypeVectorLine, QgsProcessing.SourceType.TypeVectorPolygon
_LARGEST_COUNT = 2**31 - 1
_UNREAD = "clustering_unread"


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
    """Optional, as QGIS 3.22 rejects a saved model that lacks any other kind of parameter, even one with a default."""
    return described(QgsProcessingParameterBoolean(name, label, False, optional=True), help_text)


def text(name: str, label: str, help_text: str, *, default: str | None = None) -> Parameter:
    """It is optional if it has no default."""
    return described(QgsProcessingParameterString(name, label, default, optional=default is None), help_text)


def field(
    name: str, label: str, help_text: str, *, optional: bool = True, several: bool = False, layer: str = "INPUT"
) -> Parameter:
    # Of any type, as a CSV file holds its numbers as text.
    return described(
        QgsProcessingParameterField(name, label, None, layer, allowMultiple=several, optional=optional), help_text
    )


def unread(field: Parameter) -> Parameter:
    """A field that is only named, and whose values the tool does not get."""
    field.setMetadata({_UNREAD: True})
    return field


def is_read(parameter: Parameter) -> bool:
    return parameter.type() == "field" and _UNREAD not in parameter.metadata()


def layer(
    name: str, label: str, help_text: str, *, kind: QgsProcessing.SourceType = ANY, optional: bool = True
) -> Parameter:
    return described(QgsProcessingParameterFeatureSource(name, label, [kind], optional=optional), help_text)


def optional_output(
    name: str, label: str, help_text: str, kind: QgsProcessing.SourceType, *, by_default: bool = False
) -> Parameter:
    return described(
        QgsProcessingParameterFeatureSink(name, label, kind, optional=True, createByDefault=by_default), help_text
    )


def time_unit_name(unit: str) -> str:
    return dict(zip(MILLISECONDS, (tr("seconds"), tr("minutes"), tr("hours"), tr("days"), tr("weeks"))))[unit]
