import random
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from sixmax_server.arena.plan import match, sit_and_gos
from sixmax_server.arena.scorer import Scorer
from sixmax_server.arena.standings import Standings
from sixmax_server.arena.tally import Outcome, Tally
from sixmax_server.arena.verdict import verdicts
from sixmax_server.arena.win_rate import WinRate, student_t
from sixmax_shared import events as ev
from sixmax_shared.cards import class_name, hand_class, parse_cards
from sixmax_shared.equity import sampled_equities, showdown_equity
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.pots import Pot
from sixmax_shared.statistics.luck import all_in_luck
from sixmax_shared.table_rules import TableRules
from tests.bots.arenas import play, play_match
from tests.support import Game, deck_starting


@pytest.mark.parametrize(
    ("degrees", "point"), [(1, 12.706), (6, 2.447), (30, 2.042), (10**6, 1.96)]
)
def test_students_t_agrees_with_the_tables(degrees, point):
    assert student_t(degrees) == pytest.approx(point, abs=0.001)


@pytest.mark.parametrize("units", [3, 40])
def test_about_95_in_100_intervals_hold_the_true_rate(units):
    rng, held = random.Random(1), 0
    for _ in range(2000):
        rate = WinRate()
        for hands in (rng.randint(20, 40) for _ in range(units)):
            rate.add(rng.gauss(0.1 * hands, 9 * hands**0.5), hands)
        held += abs(rate.bb_per_100 - 10) <= rate.ci95
    assert 1860 < held < 1940


def test_each_pot_is_adjusted_among_those_who_can_win_it():
    hand = [
        *(
            ev.HoleDealt(n, n, parse_cards(c))
            for n, c in enumerate(["AsAh", "KsKh", "QsQh", "Qd3c"])
        ),
        ev.BoardDealt("turn", parse_cards("2c 7d 9h 4s")),
        ev.Acted(2, "call", 500, 500, all_in=True),
        ev.BetsCollected((Pot(400, (0, 1, 2)), Pot(800, (1, 2)))),
        ev.Shown(0, parse_cards("AsAh")),
        ev.BoardDealt("river", parse_cards("Qc")),
        ev.PotAwarded(1, 800, (ev.Share(2, 800, ()),), "three queens"),
        ev.PotAwarded(0, 400, (ev.Share(2, 400, ()),), "three queens"),
    ]
    # Of the 40 cards left, two are kings and one is a queen.
    assert all_in_luck(hand) == pytest.approx({0: -370, 1: -20 - 780, 2: 1200 - 10 - 20})


def test_sampled_shares_agree_with_exact_ones():
    hands = tuple(map(parse_cards, ("AsKs", "QhQd", "7c6c")))
    boards = ("", "Qs 7s 2c", "Qs 7s 2c 5c")
    spots = [(hands[:n], parse_cards(b), parse_cards("2s3s")) for b in boards for n in (2, 3)]
    sampled = sampled_equities(spots, np.random.default_rng(1), 20_000)
    for spot, shares in zip(spots, sampled, strict=True):
        assert shares == pytest.approx(showdown_equity(*spot), abs=0.012)


def scored(choose):
    decks = {0: deck_starting("As"), 1: deck_starting("Ks As Kh Ah 2c Kd 7c 8h 2d 3s 2h 4d")}
    game = Game(people=0, seats=2, format="match", match_hands=1, stack=2000, decks=decks.get)
    game.play_out(choose)
    scorer = Scorer(replace(match(("a", "b"), TableRules(), 1, 100, 0), keeps_grids=True), 0, None)
    scorer.open_table(scorer.sittings[0]._replace(bots=[0, 1]))
    scorer.observe(game.entries)
    return scorer.finish().tallies[0]


def test_cracked_aces_lose_the_chips_and_keep_their_equity():
    aces = scored(lambda turn: turn.legal.all_in)
    assert aces.net == -2000
    assert aces.big_blinds == pytest.approx(0.8264 * 200 - 100, abs=2)
    assert aces.position_big_blinds == [0, 0, 0, 0, aces.big_blinds, 0]
    assert (aces.dealt[0], aces.played[0], aces.raised[0], sum(aces.dealt)) == (1, 1, 1, 1)


def test_a_hand_played_to_the_river_is_not_adjusted():
    assert scored(lambda _: CALL).big_blinds == -1


@pytest.mark.parametrize(
    ("hole", "cell", "name"),
    [("AsAh", 0, "AA"), ("KsAs", 1, "AKs"), ("AsKh", 13, "AKo"), ("2c2d", 168, "22")],
)
def test_the_grid_has_suited_hands_above_the_pairs(hole, cell, name):
    assert (hand_class(parse_cards(hole)), class_name(cell)) == (cell, name)


@pytest.mark.parametrize(
    ("hands", "block", "blocks", "longest"),
    [(1, None, 1, 1), (1000, None, 20, 17), (90_000, None, 60, 500), (1000, 100, 4, 84)],
)
def test_a_match_is_cut_into_even_blocks_of_whole_rotations(hands, block, blocks, longest):
    plan = match(("a", "b", "c"), TableRules(), hands, 100, 7, block)
    tables = [each for number in range(plan.blocks) for each in plan.sittings(number)]
    sizes = [each.opening.rules.match_hands for each in tables]
    assert (plan.blocks, max(sizes), sum(sizes)) == (blocks, longest, -(-hands // 3) * 3)
    assert [each.first_hand for each in tables] == [1 + sum(sizes[:n]) for n in range(len(sizes))]


def test_every_bot_gets_every_seats_cards_and_the_seating_is_shuffled_between_blocks():
    plan, neighbours = match(tuple("abcd"), TableRules(), 24_000, 100, 7, 10), Counter()
    for block in range(plan.blocks):
        tables = plan.sittings(block)
        assert all(
            sorted(seat) == [0, 1, 2, 3] for seat in zip(*(t.bots for t in tables), strict=True)
        )
        assert len({table.decks(1) for table in tables}) == 1
        assert len({seed for table in tables for seed in table.seeds}) == 16
        neighbours[tables[0].bots[(tables[0].bots.index(0) + 1) % 4]] += 1
    assert all(160 < neighbours[bot] < 240 for bot in (1, 2, 3))
    assert plan.sittings(0)[0].decks(1) != plan.sittings(1)[0].decks(1)


def test_the_luck_of_the_deal_cancels_between_bots_that_play_alike():
    standings = play_match(["shover"] * 3, 90)
    assert [tally.net for tally in standings.tallies] == [0, 0, 0]
    assert all(rate.ci95 < 1e-6 for rate in standings.rates)
    assert "exactly level" in verdicts(standings)[0].text


def test_a_bot_with_a_known_edge_is_found():
    """One that always folds gives a raiser its blinds: 75 big blinds in a hundred hands."""
    standings = play_match(["folder", "min-raiser"], 200)
    assert standings.rates[1].bb_per_100 == pytest.approx(75)
    [verdict] = verdicts(standings)
    assert verdict.text.startswith("min-raiser beats folder")


def test_about_95_in_100_matches_between_copies_of_a_bot_hold_zero():
    rates = [play_match(["random"] * 2, 60, seed).rates[0] for seed in range(200)]
    assert 182 <= sum(abs(rate.bb_per_100) <= rate.ci95 for rate in rates) <= 199


def test_sit_and_gos_give_places_and_share_out_the_prizes():
    rules = TableRules(stack=200, prizes=(70.0, 30.0))
    standings = play(sit_and_gos(("shover", "shover", "random"), rules, 12, 1))
    assert [sum(tally.places) for tally in standings.tallies] == [12] * 3
    assert sum(rate.bb_per_100 for rate in standings.prizes) == pytest.approx(100)
    assert [side.bots for side in standings.sides] == [(0, 1), (2,)]


def made_up(plan, results):
    standings = Standings(plan)
    for block, won in enumerate(results):
        tallies = [Tally(hands=100, big_blinds=w, prize=100 * (w > 0)) for w in (won, -won)]
        standings.add(Outcome(block, tallies, 100, not plan.is_match, [[won], [-won]]))
    return standings


def test_a_close_match_says_how_many_more_hands_would_settle_it():
    plan = match(("a", "b"), TableRules(), 10**4, 100, 0)
    [close] = verdicts(made_up(plan, [-55, 45] * 50))
    assert (close.ahead, close.gap, close.clear) == ("b", 10, False)
    assert close.text == "b against a is too close to call: about 70,000 more hands."
    assert verdicts(made_up(plan, [-55, 45] * 400))[0].clear
    assert "needs two blocks" in verdicts(made_up(plan, [50]))[0].text


def test_a_few_games_that_all_go_one_way_prove_nothing():
    plan = sit_and_gos(("a", "b"), TableRules(), 9, 0)
    assert [verdicts(made_up(plan, [1] * games))[0].clear for games in (5, 6)] == [False, True]


def test_the_curve_ends_at_the_result_and_does_not_grow_with_the_match():
    standings = made_up(match(("a", "b"), TableRules(), 10**6, 100, 0), [1] * 5000)
    assert 300 <= len(standings.curve) <= 600
    assert standings.curve[-1] == (500_000, (5000, -5000))
    assert all(won == hands / 100 for hands, (won, _) in standings.curve)
