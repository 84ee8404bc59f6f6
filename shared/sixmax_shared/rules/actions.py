"""What a player may do on a turn."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.errors import Code, IllegalError

Move = Literal["fold", "check", "call", "raise"]
NoRaise = Literal["short_stack", "no_rival", "not_reopened"]

_WHY_NO_RAISE: dict[NoRaise, str] = {
    "short_stack": "Calling takes the whole stack, so there is nothing to raise with.",
    "no_rival": "Nobody has chips left to answer a raise.",
    "not_reopened": "A short all-in does not reopen the betting: call or fold.",
}


class Action(Struct, frozen=True, gc=False):
    """A decision. A bet is a raise from nothing; `to` is the seat's total on this street."""

    move: Move
    to: int = 0

    @staticmethod
    def fold() -> "Action":
        return FOLD

    @staticmethod
    def check() -> "Action":
        return CHECK

    @staticmethod
    def call() -> "Action":
        """A check, when nothing is owed."""
        return CALL

    @staticmethod
    def raise_to(chips: float) -> "Action":
        return Action("raise", round(chips))

    def __repr__(self) -> str:
        """The call that makes it, which is short enough for a bot's notes."""
        if self.move == "raise" and isinstance(self.to, int):
            return f"Action.raise_to({self.to})"
        if self.move in ("fold", "check", "call") and not self.to:
            return f"Action.{self.move}()"
        return f"Action({self.move!r}, {self.to!r})"


FOLD, CHECK, CALL = Action("fold"), Action("check"), Action("call")


class Draw(Struct, frozen=True, gc=False):
    """The decision at the draw: the cards to give up, each for a new one."""

    discards: Cards = ()


STAND_PAT = Draw()
Decision = Action | Draw


class Legal(Struct, frozen=True, gc=False):
    """The choices on one turn. Folding and calling are always open; a free call is a check."""

    to_call: int
    high_bet: int
    raise_range: tuple[int, int] | None
    no_raise: NoRaise | None = None

    @property
    def default(self) -> Action:
        """What a player who does not act is taken to do."""
        return FOLD if self.to_call else CHECK

    @property
    def all_in(self) -> Action:
        """The action that puts in the most chips."""
        return Action("raise", self.raise_range[1]) if self.raise_range else CALL

    def check(self, action: Action, chips: Callable[[int], str] = "{:,}".format) -> None:
        """Raise IllegalError, with the reason, unless the action is open."""
        if action.move == "check" and self.to_call:
            raise IllegalError(Code.CANNOT_CHECK, f"No check: it is {chips(self.to_call)} to call.")
        if action.move != "raise":
            return
        if self.raise_range is None:
            raise IllegalError(Code.CANNOT_RAISE, _WHY_NO_RAISE[self.no_raise or "no_rival"])
        least, most = self.raise_range
        what = "raise is to" if self.high_bet else "bet is"
        if action.to < least:
            raise IllegalError(Code.RAISE_TOO_SMALL, f"The minimum {what} {chips(least)}.")
        if action.to > most:
            raise IllegalError(Code.RAISE_TOO_LARGE, f"The maximum {what} {chips(most)}, all in.")


NO_BETTING = Legal(0, 0, None)
"""Fills the place of the choices on a turn to draw."""
