"""The rivals' own order of hole cards, so that no change to our strategy moves them."""

import numpy as np

from sixmax_shared.cards.card import DECK, Cards, class_name, hand_class
from sixmax_shared.odds.equity import HOLDINGS, holding_index

# By sampled equity against the best 30% of hands.
_ORDER = """
AA KK QQ JJ AKs AKo TT AQs AQo 99 AJs ATs AJo 88 ATo A9s 77 66 A8s KQs A9o 55 KJs A7s A8o KQo 44
A6s A5s KTs A3s A4s KJo 33 A7o A2s A6o 22 KTo QJs A5o K9s QTs A4o A2o A3o JTs QJo K8s K7s K9o
T9s QTo J9s K5s Q9s 87s T8s K2s K6s J8s K4s 98s 97s K8o JTo T7s 76s K3s 65s Q8s K7o 86s 54s 96s
J7s 75s Q9o K6o T9o T6s Q7s J6s Q5s 85s K5o J9o 95s 64s Q6s Q4s K2o J5s J4s 53s 74s Q3s 76o 98o
K4o 87o Q2s J8o T5s T8o Q8o J3s 97o 52s T4s 65o J2s K3o 63s 84s 43s 86o 42s J7o T2s T7o T3s 93s
73s 75o 54o 62s 32s 96o 92s 82s 94s T6o 83s Q7o 72s Q6o 64o 85o J5o Q5o 53o 74o Q4o Q2o J6o 95o
J2o J4o 43o T5o Q3o J3o T3o 73o 52o T4o 94o 63o 84o T2o 42o 93o 83o 62o 82o 92o 32o 72o
"""
_RANKS = {name: rank for rank, name in enumerate(_ORDER.split())}
_BY_CLASS = [_RANKS[class_name(cell)] for cell in range(169)]
_HELD = np.array([_BY_CLASS[hand_class((DECK[a], DECK[b]))] for a, b in HOLDINGS.tolist()])

PLACES = np.searchsorted(np.sort(_HELD), _HELD) / len(_HELD)
"""For each holding, the share of all holdings that are better."""


def place(hole: Cards) -> float:
    return float(PLACES[holding_index(hole)])
