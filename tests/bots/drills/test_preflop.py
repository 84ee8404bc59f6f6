"""Preflop puzzles, at the real table and against the review."""

from functools import cache

import pytest

from sixmax_bots.drills import preflop
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.rules.actions import CALL, FOLD, Action
from tests.helpers.preflop_puzzles import DRILLS, charted_moves, reviewed, right_moves


@cache
def puzzles(drill):
    return [preflop.puzzle(drill, seed) for seed in range(8 if drill is Drill.OPENING else 3)]


@pytest.mark.parametrize("drill", DRILLS)
def test_a_review_of_the_hand_at_the_real_table_gives_each_choice_the_same_cost(drill):
    puzzle = puzzles(drill)[0]
    for choice in puzzle.choices:
        decision = reviewed(puzzle, choice.decision)
        assert decision.spot == puzzle.hint.spot
        assert (decision.grade == "good", decision.loss_bb) == (choice.right, choice.loss_bb)


@pytest.mark.parametrize("drill", DRILLS)
def test_the_right_answers_are_the_charts(drill):
    for puzzle in puzzles(drill):
        assert right_moves(puzzle) == charted_moves(puzzle)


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


def test_a_limp_an_oversize_raise_and_a_deep_shove_cost_something():
    deep = [each for each in puzzles(Drill.OPENING) if each.hint.spot.position != "SB"]
    assert any(each.hint.spot.starting_stack >= 100 * each.hint.spot.big_blind for each in deep)
    for puzzle in deep:
        spot = puzzle.hint.spot
        assert puzzle.choice_for(CALL).loss_bb > 0.1
        if spot.starting_stack >= 100 * spot.big_blind:
            oversize = puzzle.choice_for(Action("raise", 14 * spot.big_blind))
            assert 0 < oversize.loss_bb < puzzle.choice_for(spot.legal.all_in).loss_bb


def test_the_seed_decides_the_puzzle():
    first, second = puzzles(Drill.DEFENDING)[:2]
    assert preflop.puzzle(Drill.DEFENDING, 0) == first != second
