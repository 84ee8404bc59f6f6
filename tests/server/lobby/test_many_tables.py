from types import SimpleNamespace

import pytest

from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.codec import encode
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView
from tests.helpers.hosted_room import HomeGame, refused
from tests.helpers.tournaments import name_of, out_first


def tournament(entered, entrants=12, **join):
    game = HomeGame(people=entrants, seats=6, entrants=entrants)
    for player in range(1, entered + 1):
        game.join(name_of(player), many_tables=True, **join)
    return game


def unsent(game, name):
    return list(iter(game.connections[name].next_message, None))


def to_act(game, table):
    view = game.room.table.tables[table].view
    return view.seats[view.turn.seat].name, view.turn.turn


@pytest.mark.parametrize("join", [{}, {"watch": True}, {"bot": "mine"}])
def test_a_client_that_cannot_follow_many_tables_is_told_so_and_takes_no_place(join):
    game = tournament(2)
    with refused("wrong_game") as refusal:
        game.join("Old", **join)
    assert "tournament of many tables" in refusal.value.reason
    assert "update it" in refusal.value.reason
    assert game.view.players == 2


def test_such_a_client_is_given_a_single_table_if_the_server_has_one():
    game = tournament(2)
    game.lobby.add(HomeGame(people=2).room)
    game.lobby.rooms[2]._saver = None
    assert game.join("Old").table == 2


def test_the_listing_fits_a_client_that_knows_only_six_seats():
    for entered in (1, 9, 12):
        [info] = tournament(entered).lobby.listing().tables
        assert 0 < info.taken + info.free <= info.seats == 6
        assert (info.entered, info.entrants, bool(info.free)) == (entered, 12, entered < 12)


def test_the_host_can_start_early_and_others_then_register_late():
    game = tournament(7)
    game.ask("Ann", msg.StartGame(fill=False))
    assert game.view.started
    welcome = game.join("Late", many_tables=True)
    view = TableView(welcome.player)
    view.apply_all(entry for reply in game.first_replies[1:] for entry in reply.entries)
    assert (view.me.number, view.me.stack, view.n) == (welcome.seat, 1500, game.view.n)
    assert view.in_hand
    assert not view.dealt_in(view.me)


def test_nobody_is_woken_for_another_tables_play_and_a_held_client_only_for_its_turn():
    game = tournament(12, hold=True)
    for name in game.connections:
        unsent(game, name)
    name, turn = to_act(game, 1)
    game.ask(name, msg.Act(turn, "call"))
    woken = {each for each in game.connections if unsent(game, each)}
    assert woken == {to_act(game, 1)[0]}


def test_another_tables_unsaved_events_do_not_hold_up_a_turn():
    game = tournament(12)
    for table in (1, 2):  # The second is still waiting for the disk once the first is on it.
        name, turn = to_act(game, table)
        game.connections[name].take(encode(msg.Act(turn, "call")))
    work, done = game.clock.jobs.popleft()
    done(work())
    assert not unsent(game, to_act(game, 1)[0])[-1].more
    assert unsent(game, to_act(game, 2)[0])[-1].more


def test_if_everyone_else_leaves_the_last_player_wins():
    game = tournament(8, entrants=8)
    for player in range(2, 9):
        game.ask(name_of(player), msg.Leave())
    game.wait(10**6)
    assert [seat.place for seat in game.view.standings] == list(range(1, 9))
    assert game.view.standings[0].name == "Ann"


def test_a_rematch_has_the_same_field_and_draws_its_seats_afresh():
    game = tournament(8, entrants=8, rematch=True)
    while not game.view.finished:
        number, table = next(each for each in game.room.table.tables.items() if each[1].view.turn)
        name, turn = to_act(game, number)
        game.ask(name, msg.answer_to(turn, table.view.turn.legal.all_in))
    first = game.view
    game.ask("Ann", msg.Rematch())
    assert game.view is not first
    assert [seat.name for seat in game.view.field.left] == [seat.name for seat in first.entrants]
    assert len(game.events(ev.Moved)) == 8


def test_one_who_is_removed_goes_out_when_the_hand_ends_and_cannot_reenter():
    game = HomeGame(people=8, seats=6, entrants=8, reentries=1)
    for player in range(1, 9):
        game.join(name_of(player), many_tables=True)
    game.ask("Ann", msg.Kick(2))
    assert not game.view.entrant(2).out
    game.wait(300_000)
    assert game.view.entrant(2).place == 8
    game.rejoin("Bo", many_tables=True, watch=True)
    with refused("not_allowed"):
        game.ask("Bo", msg.TakeSeat())


@pytest.mark.parametrize("reentries", [0, 1])
async def test_a_resumed_game_still_waits_for_a_lone_player_to_choose_a_reentry(reentries):
    game = out_first(entrants=12, reentries=reentries)
    room = Room(game.entries[0].event, game.decks, past=game.entries)
    room.waits_for_bots = False
    room.attach(Member(1, "Ann", None), SimpleNamespace(on_entries=len))
    assert room.view.paused == room.view.may_reenter(1) == bool(reentries)
    room.close()
