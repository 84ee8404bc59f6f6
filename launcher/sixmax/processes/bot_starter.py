"""The server's ways to start a bot."""

import asyncio

from sixmax.processes.children import command, json_line, spawn_options
from sixmax.processes.process_group import ProcessGroup
from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.specs import file_of
from sixmax_server.lobby.bot_seats import BotOrder, kill_process

_groups: dict[ProcessGroup, asyncio.Task[int]] = {}  # Each with the wait for its process.


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process, group: ProcessGroup | None) -> None:
        self.process, self._group, self._pending_pings = process, group, 0
        if group:
            group.add(process.pid)
            _groups[group] = asyncio.create_task(process.wait())
            _groups[group].add_done_callback(lambda _: _close_group(group))

    def send(self, order: BotOrder) -> None:
        assert self.process.stdin
        self.process.stdin.write(json_line(order._asdict()))

    async def ping(self) -> None:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(json_line({}))
        self._pending_pings += 1  # An earlier wait may have been cancelled.
        while self._pending_pings and await self.process.stdout.read(1):
            self._pending_pings -= 1

    async def wait(self) -> int:
        return await self.process.wait()

    def kill(self) -> None:
        if self._group:
            self._group.close(wait=False)
        else:
            kill_process(self.process)


async def spawn_bot(spec: str) -> BotProcess:
    program = command_of(spec)
    group = ProcessGroup() if program or file_of(spec) else None
    try:
        process = await asyncio.create_subprocess_exec(
            *command("sixmax.processes.bot_process", program.title if program else spec),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            **(spawn_options(TMPDIR=str(group.folder)) if group else spawn_options()),
        )
    except BaseException:
        if group:
            group.close()
        raise
    return BotProcess(process, group)


async def start_bot(order: BotOrder) -> asyncio.subprocess.Process:
    (bot := await spawn_bot(order.spec)).send(order)
    return bot.process


def close_process_groups() -> None:
    """From any thread: ends every bot from a file, and waits until nothing is left of them."""
    for wait in (False, True):
        for group in list(_groups):
            group.close(wait)


def _close_group(group: ProcessGroup) -> None:
    group.close()
    del _groups[group]
