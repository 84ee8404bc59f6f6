import json
from itertools import product

import numpy as np
import pytest

from sixmax_bots.solver import buckets
from sixmax_bots.solver import solution as solution_module
from sixmax_bots.solver.lines import Position
from sixmax_bots.solver.saved import open_solution, save_solution
from sixmax_bots.solver.solution import Solution
from sixmax_bots.solver.solver import Solver
from sixmax_bots.solver.spot_file import read_spot
from sixmax_bots.solver.tree import Decision, Fold, build_tree, decisions
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import strength
from sixmax_shared.errors import InputError
from sixmax_shared.odds.equity import HOLDINGS, holding_index
from tests.helpers.paths import SOLVER_SPOTS

# OOP has the nuts or nothing, and IP only beats a bluff. A pot-sized bet is all in.
POLAR = """
board = "Ks7h2d9c4s"
pot = 100
stack = 100
oop = "7c7d, 5h3h"
ip = "QcQd"
[river]
bets = [1.0]
"""
SMALL = """
board = "{}"
pot = 100
stack = 250
oop = "AhKh, 7c7d:0.5, QsJs"
ip = "AhKh, KcQc, 9s8s:0.7"
[flop]
bets = [2.5]
[turn]
bets = [0.5]
raises = [1.0]
[river]
bets = [1.0]
"""


def solved(text, accuracy=0.05, quick=False):
    solution = Solution(read_spot(text), quick)
    solution.solve(accuracy)
    return solution


def play_of(solution, line, hand):
    decision = solution.decision(solution.line(line))
    at = list(decision.holdings).index(holding_index(parse_cards(hand)))
    return decision.frequencies[:, at], decision.values[:, at]


def moves_after(text, *line):
    node = build_tree(read_spot(text))
    for typed in line:
        node = {str(move): child for move, child in node.children.items()}[typed]
    return [str(move) for move in node.children]


def test_a_polar_range_bluffs_and_is_called_as_theory_says():
    solution = solved(POLAR)
    assert play_of(solution, "", "7c7d")[0] == pytest.approx([0, 1], abs=0.01)
    assert play_of(solution, "", "5h3h")[0] == pytest.approx([1 / 2, 1 / 2], abs=0.01)
    frequencies, values = play_of(solution, "bet", "QcQd")
    assert frequencies == pytest.approx([1 / 2, 1 / 2], abs=0.01)
    assert values == pytest.approx([0, 0], abs=1)
    assert play_of(solution, "", "7c7d")[1][1] == pytest.approx(150, abs=1)
    assert solution.solver.value() == pytest.approx(75, abs=0.1)


def test_against_one_who_is_locked_never_to_bluff_nobody_calls():
    solution = solved(POLAR + '[[lock]]\nline = ""\nplays = { "bet 100" = "77" }')
    assert list(play_of(solution, "", "5h3h")[0]) == [1, 0]
    assert play_of(solution, "all in", "QcQd")[0] == pytest.approx([1, 0], abs=0.01)
    assert solution.solver.value() == pytest.approx(50, abs=0.1)


def by_hand(solution, responder=None):
    """OOP's value, by plain recursion over every pair of hands and every card."""
    subgame, solver = solution.subgame, solution.solver
    hands = [
        [tuple(DECK[c] for c in HOLDINGS[h]) for h in each] for each in solver.matchups.holdings
    ]
    apart = np.array([[not set(a) & set(b) for b in hands[1]] for a in hands[0]])
    weights = np.outer(*solver.matchups.weights) * apart

    def deal(board, reach, go_on):
        total = 0
        for card in set(DECK) - set(board):
            left = np.outer(*([card not in hand for hand in each] for each in hands))
            total += go_on((*board, card), reach * left / (48 - len(board)))
        return total

    def show_down(board, reach, each):
        if len(board) < 5:
            return deal(board, reach, lambda board, reach: show_down(board, reach, each))
        values = np.zeros_like(reach)
        for (i, oop), (j, ip) in product(*map(enumerate, hands)):
            if reach[i, j]:
                share = (np.sign(strength(board + oop) - strength(board + ip)) + 1) / 2
                values[i, j] = reach[i, j] * (share * (subgame.pot + 2 * each) - each)
        return values

    def play(node, board, reach):
        if isinstance(node, Fold):
            return reach * (subgame.pot + node.lost if node.player else -node.lost)
        if not isinstance(node, Decision):
            if node.next is None:
                return show_down(board, reach, node.each)
            return deal(board, reach, lambda board, reach: play(node.next, board, reach))
        rival = 1 - node.player
        if node.player == responder:
            values = np.array([play(child, board, reach) for child in node.children.values()])
            sums = values.sum(axis=1 + rival, keepdims=True) * (-1 if responder else 1)
            return np.take_along_axis(values, sums.argmax(axis=0, keepdims=True), axis=0)[0]
        pairs = zip(
            node.children.values(), solution._frequencies(Position(node, board)), strict=True
        )
        return sum(play(c, board, reach * np.expand_dims(f, rival)) for c, f in pairs)

    return play(solver.root, subgame.board, weights / weights.sum()).sum()


@pytest.mark.parametrize(
    "board", ["Ks7s2hTs9h", "Ks7s2hTh", pytest.param("Ks7s2h", marks=pytest.mark.slow)]
)
def test_the_value_and_both_best_responses_are_what_plain_recursion_gives(board):
    solver = (solution := Solution(read_spot(SMALL.format(board)))).solver
    for _ in range(3):  # Far from equilibrium, so that the three figures differ.
        solver.iterate()
    low, high = solver.bounds()
    assert low + 0.01 < solver.value() < high - 0.01
    expected = [by_hand(solution, responder) for responder in (None, 1, 0)]
    assert [solver.value(), low, high] == pytest.approx(expected, abs=0.005)


def test_the_values_of_a_decision_add_up_to_the_best_response():
    solution = solved(SMALL.format("Ks7s2hTh"), 1)
    root, matchups = solution.decision(solution.line("")), solution.solver.matchups
    weights = root.reach * (matchups.apart @ matchups.weights[1])
    mean = root.values.max(axis=0) @ weights / weights.sum()
    assert mean == pytest.approx(solution.bounds.high, abs=0.01)


@pytest.mark.parametrize("quick", [False, True])
def test_on_any_run_out_the_nuts_call_all_in_for_the_whole_pot(quick):
    lock = "" if quick else "[[lock]]\nline = 'bet, call, As, check'\notherwise = 'bet'"
    solution = solved(SMALL.format("Ks7s2hTs") + lock, quick=quick)
    decision = solution.decision(solution.line("bet 50, call, As, check, all in"))
    assert (decision.board[-1], decision.pot, decision.to_call) == (*parse_cards("As"), 400, 200)
    frequencies, values = play_of(solution, "bet, call, As, check, bet", "QsJs")
    assert (frequencies[1], *values) == pytest.approx((1, 0, 400), abs=0.1)


def test_in_quick_mode_a_range_keeps_its_weight_into_the_next_street():
    solution = solved(SMALL.format("Ks7s2hTs"), quick=True)
    root, river = (solution.decision(solution.line(line)) for line in ("", "bet, call, 3d"))
    assert river.reach.sum() == pytest.approx(root.reach @ root.frequencies[1], rel=1e-3)


def test_sizes_round_half_up_are_lifted_to_a_full_raise_and_cut_to_the_stack():
    spot = POLAR.replace("pot = 100\nstack = 100", "pot = 550\nstack = 2000").replace("[1.0]", "{}")
    assert moves_after(spot.format("[0.35, 0, 0.5, 0.5, 9]")) == [
        *("check", "bet 1", "bet 193", "bet 275", "bet 2000")
    ]
    raising = spot.format("[0.5]\nraises = [1.0, 0.1]\nall_in = true")
    assert moves_after(raising, "bet 275") == [
        "fold",
        "call",
        "raise 550",
        "raise 1375",
        "raise 2000",
    ]
    assert moves_after(raising, "check", "bet 2000") == ["fold", "call"]


def test_what_will_not_fit_is_refused_before_anything_is_allocated(monkeypatch):
    endless = POLAR.replace("stack = 100", "stack = 1000000000") + "raises = [0, 0.01, 0.02]"
    with pytest.raises(InputError, match="give fewer or larger sizes"):
        Solution(read_spot(endless))
    memory = solution_module.psutil.virtual_memory()._replace(available=2**20)
    monkeypatch.setattr(solution_module.psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(Solver, "allocate", None)
    with pytest.raises(InputError, match=r"takes about [\d.]+ GB, .* without --exact"):
        Solution(read_spot(SMALL.format("Ks7s2h")))


def test_a_saved_solution_gives_the_same_answers_and_a_damaged_one_none():
    text = SMALL.format("Ks7s2hTh") + "[[lock]]\nline = 'check'\nplays = { bet = 'AK' }"
    first = solved(text, 1)
    data = save_solution(first, text).encode()
    again, spot = open_solution(data)
    assert (spot, again.bounds) == (text, first.bounds)
    assert again.solver.bounds() == pytest.approx(first.bounds, abs=0.01)
    for line in ("", "check", "bet, call, 2c", "check, check, Ac, bet"):
        one, other = (each.decision(each.line(line)) for each in (first, again))
        assert other.frequencies == pytest.approx(one.frequencies, abs=1e-4)
    for damaged in (data[:-40], data[:-12] + b"AAAA" + data[-8:], data.replace(b"250", b"120")):
        with pytest.raises(InputError, match="damaged solution"):
            open_solution(damaged)
    with pytest.raises(InputError, match="from a newer Sixmax"):
        open_solution(b'{"sixmax_solution":2}')


def reference(name):
    if not SOLVER_SPOTS.exists():
        pytest.skip(f"the reference spots are not in {SOLVER_SPOTS}")
    answer = json.loads((SOLVER_SPOTS / "answers.json").read_text())[name]
    return (SOLVER_SPOTS / f"{name}.toml").read_text(), answer


RIVERS = "river-1-dry-wide", "river-3-paired-narrow", "river-5-three-bet-short"
TURNS = "turn-1-dry-wide", "turn-3-narrow", "turn-4-three-bet-all-in"


@pytest.mark.parametrize("name", [*RIVERS, *TURNS, "flop-1-three-bet"])
def test_the_tree_and_the_ranges_are_the_references(name):
    text, answer = reference(name)
    solver = Solver(read_spot(text))
    assert [len(each) for each in solver.matchups.holdings] == answer["holdings"]
    assert len(list(decisions(solver.root))) == answer["decision_nodes"]


@pytest.mark.slow
@pytest.mark.parametrize("name", [*RIVERS, TURNS[-1]])
def test_the_value_is_the_references(name):
    text, answer = reference(name)
    solution, (low, high) = solved(text, 0.1), answer["oop_value_bounds"]
    assert solution.exploitability <= 0.1
    assert solution.bounds.low <= high
    assert solution.bounds.high >= low
    pot = solution.subgame.pot
    assert solution.solver.value() == pytest.approx(answer["oop_value"], abs=0.0025 * pot)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "wide"),
    [*((each, False) for each in (*TURNS, "flop-1-three-bet")), ("flop-1-three-bet", True)],
)
def test_the_quick_value_is_within_a_hundredth_of_the_pot(name, wide, monkeypatch):
    if wide:
        monkeypatch.setattr(buckets, "_FEW_PAIRS", 0)
    text, answer = reference(name)
    solution = solved(text, 0.5, quick=True)
    assert solution.solver.value() == pytest.approx(
        answer["oop_value"], abs=solution.subgame.pot / 100
    )


def test_a_size_near_the_stack_becomes_all_in():
    subgame = read_spot(POLAR)
    sizes = subgame.sizes[0]._replace(bets=(0.5, 0.7), all_in_from=0.6)

    assert [move.to for move in build_tree(subgame._replace(sizes=(sizes,))).children] == [
        0,
        50,
        100,
    ]


def test_the_first_street_is_read_at_once_as_it_is_one_by_one():
    solution = solved(SMALL.format("Kd7h2s9c").replace("[flop]\nbets = [2.5]", ""), 1)
    found = list(solution.first_street())

    assert len(found) == sum(each.street == 0 for each in decisions(solution.solver.root))
    for line, decision in found:
        np.testing.assert_equal(decision, solution.decision(line))
