"""What a lesson is made of: set hands, and the steps that teach at each.

In a text, *stars* mark a term where it is explained. {ranks} and {glossary} stand for the way to
open those, such as "Press Y".
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action, Decision, Draw
from sixmax_shared.rules.blinds import Blinds

Subject = Literal["cards", "board", "pot", "button", "bets", "rivals", "stack"]
"""Something on the table that a step speaks of."""
RESULT = ev.Mucked, ev.PotAwarded
"""A step that waits before these has the shown cards in view, and not yet the winner."""
YOU = "You"
_SIMPLE = {"fold": FOLD, "check": CHECK, "call": CALL}
_BLINDS = Blinds(10, 20)


@dataclass(frozen=True)
class Note:
    """Something to read. Each hand ends with one."""

    text: str
    about: tuple[Subject, ...] = field(default=(), kw_only=True)
    before: tuple[type[ev.Event], ...] = field(default=(), kw_only=True)
    """The hand waits at the first such event until this step is over."""
    then: str = field(default="", kw_only=True)
    """What is played once it is over, as `decisions` reads it."""


@dataclass(frozen=True)
class Question(Note):
    answers: Mapping[str, str]
    """Each with what is said to the player who picks it."""
    right: str


@dataclass(frozen=True)
class Move(Note):
    right: str
    """As `decisions` reads it."""
    wrong: Mapping[str, str]
    """Why not, for each other kind of move: fold, check, call, raise or discard."""
    told: bool = False
    """Whether the text gives the move away. The player is then shown how to make it."""
    counted: bool = True
    """Whether the chips of a bet are counted out for the player."""

    @property
    def decision(self) -> Decision:
        return decisions(self.right)[0]


@dataclass(frozen=True)
class LessonHand:
    deal: SetHand
    steps: tuple[Note, ...]
    from_deal: bool = True
    """Whether the player watches it from the start, or joins it at their turn."""


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    cards: str  # Its picture in the menu.
    hands: tuple[LessonHand, ...]

    @property
    def steps(self) -> list[Note]:
        return [step for hand in self.hands for step in hand.steps]


def decisions(text: str) -> tuple[Decision, ...]:
    """Reads such as "60 call check discard:2c7d stand". A number is a bet, or a raise to it."""

    def read(word: str) -> Decision:
        if word.isdigit():
            return Action("raise", int(word))
        return _SIMPLE.get(word) or Draw(parse_cards(word.partition(":")[2]))

    return tuple(map(read, text.split()))


def deal(
    players: Mapping[str, str],
    board: str = "",
    so_far: str = "",
    *,
    stack: int = 2000,
    stacks: Mapping[str, int] | None = None,
    blinds: Blinds = _BLINDS,
    game: str = "holdem",
    prizes: tuple[float, ...] = (),
) -> SetHand:
    """`players` has each one's cards, from the button's left. `stacks` are those that differ."""
    seated = tuple(
        SetPlayer(name, (stacks or {}).get(name, stack), parse_cards(cards))
        for name, cards in players.items()
    )
    return SetHand(
        players=seated,
        seat=list(players).index(YOU),
        blinds=blinds,
        game=game,
        prizes=prizes,
        board=parse_cards(board),
        so_far=decisions(so_far),
    )
