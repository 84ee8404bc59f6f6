import subprocess
import sys

import numpy as np
import pytest

from sixmax_bots.strategy.holdem.book import DEPTHS, book_name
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
    solver = PreflopSolver(PreflopTree(seats, depth), matchups())
    solver.iterate()
    at_first = solver.evaluate()[2]
    for _ in range(150):
        solver.iterate()
    assert solver.evaluate()[2] < min(0.025, at_first / 20)
    if (seats, depth) == (2, 10):
        jams = solver.strategy[solver.tree.lines.index("j")] @ COMBOS / COMBOS.sum()
        assert jams == pytest.approx(0.583, abs=0.015)


@pytest.mark.slow
def test_training_is_repeatable_and_goes_on_from_what_is_there(tmp_path):
    (tmp_path / "equities.npy").write_bytes((BOOKS / "equities.npy").read_bytes())
    (kept := tmp_path / book_name(6, 5)).write_bytes(b"done before")
    # As `python -m`, where workers are not forked: on Windows and macOS, and from Python 3.14.
    unforked = (
        "import multiprocessing, runpy; multiprocessing.set_start_method('spawn');"
        "runpy.run_module('sixmax_bots.training', run_name='__main__', alter_sys=True)"
    )
    command = ["-c", unforked, "--out", tmp_path, "--depths", "5", "--jobs", "1"]
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    assert kept.read_bytes() == b"done before"
    with np.load(tmp_path / book_name(2, 5)) as new, np.load(BOOKS / book_name(2, 5)) as shipped:
        assert np.abs(new["chances"].astype(int) - shipped["chances"]).mean() < 0.5


def test_every_book_ships_and_they_are_small():
    books = [BOOKS / book_name(seats, depth) for seats in (2, 6) for depth in DEPTHS]
    assert sum(book.stat().st_size for book in books) < 20 * 2**20
