"""The independent chip model: what a stack is worth in prizes."""

from collections.abc import Sequence
from functools import lru_cache


@lru_cache(maxsize=256)
def prize_equity(stacks: tuple[float, ...], prizes: tuple[float, ...], player: int) -> float:
    """Each place in turn goes to one of those left, with a chance in proportion to their chips."""
    if not prizes:
        return 0.0
    if not (total := sum(stacks)):
        return sum(prizes[: len(stacks)]) / len(stacks)
    equity = prizes[0] * stacks[player] / total
    for winner, chips in enumerate(stacks):
        if chips and winner != player and len(prizes) > 1:
            rest = stacks[:winner] + stacks[winner + 1 :]
            equity += chips / total * prize_equity(rest, prizes[1:], player - (winner < player))
    return equity


def bubble_factor(
    stacks: Sequence[float], prizes: Sequence[float], player: int, rival: int
) -> float:
    """How many times more the player stands to lose than to win, all in against this rival."""
    stake = min(stacks[player], stacks[rival])

    def equity(won: float) -> float:
        after = list(stacks)
        after[player], after[rival] = after[player] + won, after[rival] - won
        return prize_equity(tuple(after), tuple(prizes[: len(stacks)]), player)

    gain = equity(stake) - equity(0)
    return max(1.0, min(10.0, (equity(0) - equity(-stake)) / gain)) if gain > 1e-9 else 1.0
