"""Hints, reviews, charts and drills for a hand of a tournament of many tables."""

import contextlib
import json
import shlex

import pytest
from msgspec.structs import replace

from sixmax.cli import run
from sixmax.hosting.saved_games import SavedGames
from sixmax.reports.chart import chart_fields
from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.drills.clear_answers import puzzle_of
from sixmax_bots.drills.real_hands import set_hand_at
from sixmax_client.wording.learning import puzzle_spots
from sixmax_client.wording.learning.chart import command, stakes
from sixmax_client.wording.practice import retry_sentences
from sixmax_client.wording.review_reasons import why
from sixmax_server.journal.file import JournalFile
from sixmax_shared.charts.played import spot_before
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.review.reviews import Leak
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.games import GAMES
from tests.helpers.exact_icm import exact_equity
from tests.helpers.games import wild_decision
from tests.helpers.past_decisions import again, decisions, imported
from tests.helpers.reviews import hands_of, in_field, last
from tests.helpers.tournaments import Tournament

PRIZES = (30.0, 20.0, 14.0, 10.0, 7.5, 6.0, 5.0, 4.0, 3.5)
STACKS, SHOVE = [3000, 1200, 1500, 1500], "p3 f, p4 f, p1 cbr 3000"
FAR, BUBBLE, PAID = (1500,) * 56, (1500, 1500, 1500, 200, 100, 100), (1500, 100, 100)


def call(cards, field):
    return last(2, f"? {cards} ? ?", f"{SHOVE}, p2 cc", STACKS, **in_field(PRIZES, field))


def test_a_call_that_is_good_early_is_wrong_on_the_bubble_and_the_reason_says_so():
    early, late = call("Ac7d", FAR), call("Ac7d", BUBBLE)
    assert (early.grade, early.spot.players_left, early.spot.is_bubble) == ("good", 60, False)
    assert "bubble" not in why(early)
    assert late.leak is Leak.IGNORING_PRIZES
    assert "but on the bubble with 10 left and 9 paid, the prizes raise that to" in why(late)


def test_in_the_money_the_reason_says_how_many_are_left():
    assert "with 7 left, all in the money, the prizes raise" in why(call("Ac7d", PAID))


@pytest.mark.parametrize("field", [FAR, BUBBLE, PAID])
def test_the_equity_that_a_call_needs_is_that_of_the_whole_field(field):
    folds = exact_equity((3100, 1100, 1500, 1500, *field), PRIZES, 1)
    wins = exact_equity((1800, 2400, 1500, 1500, *field), PRIZES, 1)
    loses = PRIZES[6] if field is PAID else 0
    needed = call("Ac7d", field).played.icm.needed
    assert needed == pytest.approx((folds - loses) / (wins - loses), abs=1e-5)


def bubble_hand():
    return imported(2, "? Ac7d ? ?", f"{SHOVE}, p2 cc", stacks=STACKS, **in_field(PRIZES, BUBBLE))


def test_the_chart_of_a_decision_has_the_field_and_so_has_its_command(capsys):
    hand = bubble_hand()
    spot = spot_before(hand, decisions(hand)[0])
    chart, alone = (
        StrategyCoach().chart(each) for each in (spot, replace(spot, field=(), prizes=()))
    )
    assert chart.plays[0].share > alone.plays[0].share + 0.1  # Of folds.
    assert run([*shlex.split(command(spot))[1:], "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == chart_fields(chart)
    assert stakes(spot) == "By ICM, on the bubble with 10 left and 9 paid."


def test_a_mistake_is_drilled_with_its_field():
    hand = bubble_hand()
    table = set_hand_at(hand, decisions(hand)[0])
    assert puzzle_of(table, CALL).hint.spot.is_bubble
    assert puzzle_spots.prizes(table).startswith("On the bubble with 10 left and 9 paid")


def test_a_hand_that_is_played_again_says_where_the_tournament_stood():
    view = again(bubble_hand()).view
    told = retry_sentences(view, view.restaged)
    assert "It is played on the bubble with 10 left and 9 paid." in told


def moved_player(game):
    """A tournament, and the winner's hands, which were at several tables and seats."""
    for seed in range(20):
        played = Tournament(14, people=0, seed=seed, game=game, stack=600).play_until()
        player = played.view.standings[0].player
        hands = hands_of(played.sent_to(player), player)
        early = [hand.start.table for hand in hands if hand.start.field_stacks and decisions(hand)]
        if len(early) > 3 and len(set(early)) > 1:
            return played, player, hands
    raise AssertionError("no winner was moved")


@pytest.mark.slow
def test_a_hint_after_a_move_is_for_the_new_seat_and_the_players_left():
    played, player, _ = moved_player("holdem")
    coach, entries = StrategyCoach(), played.sent_to(player)
    with contextlib.closing(History.of_user()) as history:
        Recorder(history, player).add(entries)
        hands = list(history.each_hand())
    review = coach.review(hands)
    assert (review.hands, review.skipped) == (len(hands), ())
    for decision in review.decisions:
        hint = coach.hint([each for each in entries if each.n < decision.event], player)
        start = hands[decision.index].start
        assert hint.spot == decision.spot
        assert hint.spot.players_left == len(start.players) + len(start.field_stacks)
    assert {review.decisions[at].spot.players_left for at in (0, -1)} == {14, 2}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_played_again_with_its_own_tables_cards_and_the_field(game):
    played, _, hands = moved_player(game)
    with contextlib.closing(JournalFile(SavedGames().path("abc"))) as file:
        file.write({"": played.entries})
    tried = [hand for hand in hands if hand.start.field_stacks and decisions(hand)]
    assert len(tried) > 2
    for hand in tried[:6]:
        table, start = again(hand._replace(game="abc"), 0), hand.start
        assert (table.view.hand.field_stacks, table.view.rules.prizes) == (
            start.field_stacks,
            start.prizes,
        )
        own = [
            e.event for e in played.entries if e.table == start.table and e.n > hand.entries[0].n
        ]
        real = [event for event in own if isinstance(event, ev.HoleDealt)][: len(start.players)]
        assert [{*e.cards} for e in table.events(ev.HoleDealt)] == [{*e.cards} for e in real]
        table.play_out(lambda turn, view=table.view: wild_decision(view, played.rng))
        assert table.view.finished
