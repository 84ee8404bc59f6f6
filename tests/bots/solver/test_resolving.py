"""A real street is solved with the sizes that were bet."""

import numpy as np
import pytest

from sixmax_bots.solver.resolving import StreetSolver, StreetStart
from sixmax_bots.solver.solution import Budget, Solution
from sixmax_bots.solver.spot_file import read_spot
from sixmax_bots.solver.tree import Move
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.odds.equity import holding_index

# OOP only beats a bluff, and IP has the nuts or nothing.
POLAR = read_spot(
    'board = "Ks7h2d9c4s"\npot = 1000\nstack = 9000\noop = "QQ"\nip = "77, 53"\n[river]\nbets = []'
)
CHECK, QUEENS = Move("check"), holding_index(parse_cards("QcQd"))


def street():
    return StreetSolver(StreetStart(POLAR.board, 1000, 9000, POLAR.ranges, 100), Budget(10**9))


@pytest.mark.parametrize("bet", [1500, 2345, 9000])
def test_a_size_that_the_tree_lacks_is_called_as_often_as_theory_says(bet):
    decision = street().decision((CHECK, Move("bet", bet)))
    assert (decision.pot, decision.to_call) == (1000 + bet, bet)
    folds = decision.of_holding(QUEENS)[0][0]
    assert folds == pytest.approx(bet / (1000 + bet), abs=0.03)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    line, busy = (CHECK, Move("bet", 555), Move("raise", 1999)), street()
    busy.decision((Move("bet", 123),))
    busy.decision((CHECK, Move("bet", 560)))
    assert (busy.decision(line).frequencies == street().decision(line).frequencies).all()


def test_any_number_of_raises_can_be_followed_and_raised_again():
    line = (Move("bet", 100), *(Move("raise", 100 * each) for each in range(2, 7)))
    assert [move.kind for move in street().decision(line).moves][:3] == ["fold", "call", "raise"]


def test_a_branch_answers_for_the_ranges_that_it_is_given():
    line, (queens, polar) = (CHECK, Move("bet", 700)), POLAR.ranges
    sets = polar * (np.arange(len(polar)) == holding_index(parse_cards("7c7d")))
    values = street().branch(line, (queens, sets)).decision(line).of_holding(QUEENS)[1]
    assert values[:2] == pytest.approx([0, -700], abs=0.5)


def test_the_whole_street_has_every_real_size():
    line = CHECK, Move("bet", 333), Move("raise", 777)
    solution = Solution(street().whole_street(line))
    assert solution.line("check, bet 333, raise 777").end.decision.put_in == (777, 333)
