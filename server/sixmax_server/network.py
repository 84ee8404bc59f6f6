"""Listens for clients."""

import asyncio
import contextlib
import errno
import logging
from collections.abc import AsyncIterator

from websockets.asyncio.server import ServerConnection, serve

from sixmax_server.connection import Connection
from sixmax_server.lobby import Lobby
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.codec import MAX_CLIENT_FRAME

LOOPBACK = "127.0.0.1"
_CLOSE_SECONDS = 1

# A port scan or a stray browser is not worth a traceback on the host's screen.
_log = logging.getLogger("sixmax.sockets")
_log.addFilter(lambda record: "opening handshake failed" not in str(record.msg))


@contextlib.asynccontextmanager
async def listen(lobby: Lobby, host: str = LOOPBACK, port: int = 0) -> AsyncIterator[str]:
    """Serve the lobby's tables. Yields the address to connect to."""

    sockets: set[ServerConnection] = set()

    class Tracked(ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            sockets.add(self)

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            sockets.discard(self)

    async def attend(socket: ServerConnection) -> None:
        await Connection(socket, lobby).run()

    try:
        server = await serve(
            attend,
            host,
            port,
            origins=[None],  # Browsers send an Origin: no web page may reach a table.
            compression=None,
            max_size=MAX_CLIENT_FRAME,
            ping_timeout=None,  # A bot that is thinking may miss a ping; the action clock decides.
            close_timeout=_CLOSE_SECONDS,
            logger=_log,
            create_connection=Tracked,
        )
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is taken: choose another with --port") from None
        raise InputError(f"cannot listen on {host}, port {port}: {error}") from None
    try:
        bound, port, *_ = next(iter(server.sockets)).getsockname()
        yield f"ws://[{bound}]:{port}" if ":" in bound else f"ws://{bound}:{port}"
    finally:
        for room in lobby.rooms.values():
            room.close()
        server.close()
        try:
            async with asyncio.timeout(_CLOSE_SECONDS):
                await server.wait_closed()
        except TimeoutError:
            # A peer that does not read, or never finishes its handshake, would hold up the exit.
            for socket in list(sockets):
                socket.transport.abort()
            await server.wait_closed()
