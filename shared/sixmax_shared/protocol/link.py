"""A client's connection to its seat, the same for the window, the text table and the bots."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from sixmax_shared.errors import Code, ConnectionFailedError, InputError, RefusedError
from sixmax_shared.protocol.codec import decode_server, encode
from sixmax_shared.protocol.messages import (
    DEFAULT_PORT,
    ClientMessage,
    Events,
    Join,
    Refusal,
    ServerMessage,
    Stalled,
    Welcome,
)

_RETRY_SECONDS = 0.25


class Link:
    def __init__(self, socket: ClientConnection, welcome: Welcome) -> None:
        self._socket = socket
        self.welcome = welcome

    async def send(self, message: ClientMessage) -> None:
        """A lost connection is left for `receive` to report, after what was already sent."""
        with contextlib.suppress(ConnectionClosed):
            await self._socket.send(encode(message))

    async def receive(self) -> Events | Refusal | Stalled:
        while isinstance(message := await _receive(self._socket), Welcome):
            pass
        if isinstance(message, Refusal) and message.code == Code.REPLACED:
            raise RefusedError(message.code, message.reason)
        return message


@contextlib.asynccontextmanager
async def take_seat(address: str, join: Join, wait: bool = False) -> AsyncIterator[Link]:
    """Connect and sit down. With `wait`, keep trying until there is a server."""
    socket = await _connect(server_url(address), wait)
    try:
        with contextlib.suppress(ConnectionClosed):
            await socket.send(encode(join))
        answer = await _receive(socket)
        if isinstance(answer, Refusal):
            raise RefusedError(answer.code, answer.reason)
        if not isinstance(answer, Welcome):
            raise ConnectionFailedError(f"{address} did not answer like a Sixmax server.")
        yield Link(socket, answer)
    finally:
        await socket.close()


def server_url(address: str) -> str:
    """Accepts `host`, `host:port` and `ws://host:port`."""
    typed = address.strip()
    problem = InputError(f"{address!r} is not an address: write it like ws://127.0.0.1:4061")
    try:
        parts = urlsplit(typed if "://" in typed else f"ws://{typed}")
        port = DEFAULT_PORT if parts.port is None else parts.port
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise problem from None
    if parts.scheme not in ("ws", "wss") or not parts.hostname or " " in typed or not port:
        raise problem
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    return f"{parts.scheme}://{host}:{port}"


async def _connect(url: str, wait: bool) -> ClientConnection:
    while True:
        try:
            # Without proxy=None, even loopback goes through HTTP_PROXY.
            return await connect(url, proxy=None, compression=None, close_timeout=1)
        except OSError as error:
            if not wait:
                raise ConnectionFailedError(f"No server answers at {url}.") from error
        except WebSocketException as error:
            raise ConnectionFailedError(f"{url} is not a Sixmax server: {error}.") from error
        await asyncio.sleep(_RETRY_SECONDS)


async def _receive(socket: ClientConnection) -> ServerMessage:
    try:
        while (message := decode_server(await socket.recv())) is None:
            pass
    except ConnectionClosed as error:
        raise ConnectionFailedError("The connection to the server was lost.") from error
    return message
