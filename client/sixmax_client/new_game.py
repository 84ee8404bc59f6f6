"""What the launcher hands the client so that it can get to a table."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from sixmax_client.found import Find
from sixmax_client.reviewing.analysis import Analyst
from sixmax_shared.coaching.coach import Coach
from sixmax_shared.personas import Troupe
from sixmax_shared.practice import Drill
from sixmax_shared.protocol.messages import Join
from sixmax_shared.protocol.visit import Visit
from sixmax_shared.table_rules import Speed, TableRules

DEFAULT_NAME = "Player"


class Hosting(Struct, frozen=True):
    """How a table is opened to others. None is the default, or what a resumed game last had."""

    open_bots: int = 0
    bind: str | None = None
    port: int | None = None
    password: str | None = None
    cert: str | None = None
    key: str | None = None


class Setup(Struct, frozen=True):
    """The game that the player wants. The name is empty until it has been asked for.

    With `hosting`, the seats that the player and `bots` do not fill are open to others.
    """

    name: str
    bots: tuple[str, ...] = ()
    rules: TableRules = TableRules()
    speed: Speed = "normal"
    hosting: Hosting | None = None
    level: str = "normal"  # Of the bots that fill the seats which a host leaves empty.


class SavedGame(Struct, frozen=True):
    """An unfinished game. One that was set aside for a new game is resumed only when asked for."""

    id: str
    setup: Setup
    hand: int
    stack: int
    set_aside: bool = False


@dataclass(frozen=True)
class Ticket:
    """To a game on this machine.

    `seat` waits until there is a seat to take, and gives the address and the message to send. It is
    called again if the connection is lost. `over` is called once nobody needs the game to be
    resumed, with whether the history has it.
    """

    seat: Callable[[], tuple[str, Join]]
    over: Callable[[bool], None] = lambda recorded: None
    cautions: tuple[str, ...] = ()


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
    game_named: bool = False
    """By a flag or a table file. Otherwise the first screen offers the game last chosen there."""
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
        """To the player's unfinished game if there is one, and otherwise to a new one."""
        hosted = setup.hosting is not None
        saved = unfinished_game(self.saved_games(), setup.name, hosted) if self.resumes else None
        return self.start(setup if saved is None else taken_up(saved, setup))


def unfinished_game(
    saved: Iterable[SavedGame], name: str, hosted: bool = False
) -> SavedGame | None:
    """The game that this player would expect to come back to, alone or as a host."""
    own = (game for game in saved if game.setup.name.casefold() == name.strip().casefold())
    alike = (game for game in own if (game.setup.hosting is not None) == hosted)
    return next((game for game in alike if not game.set_aside), None)


def taken_up(saved: SavedGame, asked: Setup) -> SavedGame:
    """The saved game, at the speed and with any way of hosting that is asked for now."""
    hosting = saved.setup.hosting
    if hosting and asked.hosting:
        given = {key: getattr(asked.hosting, key) for key in Hosting.__struct_fields__[1:]}
        hosting = replace(hosting, **{k: value for k, value in given.items() if value is not None})
    setup = replace(saved.setup, speed=asked.speed, hosting=hosting, level=asked.level)
    return replace(saved, setup=setup)
