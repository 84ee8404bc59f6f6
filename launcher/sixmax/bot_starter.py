"""The server's ways to start a bot."""

import asyncio
import contextlib

from sixmax.children import command, order_line, spawn_options
from sixmax_server.bot_seats import BotOrder


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    def send(self, order: BotOrder) -> None:
        assert self.process.stdin
        self.process.stdin.write(order_line(order._asdict()))

    async def wait(self) -> int:
        return await self.process.wait()

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()


async def spawn_bot(spec: str) -> BotProcess:
    process = await asyncio.create_subprocess_exec(
        *command("sixmax.bot_process", spec),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
        **spawn_options(),
    )
    return BotProcess(process)


async def start_bot(order: BotOrder) -> asyncio.subprocess.Process:
    (bot := await spawn_bot(order.spec)).send(order)
    return bot.process
