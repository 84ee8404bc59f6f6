from datetime import datetime

from sixmax_client.wording.phrases import listed, ordinal
from sixmax_client.wording.retelling import retell
from sixmax_client.wording.window.history import date_and_time, day
from tests.helpers.games import Game
from tests.helpers.reviews import hands_of


def test_a_list_has_no_comma_before_its_and():
    lists = [listed(["Ann", "{0}", "Cy"][:count]) for count in range(4)]
    assert lists == ["", "Ann", "Ann and {0}", "Ann, {0} and Cy"]


def test_places_are_ordinals():
    assert [ordinal(n) for n in (1, 2, 3, 4, 11, 21)] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "21st",
    ]


def test_a_date_is_in_local_time_and_an_impossible_one_is_undated():
    seconds = int(datetime(2024, 9, 3, 4, 5).timestamp())
    assert (day(seconds), date_and_time(seconds)) == ("3 Sep", "3 Sep 2024, 04:05")
    assert day(10**18) == "Undated"


def test_a_hand_that_is_retold_alone_does_not_announce_its_level_as_a_rise():
    game = Game(seats=2, level_ms=1000)
    game.wait(1000)
    for _ in range(3):
        game.act(game.next_turn().legal.default)
    hand = hands_of(game.sent_to(0), 1)[1]
    assert hand.start.level.number == 2
    assert [line.text for line in retell(hand) if "linds" in line.text] == ["Hand 2. Blinds 15/30."]
