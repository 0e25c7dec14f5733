"""The names that Movebank, GPX, AIS and most loggers give to the time and to the track."""

from __future__ import annotations

import re

from qgis.core import QgsFields, QgsProcessingException

from ...contract.values import Values
from ...i18n import tr

# In order of trust, in lower case, and without the marks between words.
_TIMES = ("timestamp", "datetime", "basedatetime", "trackedat", "acquisitiontime", "gpstime", "time", "date")
_TRACKS = (
    *("individuallocalidentifier", "indident", "taglocalidentifier", "tagident"),
    *("trackfid", "trackid", "trajid", "trajectoryid", "track", "mmsi"),
    *("individualid", "individual", "animalid", "animal", "birdid", "bird"),
    *("userid", "vehicleid", "deviceid", "collarid", "tagid"),
)


def with_track_fields(values: Values, fields: QgsFields) -> Values:
    """The values, with DATETIME_FIELD and GROUP_FIELD found if they were left empty."""
    named = {re.sub(r"[\W_]", "", name.lower()): name for name in reversed(fields.names())}
    found = {"GROUP_FIELD": next((named[key] for key in _TRACKS if key in named), None)}
    if values["DATETIME_FIELD"] is None:
        dated = [field.name() for field in fields if "datetime" in field.typeName().lower()]
        time = next((named[key] for key in _TIMES if key in named), dated[0] if len(dated) == 1 else None)
        if time is None:
            message = tr("No field is named like a time. Set DATETIME_FIELD to the one that holds it: {names}.")
            raise QgsProcessingException(message.format(names=", ".join(fields.names()) or tr("there are no fields")))
        if time == named.get("time") and "date" in named and time not in dated:
            time, found["TIME_FIELD"] = named["date"], time
        found["DATETIME_FIELD"] = time
    return values | {name: field for name, field in found.items() if values[name] is None}
