import pytest

from sixmax_shared.cards.card import DECK, Card, parse_card, parse_cards, parse_holding
from sixmax_shared.errors import InputError


def test_the_deck_has_52_cards_that_read_back_from_their_text():
    assert len(set(DECK)) == 52
    assert parse_cards(" ".join(map(str, DECK))) == DECK


def test_cards_sort_by_rank_and_then_spades_hearts_diamonds_clubs():
    cards = parse_cards("As Ah Ad Ac Ks 2c")
    assert tuple(sorted(cards, reverse=True)) == cards


def test_a_card_has_a_name_and_a_symbol():
    assert (parse_card("td").name, parse_card("TD").symbol) == ("ten of diamonds", "10♦")


def test_question_marks_are_a_card_face_down():
    assert parse_holding("2c??") == (DECK[0], None)


@pytest.mark.parametrize("text", ["1s", "Ax", "AsK", "As??"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(InputError):
        parse_cards(text)


@pytest.mark.parametrize("number", [-1, 52])
def test_no_card_lies_outside_the_deck(number):
    with pytest.raises(ValueError, match="from 0 to 51"):
        Card(number)
