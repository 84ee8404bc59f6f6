"""The chances of a discard, for the window's hint and the text table's."""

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
    """The first hand builds tables, which takes a few frames. Later ones take a part of one."""
    threading.Thread(target=_draws, args=(DECK[:5],)).start()


@lru_cache(maxsize=32)
def chances(hand: Cards, discards: Cards, most: int = len(Category)) -> list[tuple[str, float]]:
    """Each category that can come, from the weakest. Past `most`, the last takes in the rest."""
    found = [(each.label, p) for each, p in sorted(_draws(hand).chances(discards).items()) if p]
    if len(found) > most:
        found[most - 1 :] = [("better", sum(p for _, p in found[most - 1 :]))]
    return found


def percent(chance: float) -> str:
    if chance < 0.0001:
        return "<0.01%"
    return f"{chance:.{0 if chance == 1 else 1 if chance >= 0.01 else 2}%}"
