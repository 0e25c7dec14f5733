"""The groups of the toolbox: first the users' questions, and then the classic methods."""

from __future__ import annotations

from ...i18n import tr


def group_name(group: str) -> str:
    """It has a number, as the toolbox sorts its groups by name."""
    names = {
        "hotspots": tr("Where are the hot spots?"),
        "tracks": tr("Stops and markers"),
        "zones": tr("Zones, depots and districts"),
        "density": tr("Find dense areas"),
        "centers": tr("Divide around centres"),
        "trees": tr("Merge the nearest"),
        "judging": tr("Choose, judge and summarise"),
    }
    return f"{list(names).index(group) + 1}. {names[group]}"
