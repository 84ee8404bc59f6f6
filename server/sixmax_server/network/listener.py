"""Listens for clients."""

import asyncio
import contextlib
import errno
import functools
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Sequence
from http import HTTPStatus
from typing import cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.http11 import Request, Response
from websockets.typing import Subprotocol

from sixmax_server.lobby.lobby import Lobby
from sixmax_server.network.connection import Connection
from sixmax_server.network.page import Page
from sixmax_server.network.peers import REQUEST_SECONDS, Peer, Peers
from sixmax_server.network.resets import survive_resets
from sixmax_server.network.responses import plain
from sixmax_shared.config.setup import LOOPBACK
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.addresses import url_of
from sixmax_shared.protocol.codec import JSON_SUBPROTOCOL, MAX_CLIENT_FRAME

EVERYWHERE = "::"
PING_SECONDS, PONG_SECONDS = 10.0, 45.0  # A bot that blocks for a whole turn misses no pong.
_CLOSE_SECONDS = 1
_BACKLOG = 1024

# A port scan, a stray browser or a lost link is not worth a traceback on the host's screen.
_log = logging.getLogger("sixmax.sockets")
_log.addFilter(lambda record: not str(record.msg).startswith(("opening handshake", "keepalive")))


def bind(host: str, port: int) -> socket.socket:
    """`::` is every interface, in IPv4 as well."""
    name = host.strip().removeprefix("[").removesuffix("]")
    try:
        if name == EVERYWHERE and socket.has_dualstack_ipv6():
            return socket.create_server((name, port), family=socket.AF_INET6, dualstack_ipv6=True)
        name = "0.0.0.0" if name == EVERYWHERE else name
        found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise InputError(f"port {port} is taken: choose another with --port") from None
        if number == errno.EACCES:
            raise InputError(f"port {port} is not allowed: choose one above 1023") from None
        raise InputError(
            f"cannot listen on {host!r}: give --bind an address of this machine"
        ) from None


@contextlib.asynccontextmanager
async def listen(
    lobby: Lobby,
    listener: socket.socket | None = None,
    tls: ssl.SSLContext | None = None,
    page: Page | None = None,
) -> AsyncIterator[str]:
    """Serve the lobby's tables, by default on a free loopback port. Yields the bound address.

    Without a `page`, no browser is let in. Only with neither that nor a `listener` can a watcher be
    shown all the cards.
    """
    private = listener is None and page is None
    listener = listener or bind(LOOPBACK, 0)
    peers = Peers()

    async def check_request(client: ServerConnection, request: Request) -> Response | None:
        assert isinstance(client, Peer)
        if request.path == "/health":
            return plain(HTTPStatus.OK, "OK")
        if peers.excess(client.address) > 0:
            return plain(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.")
        return await page.answer(request, client.address, client.reached) if page else None

    async def handle(client: ServerConnection) -> None:
        assert isinstance(client, Peer)
        in_json = client.subprotocol == JSON_SUBPROTOCOL
        connection = Connection(client, lobby, client.address, in_json, private)
        unused, client.take_at_once = client.take_at_once, connection.take_at_once
        try:
            await connection.run()
        finally:
            client.take_at_once = unused

    survive_resets(asyncio.get_running_loop())
    server = await serve(
        handle,
        sock=listener,
        backlog=_BACKLOG,
        origins=None if page else [None],  # Browsers send an Origin, which only a page admits.
        select_subprotocol=_select_subprotocol,
        process_request=check_request,
        compression=None,
        max_size=MAX_CLIENT_FRAME,
        ping_interval=PING_SECONDS,
        ping_timeout=PONG_SECONDS,
        open_timeout=REQUEST_SECONDS,
        close_timeout=_CLOSE_SECONDS,
        logger=_log,
        create_connection=cast(type[Peer], functools.partial(Peer, peers=peers, tls=tls)),
    )
    try:
        host, port, *_ = listener.getsockname()
        yield url_of(host, port, secure=tls is not None)
    finally:
        for room in lobby.rooms.values():
            room.close()
        server.close()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                await server.wait_closed()
        peers.abort()  # One that does not read, or never finishes its handshake, would hold us up.
        await server.wait_closed()


def _select_subprotocol(_: ServerConnection, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return Subprotocol(JSON_SUBPROTOCOL) if JSON_SUBPROTOCOL in offered else None
