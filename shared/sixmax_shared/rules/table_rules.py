"""What a table plays, and how fast."""

from typing import Literal, get_args

from msgspec import Struct

from sixmax_shared.rules.blinds import DEFAULT_SCHEDULE, Blinds

MIN_SEATS, MAX_SEATS = 2, 6
MAX_ENTRANTS = 60
MAX_CHIPS = 1_000_000_000
NO_CLOCK_MS = 86_400_000
"""The `clock_ms` of a decision that is not timed. It is a day, which any client can count down."""
Speed = Literal["slow", "normal", "fast", "instant"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
TEMPO: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""How long pauses and animations last at each speed."""
Ante = Literal["each", "big_blind"]
Tiebreak = Literal["split", "suit"]


class TableRules(Struct, frozen=True, kw_only=True):
    """A tournament ends when one player has every chip.

    A match is `match_hands` hands at the first blinds, with the stacks reset for each. A cash game
    stays at the first blinds until its host ends it. With `clock` off, only bots are timed.

    With `entrants`, it is a tournament of many tables, each of `seats`.
    """

    game: str = "holdem"
    format: Literal["tournament", "match", "cash"] = "tournament"
    seats: int = MAX_SEATS
    stack: int = 1500
    action_ms: int = 30_000
    time_bank_ms: int = 30_000
    level_ms: int = 300_000
    level_hands: int = 10
    match_hands: int = 0
    prizes: tuple[float, ...] = (100.0,)
    ante: Ante = "each"
    blinds: tuple[Blinds, ...] = DEFAULT_SCHEDULE
    rebuys: int = 0
    rebuy_levels: int = 3
    buy_in: tuple[int, int] | None = None
    tiebreak: Tiebreak = "split"
    clock: bool = True
    entrants: int = 0  # The most who may enter. The rest is only for many tables.
    late_levels: int = 3  # Registration and re-entry close as this level ends.
    reentries: int = 0  # For each player.
    break_levels: int = 0  # There is a break after every so many, or with 0, none.
    break_ms: int = 300_000
    suggest_prizes: bool = False  # The prizes follow the number who have entered.

    @property
    def least_to_start(self) -> int:
        """Prizes that were set need a player each."""
        set_prizes = self.format == "tournament" and not self.suggest_prizes
        return max(MIN_SEATS, len(self.prizes) * set_prizes)

    @property
    def capacity(self) -> int:
        """The most who can play."""
        return self.entrants or self.seats

    @property
    def person_clock_ms(self) -> int:
        """The `clock_ms` of a person's turn or offer to rebuy."""
        return self.action_ms if self.clock else NO_CLOCK_MS

    @property
    def most_chips(self) -> int:
        """What a tournament has in play once every rebuy or re-entry is taken."""
        return self.stack * self.capacity * (1 + self.rebuys + self.reentries)

    @property
    def buy_in_range(self) -> tuple[int, int]:
        """The least and the most that a cash player may sit down with."""
        return self.buy_in or (-(-self.stack // 2), 2 * self.stack)
