"""Texts taken apart into year, month, day and time, many at once.

Texts that differ only in their digits have their parts in the same places. So a pattern is matched once for them all.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from ...core.base.progress import Progress
from .numbers import is_missing, layouts_of
from .time_patterns import MONTHS

DAY = 86_400_000
_HOUR, _MINUTE = 3_600_000, 60_000
_AT_ONCE = 50_000
_LONGEST = 60
# `clock` and `offset`, from UTC, are in milliseconds. `clock` is NaN for a text that is no time.
_PARTS = np.dtype(
    [
        *((name, np.int32) for name in ("year", "month", "day", "offset")),
        *((name, bool) for name in ("is_given", "has_zone", "either")),
        ("clock", float),
    ]
)


def parts_of(texts: Sequence[str], patterns: Sequence[re.Pattern], progress: Progress) -> np.ndarray:
    """A record for each text, by the first pattern that fits it."""
    parts = np.zeros(len(texts), _PARTS)
    parts["clock"] = np.nan
    for start in range(0, len(texts), _AT_ONCE):
        progress(start / len(texts))
        some = texts[start : start + _AT_ONCE]
        layouts = layouts_of(some)
        numbers = {layout: number for number, layout in enumerate(set(layouts))}
        codes = np.fromiter(map(numbers.__getitem__, layouts), np.intp, len(some))
        groups = np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes))[:-1])
        letters = np.array(some, f"U{min(_LONGEST, max(1, *map(len, numbers)))}").view(np.int32).reshape(len(some), -1)
        for layout, rows in zip(numbers, groups):
            match = next(filter(None, (pattern.fullmatch(layout[:_LONGEST]) for pattern in patterns)), None)
            if match:
                parts[start + rows] = _parts(match, letters[rows] - ord("0"))
            parts["is_given"][start + rows] = not is_missing(layout)
    return parts


def _parts(match: re.Match, digits: np.ndarray) -> np.ndarray:
    found = {name: text for name, text in match.groupdict().items() if text is not None}

    def number(name: str, default: int = 0) -> np.ndarray:
        if name not in found:
            return np.full(len(digits), default, np.int64)
        start, end = match.span(name)
        return digits[:, start:end] @ 10 ** np.arange(end - start, dtype=np.int64)[::-1]

    parts = np.zeros(len(digits), _PARTS)
    parts["year"] = 1969 + (number("short_year") - 69) % 100 if "short_year" in found else number("year", 1970)
    parts["month"] = MONTHS.index(found["month_name"].lower()) + 1 if "month_name" in found else number("month", 1)
    parts["day"] = number("day", 1)
    parts["either"], parts["has_zone"] = "either" in found, "zone" in found
    offset = number("zone_hour") * _HOUR + number("zone_minute") * _MINUTE
    parts["offset"] = -offset if found.get("sign") == "-" else offset
    hour, minute, second = map(number, ("hour", "minute", "second"))
    if "half" in found:
        hour = np.where(hour > 12, hour, hour % 12 + 12 * (found["half"].upper() == "P"))
    fraction = number("fraction") * 1000 / 10 ** len(found.get("fraction", ""))
    clock = hour * _HOUR + minute * _MINUTE + second * 1000 + fraction
    parts["clock"] = np.where((minute < 60) & (second <= 60) & (clock <= DAY), clock, np.nan)
    return parts


def midnights(parts: np.ndarray) -> np.ndarray:
    """When each date begins, in milliseconds since 1970. NaN where the calendar has no such date."""
    month, day = parts["month"], parts["day"]
    months = ((parts["year"] - 1970) * 12 + month - 1).astype("datetime64[M]")
    first, following = (
        start.astype("datetime64[D]").astype(np.int64) for start in (months, months + np.timedelta64(1, "M"))
    )
    is_date = (month >= 1) & (month <= 12) & (day >= 1) & (day <= following - first)
    return np.where(is_date, (first + day - 1) * DAY, np.nan)
