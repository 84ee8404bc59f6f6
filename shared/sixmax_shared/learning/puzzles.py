"""A puzzle: one decision, with what each choice costs. A drill is a kind of puzzle."""

import math
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.learning.set_hand import SetHand
from sixmax_shared.review.reviews import Hint
from sixmax_shared.rules.actions import Action, Decision, Draw


class Drill(StrEnum):
    """The values are stored, and typed after `sixmax train`."""

    OPENING = auto()
    DEFENDING = auto()
    THREE_BETS = "three-bets"
    PUSH_FOLD = "push-fold"
    POSTFLOP = auto()
    DISCARDS = auto()
    MISTAKES = auto()


class Choice(Struct, frozen=True):
    decision: Decision  # A free call is a check.
    frequency: float
    loss_bb: float  # 0 if it is right.
    right: bool


class MistakeSource(Struct, frozen=True):
    """Where one of the player's own mistakes was made."""

    played_at: int | None  # Seconds since 1970.
    site: str  # Empty if its file names none.
    hand: str  # Its number, at the site or in its game.
    cards: Cards  # The real ones.
    loss_bb: float


class Puzzle(Struct, frozen=True, kw_only=True):
    drill: Drill
    hand: SetHand  # It stops at the player's turn.
    choices: tuple[Choice, ...]
    """Every kind of action that is legal, or every discard. At least one is right."""
    hint: Hint  # What the reasons are worded from.
    difficulty: float = 0.5  # From 0, for what anyone gets right, to 1.
    mistake: str = ""  # The key of the player's own mistake that it brings back.
    source: MistakeSource | None = None  # Of that mistake.
    played: Decision | None = None  # That mistake, as one of the choices.
    state: bytes = b""  # For `Trainer.play_on`. Empty if the hand is not played out.

    @property
    def best(self) -> Choice:
        return max((each for each in self.choices if each.right), key=lambda each: each.frequency)

    def choice_for(self, decision: Decision) -> Choice:
        """`decision` is legal. A raise counts as the nearest in proportion among the choices."""
        if isinstance(decision, Draw):
            cards = set(decision.discards)
            return next(
                each
                for each in self.choices
                if isinstance(each.decision, Draw) and set(each.decision.discards) == cards
            )
        moves = ("check", "call") if decision.move in ("check", "call") else (decision.move,)
        gaps = {
            each: abs(math.log(action.to / decision.to)) if action.to else 0
            for each in self.choices
            if isinstance(action := each.decision, Action) and action.move in moves
        }
        return min(gaps, key=gaps.__getitem__)


class Sequel(NamedTuple):
    """How a hand goes on after the player's choice."""

    decisions: tuple[Decision, ...]
    """Up to the next puzzle or the hand's end. Those of the player's had no clear answer."""
    puzzle: Puzzle | None
