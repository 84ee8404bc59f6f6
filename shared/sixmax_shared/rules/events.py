"""Everything that can happen at a table. docs/reference/protocol.md describes each field."""

import re
from typing import Literal, get_args

from msgspec import Struct

from sixmax_shared.cards.card import Card, Cards, Holding
from sixmax_shared.rules.actions import STAND_PAT, Action, Decision, Legal
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.pots import Pot
from sixmax_shared.rules.table_rules import Ante, Speed, TableRules, Tiebreak


def wire_name(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Tagged(Struct, frozen=True, gc=False, tag=wire_name, tag_field="type"):
    """Sent as a map whose `type` is the class name in snake case."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class TableOpened(Tagged, frozen=True):
    """Others may connect to a `hosted` table, which keeps so many seats for people and bots."""

    rules: TableRules
    speed: Speed
    seeded: bool
    game_id: str = ""
    sealed: bool = False
    hosted: bool = False
    open_people: int = 0
    open_bots: int = 0
    paced: bool = False  # A game of bots alone keeps its speed even with nobody watching.
    rematch: bool = False  # The players are those of the last game at this table.


class PlayerSeated(Tagged, frozen=True, omit_defaults=True):
    """The fields with defaults are what a player brings from another table."""

    seat: int
    player: int
    name: str
    stack: int
    bot: str | None  # The style, or None for a person.
    bank_ms: int | None = None
    away: bool = False
    connected: bool = True


class ButtonDrawn(Tagged, frozen=True):
    """Starts the game and its clock."""

    cards: tuple[tuple[int, Card], ...]
    button: int


class Entrant(Struct, frozen=True, gc=False):
    seat: int
    player: int
    name: str
    stack: int
    bot: str | None


class Level(Struct, frozen=True, gc=False):
    """A level ends at a playing time or after a hand; in a match it never ends."""

    number: int
    next_blinds: Blinds
    ends_at: int | None = None
    last_hand: int | None = None


class HandStarted(Tagged, frozen=True):
    """Holds all that is needed to follow the hand. `players` run from the button's left."""

    hand: int
    game: str
    players: tuple[Entrant, ...]
    button: int
    small_blind_seat: int
    big_blind_seat: int
    blinds: Blinds
    ante: Ante
    level: Level
    tiebreak: Tiebreak = "split"
    prizes: tuple[float, ...] = ()  # A tournament's.
    table: int = 0  # From 1, in a tournament of many tables.
    field_stacks: tuple[int, ...] = ()  # Of all who are left and not in this hand, largest first.

    @property
    def players_left(self) -> int:
        return len(self.players) + len(self.field_stacks)

    def deals_in(self, player: int | None) -> bool:
        return any(each.player == player for each in self.players)


class DeckShuffled(Tagged, frozen=True):
    """Never leaves the server. The salts of a sealed deck come from `secret`."""

    cards: Cards
    secret: bytes = b""


class DeckSealed(Tagged, frozen=True):
    hashes: bytes  # One for each position, end to end.


class Posted(Tagged, frozen=True):
    seat: int
    kind: Literal["ante", "small_blind", "big_blind", "straddle", "post"]
    amount: int
    all_in: bool


class HoleDealt(Tagged, frozen=True):
    seat: int
    player: int
    cards: Holding
    salts: tuple[bytes, ...] = ()


class TurnStarted(Tagged, frozen=True):
    """A turn to bet, or with `draw` to discard, when `legal` means nothing."""

    turn: int
    seat: int
    legal: Legal
    clock_ms: int
    bank_ms: int
    draw: bool = False

    @property
    def default(self) -> Decision:
        """What a player who does not act is taken to do."""
        return STAND_PAT if self.draw else self.legal.default


class Acted(Tagged, frozen=True):
    seat: int
    move: Literal["fold", "check", "call", "bet", "raise"]
    paid: int
    total: int
    all_in: bool
    timed_out: bool = False
    away: bool = False  # The table acted for one who is sitting out.

    @property
    def action(self) -> Action:
        if self.move == "bet" or self.move == "raise":
            return Action("raise", self.total)
        return Action(self.move)


class BetReturned(Tagged, frozen=True):
    seat: int
    amount: int


class BetsCollected(Tagged, frozen=True):
    pots: tuple[Pot, ...]


class BoardDealt(Tagged, frozen=True):
    street: str
    cards: Cards
    salts: tuple[bytes, ...] = ()


class DrawStarted(Tagged, frozen=True):
    """The first round of betting is over, and each live player will discard in turn."""


class Discarded(Tagged, frozen=True):
    """With no cards the player stands pat, and no Drew follows."""

    seat: int
    player: int
    cards: Holding
    timed_out: bool = False
    away: bool = False  # The table stood pat for one who is sitting out.


class StubShuffled(Tagged, frozen=True):
    """Never leaves the server: the order of the cards after a reshuffle."""

    cards: Cards
    secret: bytes = b""


class Reshuffled(Tagged, frozen=True):
    """The deck ran short. The rest of the draw comes from a new stub of `count` cards."""

    count: int
    hashes: bytes = b""


class Drew(Tagged, frozen=True):
    """The new cards, which go after those that were kept."""

    seat: int
    player: int
    cards: Holding
    salts: tuple[bytes, ...] = ()


class Shown(Tagged, frozen=True):
    seat: int
    cards: Cards
    voluntary: bool = False
    salts: tuple[bytes, ...] = ()


class Mucked(Tagged, frozen=True):
    seat: int


class Share(Struct, frozen=True, gc=False):
    seat: int
    amount: int
    best: Cards  # The five cards that won, or none if the hand was not shown.


class PotAwarded(Tagged, frozen=True, omit_defaults=True):
    """With several boards, a contested pot has an award for each, in order."""

    pot: int  # 0 is the main pot.
    amount: int  # After rake.
    shares: tuple[Share, ...]
    hand_name: str | None
    board: int = 0  # 0 is the first.
    rake: int = 0


class PotAdded(Tagged, frozen=True):
    """A site puts its own money into the pot."""

    amount: int


class OtherBoardDealt(Tagged, frozen=True):
    board: int  # 1 is the second.
    street: str
    cards: Cards  # All of that board so far, with any that it shares with the first.


class SideMoneyPaid(Tagged, frozen=True):
    """Money gained outside the pot, or lost if negative. It follows the awards."""

    seat: int
    amount: int
    cashed_out: bool = False
    forfeited: int = 0  # The seat's awards, which the site keeps after a cash-out.


class HandEnded(Tagged, frozen=True):
    stacks: tuple[int, ...]  # In the order of HandStarted.players.


class PlayerOut(Tagged, frozen=True):
    seat: int
    place: int


class GameEnded(Tagged, frozen=True):
    winner: int | None  # A seat; a match or a cash game has none.


class PauseChanged(Tagged, frozen=True):
    paused: bool


class SpeedChanged(Tagged, frozen=True):
    speed: Speed


class ClockChanged(Tagged, frozen=True):
    """The new value of `TableRules.clock`, in a game that is not hosted."""

    clock: bool


class AwayChanged(Tagged, frozen=True):
    seat: int
    away: bool


class Skipped(Tagged, frozen=True):
    seat: int


class Admitted(Tagged, frozen=True, omit_defaults=True):
    """Never leaves the server: how a guest is known again. `key` is the hash of the token."""

    player: int
    name: str
    bot: str | None
    key: bytes
    address: str
    banned: bool = False  # In an earlier game, of which this is a rematch.


class Hired(Tagged, frozen=True):
    """Never leaves the server: how to start a bot of its own again, if its style does not say."""

    player: int
    spec: str


class HostChanged(Tagged, frozen=True):
    player: int | None


class PresenceChanged(Tagged, frozen=True):
    seat: int
    connected: bool


class WatcherJoined(Tagged, frozen=True):
    player: int
    name: str


class WatcherLeft(Tagged, frozen=True):
    player: int
    name: str


class Said(Tagged, frozen=True):
    player: int
    name: str
    text: str


class Kicked(Tagged, frozen=True):
    """One who has a seat is now leaving it."""

    player: int
    name: str
    banned: bool


class Leaving(Tagged, frozen=True):
    seat: int


class PlayerLeft(Tagged, frozen=True):
    """The seat is free. In a started tournament of one table, a player goes out instead."""

    seat: int
    player: int
    name: str
    chips: int


class ChipsOrdered(Tagged, frozen=True):
    """To be added once the hand is over."""

    seat: int
    amount: int


class ChipsAdded(Tagged, frozen=True):
    seat: int
    amount: int


class RebuyOffered(Tagged, frozen=True):
    seat: int
    clock_ms: int


class RebuyDeclined(Tagged, frozen=True):
    seat: int


class LastHandCalled(Tagged, frozen=True):
    """The cash game ends with the hand in play."""


class RevealChanged(Tagged, frozen=True):
    """Whether the bots' cards are turned up after each hand."""

    reveal: bool


class Revealed(Tagged, frozen=True):
    """A bot's cards, once the last pot is awarded, whether or not it showed them."""

    seat: int
    cards: Cards
    salts: tuple[bytes, ...] = ()


class Hinted(Tagged, frozen=True):
    """The player has hints for the rest of this hand."""

    seat: int


class Restaged(Tagged, frozen=True):
    """So far the hand has followed an earlier one. The table ends with it."""

    guessed: tuple[int, ...] = ()  # The seats whose cards were dealt to fit their play.
    same_cards: int = 0  # How many of the board's cards to come are the earlier hand's.
    stand_ins: tuple[int, ...] = ()  # The seats where a bot plays for someone else.
    places: int = 0  # Decimal places of the earlier hand's amounts.


class Registered(Tagged, frozen=True):
    """An entry to a tournament of many tables or, from one who is out, a re-entry."""

    player: int
    name: str
    stack: int
    bot: str | None


class Unregistered(Tagged, frozen=True):
    """Before the start."""

    player: int
    name: str


class StatusChanged(Tagged, frozen=True):
    """An entrant's, at whichever table."""

    player: int
    connected: bool
    away: bool
    leaving: bool


class TournamentStarted(Tagged, frozen=True):
    """Starts the clock."""


class PrizesChanged(Tagged, frozen=True):
    """The new value of `TableRules.prizes`."""

    prizes: tuple[float, ...]


class LevelStarted(Tagged, frozen=True):
    """For every table's next hand. It ends any break. Without `ends_at`, it is counted in hands."""

    level: Level
    blinds: Blinds


class BreakStarted(Tagged, frozen=True):
    """Hands in play are finished, and no other is dealt until the next level."""

    ends_at: int


class RegistrationClosed(Tagged, frozen=True):
    """Places are final from here."""


MoveReason = Literal["draw", "late", "balance", "break", "final"]


class Moved(Tagged, frozen=True):
    """The player has this seat and no other. `origin` is the table that they left, or 0."""

    player: int
    table: int
    seat: int
    reason: MoveReason
    origin: int = 0


class StacksCounted(Tagged, frozen=True):
    """After a hand at that table: each player and their chips."""

    table: int
    stacks: tuple[tuple[int, int], ...]


class Eliminated(Tagged, frozen=True):
    """Each later entry moves the place down by one."""

    player: int
    place: int


Bubble = Literal["ahead", "on", "burst"]


class BubbleChanged(Tagged, frozen=True):
    """It is on with one player more than there are prizes. Tables then play hand for hand."""

    bubble: Bubble


class FinalTableReached(Tagged, frozen=True):
    """One table is left, and nobody else can enter."""


class SkippedToResult(Tagged, frozen=True):
    """No person is left, and the rest is played without pauses."""


class TableShown(Tagged, frozen=True):
    """For this player alone: forget the last table, since what follows is about this one.

    The events up to number `latest` repeat who sits there, and its hand so far.
    """

    player: int
    table: int
    latest: int


class Hidden(Tagged, frozen=True):
    """Stands in for an event that the viewer may not see, so that the numbers have no gaps."""


Dealt = (
    DeckSealed
    | Posted
    | HoleDealt
    | Acted
    | BetReturned
    | BetsCollected
    | BoardDealt
    | DrawStarted
    | Discarded
    | Reshuffled
    | Drew
    | Shown
    | Mucked
    | PotAwarded
    | HandEnded
)
"""The events that the dealer produces."""
SiteEvent = PotAdded | OtherBoardDealt | SideMoneyPaid
"""Only in a hand that was imported from a poker site."""
SeatingEvent = (
    PlayerSeated
    | Admitted
    | Hired
    | HostChanged
    | PresenceChanged
    | WatcherJoined
    | WatcherLeft
    | Said
    | Kicked
    | Leaving
    | PlayerLeft
    | ChipsOrdered
    | ChipsAdded
    | RebuyOffered
    | RebuyDeclined
    | LastHandCalled
)
"""Joining, leaving, chat and buying chips. They can occur during a hand, but are not its play."""
Practice = Revealed | Hinted | Restaged
"""Any of these makes its hand a practice hand."""
FieldEvent = (
    Registered
    | Unregistered
    | StatusChanged
    | TournamentStarted
    | PrizesChanged
    | LevelStarted
    | BreakStarted
    | RegistrationClosed
    | Moved
    | StacksCounted
    | Eliminated
    | BubbleChanged
    | FinalTableReached
    | SkippedToResult
)
"""What everyone in a tournament of many tables is told, whichever table they follow."""
SideEvent = (
    SeatingEvent
    | FieldEvent
    | TableShown
    | Practice
    | RevealChanged
    | PauseChanged
    | SpeedChanged
    | ClockChanged
    | AwayChanged
    | Skipped
)
SIDE_EVENTS = frozenset(get_args(SideEvent))
Event = (
    TableOpened
    | ButtonDrawn
    | HandStarted
    | DeckShuffled
    | StubShuffled
    | TurnStarted
    | Dealt
    | SiteEvent
    | PlayerOut
    | GameEnded
    | SideEvent
    | Hidden
)


class Entry(Struct, frozen=True, gc=False, omit_defaults=True):
    """An event with its number, from 1, and the playing time in milliseconds.

    A tournament of many tables has one journal, in which an entry can be for some viewers only.
    What a viewer is sent does not say so.
    """

    n: int
    at: int
    event: Event
    table: int = 0  # It is for those who follow this table.
    to: int = 0  # It is for this player.
