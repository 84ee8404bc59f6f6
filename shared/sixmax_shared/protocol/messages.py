"""The messages of the protocol."""

from typing import Literal

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.rules.actions import Action, Decision, Draw, Move
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.events import Entry, Tagged
from sixmax_shared.rules.table_rules import Speed

VERSION = 1
DEFAULT_PORT = 4061
REMATCH_OFFER_MS = 10 * 60_000
"""The longest that a server stays up for a rematch."""


class Join(Tagged, frozen=True):
    """The first message. With a token it takes that seat; without, an open one."""

    version: int
    name: str = ""
    token: str | None = None
    table: int | None = None
    bot: str | None = None
    hold: bool = False
    since: int = 0
    password: str | None = None
    watch: bool = False
    buy_in: int | None = None
    games: tuple[str, ...] = ("holdem",)  # Those whose events the client can read.
    since_at: int | None = None  # The playing time of event `since`, for the server to check.
    game_id: str | None = None  # The game that `since` refers to.
    rematch: bool = False  # The client stays after the end of the game, and follows a rematch.
    many_tables: bool = False  # The client can follow a tournament of many tables.


class ListTables(Tagged, frozen=True):
    version: int


class Ping(Tagged, frozen=True):
    """For a browser, which can neither send nor see the WebSocket's own pings."""


class Act(Tagged, frozen=True):
    turn: int
    move: Move
    to: int = 0

    @property
    def decision(self) -> Action:
        return Action(self.move, self.to)


class Discard(Tagged, frozen=True):
    """With no cards, stands pat."""

    turn: int
    cards: Cards

    @property
    def decision(self) -> Draw:
        return Draw(self.cards)


Answer = Act | Discard


def answer_to(turn: int, decision: Decision) -> Answer:
    if isinstance(decision, Draw):
        return Discard(turn, decision.discards)
    return Act(turn, decision.move, decision.to)


class Pause(Tagged, frozen=True):
    paused: bool


class SetClock(Tagged, frozen=True):
    clock: bool


class SetSpeed(Tagged, frozen=True):
    speed: Speed


class SitOut(Tagged, frozen=True):
    away: bool


class Show(Tagged, frozen=True):
    hand: int


class Skip(Tagged, frozen=True):
    hand: int


class Chat(Tagged, frozen=True):
    text: str


class TakeSeat(Tagged, frozen=True):
    """With `seat`, that one. Before the start, someone who is seated moves to it.

    In a tournament of many tables it registers, or re-enters, and the seat is drawn.
    """

    buy_in: int | None = None
    seat: int | None = None


class Leave(Tagged, frozen=True):
    """Give up the seat, and look on."""


class AddChips(Tagged, frozen=True):
    amount: int


class Rebuy(Tagged, frozen=True):
    accept: bool


class StartGame(Tagged, frozen=True):
    fill: bool = True  # Bots take the empty seats.


class SeatBot(Tagged, frozen=True):
    style: str


class Kick(Tagged, frozen=True):
    player: int
    ban: bool = False


class EndGame(Tagged, frozen=True):
    """End a cash game after the hand in play."""


class Rematch(Tagged, frozen=True):
    """After the end: the host starts another game, and anyone else who played asks for one."""


class WatchTable(Tagged, frozen=True):
    """For one who has no seat in a tournament of many tables."""

    table: int


class EndBreak(Tagged, frozen=True):
    """Start the next level now."""


class SkipToResult(Tagged, frozen=True):
    """Once no person is left in a tournament of many tables, play it out without pauses."""


class TakeHint(Tagged, frozen=True):
    hand: int


class Reveal(Tagged, frozen=True):
    reveal: bool


FaultKind = Literal["error", "exit", "illegal", "timeout", "print", "note"]
MAX_FAULT_BYTES = 3000
FAULT_VERBS = {
    "error": "raised an exception",
    "exit": "exited",
    "illegal": "made an illegal move",
    "timeout": "ran out of time",
}


class Fault(Tagged, frozen=True):
    """A bot reports a fault of its own, for the arena to count. Repeats share a `cause`.

    One with a `note` counts nothing: that is kept with the hand, at the entry numbered `event`.
    Its `cause` is the call that the bot was in.
    """

    kind: FaultKind
    count: int = 1
    hand: int = 0
    cause: str = ""
    text: str = ""
    event: int = 0
    note: str = ""


SeatRequest = SitOut | Show | Skip | Leave | AddChips | Rebuy
HostRequest = Pause | SetSpeed | SetClock | StartGame | SeatBot | Kick | EndGame
PracticeRequest = TakeHint | Reveal
FieldRequest = WatchTable | EndBreak | SkipToResult
Request = Answer | SeatRequest | HostRequest | PracticeRequest | FieldRequest | Chat | TakeSeat
"""What may be asked of a table."""
ClientMessage = Join | ListTables | Ping | Fault | Rematch | Request


class Welcome(Tagged, frozen=True):
    """`latest` is the number of the last event so far: up to there, the client is catching up."""

    version: int
    table: int
    player: int
    seat: int | None
    token: str
    latest: int = 0
    addresses: tuple[str, ...] = ()  # Where others can join, the likeliest first.
    rewound: bool = False  # The game is not the one that the client has had: all events are sent.
    game_id: str = ""


class TableInfo(Struct, frozen=True):
    table: int
    host: str | None
    game: str
    format: str
    blinds: Blinds
    seats: int
    taken: int
    free: int  # For people.
    started: bool
    # For a tournament of many tables, whose `taken` and `free` stop at one table's seats.
    entrants: int = 0
    entered: int = 0


class Tables(Tagged, frozen=True):
    tables: tuple[TableInfo, ...]
    locked: bool


class Events(Tagged, frozen=True):
    """`now` is the playing time as this was sent; `more` says that later events are on the way."""

    entries: tuple[Entry, ...]
    now: int
    more: bool


class Refusal(Tagged, frozen=True):
    code: str
    reason: str


class Stalled(Tagged, frozen=True):
    """The table cannot save, or its host is suspended. With no `reason`, it goes on."""

    reason: str | None


class RematchAsked(Tagged, frozen=True):
    """All who have asked so far. With `host_gone`, anyone who played can start the rematch."""

    names: tuple[str, ...]
    host_gone: bool = False


class Pong(Tagged, frozen=True):
    pass


ServerMessage = Welcome | Tables | Events | Refusal | Stalled | RematchAsked | Pong
