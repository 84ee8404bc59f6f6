"""What the launcher hands the client so that it can get to a table."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, get_args

from msgspec import Struct
from msgspec.structs import replace

from sixmax_client.found import Find
from sixmax_client.reviewing.analysis import Analyst
from sixmax_shared.coaching.coach import Coach
from sixmax_shared.names import name_key
from sixmax_shared.personas import Troupe
from sixmax_shared.practice import Drill
from sixmax_shared.protocol.messages import Join
from sixmax_shared.protocol.visit import Visit
from sixmax_shared.table_rules import Speed, TableRules

DEFAULT_NAME = "Player"
LOOPBACK = "127.0.0.1"
ACCESS_LOST = (
    "This game's address and password cannot be read, so only this machine can join it. "
    "To open it to your network: sixmax resume {} --bind :: --password TEXT"
)
Aspect = Literal["game", "rules", "seats", "people", "bots", "open_bots", "level"]
"""Something that a request can say of the game that it wants."""
EVERY_ASPECT = frozenset[Aspect](get_args(Aspect))


class Hosting(Struct, frozen=True):
    """How a table is opened to others. None is the default, or what a resumed game last had."""

    open_bots: int = 0
    bind: str | None = None
    port: int | None = None
    password: str | None = None
    cert: str | None = None
    key: str | None = None
    last_port: int | None = None  # Tried first where `port` is 0, since the guests look there.


class Setup(Struct, frozen=True):
    """The game that the player wants. The name is empty until it has been asked for.

    With `hosting`, the seats that the player and `bots` do not fill are open to others. What
    was not `asked` for is only a default, and a saved game may differ in that.
    """

    name: str
    bots: tuple[str, ...] = ()
    rules: TableRules = TableRules()
    speed: Speed = "normal"
    hosting: Hosting | None = None
    level: str = "normal"  # Of the bots that fill the seats which a host leaves empty.
    asked: frozenset[Aspect] = frozenset()

    def aspect(self, which: Aspect) -> object:
        open_bots = self.hosting.open_bots if self.hosting else 0
        aspects: dict[Aspect, object] = {
            "game": self.rules.game,
            "rules": replace(self.rules, seats=0),
            "seats": self.rules.seats,
            "people": self.rules.seats - len(self.bots) - open_bots,
            "bots": self.bots,
            "open_bots": open_bots,
            "level": self.level,
        }
        return aspects[which]


class SavedGame(Struct, frozen=True):
    """An unfinished game. One that was set aside for a new game is resumed only when asked for."""

    id: str
    setup: Setup
    hand: int
    stack: int
    set_aside: bool = False
    access_lost: bool = False  # It was hosted, and who may enter cannot be read.


@dataclass(frozen=True)
class Ticket:
    """To a game on this machine.

    `seat` waits until there is a seat to take, and gives the address and the message to send. It is
    called again if the connection is lost. `over` is called once nobody needs the game to be
    resumed, with whether the history has it. `again` is for another like it, in the same place.
    """

    seat: Callable[[], tuple[str, Join]]
    over: Callable[[bool], None] = lambda recorded: None
    cautions: tuple[str, ...] = ()
    again: Setup | None = None
    checkpoint: Path | None = None  # The player's.


Way = Ticket | Visit
"""To a table of the player's own, or to someone else's."""


class Retry(NamedTuple):
    """One go at a drill. The same seed deals the same cards."""

    drill: Drill
    name: str
    speed: Speed
    seed: int
    fresh: bool = False  # Every card that the player had not seen is dealt anew.


class PracticeTables(Protocol):
    """One at a time, beside any real game."""

    def open(self, retry: Retry) -> Ticket: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Venue:
    """`visit` is set if the player came to join a table; its address and name may be empty.

    `start` ends any game that is running, and raises InputError if a table cannot be hosted.
    """

    setup: Setup
    start: Callable[[Setup | SavedGame], Ticket]
    styles: Mapping[str, str] = field(default_factory=dict)
    """The built-in bots, each with a line about it. Only these can be asked of a server."""
    visit: Visit | None = None
    saved_games: Callable[[], list[SavedGame]] = list
    """The latest first."""
    resumes: bool = True
    stop: Callable[[], None] = lambda: None
    """Ends the game that is running on this machine, which stays saved."""
    find: Find | None = None
    """Looks for tables on the network. Call it only once the player has asked to join one."""
    title_of: Callable[[str], str] = str.capitalize
    """What to call a bot of a Setup, which may be a file of the player's own."""
    troupe: Troupe = field(default_factory=Troupe)
    coach: Callable[[], Coach] | None = None
    """The first call loads the strategy, so make it off the drawing thread."""
    practice: PracticeTables | None = None
    analyse: Analyst | None = None
    """For the coach's long jobs, which would stutter the window even from a thread."""

    def way_in(self) -> Way | None:
        """None while there is something to ask the player first."""
        if self.visit:
            return self.visit if self.visit.address and self.visit.name else None
        return self.enter(self.setup) if self.setup.name else None

    def enter(self, setup: Setup) -> Ticket:
        """To the player's unfinished game if it is what they ask for, or else to a new one."""
        games = self.saved_games() if self.resumes else []
        if saved := unfinished_game(games, setup):
            return self.start(taken_up(saved, setup))
        ticket = self.start(setup)
        if other := unfinished_game(games, replace(setup, asked=frozenset())):
            told = (
                "This is a new game, since your unfinished one is not what you asked for. "
                f"To go on with that one later: sixmax resume {short_id(other)}"
            )
            ticket = dataclasses.replace(ticket, cautions=(*ticket.cautions, told))
        return ticket


def short_id(saved: SavedGame) -> str:
    return saved.id[:8]


def unfinished_game(saved: Iterable[SavedGame], wanted: Setup) -> SavedGame | None:
    """The game that this player would expect to come back to, alone or as a host."""
    return next((game for game in saved if not game.set_aside and _fits(game.setup, wanted)), None)


def taken_up(saved: SavedGame, asked: Setup) -> SavedGame:
    """The saved game, at the speed and with any way of hosting that is asked for now."""
    hosting, lost = saved.setup.hosting, saved.access_lost
    if hosting and asked.hosting:
        keys = "bind", "port", "password", "cert", "key"
        given = {key: value for key in keys if (value := getattr(asked.hosting, key)) is not None}
        hosting = replace(
            hosting, last_port=hosting.port if asked.hosting.port == 0 else None, **given
        )
        lost &= "bind" not in given
    setup = replace(saved.setup, speed=asked.speed, hosting=hosting)
    return replace(saved, setup=setup, access_lost=lost)


def _fits(saved: Setup, wanted: Setup) -> bool:
    return (
        name_key(saved.name) == name_key(wanted.name)
        and (saved.hosting is None) == (wanted.hosting is None)
        and all(saved.aspect(each) == wanted.aspect(each) for each in wanted.asked)
    )
