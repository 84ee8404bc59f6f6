"""Starts and stops the server of a local game."""

import contextlib
import json
import subprocess

import msgspec

from sixmax.children import command, order_line, spawn_options
from sixmax_client.new_game import Setup, Ticket
from sixmax_shared.errors import ConnectionFailedError
from sixmax_shared.protocol.messages import VERSION, Join

_PATIENCE_SECONDS = 3


class LocalGames:
    """Runs one game at a time. The server starts the bots, and they go when it does."""

    def __init__(self) -> None:
        self._server: subprocess.Popen[bytes] | None = None

    def start(self, setup: Setup) -> Ticket:
        """Returns at once, so that the server starts up while the window does."""
        self.stop()
        self._server = server = subprocess.Popen(
            command("sixmax.server_process"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **spawn_options(),
        )
        assert server.stdin
        with contextlib.suppress(OSError):  # A server that died is reported by the ticket.
            server.stdin.write(order_line(msgspec.to_builtins(setup)))
            server.stdin.flush()

        def ticket() -> tuple[str, Join]:
            assert server.stdout
            with server.stdout:
                line = server.stdout.readline()
            if not line:
                raise ConnectionFailedError("The server stopped before it opened the table.")
            seat = json.loads(line)
            return seat["address"], Join(VERSION, token=seat["token"])

        return ticket

    def stop(self) -> None:
        server, self._server = self._server, None
        if server is None or server.stdin is None:
            return
        with contextlib.suppress(OSError):
            server.stdin.close()
        try:
            server.wait(_PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()
