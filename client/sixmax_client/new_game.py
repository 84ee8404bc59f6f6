"""What the launcher hands the client so that it can get to a table."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from sixmax_shared.protocol.messages import Join
from sixmax_shared.table_rules import Speed, TableRules

DEFAULT_NAME = "Player"


class Setup(Struct, frozen=True):
    """The game that the player wants. The name is empty until it has been asked for."""

    name: str
    bots: tuple[str, ...] = ()
    rules: TableRules = TableRules()
    speed: Speed = "normal"


class SavedGame(Struct, frozen=True):
    """An unfinished game. One that was set aside for a new game is resumed only when asked for."""

    id: str
    setup: Setup
    hand: int
    stack: int
    set_aside: bool = False


@dataclass(frozen=True)
class Ticket:
    """`seat` waits until there is a seat to take, and gives the address and the message to send.

    It is called again if the connection is lost. `over` is called once the player has a place, with
    whether the history has the game.
    """

    seat: Callable[[], tuple[str, Join]]
    over: Callable[[bool], None] = lambda recorded: None
    cautions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Venue:
    """`address` is set where the table is someone else's, so that only the name is ours to set."""

    setup: Setup
    start: Callable[[Setup | SavedGame], Ticket]
    styles: Mapping[str, str] = field(default_factory=dict)
    address: str | None = None
    saved_games: Callable[[], list[SavedGame]] = list
    """The latest first."""
    resumes: bool = True

    def enter(self, setup: Setup) -> Ticket:
        """To the player's unfinished game if there is one, and otherwise to a new one."""
        saved = unfinished_game(self.saved_games(), setup.name) if self.resumes else None
        if saved is None:
            return self.start(setup)
        return self.start(replace(saved, setup=replace(saved.setup, speed=setup.speed)))


def unfinished_game(saved: Iterable[SavedGame], name: str) -> SavedGame | None:
    """The game that this player would expect to come back to."""
    own = (game for game in saved if game.setup.name.casefold() == name.strip().casefold())
    return next((game for game in own if not game.set_aside), None)
