"""Keeps a bot process in each bot's seat."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from sixmax_server.room import Room
from sixmax_shared.errors import SixmaxError

_FIRST_WAIT, _LONGEST_WAIT, _STEADY_SECONDS = 0.05, 5.0, 10.0
_TRIES_BEFORE_START = 3


class BotOrder(NamedTuple):
    """All that a bot process is told. The seed is for its own choices; None means a fresh one."""

    spec: str
    address: str
    token: str
    seed: int | None = None


StartBot = Callable[[BotOrder], Awaitable[asyncio.subprocess.Process]]
"""Starts a process that exits when its standard input closes."""


async def keep_seated(
    room: Room, order: BotOrder, start_bot: StartBot, on_exit: Callable[[], None] | None = None
) -> None:
    """Run the bot until the game ends, starting it again whenever it dies. Cancel to stop it."""
    wait, failures = _FIRST_WAIT, 0
    while True:
        started = time.monotonic()
        process = await start_bot(order)
        try:
            status = await process.wait()
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            if process.stdin:
                process.stdin.close()
            await process.wait()
        if room.finished.is_set():
            return
        if on_exit:
            on_exit()
        failures += 1
        if room.table.view.button is None and status > 0 and failures >= _TRIES_BEFORE_START:
            raise SixmaxError(f"the bot {order.spec} cannot start: it exits with status {status}")
        # A bot that dies at once must not keep a core busy; its seat checks or folds meanwhile.
        steady = time.monotonic() - started > _STEADY_SECONDS
        wait = _FIRST_WAIT if steady else min(2 * wait, _LONGEST_WAIT)
        await asyncio.sleep(wait)
