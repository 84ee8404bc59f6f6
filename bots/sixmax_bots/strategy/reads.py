"""How often each player has lately done what, so that a wild one is not believed for long."""

from collections import defaultdict
from typing import Literal

from sixmax_shared import events as ev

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
        self._preflop, self._raised = True, False
        self._pot = 0

    def rate(self, seat: int, habit: Habit, usual: float) -> float:
        """Never below `usual`: a quiet spell earns nobody extra respect."""
        taken, chances = self._tallies[seat, habit]
        return max(usual, (taken + _DOUBT * usual) / (chances + _DOUBT))

    def observe(self, event: ev.Event) -> None:
        match event:
            case ev.HandStarted():
                self._preflop, self._raised, self._pot = True, False, 0
            case ev.Posted():
                self._pot += event.amount
            case ev.BoardDealt():
                self._preflop, self._raised = False, False
            case ev.Acted():
                for habit, taken in self._habits_shown(event).items():
                    times, chances = self._tallies[event.seat, habit]
                    self._tallies[event.seat, habit] = (times * _FADE + taken, chances * _FADE + 1)
                self._pot += event.paid
                self._raised |= event.move in ("bet", "raise")

    def _habits_shown(self, acted: ev.Acted) -> dict[Habit, bool]:
        raises, stays = acted.move in ("bet", "raise"), acted.move != "fold"
        if acted.move == "call" and acted.all_in:
            return {"enter" if self._preflop else "stay": True}  # There was no chance to raise.
        if self._preflop:
            shoves = raises and (acted.all_in or acted.paid >= SHOVE * self._pot)
            return {"enter": stays, "reraise" if self._raised else "open": raises, "shove": shoves}
        overbets = raises and acted.paid > OVERBET * self._pot
        if self._raised:
            return {"stay": stays, "raise": raises, "overbet": overbets}
        return {"bet": raises, "overbet": overbets}
