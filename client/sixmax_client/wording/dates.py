"""When something was played, in the player's own time zone."""

from datetime import datetime


def day(seconds: int) -> str:
    return _written(seconds, "%b")


def date_and_time(seconds: int) -> str:
    return _written(seconds, "%b %Y, %H:%M")


def _written(seconds: int, after_day: str) -> str:
    try:
        when = datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):  # A file can claim any date.
        return "Undated"
    return f"{when.day} {when:{after_day}}"
