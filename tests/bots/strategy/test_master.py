"""The master solves heads-up streets for its whole range, and always answers in time."""

import random
import threading

import numpy as np
import pytest

from sixmax_bots.solver import solution
from sixmax_bots.strategy import master
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, EXAMPLES
from sixmax_bots.strategy.holdem.heads_up import heads_up_streets
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.odds.equity import HOLDING_MASKS
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, Action
from tests.helpers.bot_games import BotGame, open_turn
from tests.helpers.games import wild_action
from tests.helpers.spots import Spot, action_of

pytestmark = pytest.mark.slow

BOARD = "Kh7s2d9c4h"
# Three see the flop and the turn, so that only the river is solved. The pot is 1,475.
TO_THE_RIVER = "225 c c c c c c c 400 f c"


@pytest.fixture
def few_iterations(monkeypatch):
    monkeypatch.setattr(solution, "MAX_ITERATIONS", 3)


def river(line="", spec="master", **rules):
    return Spot(f"{TO_THE_RIVER} {line}", BOARD, 3, spec=spec, **rules)


def possible(spot):
    return np.flatnonzero(HOLDING_MASKS & mask_of(spot.game.view.board) == 0).tolist()


@pytest.mark.parametrize("bet", [100, 1234, 9375])
def test_at_any_size_a_set_goes_on_and_air_does_not_call(bet):
    spot = river(f"c {bet}")
    assert spot.chances("7h7d")["fold"] == 0
    assert spot.chances("5c3d")["call"] == 0


def test_it_defends_less_against_a_larger_bet():
    small, large = (river(f"c {bet}").frequencies()["fold"] for bet in (400, 2500))
    assert small + 0.15 < large < 0.85


def test_its_bets_are_at_least_the_big_blind_and_in_round_chips(few_iterations):
    spot = Spot("c c c c c c", BOARD, spec="master")
    assert [each.to for each in spot.policy("AsAd").actions] == [0, 100, 150, 250]


@pytest.mark.parametrize(
    "spot",
    [
        lambda spec: Spot("225 c c", BOARD, 3, spec=spec),
        lambda spec: Spot("225 c c c c 400 f", BOARD, 3, spec=spec),
        lambda spec: river(spec=spec, format="tournament", prizes=(60.0, 40.0)),
    ],
    ids=["three players", "three began the street", "prizes"],
)
def test_it_is_the_expert_where_the_solver_does_not_apply(spot):
    own, experts = (spot(spec).policy("KsQs") for spec in ("master", "expert"))
    assert (own.frequencies == experts.frequencies).all()


def test_its_range_is_that_of_its_own_play_before_the_flop():
    opening = Spot(spec="master").bot.policy(EXAMPLES.tolist())
    to = opening.actions[2].to
    spot = Spot(f"{to} c c", BOARD, spec="master")
    [(start, _)] = spot.bot._with_own_range(heads_up_streets(spot.bot.tracker))
    expected = opening.frequencies[CLASS_OF, 2][possible(spot)]
    assert start.ranges[1][possible(spot)] == pytest.approx(expected, abs=1e-5)


def test_one_that_is_restarted_in_mid_hand_plays_as_it_would_have():
    spot = river()
    [bet] = [each.to for each in spot.policy("7h7d").actions][1:2]
    seen = len(spot.game.entries)
    for action in (Action("raise", bet), Action("raise", 2345)):
        spot.game.act(action)
    spot.game.next_turn()
    for entry in spot.game.entries[seen:]:
        spot.bot.observe(entry.event)
    one, other = (each.bot.policy(possible(spot)) for each in (spot, river(f"{bet} 2345")))
    assert (one.frequencies == other.frequencies).all()


@pytest.mark.parametrize("line", ["525 2000", "1025 4000"])
def test_after_a_move_that_it_would_never_make_it_still_plays_soundly(line):
    assert river(line).frequencies()["raise"] < 0.6


def test_it_folds_less_to_one_who_has_always_bet():
    def always_bets(game):
        on_the_button, in_the_blind = "c c " + 3 * "c 100 c ", "c c " + 3 * "100 c "
        for word in (6 * (on_the_button + in_the_blind)).split():
            game.act(action_of(word))

    line = "c c c c c c c 600"
    stranger, wild = (Spot(line, BOARD, spec="master", past=p) for p in (None, always_bets))
    assert wild.frequencies()["fold"] < stranger.frequencies()["fold"] - 0.1


def test_on_a_machine_too_slow_to_solve_the_expert_answers_in_time(monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(master, "solver_for", lambda *_: answered.wait())
    monkeypatch.setattr(master, "_LEAST_SECONDS", 0)
    spot, expert = (river("c 700", spec, action_ms=40) for spec in ("master", "expert"))
    try:
        assert spot.bot.decide(open_turn(spot.game, 1)) == expert.bot.decide(
            open_turn(spot.game, 1)
        )
    finally:
        answered.set()


def test_a_solve_stops_when_its_work_is_spent(monkeypatch):
    monkeypatch.setattr(master, "WORK", 1)
    hurried = river().policy("KsQs")
    monkeypatch.undo()
    assert hurried.frequencies.sum() == pytest.approx(1)
    assert (hurried.values != river().policy("KsQs").values).any()


@pytest.mark.parametrize("stack", [130, 1500])
def test_it_plays_a_wild_rival_legally_and_the_same_each_time(stack, few_iterations):
    def played():
        game, rng = (
            BotGame(["master", "caller"], 3, format="match", match_hands=2, stack=stack),
            random.Random(1),
        )

        def play(turn):
            if turn.seat == 0:
                return game.decide(turn)
            action = wild_action(turn.legal, rng)
            return action if game.view.board and action.move == "raise" else CALL

        game.play_out(play)
        return [each.event for each in game.entries if isinstance(each.event, ev.Acted)]

    actions = played()
    assert len(actions) > 4
    assert not any(each.timed_out for each in actions)
    assert played() == actions
