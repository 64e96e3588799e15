"""Parsing a date and time as people type it, or as a spreadsheet saves it."""

import re
from datetime import date, datetime, time, timedelta

# English, the Scandinavian languages and German.
_MONTHS = "jan feb m[aä]r apr ma[yij] jun jul aug sep o[ck]t nov de[csz]"
_WEEKDAY = re.compile(r"^([^\W\d]+[dt]a[yg]|mittwoch|mon|tue|wed|thu|fri|sat|sun)\b[.,]?\s*")
_WRITTEN = re.compile(
    r"(?P<date>(?:\w+[-/., ]+){2}(?:\d{4}|\d\d?))"
    r"(?:(?:t|,? (?:at |kl\.? ?)?)(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?)?"
    r"(?:\.\d+)? ?(?P<half>[ap]m)? ?(?:(?P<utc>z|utc|gmt)?(?P<offset>[+-]\d\d(?::?\d\d)?)?))?"
)
_DAY_ZERO = datetime(1899, 12, 30)  # A spreadsheet counts days from here.
_END_OF_DAY = time(23, 59, 59)
_UNREADABLE = "is no date that we can read. Write it as in 2026-10-08 12:00"


class SwappableDate(ValueError):
    """Raised for a date such as 03/04/2026, whose day and month could be either way round."""


def parse_time(text: str) -> datetime:
    """Parse a typed date and time, or a spreadsheet's day number.

    A date alone means the end of that day. Raises a `ValueError` that says what is wrong.
    """
    text = _WEEKDAY.sub("", " ".join(text.casefold().split()))
    if re.fullmatch(r"[45]\d{4}([.,]\d+)?", text):
        days = float(text.replace(",", "."))
        counted = _DAY_ZERO + timedelta(seconds=round(days * 86400))
        return counted if days % 1 else datetime.combine(counted, _END_OF_DAY)
    if not (found := _WRITTEN.fullmatch(text)):
        raise ValueError(_UNREADABLE)
    try:
        return datetime.combine(_date(re.findall(r"\w+", found["date"])), _time(found))
    except SwappableDate:
        raise
    except ValueError:
        raise ValueError(_UNREADABLE) from None


def _date(parts: list[str]) -> date:
    """Return the date from its three parts, such as `["8", "oct", "26"]`, in any usual order.

    Raises `SwappableDate` if the day cannot be told from the month.
    """
    months = list(enumerate(_MONTHS.split(), 1))
    named = [(x, n) for x in parts for n, month in months if re.match(month, x)]
    numbers = [re.sub("(st|nd|rd|th)$", "", x) for x in parts if x not in dict(named)]
    year_first = bool(numbers) and len(numbers[0]) == 4
    *rest, year = map(int, [*numbers[1:], numbers[0]] if year_first else numbers)
    year += 2000 * (year < 100)
    month, day = [*(number for _, number in named), *rest]
    if named or year_first:
        return date(year, month, day)
    if month != day and max(month, day) <= 12:
        one, other = (f"{x.day} {x:%B}" for x in (date(year, day, month), date(year, month, day)))
        raise SwappableDate(
            f"could be {one} or {other}. Write the year first, as in 2026-10-08 12:00. If your "
            "spreadsheet turns that round, format the cell as text or save it as .xlsx"
        )
    return date(year, min(month, day), max(month, day))


def _time(found: re.Match[str]) -> time:
    """Return the time of day in a match of `_WRITTEN`, or 23:59:59 if it has none."""
    if not found["hour"]:
        return _END_OF_DAY
    hour = int(found["hour"])
    if found["half"]:
        hour = datetime.strptime(f"{hour} {found['half']}", "%I %p").hour
    zone = found["offset"] or ("Z" if found["utc"] else "")
    minute, second = found["minute"] or "00", found["second"] or "00"
    return time.fromisoformat(f"{hour:02}:{minute}:{second}{zone}")
