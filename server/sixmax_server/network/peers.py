"""A peer's connection, from its acceptance until it is a WebSocket or has had its response."""

import asyncio
import contextlib
import ipaddress
import socket
import ssl
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.http11 import Response
from websockets.protocol import OPEN

from sixmax_server.lobby import limits
from sixmax_server.network.responses import add_safety_headers, plain
from sixmax_shared.protocol.frames import READ_BYTES, is_whole_messages, lone_message

REQUEST_SECONDS = 10.0
"""To send a request and read its response. A TLS handshake has as long again."""
MAX_REQUEST_BYTES = 16_384
_REFUSED_POLITELY = 16  # Past a limit, this many are given the reason, and the rest are cut off.


class Peers:
    """A listener's open connections, whatever they have sent so far."""

    def __init__(self) -> None:
        self._open: set[Peer] = set()
        self._by_address: Counter[str] = Counter()

    def add(self, peer: "Peer") -> None:
        self._open.add(peer)
        self._by_address[peer.address] += 1

    def discard(self, peer: "Peer") -> None:
        if peer in self._open:
            self._open.remove(peer)
            self._by_address[peer.address] -= 1
            if not self._by_address[peer.address]:
                del self._by_address[peer.address]

    def excess(self, address: str) -> int:
        own = 0 if limits.is_local(address) else self._by_address[address]
        return max(
            len(self._open) - limits.MAX_CONNECTIONS, own - limits.MAX_CONNECTIONS_PER_ADDRESS
        )

    def abort(self) -> None:
        for peer in list(self._open):
            peer.tcp.abort()


class Peer(ServerConnection):
    """Starts TLS itself, since asyncio tells of a connection only once its handshake is done."""

    def __init__(self, *args: Any, peers: Peers, tls: ssl.SSLContext | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._peers, self._tls = peers, tls
        self._started = self._upgraded = False
        self._held = bytearray()  # Received, and not yet given to the library.
        self._received = 0
        self._between_messages = True  # Whether the library's parser is known to be.
        self.take_at_once: Callable[[bytes], bool] = lambda frame: False
        """Is offered a binary message as it arrives. One that it declines is queued as usual."""
        # The library sends some refusals without calling `process_response`.
        self._send_response = self.protocol.send_response
        self.protocol.send_response = self._finish_response  # type: ignore[method-assign]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.tcp = transport
        transport.max_size = READ_BYTES  # type: ignore[attr-defined]
        self.address = _address(transport, "peername")
        self.reached = _address(transport, "sockname")
        with contextlib.suppress(OSError):  # Otherwise small messages wait for each other.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._peers.add(self)
        if self._peers.excess(self.address) > _REFUSED_POLITELY:
            transport.abort()
        elif self._tls:
            self._securing = self.loop.create_task(self._start_tls(self._tls))
        else:
            self._start(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._peers.discard(self)
        if self._started:
            self._started = False
            super().connection_lost(exc)
            # Left in cycles, a crowd of requests would stop every table for a long collection.
            self.protocol.parser.close()
            del self.protocol.send_response, self.protocol.select_subprotocol

    def eof_received(self) -> None:
        if self._started:
            super().eof_received()

    def data_received(self, data: bytes) -> None:
        if self._upgraded:
            self._read_frames(data)
        elif not self.protocol.eof_sent:
            self._held += data
            self._received += len(data)
            if self._started:
                self._read_request()

    async def handshake(self, *args: Any, **kwargs: Any) -> None:
        await super().handshake(*args, **kwargs)
        if self.state is OPEN:
            self._upgraded = True
            self._read_frames(bytes(self._held))

    def _read_frames(self, data: bytes) -> None:
        """The library's parser and queue cost more than an action, so one may pass them by."""
        if self._between_messages and self.protocol.state is OPEN:
            message = None if self.recv_messages.frames else lone_message(data)
            if message is not None and self.take_at_once(message):
                return
            self._between_messages = is_whole_messages(data)
        super().data_received(data)

    async def _start_tls(self, tls: ssl.SSLContext) -> None:
        secured = None
        with contextlib.suppress(OSError):
            secured = await self.loop.start_tls(
                self.tcp,
                self,
                tls,
                server_side=True,
                ssl_handshake_timeout=REQUEST_SECONDS,
                ssl_shutdown_timeout=REQUEST_SECONDS,
            )
        if secured and not self.tcp.is_closing():
            self._start(secured)
        else:
            self._peers.discard(self)

    def _start(self, transport: asyncio.BaseTransport) -> None:
        self._started = True
        super().connection_made(transport)
        self._read_request()

    def _read_request(self) -> None:
        """By lines, since the library would read whatever follows a request as frames."""
        if self._received > MAX_REQUEST_BYTES:
            if self.request:
                self.tcp.abort()
                return
            status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
            self._finish_response(plain(status, "The request is too large."))
            self.send_data()
        while not (self.request or self.protocol.eof_sent) and (end := self._held.find(b"\n") + 1):
            super().data_received(bytes(self._held[:end]))
            del self._held[:end]

    def _finish_response(self, response: Response) -> None:
        add_safety_headers(response)
        if self.request and self.request.method == "HEAD":
            response.body = b""
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self.close_timeout = REQUEST_SECONDS  # A slow phone must get all of a file.
        self._send_response(response)


def _address(transport: asyncio.BaseTransport, end: str) -> str:
    """An IPv4 client of an IPv6 socket is known by its IPv4 address."""
    host, *_ = transport.get_extra_info(end) or ("0.0.0.0",)
    address = ipaddress.ip_address(host)
    return str(getattr(address, "ipv4_mapped", None) or address)
