"""Preflop puzzles, at the real table and against the review."""

from functools import cache

import pytest

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.drills import preflop
from sixmax_server.set_table import SetHandTable
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.set_hand import HERO
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD

DRILLS = [Drill.OPENING, Drill.DEFENDING, Drill.THREE_BETS, Drill.PUSH_FOLD]


@cache
def puzzles(drill):
    return [preflop.puzzle(drill, seed) for seed in range(6)]


def reviewed(puzzle, action):
    table = SetHandTable(puzzle.hand, "instant")
    entries = table.opening + table.play(action)
    first = next(at for at, each in enumerate(entries) if isinstance(each.event, ev.HandStarted))
    return StrategyCoach().review([HandRecord(tuple(entries[first:]), HERO)]).decisions[-1]


@pytest.mark.parametrize("drill", DRILLS)
def test_a_review_of_the_hand_at_the_real_table_gives_each_choice_the_same_cost(drill):
    for puzzle in puzzles(drill)[:2]:
        for choice in puzzle.choices:
            decision = reviewed(puzzle, choice.decision)
            assert decision.spot == puzzle.hint.spot
            assert (decision.grade == "good", decision.loss_bb) == (choice.right, choice.loss_bb)


@pytest.mark.parametrize("drill", DRILLS)
def test_a_puzzle_is_of_its_kind_and_has_a_right_and_a_wrong_answer(drill):
    raises = {Drill.OPENING: {0}, Drill.DEFENDING: {1}, Drill.THREE_BETS: {2}}.get(drill, {0, 1})
    for puzzle in puzzles(drill):
        spot, options = puzzle.hint.spot, puzzle.hint.advice.options
        assert spot.raises in raises
        assert bool(spot.prizes) == (drill is Drill.PUSH_FOLD)
        assert {each.right for each in puzzle.choices} == {True, False}
        assert [each.decision for each in puzzle.choices] == [each.action for each in options]
        assert {FOLD, CALL, spot.legal.all_in} <= {each.decision for each in puzzle.choices}
        assert all(each.right for each in puzzle.choices if each.frequency >= 0.1)
        assert 0 <= puzzle.difficulty <= 1


def test_a_limp_and_a_deep_shove_cost_something():
    deep = [each for each in puzzles(Drill.OPENING) if each.hint.spot.position != "SB"]
    assert deep
    for puzzle in deep:
        assert puzzle.choice_for(CALL).loss_bb > 0.1
        assert puzzle.choice_for(puzzle.hint.spot.legal.all_in).loss_bb > 0.3


def test_the_seed_decides_the_puzzle():
    first, second = puzzles(Drill.DEFENDING)[:2]
    assert preflop.puzzle(Drill.DEFENDING, 0) == first != second
