import asyncio
import sys

import pytest

from sixmax.processes.bot_starter import start_bot
from sixmax_server.lobby.bot_seats import BotOrder, keep_seated
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol.messages import Act
from tests.helpers.served_room import PATIENCE, served, until


@pytest.mark.slow
async def test_a_bot_that_dies_is_restarted_in_its_seat_and_plays_on():
    processes = []

    async def start(order):
        processes.append(await start_bot(order))
        return processes[-1]

    async with served(people=1, seats=2) as server:
        view = server.room.table.view
        order = BotOrder("caller", server.address, server.room.reserve("Bot", "caller"))
        keeper = asyncio.create_task(keep_seated(server.room, order, start))
        try:
            ann = await server.seated("Ann")
            await until(lambda: view.turn and view.turn.seat == ann.welcome.seat)
            processes[0].kill()
            await processes[0].wait()
            turn = view.turn.turn
            await ann.send(Act(turn, "raise", 100))
            await until(lambda: view.turns > turn + 1)
        finally:
            keeper.cancel()
            await asyncio.gather(keeper, return_exceptions=True)
        assert view.board
        assert [process.returncode is not None for process in processes] == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize("status", [0, 3])
async def test_a_bot_that_cannot_start_is_reported_and_not_waited_for(status):
    async def start(_order):
        return await asyncio.create_subprocess_exec(
            sys.executable, "-Sc", f"raise SystemExit({status})"
        )

    async with served() as server, asyncio.timeout(PATIENCE):
        with pytest.raises(SixmaxError, match=f"safe cannot start: it exits with status {status}"):
            await keep_seated(server.room, BotOrder("safe", server.address, "token"), start)
