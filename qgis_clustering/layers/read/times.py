"""Times as people store them, turned into milliseconds since 1970."""

from __future__ import annotations

import math
import re
from datetime import datetime, timedelta, timezone

import numpy as np
from qgis.core import QgsProcessingException

from ...core.base.progress import Progress, along, part, silent
from ...i18n import tr
from .numbers import as_numbers, is_missing

_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_NAIVE_EPOCH = _EPOCH.replace(tzinfo=None)
_MILLISECOND = timedelta(milliseconds=1)
_NUMBER = re.compile(r"-?\d+([.,]\d+)?(e\+?\d+)?", re.IGNORECASE)
_WRITTEN = re.compile(
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})"
    r"(?:[T ,]+(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([AP]M)?\s*(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?",
    re.IGNORECASE,
)
# Numbers in these ranges are more likely years, a spreadsheet's day numbers or yyyymmdd than seconds.
_NOT_SECONDS = ((1000, 2200), (15_000, 80_000), (18_000_101, 22_001_231))


def as_times(
    name: str, values: list, progress: Progress, time_format: str | None = None, times_of_day: list | None = None
) -> tuple[np.ndarray, str]:
    """Milliseconds, NaN where a time is missing, and a line that tells the user how they were read."""
    cells = along(values, part(progress, 0, 0.3))
    texts = {value: text for value in cells if isinstance(value, str) and not is_missing(text := value.strip())}
    if all(map(_NUMBER.fullmatch, texts.values())):
        return _from_epoch(name, as_numbers(name, values, part(progress, 0.3, 1)))
    moments = _moments(name, texts, part(progress, 0.3, 0.7))
    zoned = {moment.tzinfo is not None for moment in moments.values()}
    if len(zoned) > 1:
        raise _refusal(name, tr("some times have a time zone and some have none, so they cannot be compared"))
    epoch = _EPOCH if True in zoned else _NAIVE_EPOCH
    found = map(moments.get, along(values, part(progress, 0.7, 1)))
    milliseconds = [(moment - epoch) / _MILLISECOND if moment else math.nan for moment in found]
    how = (
        tr("Times are read with their time zones.") if True in zoned else tr("Times have no zone, and are read as UTC.")
    )
    return np.array(milliseconds), how


def parse_time(name: str, text: str, time_format: str | None = None) -> float:
    """One time that was typed into the parameter `name`, as milliseconds since 1970. NaN if it is empty."""
    return float(as_times(name, [text], silent, time_format)[0][0])


def _from_epoch(name: str, numbers: np.ndarray) -> tuple[np.ndarray, str]:
    known = numbers[np.isfinite(numbers)]
    if len(known) and any(low <= known.min() and known.max() <= high for low, high in _NOT_SECONDS):
        raise _refusal(name, tr("numbers such as {value:.10g} may be years, days or seconds").format(value=known[0]))
    # 1e11 seconds lie in the year 5138, and 1e11 milliseconds in 1973.
    largest = np.abs(known).max(initial=0)
    if largest < 1e11:
        return numbers * 1000, tr("Times are read as seconds since 1970.")
    if largest < 1e14:
        return numbers, tr("Times are read as milliseconds since 1970.")
    raise _refusal(name, tr("{value:.15g} is too large for seconds or milliseconds since 1970").format(value=largest))


def _moments(name: str, texts: dict[str, str], progress: Progress) -> dict[str, datetime]:
    moments, written = {}, {}
    for value, text in along(texts.items(), part(progress, 0, 0.3)):
        try:
            moments[value] = datetime.fromisoformat(text.replace("Z", "+00:00"))
        except ValueError:
            written[value] = _WRITTEN.fullmatch(text)
    day_first = _is_day_first(name, [parts for parts in written.values() if parts and len(parts[1]) <= 2])
    for value, parts in along(written.items(), part(progress, 0.3, 1)):
        try:
            moments[value] = _moment(parts, day_first)
        except ValueError:
            raise _refusal(name, tr("'{value}' is not a date").format(value=value)) from None
    return moments


def _is_day_first(name: str, dates: list[re.Match]) -> bool:
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
    doubtful = [date[0] for date in dates if int(date[1]) != int(date[2])]
    if day_first == month_first and doubtful:
        raise _refusal(
            name, tr("in dates such as '{value}', either day or month may come first").format(value=min(doubtful))
        )
    return day_first


def _moment(parts: re.Match | None, day_first: bool) -> datetime:
    if parts is None or 4 not in (len(parts[1]), len(parts[3])):
        raise ValueError
    first, second, third, hour, minute = (int(part or 0) for part in parts.groups()[:5])
    seconds, half, zone = parts.groups("")[5:]
    day, month = (first, second) if day_first else (second, first)
    date = (first, second, third) if len(parts[1]) == 4 else (third, month, day)
    if half:
        hour = hour % 12 + 12 * (half.upper() == "PM")
    digits = re.sub(r"\D", "", zone).ljust(4, "0")
    offset = timedelta(hours=int(digits[:2]), minutes=int(digits[2:])) * (-1 if zone.startswith("-") else 1)
    start = datetime(*date, hour, minute, tzinfo=timezone(offset) if zone else None)
    return start + timedelta(seconds=float(seconds.replace(",", ".") or 0))


def _refusal(name: str, problem: str) -> QgsProcessingException:
    message = tr("Column {name} cannot be read as times: {problem}. Use a date field, or text like 2024-03-31 14:05.")
    return QgsProcessingException(message.format(name=name, problem=problem))
