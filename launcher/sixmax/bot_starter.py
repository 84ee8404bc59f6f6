"""The server's ways to start a bot."""

import asyncio
import contextlib

from sixmax.children import command, order_line, spawn_options
from sixmax.yard import Yard
from sixmax_bots.specs import file_of
from sixmax_server.bot_seats import BotOrder

_yards: dict[Yard, asyncio.Task[int]] = {}  # Each with the wait for its process.


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process, yard: Yard | None) -> None:
        self.process, self._yard, self._unanswered = process, yard, 0
        if yard:
            yard.admit(process.pid)
            _yards[yard] = asyncio.create_task(process.wait())
            _yards[yard].add_done_callback(lambda _: _sweep(yard))

    def send(self, order: BotOrder) -> None:
        assert self.process.stdin
        self.process.stdin.write(order_line(order._asdict()))

    async def ping(self) -> None:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(order_line({}))
        self._unanswered += 1  # An earlier wait may have been cancelled.
        while self._unanswered and await self.process.stdout.read(1):
            self._unanswered -= 1

    async def wait(self) -> int:
        return await self.process.wait()

    def kill(self) -> None:
        if self._yard:
            self._yard.close(wait=False)
        else:
            with contextlib.suppress(ProcessLookupError):
                self.process.kill()


async def spawn_bot(spec: str) -> BotProcess:
    yard = Yard() if file_of(spec) else None
    try:
        process = await asyncio.create_subprocess_exec(
            *command("sixmax.bot_process", spec),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            **(yard.spawn_options() if yard else spawn_options()),
        )
    except BaseException:
        if yard:
            yard.close()
        raise
    return BotProcess(process, yard)


async def start_bot(order: BotOrder) -> asyncio.subprocess.Process:
    (bot := await spawn_bot(order.spec)).send(order)
    return bot.process


def sweep_yards() -> None:
    """From any thread: ends every bot from a file, and waits until nothing is left of them."""
    for wait in (False, True):
        for yard in list(_yards):
            yard.close(wait)


def _sweep(yard: Yard) -> None:
    yard.close()
    del _yards[yard]
