"""A message in the table's action bar."""

from typing import NamedTuple


class Prompt(NamedTuple):
    """A message with buttons, shown in the action bar to someone who is not in the hand."""

    title: str
    detail: str
    buttons: tuple[tuple[str, str | None], ...] = ()  # Each a label and the key that it presses.
