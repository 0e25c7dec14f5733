"""Times as people store them, turned into milliseconds since 1970."""

from __future__ import annotations

import re

import numpy as np
from qgis.core import QgsProcessingException

from ...core.base.progress import Progress, part, silent, standing_at
from ...i18n import tr
from .numbers import as_numbers, is_missing, text_of
from .time_patterns import CLOCKS, DATES, DIGITS, DIGITS_WITH_SHORT_YEAR, pattern_of
from .written_times import DAY, midnights, parts_of

_NUMBER = re.compile(r"-?\d+([.,]\d+)?(e[-+]?\d+)?", re.IGNORECASE)
# The milliseconds in each unit that TIME_FORMAT may name, and the number that stands for 1970.
_UNITS = {"seconds": (1000, 0), "milliseconds": (1, 0), "days": (DAY, 25_569)}
# The seconds from 1973 to 2039. Smaller numbers may be years, days, or times of day.
_USUAL_SECONDS = 1e8, 2.2e9
_SAMPLE = 1000


def as_times(
    name: str, values: list, progress: Progress, time_format: str | None = None, times_of_day: list | None = None
) -> tuple[np.ndarray, str]:
    """Milliseconds, NaN where a time is missing, and a line that tells the user how they were read.

    `times_of_day` take the place of any that the dates have.
    """
    time_format = (time_format or "").strip()
    unit = _UNITS.get(time_format.lower())
    patterns = [_pattern(time_format), *DATES] if time_format and not unit else DATES
    if patterns is DATES and _are_numbers(values):
        numbers = as_numbers(name, values, part(progress, 0, 0.2))
        if unit or not _are_dates(numbers):
            times, how = _counted(name, numbers, unit)
            if times_of_day is not None:
                times = times // DAY * DAY + _clocks(times_of_day, part(progress, 0.2, 1))["clock"]
            return times, how
        patterns = DIGITS
    parts = _dates(name, _texts(values), patterns, part(progress, 0.2, 0.7))
    if times_of_day is not None:
        clocks = _clocks(times_of_day, part(progress, 0.7, 1))
        parts["clock"] = clocks["clock"]
        parts["offset"] = np.where(clocks["has_zone"], clocks["offset"], parts["offset"])
        parts["has_zone"] |= clocks["has_zone"]
    times = midnights(parts) + parts["clock"] - parts["offset"]
    zoned = parts["has_zone"][np.isfinite(times)]
    if not zoned.any():
        return times, tr("Times have no zone, and are read as UTC.")
    if not zoned.all():
        raise _refusal(name, tr("some times have a time zone and some have none. Give all of them a zone, or none"))
    return times, tr("Times are read with their time zones.")


def parse_time(name: str, text: str, time_format: str | None = None) -> float:
    """One time that was typed into the parameter `name`, as milliseconds since 1970. NaN if it is empty."""
    return float(as_times(name, [text], silent, time_format)[0][0])


def _pattern(time_format: str) -> re.Pattern:
    pattern = pattern_of(time_format)
    if pattern is None:
        message = tr(
            "TIME_FORMAT is '{value}', which is not a format of a date. "
            "Give a pattern such as dd/MM/yyyy HH:mm, or one of the words seconds, milliseconds and days."
        )
        raise QgsProcessingException(message.format(value=time_format))
    return pattern


def _texts(values: list) -> list[str]:
    try:
        return list(map(str.strip, values))
    except TypeError:
        return [f"{value:.0f}" if isinstance(value, float) and value % 1 == 0 else text_of(value) for value in values]


def _are_numbers(values: list) -> bool:
    texts = (value.strip() for value in values if isinstance(value, str))
    return all(_NUMBER.fullmatch(text) or is_missing(text) for text in texts)


def _sample(numbers: np.ndarray) -> np.ndarray:
    """Some of the known numbers, evenly from the least to the greatest."""
    known = np.sort(numbers[np.isfinite(numbers)])
    return known[:: 1 + len(known) // _SAMPLE]


def _share_of_dates(numbers: np.ndarray, patterns: list[re.Pattern]) -> float:
    parts = parts_of(_texts(numbers.tolist()), patterns, silent)
    # Ten digits that start with 18 are the seconds of 2027 to 2030.
    is_usual = (parts["year"] >= np.where(numbers // 1e9 == 1, 1900, 1700)) & (parts["year"] < 2200)
    return np.count_nonzero(is_usual & np.isfinite(midnights(parts) + parts["clock"])) / max(1, len(numbers))


def _are_dates(numbers: np.ndarray) -> bool:
    """Whether they are digits such as 20240331. Most will do: a slip in one row must not turn the rest into seconds."""
    return _share_of_dates(_sample(numbers), DIGITS) > 0.5


def _counted(name: str, numbers: np.ndarray, unit: tuple[int, int] | None) -> tuple[np.ndarray, str]:
    """Numbers that count units of time from some start."""
    scale, start = unit or (_milliseconds_in_unit(name, numbers), 0)
    how = {
        1000: tr("Times are read as seconds since 1970."),
        1: tr("Times are read as milliseconds since 1970."),
        DAY: tr("Times are read as days, as a spreadsheet counts them."),
    }
    # A spreadsheet's fraction of a day only comes close to its second.
    return np.round((numbers - start) * scale, 0 if scale == DAY else 3), how[scale]


def _milliseconds_in_unit(name: str, numbers: np.ndarray) -> int:
    """For seconds or milliseconds since 1970, where the numbers can be nothing else."""
    sample = _sample(numbers)
    if not len(sample):
        return 1000
    low, high = _USUAL_SECONDS
    sizes = np.abs(numbers[np.isfinite(numbers)])
    middle = np.median(np.abs(sample))
    if _share_of_dates(sample, DIGITS_WITH_SHORT_YEAR) < 1:
        if low <= middle < high and sizes.max() < low * 1000:
            return 1000
        if low * 1000 <= middle < high * 1000 and not ((sizes > 10 * low) & (sizes < high)).any():
            return 1
    problem = tr(
        "numbers such as {value:.15g} may be years, days, seconds or times of day. Set TIME_FORMAT to seconds, "
        "milliseconds, days, or a pattern such as yyyy. A time of day goes in TIME_FIELD, beside a field with the date"
    )
    raise _refusal(name, problem.format(value=sample[0]))


def _dates(name: str, texts: list[str], patterns: list[re.Pattern], progress: Progress) -> np.ndarray:
    parts = parts_of(texts, patterns, progress)
    either = parts["either"] & (parts["day"] != parts["month"])
    day_first, month_first = ((parts[first][either] > 12).any() for first in ("day", "month"))
    if either.any() and day_first == month_first:
        problem = tr(
            "in dates such as '{value}', either day or month may come first. "
            "Set TIME_FORMAT to dd/MM/yyyy or MM/dd/yyyy"
        )
        raise _refusal(name, problem.format(value=texts[np.argmax(either)]))
    if month_first:
        parts["day"][either], parts["month"][either] = parts["month"][either], parts["day"][either]
    is_wrong = parts["is_given"] & np.isnan(midnights(parts) + parts["clock"])
    if is_wrong.any():
        row = int(np.argmax(is_wrong))
        problem = tr(
            "in row {row}, '{value}' is not a date. Write dates like 2024-03-31 14:05, or give their pattern in "
            "TIME_FORMAT. A time of day goes in TIME_FIELD, beside a field with the date"
        )
        raise _refusal(name, problem.format(row=row + 1, value=texts[row]))
    return parts


def _clocks(values: list, progress: Progress) -> np.ndarray:
    """Times of day, as 14:05, 2:05 PM, 1405, 140500, the hour 14, or a spreadsheet's fraction of a day."""
    texts = _texts(values)
    if _are_numbers(values):
        fractions = as_numbers("TIME_FIELD", values, standing_at(progress, 0))
        if (fractions % 1 > 0).any() and np.nanmin(fractions) >= 0 and np.nanmax(fractions) < 1:
            parts = parts_of([""] * len(texts), CLOCKS, silent)
            parts["clock"] = np.round(fractions * DAY)
            return parts
        # As a number, 0405 has lost its first digit.
        width = max([len(text) for text in texts if text.isdigit()] + [4 if (fractions > 24).any() else 2])
        texts = [text.zfill(width + width % 2) if text.isdigit() else text for text in texts]
    parts = parts_of(texts, CLOCKS, progress)
    is_wrong = parts["is_given"] & np.isnan(parts["clock"])
    if is_wrong.any():
        row = int(np.argmax(is_wrong))
        problem = tr("in row {row}, '{value}' is not a time of day. Write it like 14:05, 2:05 PM or 1405")
        raise _refusal("TIME_FIELD", problem.format(row=row + 1, value=text_of(values[row])))
    return parts


def _refusal(name: str, problem: str) -> QgsProcessingException:
    return QgsProcessingException(tr("{name} cannot be read as times: {problem}.").format(name=name, problem=problem))
