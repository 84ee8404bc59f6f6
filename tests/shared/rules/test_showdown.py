from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.rules.events import BoardDealt, HoleDealt, Mucked, PotAwarded, Shown
from tests.helpers.hands import ROYAL_BOARD, Deal

DEEP = [1000, 1000, 1000]
TO_THE_RIVER = ("p3 cc", "p1 cc", "p2 cc", *("p1 cc", "p2 cc", "p3 cc") * 2)
WORST_FIRST = "QcQd KcKd AcAd"


def showdown(hand):
    return [
        f"p{event.seat + 1} {'shows' if isinstance(event, Shown) else 'mucks'}"
        for event in hand.events(Shown, Mucked)
    ]


def test_cards_are_dealt_one_at_a_time_from_the_left_of_the_button():
    dealt = [(event.seat, event.cards) for event in Deal(DEEP, deck=DECK).events(HoleDealt)]
    assert dealt == [(seat, (DECK[seat], DECK[seat + 3])) for seat in range(3)]


def test_a_card_is_burnt_before_the_flop_the_turn_and_the_river():
    hand = Deal(DEEP, deck=DECK).check_down()
    assert hand.events(BoardDealt) == [
        BoardDealt("flop", DECK[7:10]),
        BoardDealt("turn", DECK[11:12]),
        BoardDealt("river", DECK[13:14]),
    ]


def test_the_last_aggressor_of_the_river_shows_first():
    hand = Deal(DEEP, holes="AcAd QcQd KcKd").play(*TO_THE_RIVER, "p1 cbr 10", "p2 cbr 30")
    assert showdown(hand.check_down()) == ["p2 shows", "p3 shows", "p1 shows"]


def test_after_a_checked_river_the_first_seat_left_of_the_button_shows_first():
    hand = Deal(DEEP, holes=WORST_FIRST).play(*TO_THE_RIVER[:-1], "p3 cbr 50").check_down()
    assert showdown(hand) == ["p1 shows", "p2 shows", "p3 shows"]


def test_a_beaten_hand_is_mucked_unseen():
    assert showdown(Deal(DEEP).check_down()) == ["p1 shows", "p2 mucks", "p3 mucks"]


def test_a_hand_that_ties_is_shown():
    hand = Deal(DEEP, holes="2c3d 4c5d 6c7d", board=ROYAL_BOARD).check_down()
    assert (showdown(hand), hand.stacks) == (["p1 shows", "p2 shows", "p3 shows"], DEEP)


def test_all_in_hands_are_shown_before_the_rest_of_the_board():
    hand = Deal([100, 1000]).play("p2 cbr 100", "p1 cc")
    kinds = [type(event) for event in hand.events(Shown, Mucked, BoardDealt)]
    assert kinds == [Shown, Shown, BoardDealt, BoardDealt, BoardDealt]


def test_an_all_in_hand_stays_down_while_others_can_bet_and_then_every_hand_is_shown():
    hand = Deal([50, 1000, 1000]).play("p3 cbr 50", "p1 cc", "p2 cc")
    assert showdown(hand) == []
    assert showdown(hand.check_down()) == ["p1 shows", "p2 shows", "p3 shows"]


def test_a_pot_won_by_folds_reveals_nothing():
    hand = Deal(DEEP).play("p3 f", "p1 f")
    (award,) = hand.events(PotAwarded)
    assert (showdown(hand), award.hand_name, award.shares[0].best) == ([], None, ())


def test_the_award_names_the_winning_five_cards():
    (award,) = Deal([100, 100]).play("p2 cbr 100", "p1 cc").events(PotAwarded)
    assert (award.hand_name, award.shares[0].best) == ("Pair of aces", parse_cards("AcAd9h8s7s"))
