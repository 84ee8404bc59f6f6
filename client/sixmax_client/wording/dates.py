"""When something was played, in the player's own time zone."""

from datetime import datetime

from babel.dates import format_datetime


def day(seconds: int) -> str:
    return _formatted(seconds, "d MMM")


def date_and_time(seconds: int) -> str:
    return _formatted(seconds, "d MMM y, HH:mm")


def _formatted(seconds: int, pattern: str) -> str:
    try:
        when = datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):  # A file can claim any date.
        return "Undated"
    return format_datetime(when, pattern, locale="en")
