import random
import re

import pytest

from sixmax_shared.cards.card import DECK, SPELLINGS, Card, parse_cards
from sixmax_shared.cards.typed_cards import read_cards
from sixmax_shared.errors import InputError


@pytest.mark.parametrize(
    "typed",
    [
        *("As Th", "as th", "AS TH", "AsTh", "As10h", "As,10H", " As ,\tTh, ", "[As Th]"),
        *("A♠ 10♥", "♠A♥10", "A♠♥T", "A♤T♡", "A♠\ufe0f10♥\ufe0f", "\uff21s\uff0cTh"),
        *(["As", "10h"], ["As Th"], (Card("As"), "♥10")),
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert read_cards(typed) == parse_cards("As Th")


def test_any_spellings_can_be_run_together():
    rng = random.Random(3)
    for _ in range(200):
        spelt = {card: text for text, card in rng.sample(sorted(SPELLINGS.items()), 7)}
        assert read_cards("".join(spelt.values())) == tuple(spelt)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("As Kx", "'Kx' is not a card"),
        ("AsKxQd", "'Kx' in 'AsKxQd' is not"),
        ("As 1h", "'1h' is not"),
        ("As11h", "'11h' in"),
        ("As ♠11", "'♠11' is not"),
        ("As K", "'K' is not"),
        ("As ??", "'??' is not"),
        ("\x1b[2J", "'\\x1b' is not"),
        (["As", 7], "7 is not"),
        ("Th 2c 10♥", "Th appears twice"),
        ("2c2c2c", "2c appears 3 times"),
    ],
)
def test_an_unknown_or_repeated_card_is_named(typed, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_cards(typed)


def test_a_card_is_made_from_any_spelling_and_cannot_be_changed():
    assert {Card(text) for text in ("Th", "10H", "10♥", "♥T", " th ")} == {DECK[34]}
    with pytest.raises(AttributeError):
        Card("Th").rank = 3
    with pytest.raises(InputError, match="'1h' is not a card"):
        Card("1h")
