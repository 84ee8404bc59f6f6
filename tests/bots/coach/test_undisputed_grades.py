"""The coach's hints and grades, at plays that nobody disputes."""

import random

import pytest

from sixmax_bots.coach.expert_adviser import Estimate
from sixmax_bots.coach.hero_view import HeroView, skip_reason
from sixmax_client.wording.review_reasons import why
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import Hint
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from tests.helpers.odd_turns import odd_hand, stakes_of, story
from tests.helpers.reviews import last, odd_record, read
from tests.helpers.undisputed import rules_at


def from_a_table(rng):
    (_, start, *play), player = odd_hand(rng, "holdem")
    return start, player, play


def from_a_file(rng):
    [hand] = read(odd_record(rng)[0])
    hand = with_turns(hand)._replace(player=rng.choice(hand.start.players).player)
    return hand.start, hand.player, [] if skip_reason(hand) else [e.event for e in hand.entries]


def faults(start, player, play):
    """For each rule at each of the player's turns: what the coach has wrong, or None."""
    hero = HeroView()
    hero.start(start, player, play)
    for event in play:
        hero.observe(event)
        if type(event) is ev.TurnStarted and event.seat == hero.seat:
            for rule in rules_at(view := hero.tracker.view):
                hero.cards = rule.cards
                fault = fault_of(hero, rule, stakes_of(view))
                yield fault and (fault, rule.name, "".join(map(str, rule.cards)), story(view))


def fault_of(hero, rule, stakes):
    estimate = Estimate(spot := hero.spot(), hero.tracker)
    hint = Hint(spot, estimate.advice())
    folded, called = (
        grade_action(spot, estimate.advice(action), action) for action in (FOLD, spot.check_or_call)
    )
    reasons = [why(hint), why(folded), why(called)]
    if (hint.advice.best.action == FOLD) != rule.folds:
        return "the hint", reasons
    if rule.folds:
        wrong = called.grade != "good" or not rule.everyone
        return None if folded.grade == "good" and wrong else ("the grades", reasons)
    # A loss is given to a hundredth of a big blind, and one within the noise is not charged.
    clear = rule.name.startswith(("aces", "premium", "the nuts")) and stakes.pot >= 20
    if clear and folded.grade == "good":
        return "a fold is good", reasons
    if stakes.last and not spot.legal.raise_range and called.grade != "good":
        return "a call is faulted", reasons
    return None


@pytest.mark.slow
@pytest.mark.parametrize(("source", "hands"), [(from_a_table, 60), (from_a_file, 40)])
def test_the_coach_agrees_with_what_nobody_disputes(source, hands):
    found = [each for seed in range(hands) for each in faults(*source(random.Random(seed)))]
    assert len(found) > 2 * hands
    assert not [each for each in found if each]


@pytest.mark.parametrize(
    ("player", "holes", "stacks"),
    [
        (3, "? ? KcKd", [9000, 9000, 60]),
        (3, "? ? KcKd", [9000, 60, 9000]),
        (2, "? QcQd", [100, 9000]),
    ],
)
def test_a_premium_hand_is_not_folded_for_one_blind_or_less(player, holes, stacks):
    folded = last(player, holes, f"p{player} f", stacks)
    assert folded.grade in ("mistake", "blunder")
    assert folded.played.frequency == 0


def test_a_side_pot_is_won_without_beating_the_player_who_is_all_in():
    play = "p3 cc, p1 cc, p2 cc, d db QsJh9d, p1 cc, p2 cc, d db 4c, p1 cbr 2000, p2 cc"
    called = last(2, "? 7c7d ?", play, [2100, 2100, 5])
    against_both = (
        called.equity * (called.spot.pot + called.spot.to_call) - called.spot.to_call
    ) / 100
    assert called.played.value_bb > against_both + 2


def test_a_short_all_in_does_not_hide_what_a_shove_plays_for_against_the_others():
    aces, rags = (
        last(4, f"? ? ? {cards}", "p3 cc, p4 cbr 9000", [9000, 9000, 5, 9000]).played.value_bb
        for cards in ("AcAd", "7c2d")
    )
    assert aces > rags + 2
