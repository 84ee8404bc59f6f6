"""The chances of a discard, cached since the window asks at every frame."""

import threading
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.cards.ranking import Category

if TYPE_CHECKING:
    from sixmax_shared.odds.draw_odds import Draws


@lru_cache(maxsize=1)
def _draws(hand: Cards) -> "Draws":
    from sixmax_shared.odds.draw_odds import Draws  # The text table otherwise needs no NumPy.

    return Draws(hand)


@cache
def warm_up() -> None:
    """The first hand builds lookup tables, which would hold up a few frames."""
    threading.Thread(target=_draws, args=(DECK[:5],)).start()


@lru_cache(maxsize=32)
def chances(hand: Cards, discards: Cards) -> list[tuple[Category, float]]:
    """Each category that can come, from the weakest."""
    return [(each, p) for each, p in sorted(_draws(hand).chances(discards).items()) if p]
