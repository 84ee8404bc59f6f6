import asyncio
import sys

import psutil
import pytest

from sixmax.hosting.bot_supervisor import BotSupervisor
from sixmax.processes import bot_forks
from sixmax.processes.bot_forks import BotForks, can_fork
from sixmax_bots.roster.commands import BotCommand
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.bot_seats import BotOrder
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import listen
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.programs import eventually, is_alive

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


def test_a_users_bot_is_never_forked():
    specs = "Maya", "master", "mine.py", BotCommand(("node",), ".", "node").spec
    assert [can_fork(spec) for spec in specs] == [True, True, False, False]


@pytest.mark.slow
async def test_forked_bots_are_processes_that_play_to_the_end_and_leave_nothing(capfd):
    rules = TableRules(entrants=8, stack=40)
    room, lobby = Room(ev.TableOpened(rules, "instant", True), seeded_decks(1)), Lobby()
    before, processes, timed_out = set(psutil.Process().children(recursive=True)), set(), []

    def observe(entries):
        for event in (entry.event for entry in entries):
            if isinstance(event, ev.TournamentStarted):
                processes.update(set(psutil.Process().children(recursive=True)) - before)
                assert all("sixmax.processes.fork_server" in p.cmdline() for p in processes)
            timed_out.append(isinstance(event, ev.Acted) and event.timed_out)

    bots = BotSupervisor(room, ["Maya", *["caller"] * 7])
    room.observers.append(observe)
    lobby.add(room)
    async with listen(lobby) as address, asyncio.timeout(120):
        await bots.run(address)
    assert (room.view.finished, len(processes), any(timed_out)) == (True, 1 + 8, False)
    eventually(lambda: not any(map(is_alive, processes)), "the bots to go")
    assert not capfd.readouterr().err


async def test_there_is_no_fork_if_the_process_to_fork_from_has_ended(monkeypatch):
    monkeypatch.setattr(bot_forks, "command", lambda *_: ["true"])
    forks, order = BotForks("holdem"), BotOrder("caller", "ws://127.0.0.1:0", "token")
    assert [await forks.start(order), await forks.start(order)] == [None, None]
    await forks.close()
