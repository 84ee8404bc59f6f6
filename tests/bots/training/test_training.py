import subprocess
import sys

import numpy as np
import pytest

from sixmax_bots.strategy.holdem.book_rules import TABLES, Table
from sixmax_bots.strategy.holdem.hand_classes import BOOKS, COMBOS, all_in_equities, matchups
from sixmax_bots.training.preflop_solver import PreflopSolver
from sixmax_bots.training.preflop_tree import PreflopTree
from sixmax_shared.cards.card import hand_class, parse_cards


def test_the_equities_agree_with_well_known_ones():
    aces, kings, big_slick = (hand_class(parse_cards(hole)) for hole in ("AsAh", "KsKh", "AsKd"))
    equities = all_in_equities()
    assert equities[aces, [kings, big_slick]] == pytest.approx([0.819, 0.932], abs=0.01)
    assert np.abs(equities + equities.T - 1).max() < 1e-3


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "depth"), [(2, 10), (2, 30), (6, 7)])
def test_the_solver_nears_equilibrium(seats, depth):
    solver = PreflopSolver(PreflopTree(Table(seats, depth)), matchups())
    solver.iterate()
    at_first = solver.evaluate().exploitability
    for _ in range(150):
        solver.iterate()
    assert solver.evaluate().exploitability < min(0.025, at_first / 20)
    if (seats, depth) == (2, 10):
        jams = solver.strategy[solver.tree.lines.index("j")] @ COMBOS / COMBOS.sum()
        assert jams == pytest.approx(0.583, abs=0.015)


@pytest.mark.slow
def test_rare_decisions_converge_by_their_own_pots():
    solver = PreflopSolver(PreflopTree(Table(3, 100)), matchups())
    for _ in range(200):
        solver.iterate()
    assert np.quantile(solver.evaluate().regrets, 0.99) < 0.02


@pytest.mark.slow
def test_training_is_repeatable_and_goes_on_from_what_is_there(tmp_path):
    (tmp_path / "equities.npy").write_bytes((BOOKS / "equities.npy").read_bytes())
    kept = [tmp_path / table.file_name for table in TABLES if table != Table(2, 5)]
    for each in kept:
        each.write_bytes(b"done before")
    # As `python -m`, where workers are not forked: on Windows and macOS, and from Python 3.14.
    unforked = (
        "import multiprocessing, runpy; multiprocessing.set_start_method('spawn');"
        "runpy.run_module('sixmax_bots.training', run_name='__main__', alter_sys=True)"
    )
    command = ["-c", unforked, "--out", tmp_path, "--depths", "5", "--jobs", "1"]
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    assert {each.read_bytes() for each in kept} == {b"done before"}
    name = Table(2, 5).file_name
    with np.load(tmp_path / name) as new, np.load(BOOKS / name) as shipped:
        assert np.abs(new["frequencies"].astype(int) - shipped["frequencies"]).mean() < 0.2


def test_every_book_ships_and_they_are_small():
    assert sum((BOOKS / table.file_name).stat().st_size for table in TABLES) < 5 * 2**20
