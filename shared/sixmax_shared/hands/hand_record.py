"""A hand as events: as one player saw it, or as a file recorded it."""

import math
import tomllib
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_shared.hands.origin import Origin
from sixmax_shared.rules import events as ev

MAX_STUDIED = 10
"""The most players in a hand that the replayer seats and the coach grades."""
_NOT_PLAY = ev.SideEvent | ev.DeckSealed | ev.DeckShuffled | ev.StubShuffled | ev.Hidden


class HandRecord(NamedTuple):
    """`entries` run from a HandStarted to its HandEnded, and a TableView can follow them.

    A file's hand may stop early. The history stores only those that end.
    """

    entries: tuple[ev.Entry, ...]
    player: int | None = None  # Whose view it is, which few files say. None once imported.
    game: str = ""  # The game's id. An imported hand has one only if it came from our export.
    played_at: int | None = None  # Seconds since 1970, UTC.
    decimals: int = 0  # Decimal places: at 2, a chip is a cent.
    phh: str | None = None  # An imported hand's own fields, as TOML.
    cash: bool = False  # Played here, in a cash game.
    origin: Origin | None = None
    rake: tuple[int, ...] = ()  # What came out of each player's winnings. Empty if none did.
    # Of many tables: each player's final place, if this hand gave them it, or 0. Empty if all are.
    places: tuple[int, ...] = ()

    @property
    def start(self) -> ev.HandStarted:
        event = self.entries[0].event
        assert isinstance(event, ev.HandStarted)
        return event

    @property
    def player_name(self) -> str | None:
        return next((each.name for each in self.start.players if each.player == self.player), None)

    @property
    def currency(self) -> str:
        """An ISO code, or empty for chips."""
        return self.origin.currency if self.origin else ""

    @property
    def bomb_pot(self) -> bool:
        """Whether everyone paid an ante in place of blinds, and the betting began on the flop."""
        events = (entry.event for entry in self.entries)
        early = [*takewhile(lambda event: not isinstance(event, ev.BoardDealt), events)]
        posts = {event.kind for event in early if isinstance(event, ev.Posted)}
        return posts == {"ante"} and not any(isinstance(event, ev.Acted) for event in early)

    @property
    def practice(self) -> bool:
        """Whether it had a hint, had the bots' cards revealed, or was played again."""
        played_here = self.phh is None
        return played_here and any(isinstance(entry.event, ev.Practice) for entry in self.entries)

    @property
    def unknown_stacks(self) -> set[int]:
        """The seats whose stacks the file did not record. The events give them a deep one."""
        if "inf" not in (self.phh or ""):
            return set()
        stacks = tomllib.loads(self.phh or "")["starting_stacks"]
        return {seat for seat, stack in enumerate(stacks) if stack == math.inf}


def play_of(entries: Iterable[ev.Entry]) -> list[ev.Entry]:
    """A hand without what went on around it, such as chat, and without the seals of its cards."""
    play = []
    for entry in entries:
        event = entry.event
        if isinstance(event, ev.HoleDealt | ev.BoardDealt | ev.Drew | ev.Shown | ev.Revealed):
            play.append(replace(entry, event=replace(event, salts=())))
        elif isinstance(event, ev.Reshuffled):
            play.append(replace(entry, event=replace(event, hashes=b"")))
        elif isinstance(event, ev.Practice) or not isinstance(event, _NOT_PLAY):
            play.append(entry)
    return play
