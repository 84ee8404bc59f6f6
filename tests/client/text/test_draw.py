import random

import pytest

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.practice import ONLY_ALONE
from tests.client.text.test_table import Seated
from tests.helpers.games import Game, draw_game, wild_decision

HANDS = "Kh 2c Kd Td 9s", "Qs Qd 3c 4d 8h"


@pytest.fixture
def seated():
    return Seated(draw_game(*HANDS).call_to_the_draw())


def test_the_turn_gives_the_cards_as_they_are_typed(seated):
    assert seated.said[-1].startswith("Your turn to draw. You hold king of hearts, two of clubs")
    assert seated.said[-1].endswith("any of Kh 2c Kd Td 9s, or stand to keep all five.")


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("discard 2c Td", "2c Td"),
        (" DISCARD 2♣,10D ", "2c Td"),
        ("discard 2ctd", "2c Td"),
        ("discard the two of clubs and ten of diamonds", "2c Td"),
        ("discard all", HANDS[0]),
        ("stand", ""),
        ("Stand pat", ""),
    ],
)
def test_discards_are_read_as_people_type_them(seated, line, cards):
    assert seated.type(line).sent == [msg.Discard(seated.table.view.turns, parse_cards(cards))]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("discard", "Name the cards"),
        ("discard ,", "Name the cards"),
        ("discard As", "The ace of spades is not in the hand"),
        ("discard 2c 2c", "2c appears twice"),
        ("discard 2x", "'2x' is not a card"),
        ("check", "no betting in the draw"),
        ("hint As", "not in the hand"),
    ],
)
def test_a_bad_discard_is_explained_and_the_turn_stays_open(seated, line, cause):
    assert cause in seated.type(line).said[-1]
    assert not seated.sent
    assert seated.table.open_turn


def test_a_discard_on_a_turn_to_bet_says_when_the_draw_is():
    game = draw_game(*HANDS).call_to_the_draw().discard("", "3c")
    game.next_turn()
    seated = Seated(game)
    assert seated.type("stand").said[-1].startswith("The draw is over. You can check")
    assert "Drew 1 card." in seated.type("status").said[-1]
    assert seated.type("hint").said[-1] == "You have no draw to make."


def test_the_hint_gives_the_best_discard_or_the_one_asked_about(seated):
    said = seated.type("hint").said
    assert "best to discard 2c Td 9s. Then you end with: pair 71.3%" in said[-1]
    assert "pair 74.1%" in seated.type("hint 2c 9s").said[-1]
    assert not seated.sent


def test_the_hint_is_not_practice_and_so_is_open_at_a_hosted_table(seated):
    seated.table.view.hosted = True
    told, hint = seated.type("hints on").said[-2:]
    assert told == "You now get the chances of your discards."
    assert "pair 71.3%" in hint
    assert "hint 2c 7d" in seated.type("help").said[-1]
    assert seated.type("reveal on").said[-1] == ONLY_ALONE
    assert not seated.sent


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_is_told_in_plain_sentences(seed):
    game, rng = Game(seed, game="draw", tiebreak="suit"), random.Random(seed)
    game.play_out(lambda turn: wild_decision(game.view, rng))
    lines = "\n".join(Seated(game).said).splitlines()
    assert all(line.isascii() and line.endswith(".") for line in lines if line)
    assert "The game is no-limit five-card draw, and suits break ties." in lines
