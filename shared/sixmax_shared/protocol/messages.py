"""The messages of the protocol."""

from sixmax_shared.events import Entry, Tagged
from sixmax_shared.rules.actions import Move
from sixmax_shared.table_rules import Speed

VERSION = 1
DEFAULT_PORT = 4061


class Join(Tagged, frozen=True):
    """The first message. With a token it takes that seat; without, an open one."""

    version: int
    name: str = ""
    token: str | None = None
    table: int | None = None
    bot: str | None = None
    hold: bool = False
    since: int = 0


class Act(Tagged, frozen=True):
    turn: int
    move: Move
    to: int = 0


class Pause(Tagged, frozen=True):
    paused: bool


class SetSpeed(Tagged, frozen=True):
    speed: Speed


class SitOut(Tagged, frozen=True):
    away: bool


class Show(Tagged, frozen=True):
    hand: int


class Skip(Tagged, frozen=True):
    hand: int


Request = Act | Pause | SetSpeed | SitOut | Show | Skip
"""What a seated player may ask of the table."""
ClientMessage = Join | Request


class Welcome(Tagged, frozen=True):
    """`latest` is the number of the last event so far: up to there, the client is catching up."""

    version: int
    table: int
    player: int
    seat: int
    token: str
    latest: int = 0


class Events(Tagged, frozen=True):
    """`now` is the playing time as this was sent; `more` says that later events are on the way."""

    entries: tuple[Entry, ...]
    now: int
    more: bool


class Refusal(Tagged, frozen=True):
    code: str
    reason: str


class Stalled(Tagged, frozen=True):
    """The table has stopped because it cannot save, or with no `reason`, can save again."""

    reason: str | None


ServerMessage = Welcome | Events | Refusal | Stalled
