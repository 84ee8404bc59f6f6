"""A draw hand's share of the pot as it stands, for `Turn.equity`."""

import random

from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.rules.showdown import RANKINGS
from sixmax_shared.rules.table_rules import Tiebreak


def pat_equity(
    cards: Cards, dead: Cards, rivals: int, trials: int, tiebreak: Tiebreak, rng: random.Random
) -> float:
    """Against random five-card hands, with nobody drawing."""
    rank, size = RANKINGS[tiebreak], len(cards)
    mine, unseen = rank(cards), [card for card in DECK if card not in cards + dead]
    won = 0.0
    for _ in range(trials):
        dealt = tuple(rng.sample(unseen, rivals * size))
        theirs = [rank(dealt[at : at + size]) for at in range(0, len(dealt), size)]
        if mine >= max(theirs):
            won += 1 / (1 + theirs.count(mine))
    return won / trials
