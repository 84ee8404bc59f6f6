import pytest
from msgspec.structs import replace

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.rules import hand as hand_module
from sixmax_shared.rules import showdown
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.betting import BettingRound
from tests.benchmarks import differential
from tests.benchmarks.differential import Comparison, DifferenceError
from tests.helpers.hands import BOARD, history, judge_text, seat_and_action, stacked, start_of

QUICK = range(300)


class Scripted(Comparison):
    """For differences that are too rare for a few random hands to meet."""

    def __init__(self, stacks, actions):
        holes = [parse_cards(two) for two in ("AcKd", "AdKc", "4c5d", "4d5c", "Jc4h")]
        super().__init__(0, start_of(stacks), stacked(holes, BOARD))
        self.script = (seat_and_action(action)[1] for action in actions.split(", "))

    def _choose(self, to_call, span):
        return next(self.script, CALL)


@pytest.fixture(scope="module")
def compared():
    all_ins = Scripted(
        [1000, 160, 210, 230, 1000],
        "p3 cc, p4 cc, p5 cc, p1 cc, p2 cc, p1 cbr 100, p2 cbr 150, p3 cbr 200, p4 cbr 220",
    )
    two_odd_pots = Scripted(
        [1000, 1000, 21, 1000, 1000],
        "p3 cbr 21, p4 cc, p5 cc, p1 cc, p2 cc, p1 cbr 15, p2 cc, p4 cc, p5 f",
    )
    return [hand.play() for hand in (*map(Comparison, QUICK), all_ins, two_odd_pots)]


@pytest.mark.slow
def test_pokerkit_differs_in_each_known_way_and_in_no_other(compared):
    assert set().union(*(hand.excused for hand in compared)) == set(differential.EXCUSES)


@pytest.mark.slow
def test_pokerkits_own_record_of_each_hand_replays_to_our_stacks(compared):
    for hand in compared:
        text = history(
            ", ".join(hand.actions),
            hand.stacks,
            holes="",
            antes=hand.antes,
            blinds_or_straddles=hand.blinds,
            ante_trimming_status=str(hand.start.ante == "each").lower(),
        )
        verdict = judge_text(text)
        assert verdict.error is None, text
        assert list(verdict.stacks) == [player.stack for player in hand.hand.players]


class AllDraw(Comparison):
    """Six players stay for the draw, so that the deck runs short."""

    def __init__(self, seed):
        super().__init__(seed, replace(start_of([100] * 6), game="draw"))

    def _choose(self, to_call, span):
        return CALL


def test_draw_differs_from_pokerkit_only_in_the_betting_as_ever_and_in_the_reshuffle():
    hands = [*(Comparison(seed, game="draw") for seed in range(120)), *map(AllDraw, range(8))]
    excused = set().union(*(hand.play().excused for hand in hands))
    assert differential.RESHUFFLE in excused
    assert excused <= {*differential.EXCUSES, differential.RESHUFFLE}


def test_a_draw_out_of_order_is_not_excused(monkeypatch):
    real = hand_module.DrawRound
    monkeypatch.setattr(hand_module, "DrawRound", lambda dealt, live, n: real(dealt, live[::-1], n))
    with pytest.raises(DifferenceError, match="the next to draw"):
        AllDraw(0).play()


def any_all_in_reopens(round_, rule=BettingRound.legal):
    round_.waiting[0].has_acted = False
    return rule(round_)


def short_blind_is_the_price(order, min_bet, high_bet=0):
    return BettingRound(order, min_bet, max(player.bet for player in order))


def minimum_never_grows(round_, player, to, rule=BettingRound._raise):
    acted = rule(round_, player, to)
    round_.full_raise = differential.BIG
    return acted


def odd_chips_to_the_last(amount, winners, rule=showdown.split):
    return rule(amount, winners)[::-1]


@pytest.mark.parametrize(
    ("owner", "name", "broken"),
    [
        (BettingRound, "legal", any_all_in_reopens),
        (BettingRound, "_raise", minimum_never_grows),
        (hand_module, "BettingRound", short_blind_is_the_price),
        (showdown, "split", odd_chips_to_the_last),
    ],
)
def test_a_broken_rule_is_not_excused(monkeypatch, owner, name, broken):
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(DifferenceError):
        all(Comparison(seed).play() for seed in QUICK)
