import random

import numpy as np
import pytest

from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.strategy.common.icm import prize_equity
from sixmax_bots.strategy.common.opponent_model import MAX_DEVIATION, OpponentModel
from sixmax_bots.strategy.common.sizes import chips_for
from sixmax_bots.strategy.common.style_bias import style_bias_of
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.policy import holdem_policy
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.odds.equity import equity, holding_index
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.arena_blocks import play_match
from tests.helpers.bot_games import BotGame
from tests.helpers.games import wild_action
from tests.helpers.spots import Spot

every_style = pytest.mark.parametrize("spec", PRESETS)
BUTTON_AGAINST_BLIND = "f f f 225 f c"
TO_THE_RIVER = "c c c c c c"


def test_heads_up_push_or_fold_at_ten_big_blinds_is_the_equilibrium():
    assert Spot(depth=10).frequencies()["raise"] == pytest.approx(0.583, abs=0.03)
    assert Spot("1000", depth=10).frequencies()["call"] == pytest.approx(0.374, abs=0.03)


def test_later_seats_open_more_hands():
    opens = [Spot("f " * folds, seats=6).frequencies()["raise"] for folds in range(4)]
    assert opens == sorted(opens)
    assert (opens[0], opens[3]) == pytest.approx((0.19, 0.43), abs=0.04)


@every_style
def test_kings_go_on_and_rags_fold_to_a_raise(spec):
    spot = Spot("225", seats=6, spec=spec)
    assert spot.chances("KsKh")["fold"] < 1e-3
    assert spot.usual("9s3h") == "fold"


@every_style
@pytest.mark.parametrize("depth", [2, 20, 1000])
def test_aces_never_fold_before_the_flop(spec, depth):
    spot = Spot(f"{100 * depth} c c c c", seats=6, depth=depth, spec=spec)
    assert spot.chances("AsAh")["fold"] < 1e-3


@pytest.mark.parametrize(
    ("line", "seats", "most"),
    [
        ("200", 2, 0.4),
        ("300", 2, 0.6),
        ("225", 6, 0.2),
        ("f f f 300 f", 6, 0.4),
        ("250 800", 6, 0.1),
    ],
)
def test_stacks_between_two_books_do_not_make_every_hand_a_reraise(line, seats, most):
    for depth in (25, 40, 45, 75, 140):
        assert Spot(line, seats=seats, depth=depth).frequencies()["raise"] < most


def test_a_limper_is_raised_more_often_than_followed():
    behind = Spot("c f f", seats=6).frequencies()
    assert behind["raise"] > max(0.15, 0.9 * behind["call"])


def test_a_weak_player_stays_too_tight_when_short():
    folds = [Spot(depth=8, spec=spec).frequencies()["fold"] for spec in ("expert", "average")]
    assert folds[1] > folds[0] + 0.15


def test_what_the_whole_table_does_is_expected_of_a_newcomer_and_one_oddity_is_not():
    newcomer = OpponentModel()
    for _ in range(4):
        rival = OpponentModel(shared_with=newcomer)
        for _ in range(10):
            rival.observe("continue", "flop", rival.frequency("continue", "flop", 0.5), True)
    assert (
        0.7 < newcomer.frequency("continue", "flop", 0.5) < rival.frequency("continue", "flop", 0.5)
    )
    rival.observe("bet", "flop", 0.5, True)
    assert rival.frequency("bet", "flop", 0.5) < 0.54


def test_a_newcomer_among_maniacs_is_not_taken_for_one():
    newcomer = OpponentModel()
    for rival in [OpponentModel(shared_with=newcomer) for _ in range(5)] * 200:
        rival.observe("jam", 0, rival.frequency("jam", 0, 0.03), True)
    assert rival.frequency("jam", 0, 0.03) > 0.85
    assert newcomer.frequency("jam", 0, 0.03) < 0.1


def test_a_shove_is_called_wider_when_short():
    assert (Spot("800", depth=8).usual("As8h"), Spot("10000").usual("As8h")) == ("call", "fold")


def test_the_bubble_makes_a_call_dearer():
    assert prize_equity((50, 30, 20), (50, 30, 20), 0) == pytest.approx(38.39, abs=0.01)
    calls = [
        Spot("f f 1000", seats=4, depth=10, format="tournament", prizes=prizes).frequencies()[
            "call"
        ]
        for prizes in ((100.0,), (34.0, 33.0, 33.0))
    ]
    assert calls[1] < calls[0] / 2


def shoves(hands):
    def play(game):
        shover = game.next_turn().seat
        while game.view.hand.hand <= hands:
            turn = game.next_turn()
            game.act(turn.legal.all_in if turn.seat == shover else FOLD)

    return play


def gives_up_every_flop(game):
    while game.view.hand.hand <= 30:
        turn = game.next_turn()
        if not game.view.board or (turn.seat == game.view.button) != (game.view.hand.hand % 2):
            game.act(FOLD if game.view.board and turn.legal.to_call else CALL)
        else:
            game.act(Action("raise", 100))


def test_a_player_who_gives_up_every_flop_is_bet_at_with_anything():
    assert Spot("c c c", "9s8s6d", past=gives_up_every_flop).chances("Kc4d")["raise"] > 0.95
    assert Spot("c c c", "9s8s6d").chances("Kc4d")["raise"] < 0.6


def test_folds_to_a_first_bet_are_not_expected_of_one_who_has_called():
    called = Spot("c c c 100 c c", "9s8s6d2h", past=gives_up_every_flop)
    assert called.chances("Kc4d")["raise"] < 0.3


def gives_up_the_big_blind(game):
    """Both always open. One player never calls, and the other always does."""
    while (hand := game.view.hand.hand) <= 61:
        opening = game.next_turn().legal.to_call == 50
        game.act(Action("raise", 200) if opening else FOLD if hand % 2 else CALL)


@pytest.mark.slow
def test_folds_to_an_open_are_not_expected_of_one_who_has_opened():
    assert Spot("200", past=gives_up_the_big_blind).frequencies()["raise"] < 0.4


def test_a_player_who_keeps_shoving_is_called_wider():
    assert Spot("10000").usual("As9h") == "fold"
    assert Spot("10000", past=shoves(30)).usual("As9h") == "call"


def test_deviations_are_bounded_and_follow_a_change_of_gear():
    model = OpponentModel()

    def show(*actions):
        for taken in actions:
            model.observe("bet", "flop", model.frequency("bet", "flop", 0.4), taken)
        return model.frequency("bet", "flop", 0.4)

    assert show(True) < 0.55
    assert show(*[False] * 5000) < 0.02
    assert model.deviation("bet", "flop") >= -MAX_DEVIATION
    model = OpponentModel()
    assert show(*[True, *[False] * 6] * 20) < 0.2
    assert show(*[True] * 12) > 0.6


@every_style
def test_the_nuts_never_fold_even_when_the_board_plays(spec):
    spot = Spot(f"{TO_THE_RIVER} 9900", "AsKsQsJsTs", spec=spec)
    assert spot.chances("8c7d")["fold"] < 1e-3


@every_style
def test_the_nuts_bet_and_raise_the_river(spec):
    for last in ("c", "150"):
        assert Spot(f"{TO_THE_RIVER} {last}", "5s7s9sJd4h", spec=spec).usual("AsKs") == "raise"


def test_a_draw_goes_on_only_at_the_right_price():
    cheap, dear = (Spot(f"c c c c {bet}", "Ks9s4d3h").usual("Qs5s") for bet in (100, 2000))
    assert (cheap != "fold", dear) == (True, "fold")


def test_one_weak_pair_does_not_play_for_a_deep_stack():
    assert Spot("c c 150 9900", "KsTs9d").usual("Kh5d") == "fold"


def test_a_tiny_bet_is_not_taken_for_a_check():
    def mean_strength(last):
        tracker = Spot(f"700 c {last}", "Ks9s4d").bot.tracker
        weights = tracker.beliefs.ranges[tracker.betting.rivals[0]]
        return weights @ board_of(tracker.view.board).strength / weights.sum()

    assert mean_strength("c") < mean_strength("100") < mean_strength("1000")


def test_no_holding_is_ever_ruled_out_but_by_the_cards():
    tracker = Spot("225 950 c 1400 c 3000", "Ks9s4d3h").bot.tracker
    weights = tracker.beliefs.ranges[tracker.betting.rivals[0]]
    assert ((weights > 0) == board_of(tracker.view.board).possible).all()


def test_air_bluffs_in_proportion_and_less_against_several():
    alone = Spot(f"{BUTTON_AGAINST_BLIND} c", "As7c4d", seats=6).chances("QhJd")["raise"]
    several = Spot("f f c 400 c c c c c c", "As7c4d", seats=6).chances("QhJd")["raise"]
    assert several < alone / 2
    assert 0.15 < alone < 0.9


def test_a_policy_has_a_value_and_a_probability_for_every_action_and_holding():
    spot = Spot(f"{BUTTON_AGAINST_BLIND} c 350", "Ks7h4d", seats=6)
    holdings = np.flatnonzero(board_of(spot.game.view.board).possible)[::40].tolist()
    policy = spot.bot.policy(holdings)
    assert policy.values.shape == policy.frequencies.shape == (len(holdings), len(policy.actions))
    assert policy.frequencies.sum(axis=1) == pytest.approx(1)
    assert (policy.actions[:2], policy.values[:, 0].any()) == ([FOLD, CALL], False)
    assert spot.policy("7s7c").values[0, 1] > spot.policy("KhQd").values[0, 1] > 0


@pytest.mark.parametrize("cards", ["Ks9s4d3h2c", "KsKh4s3s", "Ks9s4d"])
def test_equities_for_all_holdings_at_once_are_those_found_one_at_a_time(cards):
    board = board_of(parse_cards(cards))
    holdings, ranges = np.flatnonzero(board.possible), np.float32([board.strength**4])
    masses, equities = board.equities_of(holdings, ranges)
    few_masses, few_equities = board.equities_of(holdings[::40], ranges)
    assert masses[:, ::40] == pytest.approx(few_masses, rel=1e-5)
    assert equities[..., ::40] == pytest.approx(few_equities, abs=1e-5)


@pytest.mark.parametrize("board", ["Ks9s4d3h2c", "Ks9s4d3h", "Ks9s4d"])
def test_a_boards_equities_agree_with_sampled_ones(board):
    cards, mine = parse_cards(board), parse_cards("Qs5s")
    theirs = board_of(cards).strength ** 2
    _, [equities] = board_of(cards).equities(holding_index(mine), theirs[None])
    sampled = equity(mine, cards, [theirs], np.random.default_rng(1), 50_000)
    assert equities.mean() == pytest.approx(sampled, abs=0.05 if len(cards) == 3 else 0.015)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trait", "move"), [("aggression", "raise"), ("modesty", "fold"), ("bluff", "raise")]
)
def test_each_trait_moves_its_action_one_way(trait, move):
    for line, board in (("f f", ""), (f"{BUTTON_AGAINST_BLIND} c 250", "Ks8s4d")):
        specs = (f"custom:{trait}={level}" for level in (0, 5, 10))
        rates = [Spot(line, board, seats=6, spec=spec).frequencies()[move] for spec in specs]
        assert rates[0] < rates[1] < rates[2]


@pytest.mark.slow
@pytest.mark.parametrize("spec", ["safe", "average", "aggressive"])
def test_low_morale_bets_and_raises_less(spec):
    raises = {1: 0, 9: 0}
    for line, board in (("f f", ""), ("f 225", ""), (f"{BUTTON_AGAINST_BLIND} c", "Ks8s4d")):
        tracker = Spot(line, board, seats=6, spec=spec).bot.tracker
        holdings = np.flatnonzero(board_of(tracker.view.board).possible) if board else range(1326)
        for morale in raises:
            policy = holdem_policy(
                tracker, list(holdings)[::11], style_bias_of(PRESETS[spec], morale)
            )
            raising = [action.move == "raise" for action in policy.actions]
            raises[morale] += policy.frequencies[:, raising].sum(axis=1).mean()
    assert raises[1] <= 0.75 * raises[9]


def test_the_expert_does_not_tilt():
    styles = [
        Spot("10000", past=shoves(10), spec=spec).bot.style_bias for spec in ("expert", "average")
    ]
    assert styles[0] == style_bias_of(PRESETS["expert"])
    assert styles[1].aggression < 0


@pytest.mark.parametrize(
    ("total", "big_blind", "bet"),
    [(1.7, 2, 3), (2.25, 20, 45), (6.65, 20, 130), (13.37, 100, 1300)],
)
def test_bets_are_round_amounts(total, big_blind, bet):
    assert chips_for(total, big_blind) == bet


def play_wild_game(seed):
    """Wild seats make odd stacks and side pots, and the blinds soon outgrow everyone."""
    rng = random.Random(seed)
    specs = ["random", *rng.choices(["random", *PRESETS], k=1 + seed % 5)]
    game = BotGame(
        specs,
        seed,
        stack=rng.choice([15, 40, 333, 1500, 20_000]),
        blinds=(Blinds(rng.choice([0, 10, 20]), 20, rng.choice([0, 3, 20])),),
        ante=rng.choice(["each", "big_blind"]),
        prizes=(60.0, 40.0) if seed % 2 else (100.0,),
        level_hands=2,
    )
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        while turn := game.next_turn():
            wild = specs[turn.seat] == "random"
            action = wild_action(turn.legal, rng) if wild else game.decide(turn)
            turn.legal.check(action)
            assert action != FOLD or turn.legal.to_call
            game.act(action)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_every_decision_is_legal_and_a_free_check_is_never_folded(seed):
    play_wild_game(seed)


@pytest.mark.slow
@pytest.mark.parametrize(("rival", "hands"), [("caller", 200), ("shover", 600)])
def test_mindless_play_loses(rival, hands):
    rate = play_match(["expert", rival], hands, block=10).rates[0]
    assert rate.bb_per_100 > rate.ci95
