"""A hand as a file gives it, in whatever format, before the rules have seen it."""

from collections.abc import Mapping
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from sixmax_shared.cards.card import Cards, Holding
from sixmax_shared.errors import InputError
from sixmax_shared.hands.origin import Origin
from sixmax_shared.rules.table_rules import Tiebreak

MAX_PLAYERS = 23  # As many as one deck can serve.
MAX_DRAW_PLAYERS = 9  # A tenth would leave too few cards for the first draw.
ZERO = Decimal(0)

Label = int | str
"""What a hand is called: its header in a file, or its number at a site or in a game."""
Stacks = tuple[Decimal | None, ...]
"""One for each player, with None for a stack that is unknown."""


class Verb(Enum):
    NOTHING = auto()  # Such as a comment.
    DEAL_HOLE = auto()  # Also the new cards of a draw.
    DEAL_BOARD = auto()
    FOLD = auto()
    CALL = auto()  # Or a check.
    RAISE = auto()  # Or a bet.
    DISCARD = auto()  # Without cards, stands pat.
    SHOW = auto()  # Without cards, shows what was dealt.
    MUCK = auto()
    EXPOSE = auto()  # Shows cards outside the showdown, to no effect.
    MALFORMED = auto()  # Refused only once it is reached: an earlier action may be illegal.


class ParsedAction(NamedTuple):
    verb: Verb
    player: int = -1  # An index into the hand's players.
    cards: Holding = ()
    amount: Decimal = ZERO  # Of a raise: the player's total on this street.
    text: str = ""  # As it was typed, if it came as PHH.
    problem: str = ""  # Why it is malformed.
    paid: Decimal | None = None  # What the file says that a call cost: 0 for a check.


class ParsedPlayer(NamedTuple):
    name: str  # Empty if the file gives none.
    stack: Decimal | None  # None if it is unknown.
    ante: Decimal = ZERO  # With any other dead money.
    blind: Decimal = ZERO  # Or a straddle. In full, even for a player who is all in for less.
    late_post: Decimal = ZERO  # A live bet that does not change who acts first.
    collected: Decimal | None = None  # From all pots, after rake, without an uncalled bet.
    cashed_out: bool = False  # The site keeps whatever this player's cards win.
    side_money: Decimal = ZERO  # Gained or lost outside the pot, as by a cash-out.


class ParsedField(NamedTuple):
    """The rest of a tournament of many tables, as the hand began."""

    table: int = 0
    prizes: tuple[float, ...] = ()
    stacks: tuple[int, ...] = ()  # Of those who are not in the hand, largest first.
    places: tuple[int, ...] = ()  # As a HandRecord's.


class ParsedHand(NamedTuple):
    label: Label
    game: str  # A key of GAMES.
    players: tuple[ParsedPlayer, ...]  # From the button's left; heads-up, from the big blind.
    min_bet: Decimal
    actions: tuple[ParsedAction, ...]  # From the deal of the hole cards.
    metadata: Mapping[str, object]  # What else the file says, under PHH's names for its fields.
    finishing_stacks: Stacks | None = None  # For the replay to check.
    matched_antes: bool = False  # A player who is all in for part of an ante wins that of each.
    tiebreak: Tiebreak = "split"
    origin: Origin | None = None  # A hand that has one is replayed by the sites' customs.
    owner: int | None = None  # The index of the player whose file it is.
    rake: Decimal | None = None  # With the jackpot and other fees.
    total_pot: Decimal | None = None  # Before rake.
    added_to_pot: Decimal = ZERO  # By the site, as a promotion.
    other_boards: tuple[Cards, ...] = ()  # Each is whole. The actions deal only the first board.
    strict: bool = False  # Replayed by our own rules in spite of its origin, as plain PHH is.
    field: ParsedField = ParsedField()

    @property
    def by_customs(self) -> bool:
        return self.origin is not None and not self.strict


class Refused(NamedTuple):
    """A hand that cannot be read, or that breaks the rules."""

    label: Label
    reason: str
    stacks: Stacks | None = None  # As far as the replay got.
    action: int | None = None  # The index of the one that was refused.
    cause: str = ""  # A few words, the same for all hands that are refused for a like reason.


def check_player_count(game: str, count: int) -> None:
    what, most = ("a draw hand", MAX_DRAW_PLAYERS) if game == "draw" else ("a hand", MAX_PLAYERS)
    if not 2 <= count <= most:
        raise InputError(f"starting_stacks: {what} has 2 to {most} players, not {count}")
