"""Drawing lots, from a shuffled deck, so that a seeded tournament draws the same ones again."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

from sixmax_shared.cards.card import Cards

T = TypeVar("T")


class Lots:
    def __init__(self, deck: Cards) -> None:
        self._deck, self._drawn = bytes(deck), 0

    def pick(self, items: Sequence[T]) -> T:
        self._drawn += 1
        digest = hashlib.sha256(self._deck + self._drawn.to_bytes(4)).digest()
        return items[int.from_bytes(digest) % len(items)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.pick(range(len(rest)))) for _ in range(len(rest))]
