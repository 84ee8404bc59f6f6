"""The game that a player asks for, and whether a saved game is that one."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from sixmax_shared.config.names import name_key
from sixmax_shared.rules.table_rules import Speed, TableRules

LOOPBACK = "127.0.0.1"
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
    address: str | None = None  # Where friends reach the server, as it was typed.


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
    clock: bool | None = None  # For a game alone, new or resumed. None leaves it as it is.

    @property
    def rules_played(self) -> TableRules:
        unchanged = self.clock is None or self.hosting
        return self.rules if unchanged else replace(self.rules, clock=self.clock)

    def aspect(self, which: Aspect) -> object:
        open_bots = self.hosting.open_bots if self.hosting else 0
        aspects: dict[Aspect, object] = {
            "game": self.rules.game,
            "rules": replace(self.rules, seats=0),
            "seats": self.rules.capacity,
            "people": self.rules.capacity - len(self.bots) - open_bots,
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
    # The rest is only for a tournament of many tables.
    entered: int = 0
    left: int = 0
    place: int = 0  # The player's: by chips, or the one that they went out in.
    out: bool = False
    bots_left: tuple[str, ...] = ()  # The specs of the server's own.


def short_id(saved: SavedGame) -> str:
    return saved.id[:8]


def unfinished_game(saved: Iterable[SavedGame], wanted: Setup) -> SavedGame | None:
    """The game that this player would expect to come back to, alone or as a host."""
    return next((game for game in saved if not game.set_aside and _fits(game.setup, wanted)), None)


def resumed_as(saved: SavedGame, asked: Setup) -> SavedGame:
    """The saved game, with the speed, the clock and any way of hosting that are asked for now."""
    hosting, lost = saved.setup.hosting, saved.access_lost
    if hosting and asked.hosting:
        keys = "bind", "port", "password", "cert", "key", "address"
        given = {key: value for key in keys if (value := getattr(asked.hosting, key)) is not None}
        lost &= not {"bind", "password"} <= given.keys()
        if lost:  # It stays on loopback until a password is given too, even an empty one.
            given.pop("bind", None)
        hosting = replace(
            hosting, last_port=hosting.port if asked.hosting.port == 0 else None, **given
        )
    setup = replace(saved.setup, speed=asked.speed, hosting=hosting, clock=asked.clock)
    return replace(saved, setup=setup, access_lost=lost)


def _fits(saved: Setup, wanted: Setup) -> bool:
    return (
        name_key(saved.name) == name_key(wanted.name)
        and (saved.hosting is None) == (wanted.hosting is None)
        and all(saved.aspect(each) == wanted.aspect(each) for each in wanted.asked)
    )
