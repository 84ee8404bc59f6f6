import random
from collections import Counter

import pytest

from sixmax_bots.factory import make_bot
from sixmax_bots.strategy.boards import texture
from sixmax_bots.strategy.spot import round_bet
from sixmax_bots.strategy.starting_hands import PLACES
from sixmax_bots.strategy.styles import PRESETS
from sixmax_shared import events as ev
from sixmax_shared.cards import parse_cards
from sixmax_shared.equity import holding_index
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from tests.bots.matches import BotGame, match, open_turn, preflop_rates, win_rate, winnings
from tests.support import Game, wild_action

every_style = pytest.mark.parametrize("style", PRESETS)
TO_THE_FLOP = (CALL, CHECK)
TO_THE_RIVER = (*TO_THE_FLOP, *[CHECK] * 4)


def to(chips):
    return Action("raise", chips)


def choices(style, hole, *before, board="", seats=2, stack=2000, past=()):
    """What the next player does, over twenty seeds, with these cards. The blinds are 10/20."""
    game = Game(seats=seats, stack=stack)
    for action in before:
        game.act(action)
    turns = (open_turn(game, seed, parse_cards(hole), parse_cards(board)) for seed in range(20))
    bot = make_bot(style)
    for event in past:
        bot.observe(event)
    return Counter(map(bot.decide, turns))


def moves(*spot, **table):
    return {action.move for action in choices(*spot, **table)}


def test_starting_hands_run_from_aces_to_rags():
    order = "AsAh KsKh QsQh AsKs TsTh AsKh AsJh Ts9s 2s2h Ks7h 7s2h"
    places = [PLACES[holding_index(parse_cards(hand))] for hand in order.split()]
    assert places == sorted(set(places))


@pytest.mark.parametrize(
    ("hole", "board", "outs"),
    [
        ("AsKs", "2s7s9h", 9),
        ("8c9d", "6h7sKd", 8),
        ("8c9d", "5h7sKd", 4),
        ("8s9s", "6s7sKd", 15),
        ("2c2d", "6s7s8s9s", 0),
        ("AsKs", "2s7s9h3d4c", 0),
    ],
)
def test_only_a_draw_of_ones_own_has_outs(hole, board, outs):
    assert texture(parse_cards(board)).outs[holding_index(parse_cards(hole))] == outs


@pytest.mark.parametrize(
    ("chips", "big_blind", "bet"), [(3.4, 2, 3), (47, 20, 45), (133, 20, 130), (1337, 100, 1300)]
)
def test_bets_are_round_amounts(chips, big_blind, bet):
    assert round_bet(chips, big_blind) == bet


@pytest.mark.parametrize(
    ("style", "hole"), [("safe", "Ks8s"), ("average", "Ks9h"), ("aggressive", "Qs8h")]
)
def test_the_button_opens_hands_that_early_position_folds(style, hole):
    assert moves(style, hole, seats=6) == {"fold"}
    assert moves(style, hole, *[FOLD] * 3, seats=6) == {"raise"}


@every_style
def test_kings_three_bet_and_rags_fold_to_a_raise(style):
    assert moves(style, "KsKh", to(50), seats=6) == {"raise"}
    assert moves(style, "9s4h", to(50), seats=6) == {"fold"}


@every_style
def test_a_short_stack_pushes_or_folds(style):
    assert set(choices(style, "Ks7h", stack=160)) == {to(160)}
    assert set(choices(style, "7s2h", stack=160)) == {FOLD}


@every_style
def test_a_shove_is_called_wider_when_short(style):
    assert moves(style, "As8h", to(160), stack=160) == {"call"}
    assert moves(style, "As8h", to(2000)) == {"fold"}


@every_style
def test_a_player_who_keeps_shoving_is_called_wider(style):
    shoves = [ev.Acted(seat, "raise", 2000, 2000, True) for seat in (0, 1)] * 15
    assert moves(style, "AsTh", to(2000)) == {"fold"}
    assert moves(style, "AsTh", to(2000), past=shoves) == {"call"}


@every_style
def test_aces_never_fold_before_the_flop(style):
    assert moves(style, "AsAh", to(20_000), *[CALL] * 4, seats=6, stack=20_000) == {"call"}


@every_style
def test_the_nuts_never_fold_even_when_the_board_plays(style):
    assert moves(style, "2c3d", *TO_THE_RIVER, to(2000 - 20), board="AsKsQsJsTs") == {"call"}


@every_style
def test_the_nuts_bet_and_raise_the_river(style):
    assert moves(style, "AsKs", *TO_THE_RIVER, CHECK, board="2s7s9sJd4h") == {"raise"}
    assert moves(style, "AsKs", *TO_THE_RIVER, to(30), board="2s7s9sJd4h") == {"raise"}


@every_style
def test_a_draw_goes_on_only_at_the_right_price(style):
    to_the_turn = (*TO_THE_FLOP, CHECK, CHECK)
    assert "fold" not in moves(style, "Qs5s", *to_the_turn, to(20), board="Ks9s2d3h")
    assert moves(style, "Qs5s", *to_the_turn, to(400), board="Ks9s2d3h") == {"fold"}


@every_style
def test_one_weak_pair_does_not_play_for_a_deep_stack(style):
    assert moves(style, "Kh5d", *TO_THE_FLOP, to(30), to(1980), board="KsTs9d") == {"fold"}


@every_style
def test_the_raiser_sometimes_bets_a_flop_that_it_missed(style):
    assert moves(style, "QhJd", to(50), CALL, CHECK, board="As7c2d") == {"raise", "check"}


@pytest.mark.parametrize("seed", range(10))
def test_every_decision_is_legal_and_a_free_check_is_never_folded(seed):
    """One wild seat makes odd stacks and side pots; the blinds soon outgrow everyone."""
    rng = random.Random(seed)
    specs = ["random", *rng.choices(list(PRESETS), k=1 + seed % 5)]
    game = BotGame(
        specs,
        seed,
        stack=rng.choice([40, 333, 1500, 20_000]),
        blinds=(Blinds(10, 20, rng.choice([0, 3, 20])),),
        ante=rng.choice(["each", "big_blind"]),
        level_hands=2,
    )
    while turn := game.next_turn():
        action = game.decide(turn) if turn.seat else wild_action(turn.legal, rng)
        turn.legal.check(action)
        assert action != FOLD or turn.legal.to_call
        game.act(action)


def test_the_styles_differ_in_how_many_hands_they_play_and_raise():
    game = match([*PRESETS] * 2, hands=300)
    safe, average, aggressive = (preflop_rates(game, (seat, seat + 3)) for seat in range(3))
    for rate in (0, 1):
        assert safe[rate] + 3 < average[rate] < aggressive[rate] - 3


@pytest.mark.parametrize(
    ("style", "rival", "hands"),
    [("safe", "caller", 250), ("average", "min-raiser", 120), ("aggressive", "shover", 1000)],
)
def test_mindless_play_loses(style, rival, hands):
    rate, margin = win_rate(winnings(match([style, rival], hands), seat=0))
    assert rate > margin
