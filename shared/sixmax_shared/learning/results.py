"""Which games are rated, and what one did for the rating and the ladder."""

from enum import StrEnum, auto
from typing import NamedTuple

from sixmax_shared.config.setup import Setup
from sixmax_shared.learning.ladder import STRENGTHS, Rung
from sixmax_shared.learning.ratings import RatingChange

LEAST_BIG_BLINDS = 20
"""With less, the cards decide, and a coin toss against strong bots would earn their rating."""


class Unrated(StrEnum):
    """Why a game is not rated. The values are stored."""

    PRACTICE = auto()  # Hints or open cards.
    RETRIES = auto()
    PEOPLE = auto()
    UNKNOWN_BOTS = auto()
    FORMAT = auto()
    SHORT_STACKS = auto()
    MANY_TABLES = auto()


class GameResult(NamedTuple):
    change: RatingChange | None = None  # None if it is not rated.
    unrated: Unrated | None = None
    place: int | None = None
    abandoned: bool = False
    rung: Rung | None = None
    first_win: bool = False  # On that rung, so it opened the next.

    def next_rung(self, setup: Setup) -> Setup | None:
        """The game that follows a win on the ladder with `setup`."""
        above = self.rung.next if self.rung and self.place == 1 else None
        return above.setup(setup.name, setup.speed, setup.clock) if above else None


class GameStakes(NamedTuple):
    """What a game that is starting counts for."""

    rated: bool
    rung: Rung | None
    abandoned: list[GameResult]  # The games that were left for it.


def why_unrated(setup: Setup) -> Unrated | None:
    """The bots' strengths were measured in hold'em sit-and-gos."""
    rules = setup.rules
    if setup.hosting:
        return Unrated.PEOPLE
    if rules.entrants:
        return Unrated.MANY_TABLES
    if rules.game != "holdem" or rules.format != "tournament" or rules.rebuys:
        return Unrated.FORMAT
    if not setup.bots or any(spec not in STRENGTHS for spec in setup.bots):
        return Unrated.UNKNOWN_BOTS
    return Unrated.SHORT_STACKS if rules.stack < LEAST_BIG_BLINDS * rules.blinds[0].big else None
