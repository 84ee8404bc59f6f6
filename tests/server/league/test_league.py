from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from sixmax_server.arena.forfeits import forfeits_sitting
from sixmax_server.arena.tally import SittingResult, Tally
from sixmax_server.league.ranking import rank
from sixmax_server.league.schedule import make_schedule, meetings
from sixmax_server.league.standings import standings, undecided_runs
from sixmax_server.league.withdrawals import Withdrawals
from sixmax_shared.rules.table_rules import TableRules
from tests.benchmarks.league import simulate


def schedule_of(entrants, seats=6, hands=600):
    return make_schedule(entrants, seats, TableRules(action_ms=10_000), hands, 100, 1)


@pytest.mark.parametrize(
    ("entrants", "seats", "hands"),
    [(2, 6, 1), (5, 6, 100), (7, 6, 600), (13, 6, 600), (30, 6, 600), (30, 2, 10), (9, 2, 600)],
)
def test_everyone_plays_as_many_hands_and_meets_the_others_evenly(entrants, seats, hands):
    schedule = schedule_of(entrants, seats, hands)
    played = Counter()
    for sitting in range(schedule.plan.sittings):
        assert len(set(schedule.lineup(sitting))) == min(seats, entrants)
        played.update(dict.fromkeys(schedule.lineup(sitting), schedule.plan.sitting_hands))
    assert played == dict.fromkeys(range(entrants), schedule.hands_each)
    assert hands <= schedule.hands_each <= max(1.2 * hands, 6)
    assert np.ptp(meetings(entrants, schedule.tables)[np.triu_indices(entrants, 1)]) <= 1


def test_a_table_rotates_seats_and_neighbours_over_deals_of_its_own():
    plan = schedule_of(8).plan
    table = [plan.planned(sitting) for sitting in range(6, 12)]
    assert len({(seat, bot) for each in table for seat, bot in enumerate(each.bots)}) == 36
    assert (
        len({pair for each in table for pair in zip(each.bots, each.bots[1:], strict=False)}) == 30
    )
    assert len({each.decks(1) for each in table}) == 1
    assert len({plan.planned(6 * number).decks(1) for number in range(plan.blocks)}) == plan.blocks


def test_an_easy_schedule_earns_nothing():
    strengths = np.array([10.0, 5, 0, -100])
    tables = [(0, 2), (0, 2), (0, 1), (1, 3), (1, 3), (2, 3)]
    results = np.array(
        [[strengths[a] - strengths[b], strengths[b] - strengths[a]] for a, b in tables]
    )
    raw = np.bincount(np.ravel(tables), results.ravel())
    assert raw[1] > raw[0]
    against_all = [np.mean(each - np.delete(strengths, at)) for at, each in enumerate(strengths)]
    assert [each.bb_per_100 for each in rank(4, tables, results).rates] == pytest.approx(
        against_all
    )


@pytest.mark.parametrize("league", [(4, 2, 600), (12, 6, 600)])
def test_intervals_hold_the_true_rate_and_equal_entrants_are_seldom_told_apart(league):
    assert 0.93 < simulate(*league, 100, equal=False)[0] < 0.98
    assert simulate(*league, 100, equal=True)[1] < 0.1


def results_of(schedule, tally_of):
    for sitting in range(schedule.plan.sittings):
        hands = schedule.plan.sitting_hands
        tallies = [
            replace(tally_of(each, sitting), hands=hands) for each in schedule.lineup(sitting)
        ]
        yield SittingResult(sitting, tallies, hands)


def test_the_standings_say_which_places_are_not_told_apart():
    schedule, rng = schedule_of(5), np.random.default_rng(1)
    noise = rng.normal(0, 0.1, (schedule.plan.sittings, 5))
    won = np.array([-3, 3, 0, 3, -3]) + noise - noise.mean(axis=1, keepdims=True)
    places = standings(schedule, results_of(schedule, lambda e, s: Tally(big_blinds=won[s, e])))
    assert {each.entrant for each in places[:2]} == {1, 3}
    assert [(each.best, each.worst) for each in places] == [(1, 2), (1, 2), (3, 3), (4, 5), (4, 5)]
    assert undecided_runs(places) == [(1, 2), (4, 5)]
    assert places[0].rate.bb_per_100 == pytest.approx(50, abs=1)
    assert places[2].meetings[0] == (600, pytest.approx(-50, abs=1))
    assert places[2].meetings[2] is None


@pytest.mark.parametrize(
    ("timeouts", "answered", "action_ms", "forfeits"),
    [(2, 0, 60_000, False), (3, 0, 100, True), (3, 1, 10_000, True), (29, 1, 1000, False)],
)
def test_a_sitting_stops_waiting_for_a_bot(timeouts, answered, action_ms, forfeits):
    tally = Tally(timeouts=timeouts, late=timeouts, decisions=timeouts + answered)
    assert forfeits_sitting(tally, action_ms) == forfeits


def test_who_is_withdrawn_from_which_sitting_does_not_depend_on_the_workers():
    def tally_of(entrant, sitting):
        never_answers, crashes = Tally(decisions=1, late=1, timeouts=1), Tally(exits=1)
        often, seldom = (Tally(decisions=9, late=n, timeouts=n) for n in (3, int(sitting % 3 == 0)))
        return [never_answers, crashes, often, seldom, *[Tally(decisions=9)] * 8][entrant]

    def play(workers):
        withdrawals, running, withdrawn, most = Withdrawals(schedule), [], [], 0
        for result in results_of(schedule, tally_of):
            while len(running) == workers or not withdrawals.may_start(result.sitting):
                withdrawals.add(running.pop())
            withdrawn.append(withdrawals.withdrawn.keys() & schedule.lineup(result.sitting))
            running.append(result)
            most = max(most, len(running))
        assert most == workers
        return withdrawn

    schedule = schedule_of(12)
    assert play(1) == play(8)
    asked = Counter(e for at, out in enumerate(play(1)) for e in set(schedule.lineup(at)) - out)
    assert [asked[entrant] for entrant in range(5)] == [3, 3, 12, 120, 120]
