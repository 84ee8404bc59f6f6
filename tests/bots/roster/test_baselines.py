from collections import Counter

import pytest

from sixmax_bots.runtime.factory import make_bot
from sixmax_shared.rules.actions import CALL, FOLD, Action
from tests.helpers.bot_games import open_turn
from tests.helpers.games import Game


def frequencies(spec, *before):
    game = Game(seats=2)
    for action in before:
        game.act(action)
    bot, turn = make_bot(spec), open_turn(game, 1)
    counts = Counter(bot.decide(turn) for _ in range(4000))
    return {action: count / 4000 for action, count in counts.items()}


def test_caller_calls_any_bet_and_otherwise_checks():
    assert frequencies("caller", Action("raise", 1500)) == {CALL: 1}
    assert frequencies("caller", CALL) == {CALL: 1}


def test_random_folds_a_fifth_and_raises_the_minimum_or_the_pot():
    expected = {FOLD: 0.2, CALL: 0.65, Action("raise", 40): 0.075, Action("raise", 60): 0.075}
    assert frequencies("random") == pytest.approx(expected, abs=0.02)


def test_random_never_folds_when_a_check_is_free():
    expected = {CALL: 0.85, Action("raise", 40): 0.075, Action("raise", 60): 0.075}
    assert frequencies("random", CALL) == pytest.approx(expected, abs=0.02)


def test_random_calls_when_it_may_not_raise():
    facing_all_in = frequencies("random", Action("raise", 1500))
    assert facing_all_in == pytest.approx({FOLD: 0.2, CALL: 0.8}, abs=0.02)
