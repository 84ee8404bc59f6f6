"""The books, and the play before the flop that comes from them."""

import numpy as np
import pytest

from sixmax_bots.roster.characters import LINEUPS
from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import Prizes, prize_equity, stacks_after
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.book_rules import DEPTHS, TABLES, Table
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, COMBOS, EXAMPLES, matchups
from sixmax_bots.strategy.holdem.preflop_model import preflop_response
from sixmax_bots.strategy.holdem.preflop_values import value_of
from sixmax_shared.cards.card import class_name, hand_class, parse_cards
from tests.helpers.reviews import last
from tests.helpers.spots import Spot

NAMES = np.array([class_name(each) for each in CLASS_OF[EXAMPLES]])
GOOD = np.isin(
    NAMES, ["AA", "KK", "QQ", "JJ", "TT", "99", "88", "AKs", "AKo", "AQs", "AQo", "AJs", "ATs"]
)
PRIZES = (50.0, 30.0, 20.0)


def share(table, line, letter):
    return float(book.node_at(table, line).frequencies[letter] @ COMBOS / COMBOS.sum())


def all_ins(spot):
    """By class, the chance of putting the whole stack in."""
    policy, legal = spot.bot.policy(EXAMPLES.tolist()), spot.game.view.turn.legal
    whole = [
        each.to == legal.raise_range[1] if legal.raise_range else each.move == "call"
        for each in policy.actions
    ]
    return policy.frequencies[:, whole].sum(axis=1)


def test_the_ranges_at_100_big_blinds_have_a_solvers_shape():
    table = Table(6, 100)
    for opener in range(4):
        opened = "f" * opener + "r"
        *cold, small, big = (opened + "f" * folds for folds in range(5 - opener))
        for line in (*cold, small):
            assert share(table, line, "c") < min(0.07, 0.8 * share(table, line, "r")), line
        assert share(table, big, "f") < (0.65, 0.6, 0.5, 0.35)[opener]


@pytest.mark.parametrize("depth", [75, 100])
@pytest.mark.parametrize(
    "line", ["225 720 f f f f", "f f 225 720 f f", "f f f 225 950 f", "f f f f 300 960", "225 720"]
)
def test_most_deep_four_bets_are_not_all_in(depth, line):
    spot = Spot(line, seats=6, depth=depth)
    weights = spot.bot.tracker.beliefs.ranges[spot.bot.tracker.betting.actor] * COMBOS
    four_bets = spot.frequencies()["raise"]
    assert four_bets > 0.005
    assert all_ins(spot) @ weights / weights.sum() < four_bets / 3


def test_a_deep_five_bet_is_not_all_in():
    spot = Spot("225 950 2100", depth=200)
    assert spot.usual("AsAh") != "fold"
    assert share(Table(2, 200), "rrr", "r") > 0


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_book_answers_a_shove_and_a_limp_from_every_seat(table):
    for first in range(table.seats - 1):
        for letter in "cj":
            for folds in range(table.seats - 1 - first):
                node = book.node_at(table, "f" * first + letter + "f" * folds)
                for cards, folded in (("AsAh", 0), ("7s2h", 1))[: 1 + (table.depth > 10)]:
                    if letter == "j" or not folded:
                        chance = node.frequencies.get("f", 0 * COMBOS)[
                            hand_class(parse_cards(cards))
                        ]
                        assert chance == pytest.approx(folded, abs=0.02), node.line


@pytest.mark.slow
@pytest.mark.parametrize("table", [Table(6, 100), Table(6, 20, "ante"), Table(2, 200)], ids=str)
def test_rare_lines_are_played_as_their_values_say(table):
    waiting, worst = [("", [np.ones(169)] * table.seats)], []
    while waiting:
        line, ranges = waiting.pop()
        if node := book.node_at(table, line):
            actor, values = node.betting.actor, np.array([*node.values.values()])
            lost = values.max(axis=0) - (values * [*node.frequencies.values()]).sum(axis=0)
            pot = node.betting.pot + node.betting.to_call
            worst.append(np.average(lost, weights=ranges[actor] * COMBOS) / pot)
            for letter, chances in (node.frequencies | node.mistakes).items():
                after = ranges[actor] * (chances + 0.01 * (1 - node.frequencies.get("f", 0)) + 1e-6)
                waiting.append((line + letter, [*ranges[:actor], after, *ranges[actor + 1 :]]))
    assert len(worst) > 15
    assert np.quantile(worst, 0.99) < 0.02


@pytest.mark.parametrize("depth", [50, 100, 200])
@pytest.mark.parametrize("folds", [0, 3])
def test_an_open_shove_gains_with_kings_and_loses_with_junk(depth, folds):
    player, before = 3 + folds, "".join(f"p{3 + each} f, " for each in range(folds))

    def shove(cards):
        holes = " ".join(cards if each == player else "?" for each in range(1, 7))
        return last(player, holes, f"{before}p{player} cbr {100 * depth}", [100 * depth] * 6)

    kings = shove("KsKh")
    assert 0 < kings.played.value_bb <= kings.advice.best.value_bb + 0.1
    assert shove("9s4h").played.value_bb < -1


@pytest.mark.parametrize("depth", [30, 75, 100])
@pytest.mark.parametrize("line", ["c f", "f c", "c f f", "f f c", "c c f"])
def test_good_high_cards_isolate_limpers_from_late_seats(depth, line):
    spot = Spot(line, seats=6, depth=depth)
    for cards in ("KsJh", "AsJh", "KsQh", "AsTs")[line.count("c") - 1 :]:
        assert spot.chances(cards)["raise"] > 0.6, cards


def test_the_coach_does_not_fault_an_isolation_raise():
    assert last(5, "? ? ? ? KsJh ?", "p3 cc, p4 f, p5 cbr 400").grade == "good"


@pytest.mark.parametrize("line", ["225 c", "f 225 c f", "f f 225 c f", "225 c c c", "c c c 650"])
def test_squeezes_and_crowded_pots_are_in_the_book_with_every_option(line):
    spot = Spot(line, seats=6)
    assert book.look_up(spot.bot.tracker.betting).values.keys() == set("fcrj")
    assert (spot.usual("KsKh"), spot.usual("9s3h")) == ("raise", "fold")


@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.parametrize("depth", DEPTHS["no-small-blind"][::2])
def test_with_no_small_blind_the_button_has_position_and_less_to_win(seats, depth):
    betting = Table(seats, depth, "no-small-blind").dealt()
    for _ in range(seats - 2):
        betting = betting.after(None)
    node = book.look_up(betting)
    assert (node.betting.pot, node.betting.has_position(seats - 2, seats - 1)) == (1, True)
    assert (
        node.frequencies["f"] @ COMBOS > book.node_at(Table(2, depth), "").frequencies["f"] @ COMBOS
    )


def test_antes_and_posts_are_dead_money_that_widens_the_opens():
    plain = Betting.dealt(6, 30)
    posted = plain._replace(bets=(0, 0, 1, 0, 0.5, 1))
    folds = [
        book.look_up(each).frequencies["f"] @ COMBOS / COMBOS.sum()
        for each in (plain, plain._replace(dead=0.75), posted)
    ]
    assert folds[1] == folds[2] < folds[0] - 0.02


@pytest.mark.slow
@pytest.mark.parametrize("spec", [*LINEUPS["easy"], *LINEUPS["normal"], "average", "aggressive"])
def test_no_character_puts_a_deep_stack_in_with_a_poor_hand(spec):
    lines = "7500", "7500 c", "225 7500 c c", "225 c 1000 7500 c", "225 720 1800", "c 350 c 1500"
    for line in (*lines, "225 720 f f f f 7500", "225 c c 1200 7500 c c", "225 720 c c 2900"):
        chances = all_ins(Spot(line, seats=6, depth=75, spec=spec))
        assert chances[~GOOD].max() < 0.1, (line, NAMES[~GOOD][chances[~GOOD].argmax()])


def test_a_showdown_pays_each_side_pot_to_the_best_hand_in_it():
    caps = 10.0, 4.0, 30.0, 7.0
    betting = Betting.dealt(4, 0)._replace(caps=caps, dead=2.0).after(10)
    assert stacks_after(betting, [1, 0, 2]) == (12, 15, 20, 6)
    assert stacks_after(betting, [2, 1, 0]) == (0, 0, 47, 6)


def bubble(line, prizes=PRIZES):
    return Spot(line, seats=4, depth=10, format="tournament", prizes=prizes).bot.tracker


def test_the_experts_value_of_a_call_is_icms_own():
    tracker = bubble("f f 1000")
    betting, beliefs = tracker.betting, tracker.beliefs
    wins = 1 / (1 + np.exp(-matchups().against(beliefs.ranges[2])[1]))
    won, folded = (prize_equity(each, PRIZES, 3) for each in ((10, 10, 0, 20), (10, 10, 11, 9)))
    ratios = value_of(betting, 10, beliefs) / (wins * won - folded)
    assert ratios == pytest.approx(np.median(ratios), rel=0.01)
    assert np.median(ratios) > 0


def test_the_bubble_factor_of_a_last_call_breaks_even_where_icm_does():
    betting = Betting((0, 12, 4), (8, 12, 20), (0, 1, 2), (1, 2), (2,), dead=10, high=12)
    factor = Prizes(PRIZES, (8, 17, 25)).bubble_factor(2, 1, betting)
    folded, won, lost = (
        prize_equity(each, PRIZES, 2) for each in ((8, 26, 16), (8, 0, 42), (8, 34, 8))
    )
    assert 8 * factor / (26 + 8 * factor) == pytest.approx((folded - lost) / (won - lost))


def test_on_the_bubble_rivals_are_expected_to_shove_wider_and_call_tighter():
    def continues(line, prizes):
        tracker = bubble(line, prizes)
        return sum(preflop_response(tracker.betting, tracker.beliefs)[1]) @ COMBOS / COMBOS.sum()

    assert continues("f f", PRIZES) > continues("f f", (100.0,)) + 0.15
    assert continues("f f 1000", PRIZES) < 0.75 * continues("f f 1000", (100.0,))


@pytest.mark.parametrize("cards", ["AsKd", "5s5d", "8s8d"])
def test_a_small_raise_that_commits_is_worth_no_more_than_the_books_own_plays(cards):
    raised = last(3, f"? ? {cards}", "p3 cbr 200, p1 cbr 600, p2 f, p3 cbr 1000", [3000] * 3)
    others = [each.value_bb for each in raised.advice.options if each != raised.played]
    assert raised.played.value_bb <= max(others)


def test_the_expert_values_a_reshove_on_the_bubble_as_the_coachs_icm_does():
    spot = Spot("f 200 f", seats=4, depth=20, format="tournament", prizes=PRIZES)
    for cards in ("Ts8d", "As5d", "9s9d"):
        shoved = last(
            2, f"? {cards} ? ?", "p3 f, p4 cbr 200, p1 f, p2 cbr 2000", [2000] * 4, PRIZES
        )
        assert spot.policy(cards).values[0, -1] / 100 == pytest.approx(
            shoved.played.value_bb, abs=0.6
        )
