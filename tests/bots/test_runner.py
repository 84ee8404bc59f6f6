import asyncio
import contextlib
import socket
import sys
import threading

import pytest

from sixmax_bots.bot import Bot
from sixmax_bots.cast import names_for
from sixmax_bots.runner import Sitter, run_bot
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby import Lobby
from sixmax_server.network import LOOPBACK, bind, listen
from sixmax_server.room import Room
from sixmax_shared import events as ev
from sixmax_shared.errors import Code
from sixmax_shared.protocol.link import take_seat
from sixmax_shared.protocol.messages import VERSION, Join
from sixmax_shared.rules.actions import Action
from tests.bots.matches import BotGame
from tests.server.served import hosted

MATCH = {"format": "match", "match_hands": 25}


@contextlib.asynccontextmanager
async def served(seats=2, open_bots=0, port=0, **rules):
    """Yields the room, its address, and lists that fill with its events and refusals."""
    opening = hosted(0, open_bots, seats=seats, **rules)
    room, lobby, events, refusals = Room(opening, seeded_decks(0)), Lobby(), [], []
    room.observers.append(lambda entries: events.extend(entry.event for entry in entries))
    room.on_refusal = lambda _seat, refusal: refusals.append(refusal.code)
    lobby.add(room)
    async with asyncio.timeout(60), listen(lobby, bind(LOOPBACK, port)) as address:
        yield room, address, events, refusals


def acted(events):
    return [event for event in events if isinstance(event, ev.Acted)]


async def test_a_restarted_bot_plays_on_as_it_would_have_without_sockets():
    specs = ["aggressive", "random", "average"]
    async with served(seats=3, **MATCH) as (room, address, events, _):
        tokens = [room.reserve(spec, spec) for spec in specs]

        def start(seat):
            return asyncio.create_task(run_bot(specs[seat], address, token=tokens[seat], seed=seat))

        midway = asyncio.Event()
        room.observers.append(lambda _entries: len(acted(events)) > 80 and midway.set())
        first, *others = map(start, range(3))
        await midway.wait()
        first.cancel()
        await asyncio.wait([first])
        views = await asyncio.gather(start(0), *others)
    assert first.cancelled()
    assert all(view.finished for view in views)
    assert acted(events) == BotGame(specs, **MATCH).played().events(ev.Acted)


class Overbettor(Bot):
    def decide(self, turn):
        return Action("raise", 10**6)


async def test_an_illegal_action_is_followed_by_a_check_or_a_fold():
    async with served(**MATCH) as (room, address, events, refusals):
        join = Join(VERSION, token=room.reserve("Ann", "overbettor"), hold=True)
        caller = run_bot("caller", address, token=room.reserve("Bo", "caller"))
        async with take_seat(address, join) as link:
            await asyncio.gather(Sitter(Overbettor()).play(link), caller)
    mine = [move for move in acted(events) if move.seat == 0]
    assert {(move.move, move.timed_out) for move in mine} == {("check", False), ("fold", False)}
    assert refusals == [Code.RAISE_TOO_LARGE] * len(mine)


class Dawdler(Bot):
    """Thinks until it is told to stop, which can only happen if the event loop is free."""

    def __init__(self):
        self.may_answer = threading.Event()

    def decide(self, turn):
        self.may_answer.wait(60)
        return turn.legal.default


async def test_a_bot_that_answers_too_late_plays_on():
    dawdler = Dawdler()
    async with served(action_ms=200, format="match", match_hands=4) as (room, address, events, _):
        room.observers.append(
            lambda _entries: any(e.seat == 0 for e in acted(events)) and dawdler.may_answer.set()
        )
        join = Join(VERSION, token=room.reserve("Ann", "dawdler"), hold=True)
        caller = run_bot("caller", address, token=room.reserve("Bo", "caller"))
        async with take_seat(address, join) as link:
            await asyncio.gather(Sitter(dawdler).play(link), caller)
    first, *later = (move.timed_out for move in acted(events) if move.seat == 0)
    assert first
    assert not all(later)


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


async def test_the_command_waits_for_the_server_picks_a_free_name_and_gives_its_place():
    first, second = names_for(["random"] * 2)
    with socket.socket() as kept:
        kept.bind((LOOPBACK, 0))  # Not listening, so connections are refused.
        port = kept.getsockname()[1]
        async with bot_command("random", "--connect", f"{LOOPBACK}:{port}") as process:
            assert b"Waiting for a server" in await process.stderr.readline()
            kept.close()
            async with served(open_bots=1, port=port, stack=100) as (room, address, _, _):
                view = await run_bot("random", address, token=room.reserve(first, "random"))
                out, err = await process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert out.decode().strip() == f"{second} finished in place {3 - view.me.place} of 2."


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["caller", "--name", "ann"], "is taken"),
        (["caller", "--table-id", "7"], "no table 7"),
        (["shark"], "no bot 'shark'"),
    ],
)
async def test_the_command_says_why_it_got_no_seat(arguments, reason):
    async with served(open_bots=1) as (room, address, _, _):
        room.reserve("Ann")
        async with bot_command(*arguments, "--connect", address) as process:
            _, err = await process.communicate()
    assert process.returncode == 2
    assert reason in err.decode()
