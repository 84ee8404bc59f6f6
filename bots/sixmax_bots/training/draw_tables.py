"""Works out the tables for five-card draw: python -m sixmax_bots.training.draw_tables FILE"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb, prod
from pathlib import Path

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.draw.hands import CLASSES, COUNTS, GRADES, class_of, grades_by_strength
from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.odds.draw_odds import Draws, random_hand, shares_against

_EXAMPLES = 8


def hands_by_class() -> list[dict[Cards, int]]:
    """Hands that stand for all of each class, with how many each stands for."""
    found: list[dict[Cards, int]] = [{} for _ in range(CLASSES)]
    for ranks in combinations_with_replacement(range(13), 5):
        for suits, ways in _suitings(ranks):
            hand = tuple(DECK[4 * rank + suit] for rank, suit in zip(ranks, suits, strict=True))
            found[class_of(hand)][hand] = ways
    return found


def _suitings(ranks: tuple[int, ...]) -> Iterator[tuple[list[int], int]]:
    """A flush, each four-flush, and then all the other ways to give these ranks suits."""
    times = Counter(ranks)
    others = prod(comb(4, each) for each in times.values())
    if len(times) == 5:
        others -= 4
        yield [0] * 5, 4
    if len(times) >= 4:
        for odd in range(5) if len(times) == 5 else [ranks.index(times.most_common(1)[0][0])]:
            others -= 12
            yield [int(at == odd) for at in range(5)], 12
    if others:
        yield [at % 4 for at in range(5)], others


def outcomes(hands: dict[Cards, int]) -> Vector:
    """By the cards drawn and grade: the mean over hands spread evenly through the class."""
    found, listed, ways = np.zeros((COUNTS, GRADES)), list(hands), np.cumsum(list(hands.values()))
    grades = grades_by_strength()
    values = shares_against(random_hand()) ** 6  # Those who reach the draw hold strong hands.
    for step in range(_EXAMPLES if hands else 0):
        draws = Draws(listed[np.searchsorted(ways, ways[-1] * (step + 0.5) / _EXAMPLES)])
        best = {len(discard): discard for discard, _ in reversed(draws.best_first(values))}
        for count, discard in best.items():
            found[count] += np.bincount(grades, draws.finals(discard), GRADES) / _EXAMPLES
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file, classes = parser.parse_args().file, hands_by_class()
    becomes = np.stack([outcomes(hands) for hands in classes], axis=1).astype(np.float32)
    np.savez_compressed(file, dealt=[sum(hands.values()) for hands in classes], becomes=becomes)


if __name__ == "__main__":
    main()
