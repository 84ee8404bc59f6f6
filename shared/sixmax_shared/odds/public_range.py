"""A hold'em range as the Python API offers it. docs/reference/state.md describes each name."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping
from functools import lru_cache
from numbers import Real
from typing import Any

from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.typed_cards import TypedCards, read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.odds import tools
from sixmax_shared.odds.range_parts import holding_of
from sixmax_shared.odds.ranges import read_range

_read_text = lru_cache(maxsize=64)(read_range)  # A bot gives the same text at every turn.


class Range(Mapping[Cards, float]):
    """Holdings, the higher card first, each with a weight above 0 and at most 1. It never changes.

    It is made from text such as "QQ+, AKs:0.5", from two cards, or from weights by hand.
    """

    __slots__ = ("_weights",)
    _weights: dict[Cards, float]

    def __init__(self, hands: TypedCards | Mapping[Any, float] = "") -> None:
        if isinstance(hands, Range):
            self._weights = hands._weights
        elif isinstance(hands, Mapping):
            weights: dict[Cards, float] = {}
            for typed, weight in hands.items():
                share = _checked(weight)
                weights |= {hole: share * w for hole, w in Range(typed)._weights.items()}
            self._weights = _positive(weights)
        elif isinstance(hands, str):
            self._weights = _read_text(hands) if hands.strip() else {}
        elif isinstance(hands, Iterable):
            self._weights = read_range(hands)
        else:
            raise InputError(f"a range is text, such as 'QQ+, AKs', not {hands!r}")

    @property
    def combos(self) -> float:
        """The sum of the weights. `len` counts the holdings."""
        return sum(self._weights.values())

    def without(self, cards: TypedCards) -> "Range":
        """The holdings that use none of these cards."""
        dead = set(read_cards(cards))
        return _of({hole: w for hole, w in self._weights.items() if dead.isdisjoint(hole)})

    def equity(
        self,
        *rivals: "Range | TypedCards",
        board: TypedCards = (),
        dead: TypedCards = (),
        trials: int = tools.TRIALS,
        seed: int | None = None,
    ) -> float:
        """Its share of the pot against these hands or ranges. `sixmax.equity` tells more."""
        found = tools.equity(self, *rivals, board=board, dead=dead, trials=trials, seed=seed)
        return found.equity[0]

    def items(self) -> ItemsView[Cards, float]:
        return self._weights.items()

    def __getitem__(self, hand: TypedCards) -> float:
        try:
            return self._weights[holding_of(read_cards(hand))]
        except InputError as error:
            raise InputError(f"{error}. A key is one holding; for several, use &") from None

    def __iter__(self) -> Iterator[Cards]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __or__(self, other: "Range | str") -> "Range":
        mine = self._weights
        return _of(mine | {hole: max(w, mine.get(hole, 0)) for hole, w in Range(other).items()})

    def __and__(self, other: "Range | str") -> "Range":
        theirs = Range(other)._weights
        return _of({hole: min(w, theirs.get(hole, 0)) for hole, w in self.items()})

    def __sub__(self, other: "Range | str") -> "Range":
        theirs = Range(other)._weights
        return _of({hole: w - theirs.get(hole, 0) for hole, w in self.items()})

    def __mul__(self, share: float) -> "Range":
        share = _checked(share)
        return _of({hole: w * share for hole, w in self.items()})

    __rmul__ = __mul__

    def __hash__(self) -> int:
        return hash(tuple(self.items()))

    def __str__(self) -> str:
        """Short text that reads back as the same range, to seven digits."""
        import numpy as np  # A bot that only samples starts without it.

        from sixmax_shared.odds.weighted_ranges import HOLES, write_weights

        return write_weights(np.array([self._weights.get(h, 0) for h in HOLES], np.float32))

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"


def _of(weights: dict[Cards, float]) -> Range:
    made = Range()
    made._weights = _positive(weights)
    return made


def _positive(weights: dict[Cards, float]) -> dict[Cards, float]:
    """In order, so that equal ranges give the same samples."""
    return {hole: weights[hole] for hole in sorted(weights) if weights[hole] > 0}


def _checked(weight: object) -> float:
    if isinstance(weight, Real) and 0 <= float(weight) <= 1:
        return float(weight)
    raise InputError(f"a weight is from 0 to 1, not {weight!r}")
