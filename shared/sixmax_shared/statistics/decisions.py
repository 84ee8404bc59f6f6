"""Each action with the spot in which it was taken, for the statistics and the bots' reads."""

from typing import NamedTuple

from sixmax_shared import events as ev


class Decision(NamedTuple):
    acted: ev.Acted
    street: int  # 0 before the flop.
    raises: int  # Bets and raises before it on this street; the blinds are neither.
    pot: int  # Before it, bets included.

    @property
    def seat(self) -> int:
        return self.acted.seat

    @property
    def aggressive(self) -> bool:
        return self.acted.move in ("bet", "raise")

    @property
    def folds(self) -> bool:
        return self.acted.move == "fold"

    @property
    def calls(self) -> bool:
        return self.acted.move == "call"

    @property
    def could_raise(self) -> bool:
        """Calling all in leaves no choice of raising."""
        return not (self.calls and self.acted.all_in)


class Decisions:
    def __init__(self) -> None:
        self.street = self._raises = self._pot = 0

    def follow(self, event: ev.Event) -> Decision | None:
        match event:
            case ev.Acted():
                decision = Decision(event, self.street, self._raises, self._pot)
                self._pot += event.paid
                self._raises += decision.aggressive
                return decision
            case ev.HandStarted():
                self.street = self._raises = self._pot = 0
            case ev.Posted():
                self._pot += event.amount
            case ev.BoardDealt():
                self.street, self._raises = self.street + 1, 0
        return None
