"""Hands, cards and numbers are ranked, named and hashed as in Python."""

import hashlib
import random

import pytest

from sixmax_client.wording import phrases
from sixmax_client.wording.amounts import Amounts
from sixmax_shared.cards import ranking
from sixmax_shared.cards.card import DECK
from sixmax_shared.plurals import counted
from sixmax_shared.rules.blinds import Blinds

NUMBERS = [(n,) for n in (*range(125), 999, 1000, 1500, 123_456, 6_000_000_000)]
SIGNED = [*NUMBERS, *((-n,) for (n,) in NUMBERS)]


@pytest.mark.parametrize(
    ("name", "python", "calls"),
    [
        ("amount", "{:,}".format, SIGNED),
        ("signed", Amounts().signed, SIGNED),
        ("ordinal", phrases.ordinal, NUMBERS),
        ("duration", phrases.duration, [(ms,) for ms in (0, 999, 60_000, 61_000, 330_000)]),
        ("counted", counted, [(n, "card") for (n,) in NUMBERS]),
        ("listed", phrases.listed, [(list("abcd")[:n],) for n in range(5)]),
        ("potName", phrases.pot_name, [(n, pots) for pots in range(5) for n in range(pots)]),
        ("blindsText", str, [(Blinds(10, 20),), (Blinds(1000, 2000, 1500),)]),
        ("cardName", lambda card: card.name, [(card,) for card in DECK]),
        ("cardSymbol", lambda card: card.symbol, [(card,) for card in DECK]),
    ],
)
def test_the_words_are_the_windows(model, name, python, calls):
    assert model("each", name, calls) == [python(*given) for given in calls]


def test_a_line_is_spoken_with_the_names_of_its_cards(model):
    lines = [[f"Turn: {card.symbol}. Pot 10."] for card in DECK]
    assert model("each", "spoken", lines) == [f"Turn: {card.name}. Pot 10." for card in DECK]
    assert model("each", "spoken", [["Flop: 10♦ A♠ 2♣."], ["I ♥ you"]]) == [
        "Flop: ten of diamonds, ace of spades and two of clubs.",
        "I ♥ you",
    ]


def test_hands_of_one_to_seven_cards_rank_and_are_named_as_in_python(model):
    rng = random.Random(0)
    # Small decks make the rare hands common.
    decks = [DECK, DECK[:16], DECK[-20:], DECK[::4], DECK[3::4][-8:], DECK[:16] + DECK[-4:]]
    hands = [rng.sample(rng.choice(decks), rng.choice([*range(1, 8), 5, 7])) for _ in range(3000)]
    calls, values = [[hand] for hand in hands], list(map(ranking.strength, hands))
    assert set(map(ranking.category_of, values)) == set(ranking.Category)
    assert model("each", "strength", calls) == values
    assert model("each", "handName", calls) == list(map(ranking.hand_name, values))
    assert model("each", "suitStrength", calls) == list(map(ranking.suit_strength, hands))
    best = [list(map(str, ranking.best_five(hand))) for hand in hands]
    assert [five for _, five in model("each", "bestHand", calls)] == best


def test_sha256_is_hashlibs_on_both_sides_of_each_blocks_end(model):
    inputs = [random.Random(size).randbytes(size) for size in (*range(200), 10_000)]
    digests = [hashlib.sha256(each).hexdigest() for each in inputs]
    assert model("digests", [each.hex() for each in inputs]) == digests
