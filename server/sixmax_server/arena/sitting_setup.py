"""What an arena's file says of each sitting, so that it can be dealt again."""

from msgspec import Struct

from sixmax_shared.rules.events import TableOpened

SETUP_FIELD = "_sixmax_sitting"
"""In a sitting's first hand: its `SittingSetup`, as JSON."""
HAND_FIELD = "_sixmax_sitting_hand"
"""In every hand: its number at its own table, which is what the bots were told."""


class SittingSetup(Struct, frozen=True):
    """The lists are by seat. It names no program: a file of hands is only data."""

    opening: TableOpened
    deck_seed: str
    names: list[str]
    styles: list[str | None]
    seeds: list[int]
