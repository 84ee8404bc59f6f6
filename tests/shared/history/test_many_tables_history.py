"""A tournament of many tables in the history: one game, with the viewer's hands and all places."""

import copy
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from sixmax_client.connection.history_writer import HistoryWriter
from sixmax_server.table.inputs import Resume, Sit, Watch
from sixmax_shared.history import repair
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder, is_recorded
from sixmax_shared.history.summaries import TournamentResults
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD
from sixmax_shared.view.table_view import TableView
from tests.helpers import release_history
from tests.helpers.histories import record_game
from tests.helpers.recording import everything, record, sit_and_go
from tests.helpers.tournaments import Tournament

ANN = 1


@pytest.fixture
def history():
    with closing(History.of_user()) as opened:
        yield opened


def keep(history, played, player=ANN):
    Recorder(history, player).add(played.sent_to(player))
    return history.games(played.view.name_of(player))[0]


def dealt_to(played, player):
    return [s for s in played.events(ev.HandStarted) if player in (p.player for p in s.players)]


def stored_starts(history, game):
    return [hand.start for hand in history.each_hand(game.id, game.name)]


def passive(view):
    return FOLD if view.turn.legal.to_call else CALL


def knock_out(played, player=ANN):
    """The player is all in every hand, and so is anyone at their table who covers them."""

    def choose(view):
        seat, victim = view.seats[view.turn.seat], view.seat_of(player)
        covers = victim and view.dealt_in(victim) and seat.starting_stack >= victim.starting_stack
        return view.turn.legal.all_in if covers else passive(view)

    played.play_until(lambda: played.field.players[player].out, choose)
    assert played.field.players[player].out
    return played.field.players[player].place


def watch_every_table(played, player=ANN):
    """To the end, turning to another table every few decisions."""
    while played.view.running:
        if played.field.players[player].out and played.rng.random() < 0.2:
            played.ask(player, msg.WatchTable(played.rng.choice(list(played.field.tables))))
        played.step()
    return played


@pytest.fixture(scope="module")
def played():
    """Everyone is a person, who watches once they are out."""
    return watch_every_table(Tournament(20, people=20, seed=2, hosted=True))


@pytest.mark.slow
def test_each_player_has_their_own_hands_once_and_the_place_that_they_took(history, played):
    assert {"balance", "break", "final"} <= {move.reason for move in played.events(ev.Moved)}
    catching_up = [e for e in played.entries if e.to and isinstance(e.event, ev.HandStarted)]
    assert len(catching_up) > 5
    places = {seat.name: seat.place for seat in played.view.entrants}
    for player, seat in played.field.players.items():
        game = keep(history, played, player)
        assert stored_starts(history, game) == dealt_to(played, player)
        assert (game.place, game.entrants, game.finished) == (seat.place, 20, True)
        assert game.hands == len(dealt_to(played, player))
        assert {each.name: each.place for each in game.standings.entrants} == places
    assert sum(game.prize for game in history.games()) == pytest.approx(100)
    assert any(len({start.table for start in dealt_to(played, p)}) > 1 for p in range(1, 21))


def test_a_stored_hand_has_only_its_own_play_and_cards(history, played):
    winner = played.view.standings[0].player
    keep(history, played, winner)
    for hand in history.each_hand():
        events = [entry.event for entry in hand.entries]
        assert not any(isinstance(event, ev.SideEvent) for event in events)
        seen = [e.player for e in events if isinstance(e, ev.HoleDealt) and None not in e.cards]
        assert seen == [winner]


def test_the_chart_has_each_viewers_own_stack_against_the_fields(history, played):
    first, *_, last = played.view.standings
    for seat in (first, last):
        keep(history, played, seat.player)
    for seat, chips in (first, 20 * 1500), (last, 0):
        lines = history.stacks("field2", seat.name)
        assert set(lines) == {seat.name, "Average stack", "Chip leader"}
        assert {len(line) for line in lines.values()} == {len(dealt_to(played, seat.player)) + 1}
        assert (lines[seat.name][0], lines[seat.name][-1]) == (1500, chips)
        assert lines["Average stack"][0] == 1500


def test_gaps_in_large_hand_numbers_do_not_thin_the_chart(history, played):
    game = keep(history, played, played.view.standings[0].player)
    whole = history.stacks(game.id)
    with history.store.writing() as db:
        db.execute("UPDATE stacks SET after = after + 10001 WHERE after")
    assert history.stacks(game.id) == whole


@pytest.mark.slow
def test_the_figures_of_one_table_are_kept_apart(history, played):
    record_game(history.store.path, "one table", seats=3)
    before = {each.name: each.places for each in history.players()}
    for seat in played.view.entrants:
        keep(history, played, seat.player)
    players = {each.name: each for each in history.players() if each.is_you}
    assert players["Ann"].places == before["Ann"]
    assert sum(sum(each.places) for each in players.values()) == 1
    results = [players[seat.name].many_tables for seat in played.view.standings]
    assert results[0] == TournamentResults(1, 1, 1, 1, 1, pytest.approx(0.42 * 20))
    assert (results[0].roi, results[-1].roi) == (pytest.approx(740), -100)
    assert [each.in_the_money for each in results] == [1] * 4 + [0] * 16
    assert [each.final_tables for each in results] == [1] * 6 + [0] * 14
    assert sum(each.prizes for each in results) == pytest.approx(20)
    for seat in played.view.entrants:
        positions = players[seat.name].positions.values()
        own = len(dealt_to(played, seat.player))
        assert seat.player == ANN or sum(each.hands for each in positions) == own


def test_those_who_tie_share_the_place_and_its_prizes(history):
    played = Tournament(8, people=8, seed=2, hosted=True, prizes=(30, 20, 15, 10, 10, 8, 7))
    played.play_until(choose=lambda view: view.turn.legal.all_in)
    place, tied = Counter(seat.place for seat in played.view.entrants).most_common(1)[0]
    assert (place, tied) == (3, 6)
    player = next(seat.player for seat in played.view.entrants if seat.place == 3)
    game = keep(history, played, player)
    assert (game.place, game.prize) == (3, pytest.approx(50 / 6))


def test_a_place_is_provisional_until_registration_closes(history):
    played = Tournament(18, people=2, entered=12, hosted=True, late_levels=3)
    place = knock_out(played)
    game = keep(history, played)
    assert (game.place, game.entrants, game.provisional) == (place, 12, True)
    assert (game.finished, game.prize) == (False, None)
    played.handle(Sit("Late", None))
    assert (keep(history, played).place, history.games()[0].entrants) == (place + 1, 13)
    played.play_until(lambda: not played.field.registration_open, passive, ms=5000)
    game = keep(history, played)
    assert (game.place, game.provisional, game.finished, game.prize) == (place + 1, False, True, 0)


def test_a_late_entrant_has_nothing_until_they_enter_and_then_only_their_own_hands(history):
    played = Tournament(18, entered=11, hosted=True, late_levels=3)
    played.handle(Watch("Late"))
    [late] = played.view.watchers
    played.play_until(lambda: len(played.events(ev.HandEnded)) > 3, passive)
    live = Recorder(history, late)
    live.add(played.sent_to(late))
    assert history.games() == []
    played.ask(late, msg.TakeSeat())
    live.add(played.play_until().sent_to(late))
    [game] = history.games()
    assert stored_starts(history, game) == dealt_to(played, late) != []
    assert (game.place, game.entrants) == (played.field.players[late].place, 12)
    assert history.stacks(game.id)["Late"][0] == 1500


def test_a_reentry_goes_on_with_the_same_game(history):
    played = Tournament(12, seed=5, late_levels=9, reentries=1)
    knock_out(played)
    first_bust = dealt_to(played, ANN)[-1].hand
    assert keep(history, played).provisional
    played.ask(ANN, msg.TakeSeat())
    assert (keep(history, played).place, history.games()[0].finished) == (None, False)
    assert history.players()[0].many_tables.games == 0
    place = knock_out(played)
    game = keep(history, played)
    assert played.field.registration_open  # But nobody who is out can come back.
    assert (game.place, game.provisional, game.finished) == (place, False, True)
    assert keep(history, played.play_until()).place == place
    assert len(history.games()) == 1
    assert history.players()[0].many_tables[:2] == (1, 2)
    hands = list(history.each_hand())
    assert [hand.start for hand in hands] == dealt_to(played, ANN)
    own = {
        hand.start.hand: place
        for hand in hands
        for each, place in zip(hand.start.players, hand.places, strict=False)
        if each.player == ANN and place
    }
    assert own == {hands[-1].start.hand: place}
    assert first_bust not in own


def test_one_who_leaves_has_finished_and_takes_the_last_place(history):
    played = Tournament(12, people=2, hosted=True)
    played.play_until(lambda: len(played.events(ev.HandEnded)) > 2, passive)
    played.ask(2, msg.Leave())
    assert keep(history, played, 2).finished
    played.play_until(lambda: played.field.players[2].out, passive)
    game = keep(history, played, 2)
    assert (game.place, game.finished) == (12, True)
    assert not any(hand.places for hand in history.each_hand())


def follow(played, player=ANN):
    """What a client's writer says of the game being finished."""
    told = []
    with closing(HistoryWriter(told.append, pytest.fail)) as writer:
        assert writer.add(played.view_from(player), played.sent_to(player))
    return told


def test_quitting_after_going_out_keeps_the_place_and_skipping_adds_the_others(history):
    played = Tournament(18)
    assert follow(played) == []
    place = knock_out(played)
    assert follow(played) == [True]
    [game] = history.games()
    assert (game.place, game.finished, game.prize) == (place, True, 0)
    assert sum(each.place is None for each in game.standings.entrants) == place - 1
    assert [each.name for each in history.players() if each.many_tables.games] == ["Ann"]
    played.ask(ANN, msg.SkipToResult())
    follow(played.play_until())
    assert {each.many_tables.games for each in history.players()} == {1}
    [skipped] = history.games()
    assert (skipped.place, skipped.hands) == (place, game.hands)
    assert skipped.standings.entrants[0].name == played.view.standings[0].name
    assert all(each.place and each.final for each in skipped.standings.entrants)


def test_a_lone_player_who_may_still_reenter_keeps_the_game_and_the_place_so_far(history):
    played = Tournament(12, seed=5, late_levels=9, reentries=1)
    place = knock_out(played)
    assert follow(played) == []
    assert history.games()[0].place == place
    played.ask(ANN, msg.SkipToResult())
    assert follow(played) == [True]
    assert history.games()[0].place == place


def test_a_hosted_tournament_is_not_finished_by_its_host_going_out():
    played = Tournament(12, people=2, hosted=True)
    knock_out(played)
    assert follow(played) == []
    assert follow(played.play_until()) == [True]


def recorded_at_once(tmp_path, entries, player):
    with closing(History(tmp_path / "at once.sqlite")) as other:
        Recorder(other, player).add(entries)
        return everything(other)


def test_reconnecting_and_starting_again_at_any_point_records_the_same(history, played, tmp_path):
    player = played.view.standings[2].player
    entries, live = played.sent_to(player), Recorder(history, player)
    for cut in range(0, len(entries), 97):
        live.add(entries[max(0, cut - 120) : cut])
        if cut % 3 == 0:  # Another client of the same seat is being sent the game from its start.
            before = history.games()
            Recorder(history, player).add(entries[: cut // 2])
            assert history.games() == before
    live.add(entries)
    assert everything(history) == recorded_at_once(tmp_path, entries, player)


def test_going_on_from_a_checkpoint_after_every_hand_records_the_same(history, tmp_path):
    played = watch_every_table(Tournament(14, 14, 3, hosted=True, late_levels=2, reentries=1))
    player = played.view.standings[3].player
    entries, view = played.sent_to(player), TableView(player)
    recorder, done = Recorder(history, player), 0
    for count, entry in enumerate(entries, 1):
        view.apply(entry)
        if isinstance(entry.event, ev.HandEnded):
            assert not is_recorded(history, view)
            recorder.add(entries[done:count])
            assert is_recorded(history, view)
            met, recorder, done = copy.deepcopy(recorder.met), Recorder(history, player), count
            recorder.restore(view, met)
    recorder.add(entries[done:])
    assert everything(history) == recorded_at_once(tmp_path, entries, player)
    assert any(hand.places for hand in history.each_hand())


def test_a_host_that_is_killed_again_and_again_leaves_each_hand_once(history):
    played = Tournament(14, seed=4)
    while played.view.running:
        for _ in range(25):
            played.step()
        played.restore()
        played.handle(Resume(False))
        game = keep(history, played)
    assert stored_starts(history, game) == dealt_to(played, ANN)
    assert game.place == played.field.players[ANN].place


def test_a_rebuild_keeps_the_standings_and_the_chart(history, played):
    keep(history, played, played.view.standings[1].player)
    before = everything(history)
    repair.rebuild(history.store)
    assert everything(history) == before


@pytest.mark.parametrize("version", [3, 5])
def test_an_older_history_keeps_its_games_and_takes_such_a_tournament(played, tmp_path, version):
    path = release_history.install(tmp_path / "old")
    if version == 5:
        with closing(History(path)) as old:
            record(old, sit_and_go(1))
        with closing(sqlite3.connect(path)) as db:
            db.executescript("ALTER TABLE games DROP COLUMN standings; PRAGMA user_version = 5")
    with closing(History(path)) as history:
        games, hands, *_ = everything(history)
        assert len(games) == 6 + (version == 5)
        assert [game.entrants for game in games if game.place] == [
            len(game.players) for game in games if game.place
        ]
        new = keep(history, played)
        assert new.entrants == 20
        assert everything(history)[0][1:] == games
        assert history.count_hands() == len(hands) + new.hands
        assert history.damage() == ([], 0, [])
