"""The ladder: sit-and-gos against ever stronger tables. To win one opens the next.

tests/benchmarks/ladder.py measures the strengths here.
"""

from collections.abc import Collection, Sequence
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_shared.config.names import name_key
from sixmax_shared.config.personas import MASTER
from sixmax_shared.config.setup import EVERY_ASPECT, SavedGame, Setup
from sixmax_shared.rules.structures import STRUCTURES
from sixmax_shared.rules.table_rules import Speed, TableRules

_TURBO = STRUCTURES["turbo"]
RULES = TableRules(
    blinds=_TURBO.blinds, stack=_TURBO.stack, level_ms=_TURBO.level_ms, level_hands=9
)
_MASTERS = "Magnus", "Irina", "Hiro", "Selma", "Tariq"
STRENGTHS = {
    **{"Leo": 1340, "Tomas": 1470, "Dolly": 1240, "Hana": 1350, "Diego": 1330},
    **{"Maya": 1560, "Edith": 1600, "Rex": 1430, "Otis": 1450, "Walter": 1550},
    **{"Sofia": 1700, "Zara": 1580, "Viggo": 1620, "Ingrid": 1650, "Amara": 1620},
    "expert": 1700,  # It has Sofia's traits.
    MASTER: 1700,  # Too slow to measure finely, so it has the cast's best.
}
"""The fixed rating of each bot that a rated game may have, by its spec."""


class Rung(NamedTuple):
    id: str  # It is stored, and typed after `sixmax ladder`.
    bots: tuple[str, ...]

    @property
    def number(self) -> int:
        return RUNGS.index(self) + 1

    @property
    def names(self) -> tuple[str, ...]:
        """As they are called at the table."""
        masters = iter(_MASTERS)
        return tuple(next(masters) if spec == MASTER else spec for spec in self.bots)

    @property
    def strength(self) -> float:
        return mean(STRENGTHS[spec] for spec in self.bots)

    @property
    def next(self) -> "Rung | None":
        return next(iter(RUNGS[self.number :]), None)

    def setup(self, name: str, speed: Speed, clock: bool | None = None) -> Setup:
        return Setup(name, self.bots, RULES, speed, asked=EVERY_ASPECT, clock=clock)


RUNGS = (
    Rung("kitchen", ("Leo", "Dolly", "Diego", "Hana", "Otis")),
    Rung("pub", ("Leo", "Tomas", "Diego", "Hana", "Rex")),
    Rung("club", ("Hana", "Rex", "Otis", "Walter", "Maya")),
    Rung("cardroom", ("Maya", "Edith", "Rex", "Otis", "Walter")),
    Rung("casino", ("Rex", "Walter", "Edith", "Zara", "Ingrid")),
    Rung("final", ("Sofia", "Zara", "Viggo", "Ingrid", "Amara")),
    Rung("masters", (MASTER,) * 5),
)


def rung_of(setup: Setup) -> Rung | None:
    """A game is on the ladder if it has a rung's opponents and rules, with the clock on or off."""
    if setup.hosting or replace(setup.rules, clock=True) != RULES:
        return None
    return next((rung for rung in RUNGS if rung.bots == setup.bots), None)


def unfinished_tries(saved: Sequence[SavedGame], name: str) -> dict[Rung, SavedGame]:
    """The player's latest on each rung. `saved` has the latest first."""
    own = (
        g for g in reversed(saved) if not g.set_aside and name_key(g.setup.name) == name_key(name)
    )
    return {rung: game for game in own if (rung := rung_of(game.setup))}


def current_rung(won: Collection[str]) -> Rung:
    """The highest that is open, given the ids of those that were won."""
    return next((rung for rung in RUNGS if rung.id not in won), RUNGS[-1])
