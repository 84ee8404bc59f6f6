import asyncio
import contextlib
import socket
import sys

import pytest

from sixmax_bots.roster.names import names_for
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.runner import run_bot
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import bind, listen
from sixmax_shared.config.setup import LOOPBACK
from sixmax_shared.protocol.messages import VERSION, Join
from sixmax_shared.rules import events as ev
from tests.helpers.bot_games import BotGame
from tests.helpers.served_room import hosted, take_seat

MATCH = {"format": "match", "match_hands": 25}


@contextlib.asynccontextmanager
async def served(seats=2, open_bots=0, port=0, **rules):
    """Yields the room, its address, and a list that fills with its events."""
    opening = hosted(0, open_bots, seats=seats, **rules)
    room, lobby, events = Room(opening, seeded_decks(0)), Lobby(), []
    room.observers.append(lambda entries: events.extend(entry.event for entry in entries))
    lobby.add(room)
    async with asyncio.timeout(60), listen(lobby, bind(LOOPBACK, port)) as address:
        yield room, address, events


def acted(events):
    return [event for event in events if isinstance(event, ev.Acted)]


@pytest.mark.slow
async def test_a_bot_plays_over_sockets_as_it_does_without_them():
    specs = ["aggressive", "random", "average"]
    async with served(seats=3, **MATCH) as (room, address, events):
        tokens = [room.reserve(spec, spec) for spec in specs]
        seats = (run_bot(BotFactory(specs[seat]), address, tokens[seat], seat) for seat in range(3))
        views = await asyncio.gather(*seats)
    assert all(view.finished for view in views)
    assert acted(events) == BotGame(specs, **MATCH).played().events(ev.Acted)


@contextlib.asynccontextmanager
async def bot_command(*arguments):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "sixmax", "bot", *arguments, stdout=pipe, stderr=pipe
    )
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@pytest.mark.slow
async def test_the_command_waits_for_the_server_picks_a_free_name_and_gives_its_place():
    first, second = names_for(["random"] * 2)
    with socket.socket() as kept:
        kept.bind((LOOPBACK, 0))  # Not listening, so connections are refused.
        port = kept.getsockname()[1]
        async with bot_command("random", "--connect", f"{LOOPBACK}:{port}") as process:
            assert b"Waiting for a server" in await process.stderr.readline()
            kept.close()
            async with served(open_bots=1, port=port, stack=100) as (room, address, _):
                view = await run_bot(BotFactory("random"), address, room.reserve(first, "random"))
                out, err = await process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert out.decode().strip() == f"{second} finished in place {3 - view.me.place} of 2."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["caller", "--name", "ann"], "is taken"),
        (["caller", "--table-id", "7"], "no table 7"),
        (["shark"], "no bot 'shark'"),
    ],
)
async def test_the_command_says_why_it_got_no_seat(arguments, reason):
    async with served(open_bots=1) as (room, address, _):
        room.reserve("Ann")
        async with bot_command(*arguments, "--connect", address) as process:
            _, err = await process.communicate()
    assert process.returncode == 2
    assert reason in err.decode()


@pytest.mark.slow
async def test_a_guest_who_comes_while_a_bot_is_to_act_does_not_upset_it():
    async with served(**MATCH) as (room, address, _):
        tokens = [room.reserve(name, "caller") for name in ("Ann", "Bo")]
        async with contextlib.AsyncExitStack() as idle:
            for join in (
                *(Join(VERSION, token=t) for t in tokens),
                Join(VERSION, "Cy", watch=True),
            ):
                await idle.enter_async_context(take_seat(address, join))
            await asyncio.gather(
                *(run_bot(BotFactory("caller"), address, token) for token in tokens)
            )
    assert room.view.finished
