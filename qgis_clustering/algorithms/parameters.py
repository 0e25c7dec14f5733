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
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsUnitTypes,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ..i18n import tr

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
