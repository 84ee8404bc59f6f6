"""Keeps a bot process in each bot's seat."""

import asyncio
import contextlib
import os
import signal
import sys
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from sixmax_server.lobby.room import Room
from sixmax_shared.errors import SixmaxError

_FIRST_WAIT, _LONGEST_WAIT, _STEADY_SECONDS = 0.05, 5.0, 10.0
_TRIES_BEFORE_START = 3
_EXIT_SECONDS = 0.5


class BotOrder(NamedTuple):
    """All that a bot process is told. The seed is for its own choices; None means a fresh one."""

    spec: str
    address: str
    token: str
    seed: int | None = None
    name: str | None = None  # To say its faults under. With none, they go to the server.
    checkpoint: str | None = None  # Where it may keep its own.
    keeps_notes: bool = False  # Whether it sends its notes and prints with its faults.


class Closable(Protocol):
    def close(self) -> None: ...


class Process(Protocol):
    """As much of `asyncio.subprocess.Process` as a seat needs."""

    @property
    def pid(self) -> int: ...
    @property
    def stdin(self) -> Closable | None: ...
    @property
    def returncode(self) -> int | None: ...
    async def wait(self) -> int: ...


StartBot = Callable[[BotOrder], Awaitable[Process]]
"""Starts a process that exits when its standard input closes."""


async def keep_seated(room: Room, order: BotOrder, start_bot: StartBot) -> None:
    """Run the bot until the game ends, starting it again whenever it dies. Cancel to stop it."""
    wait, failures = _FIRST_WAIT, 0
    while not room.finished.is_set():
        started = time.monotonic()
        process = await start_bot(order)
        try:
            status = await process.wait()
        finally:
            await _stop(process)
        if room.finished.is_set():
            return
        steady = time.monotonic() - started > _STEADY_SECONDS
        failures = 0 if steady else failures + 1
        if not room.view.started and failures >= _TRIES_BEFORE_START:
            raise SixmaxError(f"the bot {order.spec} cannot start: it exits with status {status}")
        # A bot that dies at once must not keep a core busy; its seat checks or folds meanwhile.
        wait = _FIRST_WAIT if steady else min(2 * wait, _LONGEST_WAIT)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(wait):
                await room.finished.wait()


async def _stop(process: Process) -> None:
    if process.stdin:
        process.stdin.close()
    try:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_EXIT_SECONDS):
                await process.wait()
    finally:
        kill_process(process)
        await process.wait()


def kill_process(process: Process) -> None:
    """On POSIX `process.kill` reaps one that has just exited, and asyncio then prints a warning."""
    with contextlib.suppress(ProcessLookupError):
        if sys.platform == "win32" and isinstance(process, asyncio.subprocess.Process):
            process.kill()
        elif sys.platform != "win32" and process.returncode is None:
            os.kill(process.pid, signal.SIGKILL)
