import subprocess
import sys

import numpy as np
import pytest

from sixmax_bots.strategy.common.opponent_model import OpponentModel
from sixmax_bots.strategy.holdem.board import ShowdownTable, board_of
from sixmax_bots.strategy.holdem.network import FILE_NAME, network
from sixmax_bots.strategy.holdem.network_policy import predict
from sixmax_bots.training.fitting import errors, fit
from sixmax_bots.training.postflop_solver import BetSizes, StreetSolver
from sixmax_bots.training.samples import Sample, solve_samples
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.odds.equity import holding_index
from tests.helpers.spots import Spot


def amount(pots):
    return np.full((1, 1, 1, 1), pots, np.float32)


def nuts_or_air(streets, behind, bet):
    """The last to act has the nuts one time in five, against a hand that beats only a bluff."""
    wins = [np.float32([[-1, 1], [-1, 1]]).reshape(1, 1, 2, 2)] * streets
    street = StreetSolver(wins, amount(1), amount(behind), BetSizes([bet], []), actor=1)
    street.solve([np.float32(each).reshape(1, 1, 2, 1) for each in ([0.5, 0.5], [0.2, 0.8])], 600)
    root = street.nodes[0]
    faced = root.children[1]
    bets = (faced.reach[1] / root.reach[1]).ravel()
    return bets, faced.children[1].reach[0].sum() / faced.reach[0].sum()


@pytest.mark.parametrize("bet", [0.5, 1, 2])
def test_the_solver_bluffs_and_calls_a_river_so_that_the_other_cannot_gain(bet):
    (nuts, air), calls = nuts_or_air(1, bet, bet)
    assert (nuts, 4 * air, calls) == pytest.approx((1, bet / (1 + bet), 1 / (1 + bet)), abs=0.03)


def test_the_solver_bluffs_more_with_a_street_to_come():
    (_, air), calls = nuts_or_air(2, 4, 1)
    # Two bets of the pot carry 1.5 × 1.5 hands for each value hand.
    assert (4 * air, calls) == pytest.approx((1.25, 0.5), abs=0.06)


def test_showdowns_count_ties_as_halves_and_leave_out_what_cannot_be_held():
    showdowns = ShowdownTable(np.int32([[5, 9, 5, 0], [7, 1, 2, 3]]))
    equities = showdowns.equities(np.float32([1, 2, 1, 4]))
    assert equities.tolist() == [[0.25, 0.75, 0.25, 0], [0.9375, 0.125, 0.3125, 0.625]]


@pytest.fixture(scope="module")
def unseen():
    rng = np.random.default_rng(99)
    solved = [sample for to_come in (0, 1, 2) for sample in solve_samples(rng, to_come)]
    return Sample(*map(np.array, zip(*solved, strict=True)))


@pytest.mark.slow
def test_the_network_knows_spots_that_it_has_not_seen_and_fitting_is_what_teaches_it(unseen):
    rng = np.random.default_rng(1)
    value, chance = errors(network(), unseen, rng)
    assert value < 0.025
    assert chance < 0.14
    raw, taught = (errors(fit(unseen, rng, steps), unseen, rng)[0] for steps in (0, 300))
    assert taught < min(0.06, raw / 4)


@pytest.mark.slow
def test_training_is_repeatable_and_goes_on_from_its_samples(tmp_path):
    def train():
        flags = ["--files", "2", "--batches", "1", "0", "0", "--steps", "5", "--jobs", "1"]
        command = ["-m", "sixmax_bots.training.postflop", tmp_path, "--out", tmp_path, *flags]
        done = subprocess.run([sys.executable, *command], check=True, capture_output=True)
        with np.load(tmp_path / FILE_NAME) as saved:
            return done.stdout.count(b".npz"), saved["arr_0"].tolist()

    solved, first = train()
    (tmp_path / "1.npz").unlink()
    assert (solved, train()) == (2, (1, first))


@pytest.mark.parametrize("depth", [8, 100, 1000])
def test_the_nuts_are_worth_the_pot_and_air_does_not_call(depth):
    tracker = Spot("c c c c c c 150", "5s7s9sJd4h", depth=depth).bot.tracker
    holdings = [holding_index(parse_cards(hole)) for hole in ("8s6s", "3c2d")]
    board = board_of(tracker.view.board)
    predicted = predict(tracker.betting, board, tracker.beliefs.ranges, [5.25], holdings)
    assert predicted.values[:, 0] == pytest.approx([3.5, -1.5], abs=0.2)
    assert predicted.frequencies[0, 1] > 0.9
    assert predicted.frequencies[1, 0] < 0.05


def test_a_holdings_policy_does_not_depend_on_what_else_is_asked():
    spot = Spot("250 c c", "Ks7h4d")
    holdings = np.flatnonzero(board_of(spot.game.view.board).possible)[::200].tolist()
    together = spot.bot.policy(holdings).frequencies
    alone = [spot.bot.policy([holding]).frequencies[0] for holding in holdings]
    assert together == pytest.approx(np.array(alone), abs=1e-3)


def test_the_network_is_trusted_less_against_one_who_never_folds():
    model = OpponentModel()
    assert model.baseline_fit == 1
    for _ in range(30):
        model.observe("continue", "flop", model.frequency("continue", "flop", 0.6), True)
    assert model.baseline_fit < 0.6
