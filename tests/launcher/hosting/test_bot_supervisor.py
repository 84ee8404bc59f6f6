"""Which bots of a tournament have a process, with stand-ins for the processes."""

import asyncio
import os
from types import SimpleNamespace

import pytest

from sixmax.hosting import bot_supervisor
from sixmax.hosting.bot_supervisor import BotSupervisor, cancel_all
from sixmax.hosting.start_queue import StartQueue
from sixmax.processes.memory import LIMIT_VARIABLE
from sixmax_server.lobby import bot_seats
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.rules import events as ev
from tests.helpers.tournaments import Tournament, wild_decision
from tests.simulations.crashes import SteppedClock

SHORT = {"stack": 100, "people": 0}


def room_after(game):
    room = Room(game.entries[0].event, game.decks, SteppedClock(), past=game.entries)
    room.waits_for_bots = False
    return room


def connect(room, player):
    viewer = SimpleNamespace(on_entries=lambda _: None, disconnect=lambda *_: None)
    room.attach(Member(player, room.view.name_of(player), room.view.entrant(player).bot), viewer)


class Process:
    def __init__(self):
        self.returncode, self._ended = None, asyncio.Event()
        self.stdin = SimpleNamespace(close=self.end)

    def end(self):
        self.returncode = 0
        self._ended.set()

    async def wait(self):
        await self._ended.wait()
        return self.returncode


class Supervised:
    """`started` has every process of each player."""

    def __init__(self, game):
        self.room, self._rng, self.started = room_after(game), game.rng, {}
        self.task = asyncio.create_task(BotSupervisor(self.room).run("ws://127.0.0.1:0"))

    async def start(self, order):
        [player] = (s.player for s in self.room.view.entrants if s.name == order.name)
        self.started.setdefault(player, []).append(Process())
        connect(self.room, player)
        return self.started[player][-1]

    async def running(self):
        for _ in range(300):
            await asyncio.sleep(0)
        return {player for player, each in self.started.items() if each[-1].returncode is None}

    def play_until(self, kind):
        """Returns the first event of that kind."""
        room, seen = self.room, []
        room.observers.append(
            lambda new: seen.extend(e.event for e in new if type(e.event) is kind)
        )
        while not seen:
            if waiting := [
                table.view for table in room.table.tables.values() if table.fresh_turn()
            ]:
                view = waiting[0]
                answer = answer_to(view.turn.turn, wild_decision(view, self._rng))
                room.ask(view.seats[view.turn.seat].player, answer)
            else:
                room._clock.ring()
        return seen[0]

    @property
    def left(self):
        return {seat.player for seat in self.room.view.field.left}


@pytest.fixture
async def supervise(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 60)
    monkeypatch.setattr(bot_supervisor, "can_fork", lambda _: False)
    monkeypatch.setattr(bot_seats, "_FIRST_WAIT", 0)
    monkeypatch.setattr(bot_seats, "kill_process", Process.end)
    opened = []

    def start(game, leaving_seconds=0):
        opened.append(Supervised(game))
        monkeypatch.setattr(bot_supervisor, "_LEAVING_SECONDS", leaving_seconds)
        monkeypatch.setattr(bot_supervisor, "start_bot", opened[-1].start)
        return opened[-1]

    yield start
    assert not any(each.task.done() for each in opened)
    await cancel_all([each.task for each in opened])


async def test_a_bot_that_is_out_and_stuck_is_ended(supervise):
    bots = supervise(Tournament(9, **SHORT))
    assert len(await bots.running()) == 9
    out = bots.play_until(ev.Eliminated).player
    assert await bots.running() == bots.left
    assert out not in bots.left


async def test_a_bot_that_is_out_may_exit_by_itself_and_only_the_others_are_restarted(supervise):
    bots = supervise(Tournament(9, **SHORT), leaving_seconds=600)
    await bots.running()
    out = bots.play_until(ev.Eliminated).player
    assert out in await bots.running()
    for [process] in bots.started.values():
        process.end()
    assert await bots.running() == bots.left
    assert len(bots.started[out]) == 1


async def test_a_bot_that_re_enters_keeps_its_process(supervise):
    bots = supervise(Tournament(9, reentries=5, **SHORT))
    await bots.running()
    bots.play_until(ev.Eliminated)
    assert len(await bots.running()) == 9
    assert all(len(each) == 1 for each in bots.started.values())


async def test_a_resumed_tournament_starts_no_bot_that_is_out(supervise):
    game = Tournament(12, **SHORT)
    bots = supervise(game.play_until(lambda: len(game.field.left) < 10))
    await bots.running()
    assert set(bots.started) == {seat.player for seat in game.field.left}


async def test_the_bots_that_a_person_waits_for_start_first_and_one_for_each_core(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    game = Tournament(18)
    room = room_after(game.play_until(lambda: len(game.awaited()) == 3))
    queue, neighbours = StartQueue(room), {s.player for s in game.table_of(1).seats.values()} - {1}
    to_act = {game.table(n).seats[game.table(n).turn.seat].player for n in game.awaited()}
    for player in range(2, 19):
        queue.put(player)
    order = [await queue.get(), await queue.get()]
    third = asyncio.create_task(queue.get())
    await asyncio.sleep(0)
    assert not third.done()
    for player in range(2, 19):
        connect(room, player)
    order += [await third, *[await queue.get() for _ in range(4)]]
    assert set(order[:5]) == neighbours
    assert set(order[5:]) == to_act - neighbours - {1}


async def test_a_host_cannot_add_more_bots_than_fit_in_memory(supervise, monkeypatch):
    monkeypatch.setenv(LIMIT_VARIABLE, "420")
    bots = supervise(Tournament(18, entered=1, start=False, hosted=True))
    (room := bots.room).seat_own_bot(None)
    assert len(await bots.running()) == 1
    room.seat_own_bot(None)
    with pytest.raises(RefusedError, match="no memory for another bot"):
        room.seat_own_bot(None)
    assert len(room.view.entrants) == 3
