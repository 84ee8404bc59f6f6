"""What the hand tools answer. A category is a label such as "full house"; chances run to 1."""

from dataclasses import dataclass

from sixmax_shared.cards.card import Card


@dataclass(frozen=True, slots=True)
class BestHand:
    category: str
    name: str
    """Such as "Full house, nines over fours"."""
    best: tuple[Card, ...]
    """The cards that play, at most five, in the order in which they count."""
    cards: tuple[Card, ...]
    """All of them, as they were given or dealt."""


@dataclass(frozen=True, slots=True)
class Comparison:
    winners: tuple[int, ...]
    """The best hands, counted from 0 in the order given. There are several in a tie."""
    places: tuple[int, ...]
    """Each hand's place, from 1. Equal hands share the higher one."""
    hands: tuple[BestHand, ...]
    board: tuple[Card, ...]
    """The cards that the hands share."""


@dataclass(frozen=True, slots=True)
class Odds:
    total: int
    counts: dict[str, int]
    """How many of all the possible hands are in each category, best category first."""
    observed: dict[str, int] | None
    """Likewise for the simulated hands, if there were any."""


@dataclass(frozen=True, slots=True)
class Equity:
    equity: tuple[float, ...]
    """Each player's share of the pot."""
    exact: bool
    margin: float
    """Each sampled share is within this of the truth, 95 times in 100. It is 0 when exact."""
    win: tuple[float, ...]
    """Each player's chance of taking the whole pot."""
    tie: tuple[float, ...]
    """Each player's chance of splitting it."""
    combos: tuple[int, ...]
    """How many holdings each player may have, once the known cards are removed."""
    showdowns: int
    """How many were counted or sampled."""


@dataclass(frozen=True, slots=True)
class DrawOption:
    discard: tuple[Card, ...]
    keep: tuple[Card, ...]
    value: float
    """The chance of beating the rival's final hand. A tie is half."""
    chances: dict[str, float]
    """Of ending in each category, best category first."""
