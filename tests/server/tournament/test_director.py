from collections import Counter

import pytest

from sixmax_server.table.inputs import Halt, Note, Resume, Sit, Start, Watch
from sixmax_server.tournament.director import Director
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.seals import SealCheck
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.prizes import suggested_prizes
from tests.helpers.games import wild_decision
from tests.helpers.hosted_room import refused
from tests.helpers.tournaments import Tournament, out_first

SHORT = {"stack": 100, "blinds": (Blinds(5, 10),)}


def fold(_view):
    return FOLD


def shove(view):
    return view.turn.legal.all_in


def shove_with_people(view):
    return shove(view) if any(seat.bot is None for seat in view.live) else FOLD


def sizes(game):
    return sorted(map(len, game.field.tables.values()))


def finish_hand(game, table, choose=fold):
    hand = game.table(table).hand
    while game.table(table).in_hand and game.table(table).hand is hand:
        game.act(table, choose(game.table(table)))


@pytest.mark.parametrize(
    ("entrants", "tables"), [(7, [3, 4]), (12, [6, 6]), (13, [4, 4, 5]), (60, [6] * 10)]
)
def test_the_field_is_seated_on_the_fewest_tables(entrants, tables):
    assert sizes(Tournament(entrants)) == tables


def test_seats_are_drawn_at_random():
    games = [Tournament(12, seed=seed).field.players[1] for seed in range(120)]
    drawn = Counter((seat.table, seat.number) for seat in games)
    assert len(drawn) == 12
    assert max(drawn.values()) < 22


def test_a_late_entrant_gets_a_full_stack_at_a_shortest_table():
    game = Tournament(18, entered=11, hosted=True)
    short = min(game.field.tables, key=lambda table: len(game.field.tables[table]))
    game.handle(Sit("Late"))
    assert (game.field.players[12].table, game.field.players[12].stack) == (short, 1500)
    assert not game.table(short).dealt_in(game.table(short).seat_of(12))


def test_an_entrant_who_finds_the_tables_full_opens_another_which_waits_for_players():
    game = Tournament(18, people=12, entered=12, hosted=True)
    game.handle(Sit("Late"))
    assert sizes(game) == [1, 6, 6]
    finish_hand(game, 1)
    assert game.table(3).hand is None
    finish_hand(game, 2)
    assert sizes(game) == [4, 4, 5]
    assert game.table(3).in_hand


def test_registration_closes_as_its_last_level_ends():
    game = Tournament(18, entered=8, hosted=True, late_levels=2, level_ms=1000)
    game.wait(1999)
    game.handle(Sit("Just"))
    game.wait(1)
    with refused("table_full") as refusal:
        game.handle(Sit("Late"))
    assert refusal.value.reason == "Registration is closed. You can still watch."


def test_each_later_entry_moves_a_place_down_and_changes_the_suggested_prizes():
    game = out_first(entrants=18, entered=12, hosted=True, suggest_prizes=True)
    place = game.field.players[1].place
    assert game.view.rules.prizes == suggested_prizes(12) != suggested_prizes(13)
    game.handle(Sit("Late"))
    assert game.field.players[1].place == place + 1
    assert game.view.rules.prizes == suggested_prizes(13)


def test_the_entry_that_fills_the_field_changes_the_prizes_before_registration_closes():
    game = Tournament(13, entered=12, suggest_prizes=True)
    kinds = [type(entry.event) for entry in game.handle(Sit("Late", None))]
    assert kinds.index(ev.PrizesChanged) < kinds.index(ev.RegistrationClosed)


def test_alone_the_game_waits_for_a_player_who_may_reenter_and_does_so_only_once():
    game = out_first(entrants=12, reentries=1)
    assert game.view.paused
    game.ask(1, msg.TakeSeat())
    assert len(game.events(ev.LevelStarted)) == 1  # Its clock has not started again.
    me = game.field.players[1]
    assert (me.place, me.stack, me.rebuys, game.view.paused) == (None, 1500, 1, False)
    game.play_until(lambda: me.out, shove)
    assert not game.view.paused
    with refused("not_allowed"):
        game.ask(1, msg.TakeSeat())


def heads_up_until_one_is_out(**options):
    game = Tournament(8, people=2, entered=2, reentries=1, suggest_prizes=True, **options)
    game.play_until(lambda: len(game.field.left) == 1, shove)
    return game, next(seat for seat in game.view.entrants if seat.out)


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_with_one_left_a_friend_has_as_long_as_a_turn_to_reenter(speed):
    game, loser = heads_up_until_one_is_out(hosted=True, speed=speed)
    game.wait(game.view.rules.action_ms - 1)
    game.ask(loser.player, msg.TakeSeat())
    game.play_until(lambda: game.awaited())
    assert len(game.table_of(loser.player).hand.players) == 2

    game, loser = heads_up_until_one_is_out(hosted=True, speed=speed)
    game.wait(game.view.rules.action_ms - 1)
    game.restore()
    game.handle(Resume())
    game.wait(game.view.rules.action_ms)
    assert (game.view.finished, game.view.entrant(loser.player).place) == (True, 2)
    assert not game.events(ev.FinalTableReached)


@pytest.mark.parametrize(
    ("request_", "finished"), [(msg.TakeSeat(), False), (msg.Pause(False), True)]
)
def test_alone_the_last_bot_does_not_win_before_the_player_has_chosen(request_, finished):
    game = out_first(entrants=8, entered=2, reentries=1, suggest_prizes=True, seed=0)
    assert (game.view.paused, len(game.field.left)) == (True, 1)
    game.ask(1, request_)
    assert game.view.finished == finished


def test_the_host_cannot_skip_a_friends_reentry_nor_do_levels_rush_past_it():
    game = Tournament(12, people=2, hosted=True, reentries=1)
    game.handle(Note(ev.HostChanged(1)))
    game.play_until(lambda: not game.field.people_in, shove_with_people)
    game.step(fold)
    assert game.field.level.ends_at
    assert not game.view.may_skip_to_result(1)
    with refused("not_allowed") as refusal:
        game.ask(1, msg.SkipToResult())
    assert refusal.value.reason.startswith("Bo may still re-enter")
    game.ask(2, msg.Leave())
    assert game.view.may_skip_to_result(1)
    game.ask(1, msg.SkipToResult())
    assert game.play_until().view.finished


def test_the_place_that_is_announced_allows_for_bots_that_reenter_from_the_same_hand():
    game = out_first(entrants=12, reentries=1)
    *bots, out = game.events(ev.Eliminated)
    assert (len(bots), len(game.field.left)) == (4, 11)
    assert (out.player, out.place, game.field.players[1].place) == (1, 12, 12)


def test_one_who_leaves_a_table_that_has_yet_to_deal_is_placed_like_any_other():
    game = Tournament(13, people=13, entered=6, hosted=True)
    game.handle(Sit("Late", None))
    assert game.table_of(7).hand is None
    game.ask(7, msg.Leave())
    assert game.field.players[7].place == 7
    assert game.play_until().view.finished


def test_a_late_entry_that_ends_hand_for_hand_play_deals_no_table_before_it_is_counted():
    game = Tournament(8, people=8, entered=7, prizes=(30, 25, 20, 12, 8, 5))
    assert game.field.hand_for_hand
    finish_hand(game, 1, shove)
    game.handle(Sit("Late", None))
    assert game.events(ev.Eliminated)
    assert all(each.stack for start in game.events(ev.HandStarted) for each in start.players)


def test_all_tables_share_one_clock_and_a_break_stops_the_next_deal():
    game = Tournament(12, people=12, level_ms=1000, break_levels=2, break_ms=5000, hosted=True)
    game.wait(1000)
    finish_hand(game, 1)
    assert [game.table(table).hand.level.number for table in (1, 2)] == [2, 1]
    game.wait(1000)
    finish_hand(game, 1)
    finish_hand(game, 2)
    game.wait(4999)
    assert not any(game.table(table).in_hand for table in (1, 2))
    game.wait(1)
    assert [game.table(table).hand.level for table in (1, 2)] == [game.field.level] * 2
    assert (game.field.level.number, game.field.level.ends_at) == (3, 8000)


def test_only_the_host_ends_a_break_early():
    game = Tournament(12, level_ms=1000, break_levels=1)
    with refused("not_allowed"):
        game.ask(1, msg.EndBreak())
    game.wait(1500)
    with refused("not_allowed"):
        game.ask(2, msg.EndBreak())
    game.ask(1, msg.EndBreak())
    assert (game.field.break_until, game.field.level.ends_at) == (None, 2500)


def test_paused_time_counts_for_no_level_and_no_turn():
    game = Tournament(12, level_ms=1000)
    game.ask(1, msg.Pause(True))
    before = len(game.entries)
    game.wait(10**7)
    game.ask(1, msg.Pause(False))
    assert [entry.event for entry in game.entries[before:]] == [ev.PauseChanged(False)]


def test_on_the_bubble_those_out_in_the_same_hand_are_placed_by_their_stacks_at_any_table():
    game = Tournament(7, people=7, hosted=True, prizes=(30, 25, 20, 10, 8, 7), **SHORT)
    assert game.field.hand_for_hand
    finish_hand(game, 1)
    assert not game.table(1).in_hand
    finish_hand(game, 2)
    stacks = {seat.player: seat.stack for seat in game.field.left}
    finish_hand(game, 1, shove)
    assert not game.events(ev.Eliminated)
    finish_hand(game, 2, shove)
    out = [seat for seat in game.field.players.values() if seat.out]
    assert len({stacks[seat.player] for seat in out}) > 1
    for seat in out:
        above = sum(stacks[other.player] > stacks[seat.player] for other in out)
        assert seat.place == len(game.field.left) + 1 + above


@pytest.mark.parametrize(
    ("speed", "thinks_ms"), [("normal", 20_000), ("normal", 0), ("instant", 0)]
)
def test_tables_of_bots_play_as_many_hands_as_the_persons_table(speed, thinks_ms):
    game = Tournament(18, speed=speed, level_ms=10**9)
    mine = game.field.players[1].table

    def hands():
        return Counter(start.table for start in game.events(ev.HandStarted))

    while hands()[mine] < 15:
        view = game.table(mine)
        if not (awaited := game.awaited()):
            game.tick()
        elif others := [table for table in awaited if table != mine]:
            game.act(others[0], CALL)  # Their hands are long, and the person's are short.
        elif (
            view.seats[view.turn.seat].player != 1
            or game.now >= view.turn_at + thinks_ms
            or game.director.next_deadline > view.turn_at + thinks_ms
        ):
            game.act(mine, FOLD)
        else:
            game.tick()
        assert all(-3 <= count - hands()[mine] <= 0 for count in hands().values())


def test_with_nobody_following_levels_go_by_hands_and_the_quicker_table_changes_nothing():
    def played(order):
        game = Tournament(14, people=0, level_hands=2, **SHORT)
        while game.view.running:
            view = game.table(table := order(game.awaited()))
            game.rng.seed(f"{view.hand.hand}/{len(view.actions)}")
            game.entries += game.director.play(table, wild_decision(view, game.rng))
        return game.events(ev.HandStarted | ev.Eliminated | ev.Moved | ev.LevelStarted)

    events = played(min)
    assert events == played(max)
    first = [e.level.number for e in events if isinstance(e, ev.HandStarted) and e.table == 1]
    assert first[:5] == [1, 1, 2, 2, 3]


def test_a_player_who_is_out_watches_at_the_same_pace_until_they_skip_to_the_result():
    game = Tournament(14, speed="normal")
    with refused("not_allowed"):
        game.ask(1, msg.SkipToResult())
    with refused("not_allowed"):
        game.ask(1, msg.WatchTable(1))
    game = out_first(entrants=14, speed="normal")
    assert not game.view.skips_pauses
    game.ask(1, msg.SkipToResult())
    skipped_at = game.now
    assert game.play_until().now == skipped_at
    assert {seat.place for seat in game.view_from(1).entrants} >= {1, 2}


@pytest.mark.parametrize(("skips", "hands"), [(False, 9), (True, 3)])
def test_only_a_tournament_that_is_skipped_becomes_a_turbo(skips, hands):
    game = out_first(entrants=14, level_hands=9)
    if skips:
        game.ask(1, msg.SkipToResult())
    game.play_until(lambda: game.field.level.number == 3, fold)
    starts = [start for start in game.events(ev.HandStarted) if start.level.number == 2]
    assert set(Counter(start.table for start in starts).values()) == {hands}


def test_a_watcher_who_changes_table_in_mid_hand_sees_it_as_it_stands_but_for_the_cards():
    game = Tournament(12, people=12, hosted=True, sealed=True)
    game.handle(Watch("Zed"))
    for _ in range(8):
        game.act(2, CALL)
    game.ask(13, msg.WatchTable(2))
    seen, real, seals = game.view_from(13), game.table(2), SealCheck()
    assert (seen.table, seen.board, seen.turn) == (2, real.board, real.turn)
    assert (seen.total_pot, seen.turn_at) == (real.total_pot, real.turn_at)
    assert {n: s.stack for n, s in seen.seats.items()} == {
        n: s.stack for n, s in real.seats.items()
    }
    assert {seat.cards for seat in seen.seats.values()} == {(None, None)}
    finish_hand(game, 2, lambda _: CALL)
    assert not any(seals.alarm(entry.event) for entry in game.sent_to(13))
    with refused("no_such_table"):
        game.ask(13, msg.WatchTable(3))


@pytest.mark.parametrize("hosted", [False, True])
def test_whoever_is_moved_sees_the_new_table_as_it_stands(hosted):
    game, moves = Tournament(18, hosted=hosted, **SHORT), 0
    while game.view.running:
        before = len(game.entries)
        game.step()
        for move in [e.event for e in game.entries[before:] if isinstance(e.event, ev.Moved)]:
            seen, real = game.view_from(move.player), game.table_of(move.player)
            assert seen.in_hand == real.in_hand
            assert (seen.turn, seen.total_pot) == (real.turn, real.total_pot * real.in_hand)
            moves += 1
    assert moves > 5


def test_a_server_that_moves_a_player_out_of_their_hand_raises_the_alarm():
    game, seals = Tournament(12, sealed=True), SealCheck()
    assert not any(seals.alarm(entry.event) for entry in game.sent_to(1))
    assert "moved before your hand was over" in seals.alarm(ev.TableShown(1, 2, 0))


def test_a_player_takes_their_time_bank_to_the_next_table_and_never_meets_a_turns_id_twice():
    game = Tournament(9, people=9, seed=1, action_ms=10, time_bank_ms=10**6, **SHORT)
    game.play_until(lambda: game.field.final_table, ms=50)
    spent = [e for e in game.events(ev.PlayerSeated) if e.bank_ms is not None]
    assert spent
    assert all(seated.bank_ms < 10**6 for seated in spent)
    for seat in game.field.left:
        assert game.table(1).seat_of(seat.player).bank_ms < 10**6
        view, turns = type(game.view)(seat.player), []
        for entry in game.sent_to(seat.player):
            view.apply(entry)
            turns += [entry.event.turn] if entry.event is view.my_turn else []
        assert turns == sorted(set(turns))


def test_a_resume_gives_every_open_turn_again():
    game = Tournament(18, people=18, hosted=True)
    before = [game.table(table).turn for table in (1, 2, 3)]
    game.restore()
    game.handle(Halt())
    game.handle(Resume())
    for old, table in zip(before, (1, 2, 3), strict=True):
        assert game.table(table).turn.seat == old.seat
        with refused("stale_turn"):
            game.ask(game.table(table).seats[old.seat].player, msg.Act(old.turn, "fold"))


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_director_that_is_rebuilt_after_any_step_goes_on_as_the_first_would_have(speed):
    game = Tournament(13, people=2, speed=speed, reentries=1, late_levels=1, hosted=True, **SHORT)
    while game.view.running:
        game.step(ms=game.rng.choice([0, 4000]))
        if isinstance(game.entries[-1].event, ev.Acted | ev.Shown | ev.HoleDealt | ev.Posted):
            continue
        rebuilt = Director(game.entries, game.decks, game.now, bytes)
        assert rebuilt.field == game.field
        assert rebuilt._state.uncounted == game.director._state.uncounted
        assert rebuilt._state._hands_so_far == game.director._state._hands_so_far
        assert rebuilt._state.draw_deck() == game.director._state.draw_deck()
        for number, table in game.director.tables.items():
            again = rebuilt.tables[number]
            assert (again.view.seats, again.positions) == (table.view.seats, table.positions)


def test_a_tournament_needs_a_player_for_each_set_prize():
    game = Tournament(18, entered=3, start=False, hosted=True)
    with refused("not_allowed"):
        game.handle(Start())
    assert Tournament(18, entered=3, hosted=True, suggest_prizes=True).view.rules.prizes == (100,)
