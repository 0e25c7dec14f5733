"""Parameters that many tools have, and the request to the runner that their values make."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterCrs

from ...contract.parameters import (
    MILLISECONDS,
    OUTLINE_TYPES,
    POLYGONS,
    Parameter,
    advanced,
    choice,
    count,
    described,
    field,
    layer,
    number,
    suggested,
    switch,
    text,
    unread,
)
from ...contract.request import Heights, Profile, Request, Times
from ...contract.values import Values
from ...i18n import tr


def request_of(values: Values, bytes_per_row: int) -> Request:
    """A tool that lacks one of the parameters goes without what it sets."""
    given = {name: value for name, value in values.items() if value is not None}
    timed = given.get("DATETIME_FIELD")
    described_by = {
        "CLUSTER_FIELD": "id_field",
        "FIELD_NAME": "id_field",
        "SIZE_FIELD_NAME": "size_field",
        "NAME_FIELD": "name_field",
        "SUMMARY_FIELDS": "summary_fields",
        "TIME_UNIT": "time_unit",
        "CENTER_TYPE": "center_type",
        "OUTLINE_TYPE": "outline_type",
    }
    return Request(
        distance=given["DISTANCE"],
        bytes_per_row=bytes_per_row,
        weight_field=given.get("WEIGHT_FIELD"),
        times=Times(timed, given.get("TIME_FORMAT"), given.get("TIME_FIELD")) if timed else None,
        heights=Heights(given.get("HEIGHT_FIELD"), given["HEIGHT_SCALE"]) if _has_heights(values) else None,
        attributes=given.get("ATTRIBUTES", ()),
        attribute_share=given.get("ATTRIBUTE_SHARE", 50) / 100,
        group_field=given.get("GROUP_FIELD"),
        profile=Profile(
            boundary="BOUNDARY", **{key: given[name] for name, key in described_by.items() if name in given}
        ),
    )


def source() -> Parameter:
    help_text = tr("Points, or a table with coordinates. Lines and polygons count at their centroids.")
    return layer("INPUT", tr("Input layer"), help_text, optional=False)


def measuring() -> list[Parameter]:
    distance_help = tr(
        "auto: metres on the ground, by the quickest accurate way. geodesic: metres on the ellipsoid, always. "
        "layer: the coordinates as they are, with every distance in layer units."
    )
    table_help = tr("For a table without geometry. Columns named like longitude and latitude are found by themselves.")
    table_crs = QgsProcessingParameterCrs("TABLE_CRS", tr("CRS of a table"), optional=True)
    return [
        advanced(choice("DISTANCE", tr("Distance"), distance_help, ("auto", "geodesic", "layer"))),
        advanced(unread(field("X_FIELD", tr("X or longitude column of a table"), table_help))),
        advanced(unread(field("Y_FIELD", tr("Y or latitude column of a table"), table_help))),
        advanced(
            described(table_crs, tr("For an input that has no CRS. Longitude and latitude default to EPSG:4326."))
        ),
    ]


def height() -> list[Parameter]:
    z_help = tr("Measure distances in three dimensions, with the Z of the geometry as the height.")
    field_help = tr("Measure distances in three dimensions, with this height or depth. Rows without one are left out.")
    scale_help = tr("1 for metres, 0.3048 for feet, and -1000 for a depth in kilometres.")
    return [
        advanced(switch("USE_Z", tr("Use Z as the height"), z_help)),
        advanced(field("HEIGHT_FIELD", tr("Height field"), field_help)),
        advanced(
            number(
                "HEIGHT_SCALE",
                tr("Metres for each unit of height"),
                scale_help,
                default=1,
                least=-1e9,
                most=1e9,
                optional=True,
            )
        ),
    ]


def name_field() -> Parameter:
    return field(
        "NAME_FIELD", tr("Name clusters by"), tr("Each cluster is named by its commonest value, such as a street.")
    )


def summary_fields() -> Parameter:
    help_text = tr(
        "In centres and outlines, numbers get their sum, mean, minimum, median and maximum, and text gets its "
        "commonest value and that value's share. They skip NULLs, and are not weighted."
    )
    return field("SUMMARY_FIELDS", tr("Fields to summarise"), help_text, several=True)


def boundary() -> Parameter:
    return layer(
        "BOUNDARY", tr("Boundary"), tr("Polygons, in any CRS, to which the outlines are clipped."), kind=POLYGONS
    )


def group() -> Parameter:
    help_text = tr("Rows with different values, such as different animals or years, never share a cluster.")
    return field("GROUP_FIELD", tr("Cluster each group apart"), help_text)


def outline_type(default: str = "convex") -> Parameter:
    help_text = tr(
        "convex: a rubber band around the points. concave: follows their shape more closely. circle: the "
        "smallest one around them. voronoi: zones that fill the area, with no gap or overlap."
    )
    return choice("OUTLINE_TYPE", tr("Kind of outline"), help_text, OUTLINE_TYPES, default=default)


def field_names() -> list[Parameter]:
    id_help = tr("The new field that holds each row's cluster. Noise, and rows without a location, get NULL.")
    size_help = tr("The number of points in the row's cluster.")
    return [
        advanced(text("FIELD_NAME", tr("Cluster field name"), id_help, default="CLUSTER_ID")),
        advanced(text("SIZE_FIELD_NAME", tr("Cluster size field name"), size_help, default="CLUSTER_SIZE")),
    ]


def times(help_text: str, *, optional: bool) -> list[Parameter]:
    time = field("DATETIME_FIELD", tr("Time field"), help_text, optional=optional)
    clock_help = tr("Where the date and the time of day are in two fields: the one with 14:05, 2:05 PM or 1405.")
    format_help = tr(
        "Needed only where the times could be read in two ways. Give a pattern such as dd/MM/yyyy HH:mm, MM/dd/yyyy "
        "or %d.%m.%y. For numbers, give seconds or milliseconds (since 1970, or since any start), or days (as a "
        "spreadsheet counts them)."
    )
    return [
        # Left to itself, the dialog picks the first field, and ids would pass for seconds.
        time if optional else suggested(time, "timestamp"),
        advanced(field("TIME_FIELD", tr("Time of day field"), clock_help)),
        advanced(text("TIME_FORMAT", tr("Format of the times"), format_help)),
    ]


def time_unit(help_text: str, default: str = "hours") -> Parameter:
    return choice("TIME_UNIT", tr("Unit of time"), help_text, list(MILLISECONDS), default=default)


def cluster_field(help_text: str) -> Parameter:
    return suggested(field("CLUSTER_FIELD", tr("Cluster field"), help_text, optional=False), "CLUSTER_ID")


def weight() -> Parameter:
    help_text = tr(
        "A weight of 3 counts as three points on one spot. Rows with a NULL or negative weight are left out."
    )
    return field("WEIGHT_FIELD", tr("Weight field"), help_text)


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


def has_effect(name: str, values: Values) -> bool:
    """False for a setting that has a default, but does nothing without another one."""
    is_idle = {
        "ATTRIBUTE_SHARE": not values.get("ATTRIBUTES"),
        "TIME_UNIT": not values.get("DATETIME_FIELD"),
        **dict.fromkeys(("USE_Z", "HEIGHT_SCALE"), not _has_heights(values)),
    }
    return not is_idle.get(name)


def _has_heights(values: Values) -> bool:
    return bool(values.get("USE_Z") or values.get("HEIGHT_FIELD"))
