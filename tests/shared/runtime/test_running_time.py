import asyncio

from sixmax_client.model import playing_clock
from sixmax_client.model.playing_clock import PlayingClock
from sixmax_server.clock import Clock
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.runtime.running_time import GRACE_SECONDS, RunningTime
from tests.helpers.games import Game
from tests.simulations.crashes import Listener

HOUR = 3600


class Machine:
    def __init__(self):
        self.seconds = 100.0
        self.running = RunningTime(lambda: self.seconds)

    def run(self, seconds):
        for _ in range(4 * seconds):
            self.seconds += 0.25
            self.running.heartbeat()


def test_time_passes_while_there_are_heartbeats_and_not_in_a_silence():
    machine = Machine()
    machine.run(60)
    assert machine.running.now() == 160
    machine.seconds += HOUR
    assert machine.running.now() == 160 + GRACE_SECONDS
    machine.running.heartbeat()
    machine.run(5)
    assert machine.running.now() == 165 + GRACE_SECONDS


async def test_an_hours_sleep_costs_no_turn_and_raises_no_blinds():
    machine = Machine()
    opening = ev.TableOpened(TableRules(seats=2), "instant", True)
    room = Room(opening, seeded_decks(0), Clock(machine.running))
    for player, name in enumerate(("Ann", "Bo"), 1):
        room.reserve(name)
        room.attach(Member(player, name, None), Listener(room))
    turn = room.view.turn
    machine.run(10)
    machine.seconds += HOUR
    room._tick()  # On waking, every timer of the event loop is overdue.
    assert (room.view.turn, room.playing_time()) == (turn, 11_000)
    machine.run(50)
    room._tick()
    assert room.view.hand.hand == 2
    assert room.view.hand.level.number == 1
    room.close()


async def test_a_clock_that_stands_still_is_not_polled():
    machine = Machine()
    machine.seconds += HOUR
    clock, loop = Clock(machine.running), asyncio.get_running_loop()
    before = loop.time()
    alarm = clock.call_at(clock.now() + 1, print)
    alarm.cancel()
    assert alarm.when() >= before + 0.25


def test_the_players_countdown_stands_still_with_their_own_table_only(monkeypatch):
    machine, view = Machine(), Game(seats=2).view
    monkeypatch.setattr(playing_clock, "own_running_time", lambda: machine.running)
    own, others = PlayingClock(view, local=True), PlayingClock(view)
    for clock in (own, others):
        clock.set(0, machine.seconds)
    machine.seconds += 20
    assert own.turn_left(machine.seconds)[0] == 29_000
    assert others.turn_left(machine.seconds)[0] == 10_000
