import random
from collections import Counter

import pytest
from msgspec.structs import replace

from sixmax.reports.arena.results import as_json, as_text
from sixmax.reports.arena.verdicts import verdicts
from sixmax_server.arena.batches import first_after_change
from sixmax_server.arena.in_process import InProcessTable
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import match, sit_and_gos
from sixmax_server.arena.scorer import Scorer
from sixmax_server.arena.tally import Segment, SittingResult, Tally
from sixmax_server.arena.win_rate import WinRate, student_t
from sixmax_shared.cards.card import class_name, hand_class, parse_cards
from sixmax_shared.odds.equity import sampled_equities, showdown_equity
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.pots import Pot
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.stats.luck import all_in_luck
from tests.helpers.arena_blocks import Factory, play, play_match
from tests.helpers.games import Game, deck_starting
from tests.helpers.remembering import make, one_sitting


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
    sampled = sampled_equities(spots, range(len(spots)), 20_000)
    for spot, shares in zip(spots, sampled, strict=True):
        assert shares == pytest.approx(showdown_equity(*spot), abs=0.012)
    assert sampled_equities(spots[2:3], [2], 20_000) == sampled[2:3]


def scored(choose):
    decks = {0: deck_starting("As"), 1: deck_starting("Ks As Kh Ah 2c Kd 7c 8h 2d 3s 2h 4d")}
    game = Game(people=0, seats=2, format="match", match_hands=1, stack=2000, decks=decks.get)
    game.play_out(choose)
    scorer = Scorer(replace(match(("a", "b"), TableRules(), 1, 100, 0), keeps_grids=True), 0, None)
    scorer.observe(game.entries)
    return scorer.finish().tallies[scorer.planned.bots[0]]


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
    [(1, None, 1, 1), (90_001, None, 1, 15_001), (90_000, 1000, 30, 1000), (1000, 100, 4, 84)],
)
def test_a_match_is_cut_into_even_blocks_of_whole_rotations(hands, block, blocks, longest):
    plan = match(("a", "b", "c"), TableRules(), hands, 100, 7, block)
    tables = [plan.planned(number) for number in range(plan.sittings)]
    sizes = [each.opening.rules.match_hands for each in tables]
    assert (plan.blocks, max(sizes), sum(sizes)) == (blocks, longest, -(-hands // 3) * 3)
    assert [each.first_hand for each in tables] == [1 + sum(sizes[:n]) for n in range(len(sizes))]


def test_every_bot_gets_every_seats_cards_and_the_seating_is_shuffled_between_blocks():
    plan, neighbours = match(tuple("abcd"), TableRules(), 24_000, 100, 7, 10), Counter()
    for block in range(plan.blocks):
        tables = [plan.planned(4 * block + turn) for turn in range(4)]
        assert all(
            sorted(seat) == [0, 1, 2, 3] for seat in zip(*(t.bots for t in tables), strict=True)
        )
        assert len({table.decks(1) for table in tables}) == 1
        assert len({seed for table in tables for seed in table.seeds}) == 16
        neighbours[tables[0].bots[(tables[0].bots.index(0) + 1) % 4]] += 1
    assert all(160 < neighbours[bot] < 240 for bot in (1, 2, 3))
    assert plan.planned(0).decks(1) != plan.planned(4).decks(1)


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
    assert verdict.text == "min-raiser beats folder, winning 75.0 ± 0.0 bb/100."
    assert verdict.gap == pytest.approx(150)


@pytest.mark.slow
def test_about_95_in_100_matches_between_copies_of_a_bot_hold_zero():
    rates = [play_match(["random"] * 2, 60, seed).rates[0] for seed in range(200)]
    assert 182 <= sum(abs(rate.bb_per_100) <= rate.ci95 for rate in rates) <= 199


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "hands"), [(2, 600), (2, 1300), (6, 600)])
def test_a_learners_interval_holds_what_it_wins_in_one_long_sitting(seats, hands):
    specs = ["learner", *["folder"] * (seats - 1)]
    standings, answer = play_match(specs, hands, make=make), one_sitting(specs, hands, 1)
    assert abs(standings.rates[0].bb_per_100 - answer) < standings.rates[0].ci95
    assert standings.rates[0].bb_per_100 > 0
    text = as_text(standings)
    assert f"{seats} sittings of {hands // seats} hands. A bot keeps its memory" in text
    assert "Play changed as the sittings went on" in text


@pytest.mark.slow
def test_a_bot_that_plays_each_sitting_differently_gets_no_narrow_interval():
    played = [play_match(["moody"] * 2, 200, seed, make=make) for seed in range(12)]
    assert sum(abs(each.rates[0].bb_per_100) <= each.rates[0].ci95 for each in played) >= 11
    assert "The sittings differed" in as_text(played[0])
    assert verdicts(played[0])[0].text.endswith("it needs more sittings, which --block gives.")


def test_a_steady_bot_keeps_the_interval_of_its_batches():
    found = as_json(standings := play_match(["random"] * 2, 200))
    assert (found["sittings_differ"], found["play_changed"]) == (False, False)
    assert (found["sittings"], found["sitting_hands"], standings.rates[0].units) == (2, 100, 20)


def test_chance_seldom_passes_for_a_change_of_rate():
    rng = random.Random(1)

    def change(shift):
        won = [rng.gauss(shift * (at >= 12), 1) for at in range(20)]
        return first_after_change([Segment(1, [each], []) for each in won])

    assert sum(change(0) is not None for _ in range(2000)) <= 6
    assert change(10) == 12


@pytest.mark.parametrize("seats", range(3, 7))
def test_one_block_gives_every_bot_every_seats_cards_and_varied_neighbours(seats):
    plan = match(tuple("abcdef"[:seats]), TableRules(), 600, 100, 7)
    rows = [plan.planned(number).bots for number in range(plan.sittings)]
    assert all(len(set(seat)) == seats for seat in zip(*rows[:seats], strict=True))
    on_left = Counter(row[(row.index(0) + 1) % seats] for row in rows)
    assert max(on_left.values()) <= len(rows) / 2


def test_a_long_sitting_does_not_keep_its_old_events():
    plan = match(("caller", "learner"), TableRules(), 600, 100, 1)
    table = InProcessTable([Factory(spec, make) for spec in plan.specs], Scorer(plan, 0, None))
    table.play(lambda: False)
    learner = next(each._bot for each in table._bots if each.observes)
    assert sum(learner.moves.values()) == sum(each.decisions for each in table._scorer.seats)
    assert len(table._entries) < 2100 < table._entries[-1].n


def test_sit_and_gos_give_places_and_share_out_the_prizes():
    rules = TableRules(stack=200, prizes=(70.0, 30.0))
    standings = play(sit_and_gos(("shover", "shover", "random"), rules, 12, 1))
    assert [sum(tally.places) for tally in standings.tallies] == [12] * 3
    assert sum(rate.bb_per_100 for rate in standings.prizes) == pytest.approx(100)
    assert [side.bots for side in standings.sides] == [(0, 1), (2,)]


def made_up(plan, results):
    standings = Outcome(plan)
    for block, won in enumerate(results):
        tallies = [Tally(hands=100, big_blinds=w, prize=100 * (w > 0)) for w in (won, -won)]
        segment = Segment(100, [won, -won], [])
        standings.add([SittingResult(block, tallies, 100, not plan.is_match, [segment])])
    return standings


def test_a_close_match_says_how_many_more_hands_would_settle_it():
    plan = match(("a", "b"), TableRules(), 10**4, 100, 0, 50)
    [close] = verdicts(made_up(plan, [-55, 45] * 50))
    assert (close.ahead, close.gap, close.clear) == ("b", 10, False)
    assert close.text == "b against a is too close to call: about 70,000 more hands."
    assert verdicts(made_up(plan, [-55, 45] * 400))[0].clear
    assert "needs two blocks" in verdicts(made_up(plan, [50]))[0].text


@pytest.mark.parametrize(
    ("bot", "faults", "text"),
    [
        (0, {"exceptions": 1200, "exits": 1}, "a had 1,201 crashes"),
        (1, {"timeouts": 1}, "b had 1 timeout"),
        (
            0,
            {"exits": 1, "timeouts": 2, "illegal": 3},
            "a had 1 crash, 2 timeouts and 3 illegal moves",
        ),
    ],
)
def test_a_verdict_names_either_sides_faults(bot, faults, text):
    plan = match(("a", "b"), TableRules(), 400, 100, 0, 50)
    clear, close = made_up(plan, [139] * 4), made_up(plan, [-55, 65] * 2)
    for standings in (clear, close):
        standings.tallies[bot].add(Tally(**faults))
        assert verdicts(standings)[0].text.endswith(f", but {text}.")
        assert verdicts(standings)[0].faults == sum(faults.values())
    assert verdicts(clear)[0].text.startswith("a finished ahead of b, winning 139.0 ± 0.0 bb/100")


def test_heads_up_a_verdict_gives_the_winners_own_share_of_the_prizes():
    [verdict] = verdicts(
        made_up(sit_and_gos(("a", "b"), TableRules(), 40, 0), [-1, -1, -1, 1] * 10)
    )
    assert (verdict.text, verdict.gap) == ("b beats a, winning 75.0 ± 14.0% of the prizes.", 50)


def test_a_few_games_that_all_go_one_way_prove_nothing():
    plan = sit_and_gos(("a", "b"), TableRules(), 9, 0)
    assert [verdicts(made_up(plan, [1] * games))[0].clear for games in (5, 6)] == [False, True]


@pytest.mark.slow
def test_the_curve_ends_at_the_result_and_does_not_grow_with_the_match():
    standings = made_up(match(("a", "b"), TableRules(), 10**6, 100, 0, 50), [1] * 5000)
    assert 300 <= len(standings.curve) <= 600
    assert standings.curve[-1] == (500_000, (5000, -5000))
    assert all(won == hands / 100 for hands, (won, _) in standings.curve)
