"""What the launcher hands the client so that it can get to a table."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from sixmax_client.connection.found import StartFinder
from sixmax_client.connection.target import LocalTable, TableTarget
from sixmax_client.reviewing.analysis import Analyst
from sixmax_shared.config.personas import BotCatalog
from sixmax_shared.config.setup import SavedGame, Setup, resumed_as, short_id, unfinished_game
from sixmax_shared.learning.set_hand import OpenSetTable
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.practice import PastDecision
from sixmax_shared.rules.table_rules import Speed

DEFAULT_NAME = "Player"


class Retry(NamedTuple):
    """One attempt at a past decision. The same seed deals the same cards."""

    past: PastDecision
    name: str
    speed: Speed
    seed: int
    fresh: bool = False  # Every card that the player had not seen is dealt anew.


class PracticeTables(Protocol):
    """One at a time, beside any real game."""

    def open(self, retry: Retry) -> LocalTable: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Services:
    """`remote_table` is set if the player came to join a table; its address and name may be empty.

    `start` ends any game that is running, and raises InputError if a table cannot be hosted.
    """

    setup: Setup
    start: Callable[[Setup | SavedGame], LocalTable]
    styles: Mapping[str, str] = field(default_factory=dict)
    """The built-in bots, each with a line about it. A server seats only these."""
    remote_table: RemoteTable | None = None
    saved_games: Callable[[], list[SavedGame]] = list
    """The latest first."""
    resumes: bool = True
    stop: Callable[[], None] = lambda: None
    """Ends the game that is running on this machine, which stays saved."""
    find: StartFinder | None = None
    """Looks for tables on the network. Call it only once the player has asked to join one."""
    title_of: Callable[[str], str] = str.capitalize
    """What to call a bot of a Setup, which may be a file of the player's own."""
    catalog: BotCatalog = field(default_factory=BotCatalog)
    coach: Callable[[], Coach] | None = None
    """The first call loads the strategy, so make it off the drawing thread."""
    practice: PracticeTables | None = None
    set_table: OpenSetTable | None = None
    """For lessons and drills."""
    analyse: Analyst | None = None
    """For the coach's long jobs, which would stutter the window even from a thread."""
    offers_lessons: bool = False
    """Only at the first start."""

    def first_table(self) -> TableTarget | None:
        """None while there is something to ask the player first."""
        if remote := self.remote_table:
            return remote if remote.address and remote.name else None
        return self.resume_or_start(self.setup) if self.setup.name else None

    def resume_or_start(self, setup: Setup) -> LocalTable:
        """Resumes the player's unfinished game if it matches the setup."""
        games = self.saved_games() if self.resumes else []
        if saved := unfinished_game(games, setup):
            return self.start(resumed_as(saved, setup))
        local_table = self.start(setup)
        if other := unfinished_game(games, replace(setup, asked=frozenset())):
            warning = (
                "This is a new game, since your unfinished one is not what you asked for. "
                f"To go on with that one later: sixmax resume {short_id(other)}"
            )
            return dataclasses.replace(local_table, warnings=(*local_table.warnings, warning))
        return local_table
