"""Starts a large field's built-in bots as forks of one process that has loaded the strategy.

Each is still a process of its own, but it starts at once, and shares what was loaded. That process
is told only the game, so no bot inherits a token or a seed. Only Linux can safely fork.
"""

import asyncio
import contextlib
import os
import socket
import subprocess
import sys
from typing import IO

from sixmax.processes.children import command, json_line, spawn_options
from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.specs import file_of
from sixmax_server.lobby.bot_seats import BotOrder, kill_process


def can_fork(spec: str) -> bool:
    """A user's bot has a clean process, in a group of its own."""
    return sys.platform == "linux" and not (file_of(spec) or command_of(spec))


class ForkedBot:
    """A seat's `Process`. Only a parent learns a status, so it is always 0."""

    def __init__(self, pid: int, stdin: IO[bytes], output: socket.socket) -> None:
        self.pid, self.stdin, self._output = pid, stdin, output
        self.returncode: int | None = None

    async def wait(self) -> int:
        while self.returncode is None:
            if not await asyncio.get_running_loop().sock_recv(self._output, 64):
                self._output.close()
                self.returncode = 0
        return self.returncode


class BotForks:
    """The loaded process starts with the first bot, and ends on `close` or with this one."""

    def __init__(self, game: str) -> None:
        self._game, self._lock = game, asyncio.Lock()
        self._parent: tuple[asyncio.subprocess.Process, socket.socket] | None = None

    async def start(self, order: BotOrder) -> ForkedBot | None:
        """None if it cannot be forked."""
        with contextlib.suppress(OSError, ValueError), contextlib.ExitStack() as on_failure:
            async with self._lock:
                self._parent = self._parent or await self._start_parent()
            output, its_output = socket.socketpair()
            on_failure.enter_context(output).setblocking(False)
            with its_output:
                reading, writing = os.pipe()
                stdin = on_failure.enter_context(os.fdopen(writing, "wb", buffering=0))
                with os.fdopen(reading, "rb"):
                    stdin.write(json_line(order._asdict()))
                    socket.send_fds(self._parent[1], [b"."], [reading, its_output.fileno()])
            pid = int(await asyncio.get_running_loop().sock_recv(output, 64))
            on_failure.pop_all()
            return ForkedBot(pid, stdin, output)
        return None

    async def close(self) -> None:
        if self._parent:
            process, requests = self._parent
            requests.close()
            kill_process(process)
            await process.wait()

    async def _start_parent(self) -> tuple[asyncio.subprocess.Process, socket.socket]:
        requests, its_input = socket.socketpair()
        with its_input, contextlib.ExitStack() as on_failure:
            on_failure.enter_context(requests).setblocking(False)
            process = await asyncio.create_subprocess_exec(
                *command("sixmax.processes.fork_server", self._game),
                stdin=its_input.fileno(),
                stdout=subprocess.DEVNULL,
                **spawn_options(),
            )
            on_failure.pop_all()
        return process, requests
