"""What the expert takes a bet to mean, from the player's earlier hands."""

import pytest

from sixmax_bots.strategy.common.ranges import frequency_of
from sixmax_bots.strategy.holdem.board import board_of
from tests.helpers.spots import Spot, action_of

# Both players are dealt the lowest cards that are left.
BOTH_HAVE_TRIPS, BOTH_HAVE_DEUCES = "2c 2d Ks 9h 7d", "As Ks Qd 9h 7d"
RIVER_BET = "c c c c c c 150"


def after(earlier, hands, line, board):
    def past(game):
        for word in earlier.split() * hands:
            game.act(action_of(word))

    return Spot(line, board, past=past)


def bluffs(spot):
    """The share of weak hands in the rival's range."""
    tracker = spot.bot.tracker
    weak = board_of(tracker.view.board).strength < 0.3
    return frequency_of(weak, tracker.beliefs.ranges[tracker.betting.rivals[0]])


@pytest.mark.slow
def test_one_who_has_shown_only_strong_bets_is_believed():
    shown, unseen = (after(f"{RIVER_BET} {end}", 16, RIVER_BET, BOTH_HAVE_TRIPS) for end in "cf")
    assert bluffs(shown) < bluffs(unseen) / 2


@pytest.mark.slow
def test_one_who_has_shown_only_bluffs_is_not():
    shown, unseen = (after(f"{RIVER_BET} {end}", 16, RIVER_BET, BOTH_HAVE_DEUCES) for end in "cf")
    assert bluffs(shown) > bluffs(unseen) + 0.05


@pytest.mark.slow
def test_the_first_bet_of_one_who_never_bets_is_no_bluff():
    stranger = Spot("225 c 300", BOTH_HAVE_DEUCES)
    passive = after("c c c c c c c c", 20, "225 c 300", BOTH_HAVE_DEUCES)
    assert bluffs(passive) < bluffs(stranger) / 5


def test_a_mucked_hand_counts_as_a_weak_one():
    # The big blind shows a set, and the button mucks a pair.
    tracker = after("c c c c c c c c", 1, "", "2s Kh 9d 7h Js").bot.tracker
    assert tracker.beliefs.models[tracker.betting.rivals[0]].strength_bias(raising=False) < 0
