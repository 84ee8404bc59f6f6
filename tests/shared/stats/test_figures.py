"""Each figure of a player's history, on scripted hands."""

from contextlib import closing
from math import comb

import pytest

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.cards.ranking import Category, category_of, strength
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.history.history import History
from sixmax_shared.history.importing import importable
from sixmax_shared.odds.frequencies import expected_frequencies
from sixmax_shared.rules import events as ev
from sixmax_shared.stats.draws import known_category
from sixmax_shared.stats.luck import all_in_luck
from sixmax_shared.stats.results import positions, results_of
from sixmax_shared.stats.tendencies import Rate, Statistics
from tests.benchmarks.exports import wild_game
from tests.helpers.hands import start_of
from tests.helpers.paths import REAL_HANDS
from tests.helpers.recording import record, scripted, sit_and_go

PLURIBUS = REAL_HANDS / "pluribus-a.phhs"
SMALL, BIG, BUTTON = range(3)


@pytest.fixture
def history():
    with closing(History.of_user()) as opened:
        yield opened


@pytest.fixture
def figures(history):
    def after(script, viewer=SMALL, **deal):
        """The small blind, the big blind and the button, as one of them saw the hand."""
        game = scripted(script, **deal)
        entrants = game.view.hand.players
        record(history, game, entrants[viewer].seat)
        players = {player.name: player for player in history.players()}
        return [players[each.name] for each in entrants]

    return after


def categories(player):
    return {category: count for category, count in player.categories.items() if count}


def test_the_winner_has_the_hand_the_pot_and_the_big_blinds(figures):
    players = figures("60 c f  c c  c c  c c")
    assert [(p.hands, p.hands_won, p.biggest_pot) for p in players] == [
        (1, 1, 140),
        (1, 0, 0),
        (1, 0, 0),
    ]
    assert [(p.net_bb, p.adjusted_bb) for p in players] == [(4, 4), (-1, -1), (-3, -3)]
    assert [p.showdowns_won for p in players] == [Rate(1, 1), Rate(0, 0), Rate(0, 1)]
    assert [p.is_you for p in players] == [True, False, False]
    assert players[SMALL].best_hand == ("Pair of aces", parse_cards("AcAd9h8s7s"))


def test_an_uncalled_bet_is_no_part_of_the_pot(figures):
    assert figures("1500 f f")[BUTTON].biggest_pot == 50


def test_an_even_split_wins_the_showdown_and_not_the_hand(figures):
    small, big, _ = figures("f c c  c c  c c  c c", board="AsKsQs Js Ts")
    assert [(p.hands_won, p.showdowns_won) for p in (small, big)] == [(0, Rate(1, 1))] * 2
    assert big.best_hand.name == "Royal flush"


def test_a_mucked_or_folded_hand_is_in_no_figure_of_another_viewer(figures):
    _, big, button = figures("60 c f  c c  c c  c c")
    assert [(p.best_hand, categories(p)) for p in (big, button)] == [(None, {})] * 2


def test_your_folded_cards_count_as_a_category_and_as_your_best_hand(figures):
    small, big, _ = figures("60 c f  c c  c c  c c", BIG, board="KhKs9h 3s 8s")
    assert (big.best_hand.name, categories(big)) == (
        "Four of a kind, kings",
        {Category.FOUR_OF_A_KIND: 1},
    )
    assert categories(small) == {Category.TWO_PAIR: 1}


def test_a_hand_that_ends_on_the_flop_is_counted_and_set_beside_five_random_cards(figures):
    small = figures("f c c  20 f")[SMALL]
    assert (small.best_hand.name, categories(small)) == ("Pair of aces", {Category.PAIR: 1})
    assert small.expected[Category.PAIR] == pytest.approx(1_098_240 / comb(52, 5))


def test_a_hand_that_ends_on_the_turn_is_set_beside_six_random_cards(figures):
    small = figures("f c c  c c  20 f")[SMALL]
    assert small.expected[Category.PAIR] == pytest.approx(9_730_740 / comb(52, 6))
    assert sum(small.expected.values()) == pytest.approx(1)


@pytest.mark.parametrize("variant", ["holdem", "draw"])
def test_the_best_hand_is_always_of_the_highest_category_counted(variant):
    games, seen = [wild_game(seed, game=variant) for seed in range(5)], 0
    for hand in (hand for game in games for hand in hands_of(game.sent_to(0))):
        for each in results_of(hand).players:
            counted = {each.category, known_category(each.draw.dealt) if each.draw else None}
            best = category_of(strength(each.best)) if each.best else None
            assert best == max(counted - {None}, default=None)
            seen += best is not None
    assert seen > 10


def hands_of(entries):
    events = [entry.event for entry in entries]
    starts = [at for at, event in enumerate(events) if isinstance(event, ev.HandStarted)]
    ends = [at for at, event in enumerate(events) if isinstance(event, ev.HandEnded)]
    return [events[start : end + 1] for start, end in zip(starts, ends, strict=True)]


@pytest.mark.parametrize(("viewer", "kings_to_come"), [(SMALL, 2 / 44), (BUTTON, 1 / 42)])
def test_an_all_in_is_adjusted_by_the_cards_that_the_viewer_saw(figures, viewer, kings_to_come):
    deal = {"holes": "AcAd KcKd Kh4d", "board": "2h7s9h 3s Ks"}
    small, big, _ = figures("f c c  c c  1480 c", viewer, **deal)
    assert (small.net_bb, big.net_bb) == (-75, 75)
    assert big.adjusted_bb == pytest.approx(150 * kings_to_come - 75)
    assert small.adjusted_bb == pytest.approx(-big.adjusted_bb)


def test_an_all_in_is_adjusted_whenever_it_is_shown_and_not_if_it_never_is():
    events = [entry.event for entry in scripted("f c c  c c  1480 c").sent_to(0)]
    shows = [event for event in events if isinstance(event, ev.Shown)]
    unshown = [event for event in events if event not in shows]
    award = next(at for at, event in enumerate(unshown) if isinstance(event, ev.PotAwarded))
    assert all_in_luck(unshown[:award] + shows + unshown[award:]) == all_in_luck(events) != {}
    assert all_in_luck(unshown) == {}


def test_results_go_to_the_position_in_which_they_came(figures):
    players = figures("60 f f")
    assert [{n: at.net_bb for n, at in p.positions.items() if at.hands} for p in players] == [
        {"SB": -0.5},
        {"BB": -1},
        {"BTN": 1.5},
    ]
    assert players[BUTTON].positions["BTN"].opens == Rate(1, 1)


@pytest.mark.parametrize(
    ("seats", "dead", "names"),
    [
        (2, False, "BB SB"),
        (4, False, "SB BB CO BTN"),
        (4, True, "BB HJ CO BTN"),
        (8, False, "SB BB UTG UTG UTG HJ CO BTN"),
    ],
)
def test_positions_count_back_from_the_button(seats, dead, names):
    named = positions(start_of([100] * seats, dead_small_blind=dead))
    assert [named[seat] for seat in range(seats)] == names.split()


def test_only_the_first_into_the_pot_can_open(figures):
    assert [p.tendencies.opens for p in figures("c 80 f f")] == [Rate(), Rate(), Rate(0, 1)]


def test_only_the_opener_folds_to_a_three_bet(figures):
    players = figures("60 180 f f")
    assert [p.tendencies.fold_to_three_bet for p in players] == [Rate(), Rate(), Rate(1, 1)]


@pytest.mark.parametrize(
    ("flop", "folds"),
    [
        ("c c 60 f 200 f", [Rate(1, 1), Rate(0, 1), Rate()]),
        ("c c 60 200 f f", [Rate(0, 1), Rate(), Rate()]),
        ("60 f f", [Rate()] * 3),
    ],
)
def test_folds_to_a_continuation_bet_count_until_it_is_raised(figures, flop, folds):
    assert [p.tendencies.fold_to_cbet for p in figures(f"60 c c  {flop}")] == folds


def test_the_stored_totals_are_the_tendencies_counted_live(history):
    game, live = sit_and_go(1), Statistics()
    record(history, game, game.events(ev.GameEnded)[0].winner)
    for entry in game.entries:
        live.apply(entry.event)
    assert {player.name: player.tendencies for player in history.players()} == {
        seat.name: live.players[seat.player] for seat in game.view.seats.values()
    }


def test_expected_frequencies_are_the_known_counts_of_seven_card_hands():
    counts = [round(share * comb(52, 7)) for share in expected_frequencies().values()]
    assert counts[:5] == [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020]
    assert counts[5:] == [4_047_644, 3_473_184, 224_848, 37_260, 4_324]


@pytest.mark.slow
@pytest.mark.skipif(not PLURIBUS.exists(), reason=f"the public hands are not at {PLURIBUS}")
def test_pluribus_plays_as_measured_over_all_its_public_hands(history):
    assert history.add_imported(PLURIBUS.name, importable(read_hands(PLURIBUS))) == (5000, 0)
    [pluribus] = (player for player in history.players() if player.name == "Pluribus")
    known = {"vpip": 26.4, "pfr": 17.7, "three_bet": 7.3, "fold_to_three_bet": 50}
    known |= {"cbet": 54, "fold_to_cbet": 45, "wtsd": 30.6}
    rates = [(getattr(pluribus.tendencies, name), percent) for name, percent in known.items()]
    opens = (at.opens for at in pluribus.positions.values())
    for rate, percent in [*rates, *zip(opens, (18, 24, 31, 42, 33), strict=False)]:
        standard_error = (percent * (100 - percent) / rate.chances) ** 0.5
        assert rate.percent == pytest.approx(percent, abs=3 * standard_error)
