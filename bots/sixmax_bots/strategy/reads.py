"""How often each player has lately done what, so that a wild one is not believed for long."""

from collections import defaultdict
from typing import Literal

from sixmax_shared import events as ev
from sixmax_shared.statistics.decisions import Decision, Decisions

Habit = Literal["enter", "open", "reraise", "shove", "bet", "raise", "overbet", "stay"]
"""The first four are before the flop. To stay is not to fold to a bet after it."""

SHOVE = 5
"""A raise before the flop of this many pots is as good as all in."""
OVERBET = 1.3

_FADE = 0.98  # At each chance, so about the last fifty count.
_DOUBT = 8  # What is usual weighs as much as this many chances.


class Reads:
    def __init__(self) -> None:
        self._tallies: dict[tuple[int, Habit], tuple[float, float]] = defaultdict(lambda: (0, 0))
        self._decisions = Decisions()

    def rate(self, seat: int, habit: Habit, usual: float) -> float:
        """Never below `usual`: a quiet spell earns nobody extra respect."""
        taken, chances = self._tallies[seat, habit]
        return max(usual, (taken + _DOUBT * usual) / (chances + _DOUBT))

    def observe(self, event: ev.Event) -> None:
        if decision := self._decisions.follow(event):
            for habit, taken in _habits_shown(decision).items():
                times, chances = self._tallies[decision.seat, habit]
                self._tallies[decision.seat, habit] = (times * _FADE + taken, chances * _FADE + 1)


def _habits_shown(decision: Decision) -> dict[Habit, bool]:
    acted, raises, stays = decision.acted, decision.aggressive, not decision.folds
    if not decision.could_raise:
        return {"stay" if decision.street else "enter": True}
    if not decision.street:
        shoves = raises and (acted.all_in or acted.paid >= SHOVE * decision.pot)
        return {"enter": stays, "reraise" if decision.raises else "open": raises, "shove": shoves}
    overbets = raises and acted.paid > OVERBET * decision.pot
    if decision.raises:
        return {"stay": stays, "raise": raises, "overbet": overbets}
    return {"bet": raises, "overbet": overbets}
