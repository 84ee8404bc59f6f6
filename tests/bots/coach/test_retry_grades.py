"""A decision that is played again gets the grade that a review would have given it."""

import pytest
from msgspec.structs import replace

from sixmax.coach import the_coach
from sixmax_client.learning.retries import known_grade
from sixmax_shared.rules.actions import CHECK, FOLD
from tests.helpers.past_decisions import imported
from tests.helpers.reviews import TO_THE_RIVER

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
