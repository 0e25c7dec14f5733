"""The ways in which dates and times are written, as regular expressions whose groups name the parts."""

from __future__ import annotations

import re

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR, _MONTH, _DAY = r"(?P<year>\d{4})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)"
_MONTH_NAME = rf"(?P<month_name>{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"
_HOUR, _MINUTE, _SECOND = r"(?P<hour>\d\d?)", r"(?P<minute>\d\d)", r"(?P<second>\d\d)"
_FRACTION, _HALF = r"(?P<fraction>\d{1,12})", r"(?P<half>[AP])\.?M\.?"
_ZONE = r"(?P<zone>Z|UTC|GMT|(?:UTC|GMT)?(?P<sign>[+-])(?P<zone_hour>\d\d?):?(?P<zone_minute>\d\d)?)"
_CLOCK = rf"{_HOUR}:{_MINUTE}(?::{_SECOND}(?:[.,]{_FRACTION})?)?\s*(?:{_HALF})?\s*{_ZONE}?"
_ANY_CLOCK = rf"(?:[T\s,]+{_CLOCK})?"


def _compiled(*patterns: str) -> list[re.Pattern]:
    return [re.compile(pattern, re.IGNORECASE | re.ASCII) for pattern in patterns]


DATES = _compiled(
    rf"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}{_ANY_CLOCK}",
    # `either` marks a date whose day and month may be the other way round.
    rf"(?P<either>){_DAY}[-/.]{_MONTH}[-/.]{_YEAR}{_ANY_CLOCK}",
    rf"(?:{_DAY}[-/ ]?)?{_MONTH_NAME}[-/, ]*{_YEAR}{_ANY_CLOCK}",
    rf"{_MONTH_NAME} {_DAY},? {_YEAR}{_ANY_CLOCK}",
    rf"{_YEAR}[-/]{_MONTH}",
    rf"{_MONTH}[-/]{_YEAR}",
    rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)[T _](?P<hour>\d\d):?{_MINUTE}:?{_SECOND}?(?:[.,]{_FRACTION})?{_ZONE}?",
)
_DIGITS_AFTER_YEAR = (
    rf"(?P<month>\d\d)(?:(?P<day>\d\d)(?:(?P<hour>\d\d)(?:{_MINUTE}(?:{_SECOND}(?P<fraction>\d\d\d)?)?)?)?)?"
)
DIGITS = _compiled(_YEAR + _DIGITS_AFTER_YEAR)
DIGITS_WITH_SHORT_YEAR = _compiled(r"(?P<short_year>\d\d)" + _DIGITS_AFTER_YEAR)
# Spreadsheets and databases put a dummy date before a time of day.
CLOCKS = _compiled(rf"(?:[\d/.-]{{8,10}}[T ])?{_CLOCK}", rf"{_HOUR}\s*{_HALF}", rf"(?P<hour>\d\d){_MINUTE}?{_SECOND}?")

# Each part as QGIS's expressions spell it and as Python does, and what it matches.
_CODES = {
    "yyyy|YYYY|%Y": _YEAR,
    "yy|YY|%y": r"(?P<short_year>\d\d)",
    "MMMM?|mmmm?|%[bB]": _MONTH_NAME,
    "dddd?|%[aA]": "[a-z]+",
    r"(?<=[hH])[:.]?(?:mm?|MM?)|%M": "[:.]?" + _MINUTE,
    "MM?|mm?|%m": _MONTH,
    "dd?|DD?|%[de]": _DAY,
    "HH?|hh?|%[HI]": _HOUR,
    "ss?|SS?|%S": _SECOND,
    "z(?:zz)?|%f": _FRACTION,
    "AM/PM|AP|ap|[Aa]|%p": _HALF,
    "t|Z|%[zZ]": _ZONE,
    r"\s+": r"\s+",
    "'": "",
}
_CODE = re.compile("|".join(f"({code})" for code in _CODES) + "|.")


def pattern_of(time_format: str) -> re.Pattern | None:
    """For a format such as dd/MM/yyyy or %d/%m/%Y. A time may follow one that has none. None if it is no format."""
    parts = list(_CODES.values())
    pattern = _CODE.sub(lambda code: parts[code.lastindex - 1] if code.lastindex else re.escape(code[0]), time_format)
    # Where no mark parts them, a month, day or hour needs both its digits.
    pattern = re.sub(r"(\)\(\?P<\w+>\\d\\d)\?", r"\1", pattern)
    if "year>" not in pattern:
        return None
    try:
        return _compiled(pattern if "<hour>" in pattern else pattern + _ANY_CLOCK)[0]
    except re.error:  # a part comes twice
        return None
