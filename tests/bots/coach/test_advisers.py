"""Grading and wording know an adviser only by its Advice."""

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_client.wording.practice import hint_text
from sixmax_client.wording.review_reasons import why
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.review.advice import Advice, Option, Range
from sixmax_shared.review.reviews import Leak
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.rules.events import Acted
from tests.helpers.reviews import phh, read

PLAY = "p2 cbr 300, p1 cc, d db Ks7h2d, p1 cc, p2 cbr 600, p1 f"


class Optimist:
    """Always checks or calls, and expects to win half of the pot."""

    def __init__(self, error_bb=0.0):
        self.error_bb = error_bb

    def advise(self, spot, also=None):
        value = ((spot.pot + spot.to_call) / 2 - spot.to_call) / spot.big_blind
        best = Option(spot.check_or_call, 1.0, value)
        others = [Option(each, 0.0, 0.0, self.error_bb) for each in {FOLD, also or FOLD}]
        return Advice(
            source="optimist",
            options=(best, *(each for each in others if each.action != best.action)),
            best=best,
            equity=0.5,
            opponent_range=Range(bytes([255] * 169), 1.0),
        )


def hand():
    return read(phh("8c3d ?", PLAY))[0]._replace(player=0)


def decisions(**options):
    return StrategyCoach(adviser=lambda tracker: Optimist(**options)).review([hand()]).decisions


def test_another_adviser_grades_the_same_spots_its_own_way():
    experts, optimists = StrategyCoach().review([hand()]).decisions, decisions()
    assert [each.spot for each in optimists] == [each.spot for each in experts]
    assert [each.grade == "good" for each in experts] == [False, True, True]
    assert [each.grade for each in optimists] == ["good", "good", "mistake"]
    folded = optimists[-1]
    assert (folded.loss_bb, folded.leak) == (3, Leak.OVERFOLDING)
    assert why(folded) == (
        "You needed 33% to call and had about 50% against the hands that bet this way. "
        "The optimist would call, and folding cost about 3 big blinds."
    )


def test_a_loss_within_the_advisers_error_is_not_blamed():
    grades = [decisions(error_bb=error)[-1].grade for error in (1.9, 2.9, 3)]
    assert grades == ["mistake", "inaccuracy", "good"]


def test_a_hint_asks_the_same_adviser():
    entries = with_turns(hand()).entries
    fold = max(at for at, entry in enumerate(entries) if isinstance(entry.event, Acted))
    hint = StrategyCoach(adviser=lambda tracker: Optimist()).hint(entries[:fold], 0)
    assert hint.spot == decisions()[-1].spot
    assert hint_text(hint).startswith(
        "Your equity: 50%. Pot odds: 33% to call. The optimist: call 600."
    )
