import random

import pytest

from sixmax_server.decks import fresh_decks, seeded_decks
from sixmax_shared.cards.card import DECK

SHUFFLES = 10_000
# The statistic has 51 × 51 degrees of freedom: mean 2,601, deviation 72. A fair shuffle exceeds
# this limit less than once in a billion runs.
LIMIT = 3070


def chi_squared(decks):
    counts = [[0] * 52 for _ in DECK]
    for hand in range(SHUFFLES):
        for row, card in zip(counts, decks(hand), strict=True):
            row[card] += 1
    expected = SHUFFLES / 52
    # Each deck is a permutation and not 52 free draws, which inflates the sum by 52/51.
    return sum((count - expected) ** 2 / expected for row in counts for count in row) * 51 / 52


@pytest.mark.parametrize("decks", [fresh_decks(), seeded_decks(1)], ids=["fresh", "seeded"])
def test_every_card_is_as_likely_in_every_position(decks):
    assert sorted(decks(1)) == list(DECK)
    assert chi_squared(decks) < LIMIT


@pytest.mark.parametrize(
    "partner", [lambda at: 52, lambda at: at or 1], ids=["any position", "never its own"]
)
def test_the_same_measure_fails_a_biased_shuffle(partner):
    rng = random.Random(1)

    def biased(_hand):
        deck = list(DECK)
        for at in reversed(range(52)):
            other = rng.randrange(partner(at))
            deck[at], deck[other] = deck[other], deck[at]
        return deck

    assert chi_squared(biased) > LIMIT


def test_a_seeded_deck_depends_on_the_seed_and_the_hand_alone():
    assert seeded_decks(1)(5) == seeded_decks(1)(5)
    assert len({seeded_decks(1)(5), seeded_decks(1)(6), seeded_decks(2)(5)}) == 3


def test_a_fresh_deck_owes_nothing_to_pythons_own_generator():
    state = random.getstate()
    first = fresh_decks()(1)
    assert random.getstate() == state
    assert fresh_decks()(1) != first
