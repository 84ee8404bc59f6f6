import copy
import pickle
from collections import Counter
from dataclasses import astuple

import numpy as np
import pytest

from sixmax import InputError
from sixmax_bots.envs.actions import ACTIONS, ALL_IN, CALL, FOLD, MIN_RAISE
from sixmax_bots.envs.deals import Deals, ranked
from sixmax_bots.envs.observation import FIELDS, UPPER_BOUNDS
from sixmax_bots.envs.tables import Tables
from sixmax_shared.cards.card import parse_cards
from tests.helpers.batch_check import STACKS, any_open, compare_with_the_engine


def played(tables, steps=30):
    rng, found = np.random.default_rng(0), [tables.reset()]
    for _ in range(steps):
        found.append(tables.step(any_open(found[-1].mask, rng, [1, 9, 1, 1, 1, 1, 1, 1])))
    return found


def same(one, other):
    return all(map(np.array_equal, astuple(one), astuple(other)))


def staged(stacks, holes, board):
    """One table, with the small blind in seat 0."""
    tables = Tables(1, len(stacks), seed=0)
    tables.reset()
    holes, table = parse_cards(holes), np.array([0])
    cards = np.array([[*holes[::2], *holes[1::2], *parse_cards(board)]], np.uint8).T
    tables._small_blind[:] = 0
    tables._deals = Deals(ranked(cards), len(stacks))
    tables._hands.deal(table, np.array([stacks], np.int32).T)
    tables._offer(None, None)
    return tables


def after(tables, actions):
    return [tables.step([ACTIONS.index(name)]) for name in actions.split()][-1]


@pytest.mark.slow
def test_every_turn_and_payoff_is_the_real_engines():
    met = Counter()
    for seats in range(2, 7):
        for seed, stacks in enumerate(STACKS):
            met += compare_with_the_engine(32, seats, seed, stacks(seats), count=16)
    rare = {"pots with odd chips", "short big blinds", "turns with not_reopened", "side pots"}
    assert rare | {"uncalled bets", "turns with no_rival"} <= set(met)


def test_a_short_all_in_does_not_reopen_the_betting():
    tables = staged([250, 10_000, 10_000], "AsAh KsKh QsQh", "2c 7d 9h Jc 3d")
    step = after(tables, "min_raise all_in call")
    assert (step.seat[0], np.flatnonzero(step.mask[0]).tolist()) == (2, [FOLD, CALL])


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_it():
    tables = staged([300, 10_000, 10_000, 250], "AsAh KsKh QsQh TsTh", "2c 7d 9h Jc 3d")
    step = after(tables, "min_raise all_in all_in call")
    assert step.seat[0] == 2
    assert step.observations[0, FIELDS["min_raise_to"]] == 4


def test_side_pots_and_the_uncalled_bet():
    tables = staged([300, 1000, 5000], "AsAh KsKh QsQh", "2c 7d 9h Jc 3d")
    assert after(tables, "all_in call call").rewards.tolist() == [[600, 400, -1000]]


def test_the_odd_chip_goes_to_the_first_winner_from_the_button():
    tables = staged([301, 301, 301], "4s5h AsKh AdKc", "2c 7d 9h Jc Qd")
    assert after(tables, "all_in call call").rewards.tolist() == [[-301, 151, 150]]


def test_heads_up_the_small_blind_is_first_before_the_flop_and_last_after_it():
    tables = staged([1000, 1000], "AsAh KsKh", "2c 7d 9h Jc 3d")
    assert [after(tables, "call").seat[0] for _ in range(3)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("action", "to"), list(zip(ACTIONS[MIN_RAISE:], [2, 2.25, 2.87, 3.5, 6, 100], strict=True))
)
def test_the_sizes_of_an_opening_raise(action, to):
    step = after(staged([10_000] * 3, "AsAh KsKh QsQh", "2c 7d 9h Jc 3d"), action)
    assert step.observations[0, FIELDS["bets"]].tolist() == pytest.approx([0.5, 1, 0, 0, 0, to])


@pytest.mark.parametrize("seats", [2, 6])
def test_what_a_step_returns(seats):
    steps = played(Tables(50, seats, seed=1, stack_range=(1, 10_000)))
    for step in steps:
        assert step.observations.dtype == np.float32
        assert all(len(each) == 50 and each.flags.c_contiguous for each in vars(step).values())
        assert ((step.observations >= 0) & (step.observations <= UPPER_BOUNDS)).all()
        assert step.rewards.shape == (50, seats)
        assert not step.rewards.sum(axis=1).any()
        assert not step.rewards[~step.done].any()
    assert any(step.rewards.any() for step in steps)


def test_the_seed_decides_the_deals():
    first, tables = played(Tables(8, seed=1)), Tables(8, seed=2)
    assert all(map(same, first, played(Tables(8, seed=1))))
    assert not same(first[0], played(tables)[0])
    assert same(first[0], tables.reset(seed=1))


def test_every_card_is_as_likely_in_every_place():
    tables = Tables(5200, seed=1)
    tables.reset()
    deals = tables._deals
    cards = np.concatenate([deals.high, deals.low, deals.board])
    assert np.diff(np.sort(cards, axis=0), axis=0).all()
    for place in [*np.concatenate([deals.high, deals.low], axis=1), *deals.board]:
        expected = len(place) / 52
        # Chi-squared with 51 degrees of freedom passes 100 once in 20,000 times.
        assert ((np.bincount(place, minlength=52) - expected) ** 2 / expected).sum() < 100


def test_stacks_belong_to_seats_while_the_button_moves():
    stacks, tables = np.array([10, 20, 30]), Tables(9, 3, seed=1, stack=[10, 20, 30])
    step = tables.reset()
    for _ in range(3):
        button = step.seat
        assert (step.observations[:, FIELDS["stack"].start] == stacks[button]).all()
        tables.step([FOLD] * 9)
        step = tables.step([FOLD] * 9)
        assert (step.seat == (button + 1) % 3).all()


def test_stacks_are_drawn_from_the_whole_range_and_nowhere_else():
    seen = Tables(200, seed=1, stack_range=(2, 2.03)).reset().observations
    assert set((seen[:, FIELDS["stack"].start] * 100).round()) == {200, 201, 202, 203}


def test_returned_arrays_are_the_callers_own():
    tables, twin = Tables(8, seed=1), Tables(8, seed=1)
    step = tables.reset()
    twin.reset()
    for _ in range(30):
        kept, following = copy.deepcopy(step), tables.step([CALL] * 8)
        assert same(step, kept)
        assert same(following, twin.step([CALL] * 8))
        for array in vars(following).values():
            array[:] = 0
        step = following


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_plays_on_alike_and_apart(clone):
    tables = Tables(8, seed=1, stack_range=(1, 9))
    played(tables, 5)
    twin = clone(tables)
    assert all(same(tables.step([CALL] * 8), twin.step([CALL] * 8)) for _ in range(60))


def test_no_hidden_card_changes_an_observation():
    """Each is dealt again with the actor's cards and the board so far, and all others changed."""
    rng, deck = np.random.default_rng(1), list(map(str, parse_cards("2c3d4h5s6c7d8h9sTcJdQhKsAc")))
    others = list(map(str, parse_cards("2d2h2s3c3h3s4c4d4sAdAhAsKd")))

    def last_step(cards, calls):
        tables = staged([1000] * 4, " ".join(cards[:8]), " ".join(cards[8:]))
        return after(tables, "call " * calls)

    for calls in range(1, 16):
        step = last_step(deck, calls)
        seat, board = step.seat[0], int(step.observations[0, FIELDS["board"]].sum())
        known = {2 * seat, 2 * seat + 1, *range(8, 8 + board)}
        changed = [deck[at] if at in known else c for at, c in enumerate(rng.permutation(others))]
        assert same(step, last_step(changed, calls))
        changed[2 * seat] = "Qd"
        assert not same(step, last_step(changed, calls))


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        (1, r"shape \(3,\), with one for each table, not \(\)"),
        ([1, 1], r"not \(2,\)"),
        ([[1], [1], [1]], r"not \(3, 1\)"),
        ([[1], 1, 1], r"shape \(3,\)"),
        ([1.0, 1.0, 1.0], "integers, not float64"),
        ([True] * 3, "integers, not bool"),
        (["call"] * 3, "integers"),
        ([1, None, 1], "integers"),
        ([1, -1, 1], "table 1: an action is from 0 to 7, not -1"),
        ([1, 1, 8], "table 2: an action is from 0 to 7, not 8"),
        ([ALL_IN, 1, 6], r"table 2: action 6 \(two_pots\) is masked; the open actions are 0 \(f"),
    ],
)
def test_bad_actions_are_refused_and_change_nothing(actions, error):
    tables, twin = Tables(3, seed=1, stack=5), Tables(3, seed=1, stack=5)
    tables.reset(), twin.reset()
    with pytest.raises(InputError, match=error):
        tables.step(actions)
    assert same(tables.step(np.ones(3, np.uint8)), twin.step([1, 1, 1]))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"count": 0}, "number of tables must be a whole number from 1 to 1,000,000, not 0"),
        ({"count": 10**9}, "number of tables"),
        ({"seats": 7}, "seats must be a whole number from 2 to 6, not 7"),
        ({"seats": 2.0}, "seats must"),
        ({"seed": -1}, "seed must"),
        ({"stack": 0.5}, "stack must be from 0.51 to 10,000 big blinds, not 0.5"),
        ({"stack": float("nan")}, "stack must be from"),
        ({"stack": "100"}, "stack must"),
        ({"stack": (20, 200)}, "stack must have 6 numbers, one for each seat"),
        ({"stack_range": 20}, "stack_range must have 2 numbers"),
        ({"stack_range": (9, 3)}, "the least first"),
        ({"stack": 5, "stack_range": (3, 9)}, "not both"),
    ],
)
def test_bad_arguments_are_refused(arguments, error):
    with pytest.raises(ValueError, match=error):
        Tables(**{"count": 4} | arguments)


def test_a_step_needs_a_reset():
    with pytest.raises(InputError, match="call reset"):
        Tables(1).step([CALL])
