"""A connection for a process that plays one seat at its own server, and does nothing else."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator

from websockets.client import ClientProtocol
from websockets.frames import CloseCode
from websockets.protocol import State
from websockets.uri import parse_uri

from sixmax_shared.errors import ConnectionFailedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.client import ANSWER_SECONDS, QUIET, ServerConnection
from sixmax_shared.protocol.codec import decode_server, encode
from sixmax_shared.protocol.frames import READ_BYTES, WHOLE_BINARY, binary_frame, payload_span

_CLOSE_SECONDS = 1
_PONG_SECONDS = 1
_END_OF_HEADERS = b"\r\n\r\n"


class BlockingConnection(ServerConnection):
    """Waits in the socket, and so stops the event loop, which costs more than a quick decision.

    It is for plain loopback and a Sixmax server, which sends each message in one binary frame.
    """

    def __init__(self, url: str) -> None:
        self.url = self.peer = url
        self._protocol = ClientProtocol(parse_uri(url), logger=QUIET)
        address = self._protocol.uri.host, self._protocol.uri.port
        self._tcp = socket.create_connection(address, 4 * ANSWER_SECONDS)
        self._tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._unread = b""
        self._payloads: list[bytes] = []

    def shake_hands(self) -> None:
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        response = b""
        while _END_OF_HEADERS not in response:
            response += self._read()
        headers, _, rest = response.partition(_END_OF_HEADERS)
        self._protocol.receive_data(headers + _END_OF_HEADERS)
        if self._protocol.state is not State.OPEN:
            raise ConnectionRefusedError
        self._tcp.settimeout(None)
        self._take(rest)

    async def send(self, message: msg.ClientMessage) -> None:
        try:  # noqa: SIM105 (quicker than `suppress`)
            self._tcp.sendall(binary_frame(encode(message), masked=True))
        except OSError:
            pass

    async def receive(self) -> msg.ServerMessage:
        try:
            while True:
                while not self._payloads:
                    self._take(self._read())
                if (message := decode_server(self._payloads.pop(0))) is not None:
                    return message
        except OSError as error:
            raise ConnectionFailedError("The connection to the server was lost.") from error

    async def answer_pings(self) -> None:
        """It runs only while the event loop does: when a bot thinks on another thread."""
        while True:
            await asyncio.sleep(_PONG_SECONDS)
            self._tcp.setblocking(False)
            with contextlib.suppress(OSError):
                self._take(self._read())
            self._tcp.setblocking(True)

    def close(self) -> None:
        with self._tcp, contextlib.suppress(OSError):
            if self._protocol.state is State.OPEN:
                self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
                self._tcp.settimeout(_CLOSE_SECONDS)
                self._flush()
                while True:  # To close with anything unread would reset the connection.
                    self._read()

    def _read(self) -> bytes:
        if data := self._tcp.recv(READ_BYTES):
            return data
        raise ConnectionResetError

    def _take(self, data: bytes) -> None:
        """Keeps each whole message, and lets the library answer any other frame."""
        data, at = self._unread + data, 0
        while span := payload_span(data, at):
            if data[at] == WHOLE_BINARY:
                self._payloads.append(data[span[0] : span[1]])
            else:
                self._protocol.receive_data(data[at : span[1]])
                self._protocol.events_received()
                with contextlib.suppress(OSError):  # The messages before it are still wanted.
                    self._flush()
            at = span[1]
        self._unread = data[at:]

    def _flush(self) -> None:
        self._tcp.sendall(b"".join(self._protocol.data_to_send()))


@contextlib.asynccontextmanager
async def open_blocking(url: str) -> AsyncIterator[ServerConnection]:
    with contextlib.ExitStack() as stack:
        try:
            connection = stack.enter_context(contextlib.closing(BlockingConnection(url)))
            connection.shake_hands()
        except OSError as error:
            raise ConnectionFailedError(f"No server answers at {url}.") from error
        stack.callback(asyncio.create_task(connection.answer_pings()).cancel)
        yield connection
