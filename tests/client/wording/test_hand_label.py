import pytest

from sixmax_client.wording.hand_label import hand_label
from sixmax_shared.cards.card import parse_cards


@pytest.mark.parametrize(
    ("cards", "board", "label"),
    [
        ("AhKh", "", "Ace high"),
        ("AhKh", "Kd7h2h", "Pair of kings · flush draw"),
        ("AhKh", "7d7c2s", "Pair of sevens on the board"),
        ("9h8h", "7d7h6h", "Pair of sevens on the board · straight and flush draws"),
        ("9h8c", "Ad6s5h", "Ace high on the board · inside straight draw"),
        ("AhKc", "Kd7c7s", "Two pair, kings and the board's sevens"),
        ("2h2c", "Kd7c7s", "Two pair, twos and the board's sevens"),
        ("Kh7d", "Kd7c2s", "Two pair, kings and sevens"),
        ("Ah2c", "KdKc7s7d2h", "Two pair, kings and sevens on the board"),
        ("AhKc", "7d7c7s", "Three of a kind, sevens on the board"),
        ("Ah7h", "7d7c2s", "Three of a kind, sevens"),
        ("2h2c", "5d6c7s8d9h", "Straight, nine high on the board"),
        ("Th2c", "5d6c7s8d9h", "Straight, ten high"),
        ("2h2c", "AhJh8h5h3h", "Flush, ace high on the board"),
        ("Kh2c", "AhJh8h5h3h", "Flush, ace high"),
        ("AsKs", "2h7h9hJh", "Ace high"),
        ("AhKh", "2h7h9c4sJc", "Ace high"),
    ],
)
def test_the_label_says_what_is_everyones_and_names_the_players_own_draws(cards, board, label):
    assert hand_label(parse_cards(cards), parse_cards(board)) == label


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("AhJh8h5h5c", "Pair of fives · flush draw"),
        ("5s6s7h8dKh", "King high · straight draw"),
        ("5s6s7h9dKh", "King high · inside straight draw"),
        ("AsKs7h4d2h", "Ace high"),
    ],
)
def test_in_draw_a_draw_is_named_only_while_cards_are_to_come(cards, label):
    assert hand_label(parse_cards(cards), (), True) == label
    assert hand_label(parse_cards(cards), ()) == label.partition(" · ")[0]
