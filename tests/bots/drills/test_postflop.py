from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from sixmax_bots.drills import postflop
from sixmax_bots.drills.postflop_answers import answers, can_ask
from sixmax_bots.drills.postflop_pots import random_pot
from sixmax_bots.drills.postflop_streets import Street, pack, solve
from sixmax_bots.solver.tree import Move
from sixmax_client.wording.review_reasons import why
from sixmax_server.set_table import SetHandTable
from sixmax_shared.cards.typed_cards import read_cards
from sixmax_shared.learning.set_hand import HERO
from sixmax_shared.odds.equity import HOLDINGS, holding_index
from sixmax_shared.review.judging import grade_action
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from tests.benchmarks.puzzles import changed

CHECK, SHOVE = Move("check"), Move("bet", 1000)


@cache
def quick(seed, street):
    return postflop.puzzle(seed, street, quick=True)


def holding(text):
    return holding_index(tuple(read_cards(text)))


def river(oop, ip, stack=1000):
    board, ranges = tuple(read_cards("Ks9h7d4c2s")), np.zeros((2, len(HOLDINGS)), np.float32)
    for weights, hands in zip(ranges, (oop, ip), strict=True):
        weights[[holding(each) for each in hands.split()]] = 1
    return solve(Street(board, 1000, stack, pack(ranges, board), 0.33))


def right_moves(solved, moves, hand):
    """None if the answer is not clear."""
    found = answers(solved, moves)
    at = found.decision.holdings.tolist().index(holding(hand))
    pairs = zip(found.decision.moves, found.right[:, at], strict=True)
    return {move.kind for move, right in pairs if right} if found.clear[at] else None


def test_only_a_hand_that_can_go_wrong_is_asked():
    solved = river("QhQd 6h5h", "KhKd JhTh JdTd")

    assert right_moves(solved, (CHECK, SHOVE), "6h5h") == {"fold"}
    assert right_moves(solved, (CHECK, SHOVE), "QhQd") is None  # It only catches bluffs.
    assert right_moves(river("QhQd", "KhKd JhTh"), (CHECK,), "KhKd") == {"bet"}


def test_a_line_that_the_solver_never_takes_is_not_asked():
    solved = river("QhQd QsQc", "KhKd JhTh JdTd")

    assert can_ask(solved, (CHECK, SHOVE))
    assert not can_ask(solved, (SHOVE,))


def test_a_decision_is_not_asked_if_its_tree_lacks_a_legal_raise():
    solved = river("QhQd QsQc", "KhKd JhTh JdTd", stack=10_000)
    line = next(m for m in solved.decisions if len(m) == 2 and can_ask(solved, m))
    decision = solved.decisions[line]
    capped = solved._replace(decisions={line: decision._replace(moves=decision.moves[:2])})

    assert not can_ask(capped, line)


def test_a_hand_does_not_start_where_a_fold_and_a_call_are_both_right():
    solved = river("QhQd", "KhKd JhTh JdTd JsTs JcTc JhTd JdTh JsTc JcTs", stack=4000)
    found = answers(solved, (CHECK, Move("bet", 750)))

    assert found.clear.all()
    assert found.missed.min() > 0.2
    assert not postflop._interest(found).any()


def test_pots_vary():
    rng = np.random.default_rng(0)
    pots = [random_pot(rng, np.inf) for _ in range(40)]

    assert {sum(each.move == "raise" for each in pot.actions) for pot in pots} == {1, 2}
    assert len({pot.starting_stack for pot in pots}) >= 3
    assert len({pot.seats for pot in pots}) >= 8


@pytest.mark.slow
def test_a_seed_gives_one_puzzle():
    assert postflop.puzzle(1, quick=True) == quick(1, "river")
    assert quick(1, "river").hand != quick(2, "river").hand


def events_of(entries, kind):
    return [each.event for each in entries if isinstance(each.event, kind)]


def play_every_way(puzzle):
    """At the real table. Returns how many puzzles followed."""
    hand, spot, followed = puzzle.hand, puzzle.hint.spot, 0
    table = SetHandTable(hand, "instant")
    turn = events_of(table.opening, ev.TurnStarted)[-1]
    dealt = next(each for each in events_of(table.opening, ev.HoleDealt) if each.player == HERO)
    assert (turn.seat, turn.legal, dealt.cards) == (hand.seat, spot.legal, spot.cards)
    state = postflop.state_of(puzzle)
    assert state.solved.decisions[state.moves].pot == spot.pot
    kinds = {FOLD.move, spot.check_or_call.move, spot.legal.all_in.move}
    assert {each.decision.move for each in puzzle.choices} == kinds
    assert {each.right for each in puzzle.choices if each.decision != FOLD or spot.to_call} == {
        True,
        False,
    }
    for choice in puzzle.choices:
        assert (choice.loss_bb == 0) == choice.right
        assert why(grade_action(spot, puzzle.hint.advice, choice.decision))
        decisions, following = postflop.play_on(puzzle, choice)
        if following:
            assert following.hand.so_far == (*hand.so_far, choice.decision, *decisions)
            assert (following.hand.players, following.hand.board) == (hand.players, hand.board)
            followed += 1 + play_every_way(following)
        else:
            table = SetHandTable(hand, "instant")
            entries = [
                entry for each in (choice.decision, *decisions) for entry in table.play(each)
            ]
            assert events_of(entries, ev.HandEnded)
    return followed


@pytest.mark.slow
def test_a_hand_is_played_to_its_end_after_any_choice():
    puzzles = [quick(1, "river"), quick(2, "river"), quick(3, "turn"), quick(4, "flop")]

    assert [each.hint.spot.street for each in puzzles] == ["river", "river", "turn", "flop"]
    assert sum(map(play_every_way, puzzles)), "no hand had a second puzzle"


@pytest.mark.slow
def test_the_exact_solver_agrees():
    assert not changed(quick(1, "river"))
    assert not changed(quick(3, "turn"))


@pytest.mark.slow
def test_the_check_against_the_exact_solver_sees_a_false_answer():
    puzzle = quick(1, "river")
    swapped = [replace(each, right=not each.right) for each in puzzle.choices]

    assert len(changed(replace(puzzle, choices=swapped))) >= len(swapped) - 1
