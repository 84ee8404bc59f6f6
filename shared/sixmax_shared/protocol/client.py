"""A client's connection to its seat, the same for the window, the text table and the bots."""

import asyncio
import contextlib
import logging
import socket
import ssl
from collections.abc import AsyncIterator
from http import HTTPStatus

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from sixmax_shared.config.names import plain
from sixmax_shared.errors import (
    Code,
    ConnectionFailedError,
    InputError,
    NoServerError,
    RefusedError,
)
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.addresses import server_url, url_of
from sixmax_shared.protocol.codec import decode_server, encode
from sixmax_shared.protocol.frames import READ_BYTES
from sixmax_shared.view.checkpoints import Checkpoint
from sixmax_shared.view.table_view import TableView

ANSWER_SECONDS = 8
PING_SECONDS = 3
_RETRY_SECONDS = 0.25
_FINAL = (Code.REPLACED, Code.KICKED, Code.BANNED)
QUIET = logging.getLogger("sixmax.link")  # Every failure is raised, with a sentence.
QUIET.disabled = True

TableMessage = msg.Events | msg.Refusal | msg.Stalled | msg.Welcome | msg.RematchAsked


class ServerConnection:
    """An open socket to a server."""

    def __init__(self, socket: ClientConnection, url: str) -> None:
        self._socket, self.url = socket, url
        socket.transport.max_size = READ_BYTES  # type: ignore[attr-defined]
        host, port, *_ = socket.remote_address or ("", 0)
        self.peer = url_of(host, port, url.startswith("wss"))
        """The server's IP address as a URL, whichever name was used to reach it."""

    async def send(self, message: msg.ClientMessage) -> None:
        """A lost connection is left for `receive` to report, after what was already sent."""
        with contextlib.suppress(ConnectionClosed):
            await self._socket.send(encode(message))

    async def receive(self) -> msg.ServerMessage:
        try:
            while (message := decode_server(await self._socket.recv())) is None:
                pass
        except ConnectionClosed as error:
            if error.rcvd and error.rcvd.code == CloseCode.GOING_AWAY:
                raise ConnectionFailedError("The host has stopped the server.") from error
            raise ConnectionFailedError("The connection to the server was lost.") from error
        return message

    async def join(self, join: msg.Join) -> "SeatConnection":
        """After a refusal the connection is still open, and another `join` may be tried."""
        if not isinstance(answer := await self.ask(join), msg.Welcome):
            raise _not_sixmax(self.url)
        return SeatConnection(self, answer)

    async def resume(self, join: msg.Join, checkpoint: Checkpoint | None) -> "SeatConnection":
        """Joins without the events that the checkpoint has had, if they are this game's."""
        if checkpoint is None:
            return await self.join(join)
        link = await self.join(after(join, checkpoint.view))
        link.checkpoint = None if link.welcome.rewound else checkpoint
        return link

    async def ask(self, message: msg.Join | msg.ListTables) -> msg.ServerMessage:
        await self.send(message)
        try:
            async with asyncio.timeout(4 * ANSWER_SECONDS):
                answer = await self.receive()
        except (TimeoutError, RefusedError):
            raise _not_sixmax(self.url) from None
        if isinstance(answer, msg.Refusal):
            raise RefusedError(answer.code, plain(answer.reason))
        return answer


class SeatConnection:
    def __init__(self, connection: ServerConnection, welcome: msg.Welcome) -> None:
        self._connection = connection
        self.send = connection.send
        self.welcome = welcome
        self.checkpoint: Checkpoint | None = None
        """If set, the caller must restore this before it applies any event."""

    async def receive(self) -> TableMessage:
        """A Welcome is to a rematch."""
        while not isinstance(message := await self._connection.receive(), TableMessage):
            pass
        if isinstance(message, msg.Welcome):
            self.welcome, self.checkpoint = message, None
        if isinstance(message, msg.Refusal) and message.code in _FINAL:
            raise RefusedError(message.code, plain(message.reason))
        return message


def after(join: msg.Join, view: TableView) -> msg.Join:
    """Asks only for the events that the view lacks, if the table still plays that game."""
    if not view.n:
        return join
    return replace(join, since=view.n, since_at=view.at, game_id=view.game_id or None)


async def list_tables(address: str, cert: str | None = None) -> msg.Tables:
    async with open_connection(address, cert=cert) as connection:
        if not isinstance(answer := await connection.ask(msg.ListTables(msg.VERSION)), msg.Tables):
            raise _not_sixmax(connection.url)
        return answer


@contextlib.asynccontextmanager
async def open_connection(
    address: str, wait: bool = False, cert: str | None = None, remote: bool = False
) -> AsyncIterator[ServerConnection]:
    """`cert` is the one certificate to trust. A `remote` server is pinged, to notice its loss."""
    url = server_url(address, secure=cert is not None)
    while True:
        try:
            opened = await _connect(url, cert, remote)
            break
        except NoServerError:
            if not wait:
                raise
        await asyncio.sleep(_RETRY_SECONDS)
    try:
        yield ServerConnection(opened, url)
    finally:
        await opened.close()


class _NoRedirects(connect):
    """Follows no redirect, which could send the password or token to another server."""

    def process_redirect(self, exc: Exception) -> Exception | str:
        return exc


async def _connect(url: str, cert: str | None, remote: bool) -> ClientConnection:
    trust = _tls_context(cert) if url.startswith("wss") else None
    try:
        return await _NoRedirects(
            url,
            ssl=trust,
            proxy=None,  # Otherwise even loopback goes through HTTP_PROXY.
            compression=None,
            open_timeout=ANSWER_SECONDS if remote else 4 * ANSWER_SECONDS,
            ping_interval=PING_SECONDS if remote else None,
            ping_timeout=ANSWER_SECONDS,
            close_timeout=1,
            logger=QUIET,
        )
    except ssl.SSLCertVerificationError as error:
        raise InputError(
            f"The certificate of {url} is not trusted ({error.verify_message}). "
            "Get a copy of it from the host, and give that with --cert."
        ) from error
    except ssl.SSLError as error:
        raise InputError(f"{url} is not encrypted: write ws:// and leave out --cert.") from error
    except socket.gaierror as error:
        raise NoServerError(
            f"No machine is known by the name in {url}. Check it, or use the host's IP address."
        ) from error
    except OSError as error:
        raise NoServerError(
            f"No server answers at {url}. Check the address with the host, "
            "and that their firewall lets the port through."
        ) from error
    except WebSocketException as error:
        busy = HTTPStatus.SERVICE_UNAVAILABLE
        if isinstance(error, InvalidStatus) and error.response.status_code == busy:
            raise ConnectionFailedError(f"{url} has too many connections: try later.") from error
        raise _not_sixmax(url) from error


def _tls_context(cert: str | None) -> ssl.SSLContext:
    if cert is None:
        return ssl.create_default_context()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False  # The certificate is the identity, whatever the address.
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    try:
        context.load_verify_locations(cert)
    except ssl.SSLError:
        raise InputError(f"{cert}: is not a PEM certificate") from None
    except OSError as error:
        raise InputError(f"{cert}: cannot be read: {error.strerror}") from None
    return context


def _not_sixmax(url: str) -> ConnectionFailedError:
    other = "" if url.startswith("wss") else ", and whether it starts with wss://"
    return ConnectionFailedError(
        f"{url} did not answer like a Sixmax server. Check the address with the host{other}."
    )
