"""A finished hand, as one player saw it or as a file recorded it."""

from typing import NamedTuple

from sixmax_shared.events import Entry, HandStarted


class StoredHand(NamedTuple):
    """`entries` run from a HandStarted to its HandEnded, and a TableView can follow them."""

    entries: tuple[Entry, ...]
    player: int | None = None  # Whose view it is; None for an imported hand.
    game: str = ""  # The game's id.
    played_at: int | None = None  # Seconds since 1970, UTC.
    places: int = 0  # Decimal places: at 2, a chip is a cent.
    phh: str | None = None  # An imported hand's own fields, as TOML.

    @property
    def start(self) -> HandStarted:
        event = self.entries[0].event
        assert isinstance(event, HandStarted)
        return event
