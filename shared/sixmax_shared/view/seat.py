"""A seat as the view knows it."""

from dataclasses import dataclass
from typing import Literal

from sixmax_shared.cards.card import Holding

SeatState = Literal[
    "waiting", "checked", "called", "bet", "raised", "folded", "all in", "away", "out"
]
_AFTER: dict[str, SeatState] = {
    "check": "checked",
    "call": "called",
    "bet": "bet",
    "raise": "raised",
}


@dataclass(slots=True)
class Seat:
    number: int
    player: int
    name: str
    stack: int
    bot: str | None
    bank_ms: int = 0
    away: bool = False
    place: int | None = None
    out_in_hand: int | None = None
    connected: bool = True
    timeouts: int = 0  # In a row.
    leaving: bool = False
    ordered: int = 0  # Chips to be added after the hand.
    rebuys: int = 0  # Or re-entries, taken so far.
    rebuy_by: int | None = None  # The playing time at which an offer lapses.
    missed_blind: bool = False  # In a cash game: waits for the big blind.
    table: int = 0  # In a Field: where the player sits, or 0 before the start and once out.
    # The rest belongs to the current hand.
    starting_stack: int = 0
    bet: int = 0
    won: int = 0
    cards: Holding = ()
    drew: int | None = None  # How many cards: 0 for standing pat, and None until then.
    discards: Holding = ()
    live: bool = False  # Dealt in, and has neither folded nor mucked.
    all_in: bool = False
    shown: bool = False
    revealed: bool = False  # By the table, for practice.
    skipping: bool = False
    last_move: str = ""  # On this street.

    @property
    def out(self) -> bool:
        return self.place is not None and self.place > 1

    @property
    def state(self) -> SeatState:
        if self.out:
            return "out"
        if self.all_in:
            return "all in"
        if self.away:
            return "away"
        if self.cards and not self.live:
            return "folded"
        return _AFTER.get(self.last_move, "waiting")

    def start_hand(self, stack: int, live: bool) -> None:
        self.stack = self.starting_stack = stack
        self.bet = self.won = 0
        self.cards = self.discards = ()
        self.drew = None
        self.live = live
        self.all_in = self.shown = self.revealed = self.skipping = False
        self.last_move = ""


@dataclass(slots=True)
class Account:
    """The chips that a player has brought to the table and taken from it. It outlasts the seat."""

    name: str
    bot: str | None
    bought: int = 0
    cashed: int = 0
