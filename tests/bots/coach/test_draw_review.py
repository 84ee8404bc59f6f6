import random

import numpy as np
import pytest
from msgspec.structs import replace

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_client.wording.review_reasons import why
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.review.reviews import Leak, Reason, Review
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Draw
from sixmax_shared.view.checkpoints import decode, encode
from tests.helpers.games import Game, wild_action
from tests.helpers.reviews import draw_phh, hands_of, read, reviewed

RAISED = "p2 cbr 300, p1 cc"
PAT = "p1 sd, p2 sd ??????, d dh p2 ??????"


def decisions(cards, play, stacks=None):
    """The big blind's, heads-up."""
    return reviewed(1, draw_phh(f"{cards} ?", play, stacks)).decisions


def discard(cards, discards, before=RAISED, stacks=None):
    return decisions(cards, f"{before}, p1 sd {discards}", stacks)[-1]


@pytest.mark.parametrize(
    ("cards", "discards", "reason"),
    [
        ("KsKd9c5h2d", "9c5h2d", Reason.USUAL),
        ("KsKd9c9h2d", "2d", Reason.USUAL),
        ("Jh9h7h4h2c", "2c", Reason.USUAL),
        ("9s8d7c6h5d", "", Reason.USUAL),
        ("7s7d7cKh2d", "2d", Reason.DECEPTION),
        ("QsQdAc5h2d", "5h2d", Reason.DECEPTION),
    ],
)
def test_sound_draws_and_disguises_are_good(cards, discards, reason):
    found = discard(cards, discards)
    assert (found.grade, found.reason, found.loss_bb) == ("good", reason, 0)


def test_a_kicker_disguises_nothing_once_the_chips_are_in():
    found = discard("4s4d9c6h2d", "6h2d", "p2 cbr 1000, p1 cc", [1000, 1000])
    assert found.reason is not Reason.DECEPTION


@pytest.mark.parametrize(
    ("cards", "discards"), [("9s8d7c6h5d", "5d"), ("KsKd9c9h2d", "KsKd"), ("7s7d7cKh2d", "7s2d")]
)
def test_breaking_a_made_hand_is_a_mistake_in_the_smallest_pot(cards, discards):
    found = discard(cards, discards, "p2 cc, p1 cc")
    assert (found.grade in ("mistake", "blunder"), found.leak) == (True, Leak.BREAKING_HANDS)


def test_standing_pat_on_nothing_is_good_only_as_a_bluff():
    bluffed = decisions("Jc8d6s4h2c", f"p2 cc, p1 cc, {PAT}, p1 cbr 150")
    assert [each.grade for each in bluffed] == ["good"] * 3
    checked = decisions("Jc8d6s4h2c", f"p2 cc, p1 cc, {PAT}, p1 cc")[1]
    assert (checked.grade, checked.leak) == ("mistake", Leak.STANDING_PAT)
    assert decisions("AcAd6s4h2c", f"{RAISED}, {PAT}, p1 cbr 400")[1].leak is Leak.STANDING_PAT
    assert discard("Jc8d6s4h2c", "", "p2 cbr 500, p1 cc", [500, 500]).leak is Leak.STANDING_PAT


@pytest.mark.parametrize(("answer", "grade"), [("f", "good"), ("cc", "mistake")])
def test_a_bluff_may_be_given_up_to_a_bet_but_a_call_is_no_bluff(answer, grade):
    play = f"p2 cc, p1 cc, p1 sd ??, p2 sd, d dh p1 ??, p1 cbr 200, p2 {answer}"
    assert reviewed(2, draw_phh("? Jc8d6s4h2c", play)).decisions[1].grade == grade


def test_a_pair_is_broken_for_a_flush_draw_only_against_a_hand_that_beats_it():
    def best(theirs):
        play = f"p2 cbr 300, p1 cc, {theirs}, p2 sd 9d"
        return reviewed(2, draw_phh("? 9d9hKh6h2h", play)).decisions[-1].advice.best.decision

    assert best("p1 sd") == Draw(parse_cards("9d"))
    assert best("p1 sd ??????") == Draw(parse_cards("Kh6h2h"))


def test_the_reason_gives_the_exact_chances_of_both_draws():
    reason = why(discard("Jh9h7h4h2c", "4h2c"))
    assert "Drawing two to three hearts makes a pair 37% of the time" in reason
    assert "Drawing one to a flush makes a pair 26% of the time and a flush 19%" in reason


def test_under_the_suit_rule_the_spade_wins_ties_and_kickers_do_not():
    def equity(cards, tiebreak):
        [hand] = read(draw_phh(f"{cards} ?", f"{RAISED}, p1 sd", _tiebreak=tiebreak))
        assert hand.start.tiebreak == tiebreak
        return StrategyCoach().review([hand._replace(player=0)]).decisions[-1].played.discard.equity

    assert equity("AsAd7c4h2d", "suit") > equity("AhAd7c4h2d", "suit") + 0.01
    assert equity("AsAd7c4h2d", "split") == equity("AhAd7c4h2d", "split")


def test_a_short_stack_draws_only_for_the_pot_that_it_can_win():
    play = "p3 cbr 2000, p1 cc, p2 cc, p1 sd"
    found = reviewed(1, draw_phh("AsKsQsJsTs ? ?", play, [300, 9000, 9000])).decisions[-1]
    assert (found.spot.pot, found.played.value_bb) == (900, 9)


@pytest.mark.parametrize(
    ("cards", "last", "reason"),
    [("2s2d2c3h3d", "f", Reason.FOLDED_NUTS), ("7c5d4s3h2c", "cc", Reason.HOPELESS_CALL)],
)
@pytest.mark.parametrize("bet", [100, 600, 9700])
def test_the_undisputed_blunders(cards, last, reason, bet):
    found = decisions(cards, f"{RAISED}, p1 sd, p2 sd, p1 cc, p2 cbr {bet}, p1 {last}")[-1]
    assert (found.grade, found.reason) == ("blunder", reason)
    assert found.loss_bb > 0
    assert found.advice.best.action != found.played.action


def test_a_huge_bluff_is_not_trusted_to_fold_a_pat_hand():
    found = decisions("7c5d4s3h2c", f"{RAISED}, p1 sd, p2 sd, p1 cbr 9700")[-1]
    assert found.grade == "blunder"


def test_cards_that_a_file_names_only_at_the_showdown_are_worked_back():
    play = f"{RAISED}, p1 sd 9c5h2d, p2 sd, d dh p1 Ac8d3s, p1 cc, p2 cc, p1 sm KsKdAc8d3s"
    found = reviewed(1, draw_phh("? ?", play)).decisions
    assert [each.grade for each in found] == ["good"] * 3
    assert set(found[0].spot.cards) == set(parse_cards("KsKd9c5h2d"))
    assert set(found[2].spot.cards) == set(parse_cards("KsKdAc8d3s"))


def wild_game(seed, hands=4):
    rng = random.Random(seed)
    rules = {"stack": rng.choice([30, 200, 2000]), "tiebreak": rng.choice(["split", "suit"])}
    game = Game(seed, people=0, seats=rng.randint(2, 6), game="draw", **rules)
    while (turn := game.next_turn()) and game.view.hand.hand <= hands:
        cards = game.view.seats[turn.seat].cards
        discards = Draw(tuple(rng.sample(cards, rng.randint(0, 5))))
        game.act(discards if turn.draw else wild_action(turn.legal, rng))
    return game


@pytest.mark.parametrize("seed", range(4))
def test_wild_play_is_all_graded_worded_and_kept_and_others_cards_change_nothing(seed):
    game = wild_game(seed)
    hands = hands_of(game.sent_to(0), 1)
    review = StrategyCoach().review(hands)
    events = [entry.event for hand in hands for entry in hand.entries]
    made = [e for e in events if isinstance(e, ev.Acted | ev.Discarded) and e.seat == 0]
    assert len(review.decisions) == len(made)
    assert all(why(each) and np.isfinite(each.loss_bb) for each in review.decisions)
    assert decode(encode(review), Review) == review
    assert StrategyCoach().review(hands_of(game.entries, 1)) == review


@pytest.mark.parametrize("away", [False, True])
def test_a_discard_that_the_table_made_is_not_graded(away):
    game = Game(people=0, seats=2, game="draw", format="match", match_hands=1)
    game.play_out(lambda turn: turn.default if turn.draw else turn.legal.all_in)

    def taken(entry):
        if isinstance(event := entry.event, ev.Discarded):
            return replace(entry, event=replace(event, timed_out=not away, away=away))
        return entry

    review = StrategyCoach().review(hands_of(list(map(taken, game.sent_to(0))), 1))
    assert review.timeouts == 1
    assert "draw" not in [each.spot.street for each in review.decisions]


def test_two_small_pair_are_behind_one_who_called_and_stood_pat():
    play = "p2 cbr 250, p1 cc, p1 sd, p2 sd 7c, d dh p2 Kd"
    drew = reviewed(2, draw_phh("? 2d5d2s7c5h", play, [6000, 6000])).decisions[-1]
    assert drew.advice.equity < 0.45
