import subprocess
import sys

import numpy as np
import pytest

from sixmax_bots.strategy.common.opponent_model import OpponentModel
from sixmax_bots.strategy.holdem import board as board_module
from sixmax_bots.strategy.holdem.board import ShowdownTable, board_of
from sixmax_bots.strategy.holdem.network import FILE_NAME, Stakes, network, range_features
from sixmax_bots.strategy.holdem.network_policy import predict
from sixmax_bots.training.fitting import errors, fit
from sixmax_bots.training.postflop_solver import BetSizes, StreetSolver
from sixmax_bots.training.samples import Sample, solve_samples
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.odds.equity import HOLDING_MASKS, holding_index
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


BOARDS = ["As Ks Qs", "7c 7d 7h", "2c 9d Th", "5h 5c 5d 5s", "Ah 2h 3h 4h", "9s Ts 2d 3d"]
BOARDS += ["2s 7s 9s Js Ks", "8c 8d Kh Kc 4c"]


@pytest.mark.parametrize("text", BOARDS)
def test_a_board_ranks_every_holding_on_every_runout_as_the_evaluator_does(text):
    known = mask_of(cards := parse_cards(text))
    board = board_of(cards)
    boards, possible = board_module._runouts(known, board.possible, 5 - len(cards))
    assert (possible == (boards[:, None] & HOLDING_MASKS == 0)).all()
    values = strengths((boards[:, None] | HOLDING_MASKS).ravel()).reshape(possible.shape)
    weights = np.random.default_rng(1).random(len(HOLDING_MASKS), np.float32)
    expected = ShowdownTable(values * possible).equities(weights)
    assert np.array_equal(board.showdowns.equities(weights), expected)


@pytest.mark.parametrize("text", BOARDS[2::2])
def test_the_network_gives_for_its_stand_ins_what_it_gives_for_every_holding(text):
    board, rng = board_of(parse_cards(text)), np.random.default_rng(2)
    own, theirs = rng.random((2, len(HOLDING_MASKS)), np.float32) * board.possible
    hands, ranges = range_features(board.showdowns, own, theirs)
    spot = np.concatenate([Stakes(1, True, 0, 5, 0.4, 0.9).features(), ranges], dtype=np.float32)
    examples, place_of = board.showdowns.distinct
    assert len(examples) <= (board.possible.sum() + 1 if board.to_come else 184)
    quick = network().outputs(spot, hands[examples]).T[place_of]
    assert quick == pytest.approx(network().layers(spot[None], hands)[-1], abs=1e-4)
