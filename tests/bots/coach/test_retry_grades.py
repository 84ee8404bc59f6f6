"""A decision that is played again gets the grade that a review would have given it."""

import pytest
from msgspec.structs import replace

from sixmax.coach import the_coach
from sixmax_client.learning.retries import known_grade
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action, Draw
from tests.helpers.games import draw_game
from tests.helpers.past_decisions import imported
from tests.helpers.reviews import TO_THE_RIVER, hands_of

SHOVED = "p2 cbr 10000"


def test_it_has_the_reads_of_the_earlier_hands():
    coach = the_coach()
    earlier = [imported(1, "7c2d ?", f"{SHOVED}, p1 f")] * 12
    folded, called = (imported(1, "Ac9d ?", f"{SHOVED}, p1 {move}") for move in ("f", "cc"))
    old, wanted = (coach.review([*earlier, each]).decisions[-1] for each in (folded, called))
    assert wanted.advice != coach.review([called]).decisions[-1].advice
    assert coach.regrader([*earlier, folded], old)(wanted.played.action) == wanted
    assert known_grade(old, wanted.played.action) == wanted


@pytest.mark.slow
@pytest.mark.parametrize("solve", [False, True])
def test_it_has_the_adviser_of_the_review(solve):
    def reviewed(move):
        hand = imported(2, "? Kc8c ?", f"{TO_THE_RIVER}, p2 {move}")
        return [hand], the_coach().review([hand], solve=solve).decisions[-1]

    hands, old = reviewed("cc")
    new, wanted = the_coach().regrader(hands, old)(FOLD), reviewed("f")[1]
    assert new == replace(wanted, unsolved="")
    assert new.advice.source == ("solver" if solve else "expert")
    assert (known_grade(old, CHECK), known_grade(old, FOLD)) == (old, None)


def test_it_grades_a_discard_or_a_bet_in_draw():
    def reviewed(discards, last):
        game = draw_game("Kh 2c Kd Ks 9s", "3d 4d Qs 9d Jd", format="match", match_hands=1)
        moves = iter([CALL, CALL, Draw(parse_cards(discards)), Draw(), last, CALL])
        game.play_out(lambda turn: next(moves))
        hands = hands_of(game.sent_to(0), 1)
        return hands, the_coach().review(hands).decisions

    broke = reviewed("Kh Kd", CHECK)[1][1]
    hands, (_, kept, checked) = reviewed("2c 9s", CHECK)
    assert known_grade(broke, Draw(parse_cards("9s 2c"))) == kept
    assert (broke.grade != "good", kept.grade) == (True, "good")
    bet = Action("raise", 333)
    assert the_coach().regrader(hands, checked)(bet) == reviewed("2c 9s", bet)[1][-1]
