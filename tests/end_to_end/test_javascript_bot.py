"""The example bot in JavaScript, installed and run as its README says."""

import asyncio
import contextlib
import re
import shutil
import subprocess
from subprocess import PIPE
from types import SimpleNamespace

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.runner import run_bot
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import bind, listen
from sixmax_shared.config.setup import LOOPBACK
from sixmax_shared.rules import events as ev
from tests.helpers.paths import ROOT
from tests.helpers.programs import SIXMAX, running, skip_outside_ci
from tests.helpers.served_room import hosted

EXAMPLE = ROOT / "bots" / "examples" / "javascript"
TABLE = 'stack = 300\nlevel_hands = 2\nbots = ["caller", "caller"]\n'


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    if absent := [tool for tool in ("node", "npm") if not shutil.which(tool)]:
        reason = f"no {', '.join(absent)}: install the packages nodejs and npm"
        skip_outside_ci(reason)
    folder = tmp_path_factory.mktemp("javascript") / "bot"
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("node_modules"))
    install = shutil.which("npm"), "install", "--no-audit", "--no-fund", "--no-update-notifier"
    subprocess.run(install, cwd=folder, check=True)
    return folder / "bot.mjs"


@pytest.fixture
def server(home, tmp_path):
    (table := tmp_path / "table.toml").write_text(TABLE)
    flags = "--humans", "0", "--open-bots", "1", "--port", "0", "--speed", "instant"
    with running((*SIXMAX, "serve", *flags, "--table", table), home, stdout=PIPE) as process:
        process.address = process.stdout.readline().split()[-1]
        yield process


async def play_through(relay, bot, server):
    """`relay` gives what the bot receives for each frame, or None to drop the connection."""

    async def carry(source, target, change):
        with contextlib.suppress(ConnectionClosed):
            async for frame in source:
                if (frame := change(frame)) is None:
                    break
                await target.send(frame)
        await target.close()

    async def attend(near):
        with contextlib.suppress(OSError):
            async with connect(server.address, proxy=None) as far:
                await asyncio.gather(carry(near, far, bytes), carry(far, near, relay))

    async with serve(attend, "127.0.0.1", 0) as middle:
        command = "node", bot, f"127.0.0.1:{middle.sockets[0].getsockname()[1]}", "Ada"
        options = {"capture_output": True, "text": True, "timeout": 60}
        return await asyncio.to_thread(subprocess.run, command, **options)


async def test_it_plays_to_the_end_through_a_lost_connection_and_prints_its_place(bot, server):
    lost = []

    def lose_the_first_deal(frame):
        if lost or b"hole_dealt" not in frame:
            return frame
        return lost.append(frame)

    done = await play_through(lose_the_first_deal, bot, server)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Back at the table." in done.stdout
    assert re.search(r"against the sealed deck: [1-9]", done.stdout)
    place = re.search(r"Ada finished in place (\d)", done.stdout)[1]
    told = {"1": "Ada wins", "2": "Ada .*(2nd|second)", "3": "Ada .*(3rd|third)"}[place]
    assert re.search(told, server.communicate(timeout=60)[0])


async def test_it_plays_a_tournament_of_many_tables_through_moves_and_reentries(bot):
    rules = {"seats": 6, "entrants": 9, "stack": 200, "level_hands": 2, "reentries": 1}
    room, lobby, events = Room(hosted(0, 1, **rules), seeded_decks(0)), Lobby(), []
    room.observers.append(lambda entries: events.extend(entry.event for entry in entries))
    lobby.add(room)
    async with listen(lobby, bind(LOOPBACK, 0)) as address:
        tokens = [room.reserve(f"Bot {n}", "caller") for n in range(8)]
        callers = (run_bot(BotFactory("caller"), address, token) for token in tokens)
        ada = play_through(bytes, bot, SimpleNamespace(address=address))
        done, *_ = await asyncio.gather(ada, *callers)
    [ada] = [seat for seat in room.view.entrants if seat.name == "Ada"]
    assert (done.returncode, done.stderr) == (0, "")
    assert f"Ada finished in place {ada.place}." in done.stdout
    assert len({e.seat for e in events if isinstance(e, ev.Moved) and e.player == ada.player}) > 1
    assert not any(isinstance(event, ev.Acted) and event.timed_out for event in events)


async def test_it_raises_an_alarm_when_its_card_is_not_the_sealed_one(bot, server):
    def swap(frame):
        other = {b"c": b"d", b"d": b"h", b"h": b"s", b"s": b"c"}
        return re.sub(rb"(\xa5cards\x92\xa2.)([cdhs])", lambda m: m[1] + other[m[2]], frame)

    done = await play_through(swap, bot, server)
    assert done.returncode == 1
    assert re.fullmatch(r"ALARM in hand 1: .. is not the card that was sealed.\n", done.stderr)
