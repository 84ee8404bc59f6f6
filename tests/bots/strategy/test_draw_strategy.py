import random
import subprocess
import sys

import pytest

from sixmax_bots.roster.characters import CAST
from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.strategy.common.style_bias import style_bias_of
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.config.personas import Traits
from sixmax_shared.rules.actions import CALL, Action, Draw
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.bot_games import BotGame
from tests.helpers.draw_spots import DrawSpot, play
from tests.helpers.games import wild_decision
from tests.helpers.spots import by_move

every_style = pytest.mark.parametrize("spec", PRESETS)
RAGS, INSIDE, THREE_FLUSH = "Qs 9h 7d 4c 2s", "Ks 9s 8h 6d 5c", "Js 9s 4s 7h 2d"
FOUR_FLUSH, THREES, TENS = "Ks 9s 7s 4s 2h", "3s 3h 7d 9c Qs", "Ts Th 2d 5c Qs"
KINGS, ACES, QUEENS_UP = "Ks Kh 2d 5c 9s", "As Ah 2d 5c 9s", "Qs Qh 5d 5c 9s"
TRIPS, STRAIGHT, FULL = "Ks Kh Kd Jc 9s", "9s 8h 7d 6c 5s", "Ks Kh Kd 9c 9s"
ROYAL = "As Ks Qs Js Ts"


def rival_who(acts, hands=40, rival_on_button=False):
    """Heads-up. Seat 1 plays by `acts`, and seat 0 raises first in, bets and calls."""

    def past(game):
        while game.view.hand.hand <= hands or (game.view.button == 1) != rival_on_button:
            number = game.view.hand.hand
            while (turn := game.next_turn()) and game.view.hand.hand == number:
                cards, legal = game.view.seats[turn.seat].cards, turn.legal
                if turn.seat:
                    game.act(acts(game, turn))
                elif turn.draw:
                    game.act(Draw(cards[:3]))
                else:
                    first = legal.raise_range and legal.to_call <= 50
                    play(game, "300" if first else "c")

    return past


def calls(game, turn):
    return Draw(game.view.seats[1].cards[:3]) if turn.draw else CALL


def bets(game, turn, drawn=3):
    if turn.draw:
        return Draw(game.view.seats[1].cards[:drawn])
    return CALL if turn.legal.to_call > 50 or not turn.legal.raise_range else Action("raise", 300)


def likeliest(chances):
    return max(chances, key=chances.get)


@pytest.mark.slow
def test_later_seats_open_more_hands():
    opens = [DrawSpot("f " * folds, seats=6).frequencies()["raise"] for folds in (0, 3, 4)]
    assert opens == pytest.approx([0.17, 0.33, 0.55], abs=0.04)


@every_style
def test_three_kings_go_on_and_rags_fold_to_a_raise(spec):
    spot = DrawSpot("225", seats=6, spec=spec)
    assert spot.chances(TRIPS)["fold"] < 1e-3
    assert spot.chances(RAGS)["fold"] > 0.9


@pytest.mark.parametrize("spec", [*PRESETS, "Tomas"])
@pytest.mark.parametrize("depth", [2, 20, 1000])
def test_the_best_hand_never_folds(spec, depth):
    shove = 100 * depth
    assert DrawSpot(f"{shove} c c", 6, depth, spec).chances(ROYAL)["fold"] < 1e-3
    assert DrawSpot(f"c c d0 d0 {shove - 100}", 2, depth, spec).chances(ROYAL)["fold"] < 1e-3


def test_a_short_stack_moves_in_or_folds():
    spot = DrawSpot(depth=8)
    assert [action.to for action in spot.policy(TENS).actions if action.to] == [800]
    assert spot.frequencies()["call"] < 0.01
    assert (spot.usual(TENS), spot.usual(RAGS)) == ("raise", "fold")


def test_a_shove_is_called_wider_when_short():
    assert (DrawSpot("800", depth=8).usual(KINGS), DrawSpot("10000").usual(KINGS)) == (
        "call",
        "fold",
    )


def test_a_draw_calls_at_the_right_price_only():
    small, large = (DrawSpot(f"f f {to} c c", seats=6).chances(FOUR_FLUSH) for to in (200, 1500))
    assert small["fold"] < 0.05
    assert large["fold"] > 0.95


def test_the_bubble_makes_a_call_dearer():
    calls = [
        DrawSpot("f f 1000", 4, 10, format="tournament", prizes=prizes).frequencies()["call"]
        for prizes in ((100,), (50, 30, 20))
    ]
    assert calls[1] < 0.8 * calls[0]


def test_the_suit_rule_counts_the_spade_and_not_the_kicker():
    def worth(cards, tiebreak):
        return DrawSpot("225 c d3 d3 c", tiebreak=tiebreak).policy(cards).values[0, 0]

    spade, red, kicker = "Ks Kc 2d 3c 4s", "Kh Kd 2d 3c 4s", "Kh Kd 2d 3c Qs"
    assert worth(spade, "split") == worth(red, "split") < worth(spade, "suit")
    assert worth(kicker, "split") - worth(red, "split") > worth(kicker, "suit") - worth(red, "suit")
    assert worth(red, "suit") < worth(red, "split")


@pytest.mark.parametrize(
    ("cards", "discard"),
    [
        (KINGS, "2d 5c 9s"),
        ("8s 8h Ad 5c 2s", "Ad 5c 2s"),
        (QUEENS_UP, "9s"),
        (TRIPS, "Jc 9s"),
        (FOUR_FLUSH, "2h"),
        ("9s 8h 7d 6c Ks", "Ks"),
        (STRAIGHT, ""),
        (FULL, ""),
        ("7s 7h 7d 7c As", "As"),
    ],
)
def test_the_expert_draws_by_the_book(cards, discard):
    assert likeliest(DrawSpot("225 c d3").discards(cards)) == discard


def test_a_pair_is_broken_for_a_flush_only_when_it_is_beaten_anyway():
    cards = "Qs Qh 9s 7s 2s"
    assert likeliest(DrawSpot("c c d4").discards(cards)) == "9s 7s 2s"
    assert likeliest(DrawSpot("225 900 c d0").discards(cards)) == "Qh"


def test_trips_are_disguised_only_with_betting_left():
    deep, all_in = DrawSpot("225 c d3").discards(TRIPS), DrawSpot("10000 c d3").discards(TRIPS)
    assert 0.2 < deep.get("9s", 0) + deep.get("Jc", 0) < 0.5
    assert all_in == {"Jc 9s": 1}


def test_it_sometimes_stands_pat_on_nothing_and_then_bets():
    assert 0.01 < DrawSpot("225 c d3").discards(RAGS)[""] < 0.3
    assert DrawSpot("225 c d3 d0 c").chances(RAGS)["raise"] > 0.95
    for hopeless in ("225 c d0", "10000 c d3"):
        assert "" not in DrawSpot(hopeless).discards(RAGS)


def test_a_bet_is_read_by_the_cards_drawn():
    worth = [DrawSpot(f"225 c d3 d{n} c 350").policy(QUEENS_UP).values[0, 1] for n in (3, 1, 0)]
    assert worth == sorted(worth, reverse=True)
    assert worth[0] > 0 > worth[2]


def test_a_weak_player_pays_off_a_pat_hand():
    assert DrawSpot("225 c d1 d0 c 1400").usual(QUEENS_UP) == "fold"
    assert DrawSpot("225 c d1 d0 c 1400", spec="Hana").usual(QUEENS_UP) == "call"


def test_a_weak_player_limps_keeps_a_kicker_and_chases():
    assert DrawSpot(seats=6).chances(THREES)["fold"] > 0.9
    assert DrawSpot(seats=6, spec="Leo").usual(THREES) == "call"
    weak, expert = DrawSpot("c c", spec="Leo"), DrawSpot("c c")
    for cards, mistake in (
        ("8s 8h Ad 5c 2s", "5c 2s"),
        (INSIDE, "Ks"),
        (THREE_FLUSH, "7h 2d"),
    ):
        assert likeliest(weak.discards(cards)) == mistake
        assert mistake not in expert.discards(cards)


def test_more_rivals_mean_fewer_bets():
    alone = DrawSpot("f f f 225 f c d3 d3 c", seats=6).frequencies()["raise"]
    crowd = DrawSpot("f f f 225 c c d3 d3 d3 c c", seats=6).frequencies()["raise"]
    assert crowd < 0.75 * alone


def test_a_caller_is_never_bluffed_and_is_bet_hard():
    past = rival_who(calls)
    spot = DrawSpot("300 c d3 d3 c", past=past)
    assert spot.chances(RAGS)["raise"] < 0.01
    actions, chances, _ = spot.policy(TRIPS)
    assert actions[chances.argmax()].to >= 3 * 600
    assert "" not in DrawSpot("300 c d3", past=past).discards(RAGS)


def test_a_maniac_is_called_down():
    line, sevens = "300 c d3 d3 c 600", "7s 7h 2d 5c Qs"
    assert DrawSpot(line).usual(sevens) == "fold"
    assert DrawSpot(line, past=rival_who(bets, rival_on_button=True)).usual(sevens) == "call"


def test_one_who_always_stands_pat_is_not_believed():
    past = rival_who(lambda game, turn: bets(game, turn, 0), 12, rival_on_button=True)
    assert DrawSpot("300 c d3 d0 c 600", past=past).policy(ACES).values[0, 1] > 600


def frequencies_with(spot, cards, morale=5, **traits):
    style_bias = style_bias_of(Traits(talent=4, **traits), morale)
    actions, chances, _ = spot.bot.draw.policy(parse_cards(cards), style_bias)
    return by_move(actions, chances[0])


@pytest.mark.parametrize(
    ("trait", "line", "cards", "move"),
    [
        ("aggression", "225 c d3 d3 c", KINGS, "raise"),
        ("bluff", "225 c d3 d3 c", THREES, "raise"),
        ("modesty", "700", THREES, "fold"),
    ],
)
def test_each_trait_moves_its_own_choice(trait, line, cards, move):
    spot = DrawSpot(line, spec="average")
    low, middle, high = (
        frequencies_with(spot, cards, **{trait: level})[move] for level in (0, 5, 10)
    )
    assert low < middle < high


def test_low_morale_bets_less():
    spot = DrawSpot("225 c d3 d3 c", spec="average")
    assert (
        frequencies_with(spot, KINGS, 1)["raise"] < 0.75 * frequencies_with(spot, KINGS, 9)["raise"]
    )


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("seats", "stack", "rules"),
    [
        (2, 200, {}),
        (3, 100_000, {"tiebreak": "suit"}),
        (6, 900, {"format": "tournament", "prizes": (50, 30, 20)}),
        (5, 3000, {"format": "tournament", "blinds": (Blinds(50, 100, 100),)}),
    ],
)
def test_it_answers_whatever_the_others_do(seats, stack, rules):
    rng = random.Random(seats)
    rules = {"format": "match", "match_hands": 15, "blinds": (Blinds(50, 100),), **rules}
    game = BotGame(
        ["expert", *rng.sample(list(CAST), seats - 1)], game="draw", stack=stack, **rules
    )
    while (turn := game.next_turn()) and game.view.hand.hand <= 15:
        decision = game.decide(turn)
        game.act(wild_decision(game.view, rng) if rng.random() < 0.4 else decision)
    assert game.view.turns > 10


def test_a_seeded_game_repeats():
    first, second = (
        BotGame(["expert", "Dolly"], 5, game="draw", format="match", match_hands=8).played()
        for _ in range(2)
    )
    assert first.entries == second.entries


def test_a_holdem_bot_loads_nothing_of_draw():
    script = (
        "import sys; from tests.helpers.spots import Spot; Spot().usual('AsAh');"
        "print([name for name in sys.modules if 'strategy.draw' in name or 'draw_odds' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
