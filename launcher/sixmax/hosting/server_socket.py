"""The listening socket and the lobby of a server that others can join."""

import contextlib
import importlib.util
import ipaddress
import socket
from collections.abc import AsyncIterator
from pathlib import Path

from sixmax.processes.open_files import allow_many_files
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.network.announcer import Announcement, announced
from sixmax_server.network.hosts import OwnHosts
from sixmax_server.network.listener import EVERYWHERE, bind, listen
from sixmax_server.network.page import Page
from sixmax_server.network.tls import certificate_names, tls_context
from sixmax_shared.config.setup import Hosting
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.addresses import public_url, url_of
from sixmax_shared.protocol.lan import reachable_at
from sixmax_shared.protocol.messages import DEFAULT_PORT


class ServerSocket:
    """Binds at once, so that a bad address or port is refused before anything is started."""

    def __init__(self, hosting: Hosting) -> None:
        port = DEFAULT_PORT if hosting.port is None else hosting.port
        host = EVERYWHERE if hosting.bind is None else hosting.bind
        try:
            self._socket = bind(host, hosting.last_port or port)
        except InputError:
            if not hosting.last_port:
                raise
            self._socket = bind(host, port)
        self.host: str = self._socket.getsockname()[0]
        self.port: int = self._socket.getsockname()[1]
        try:
            self.set_access(hosting)
        except InputError:
            self.close()
            raise

    def set_access(self, hosting: Hosting) -> None:
        """Sets the password, the encryption and the addresses, before any table is added."""
        if (hosting.cert is None) != (hosting.key is None):
            raise InputError("--cert and --key go together: give both")
        self._tls = tls_context(hosting.cert, hosting.key or "") if hosting.cert else None
        self.lobby = Lobby(hosting.password)
        secure = self._tls is not None
        bound = self.host + _zone(self._socket)
        self.listening_on = tuple(url_of(a, self.port, secure) for a in reachable_at(bound))
        public = [public_url(hosting.address, self.port, secure)] if hosting.address else []
        self.lobby.addresses = tuple(dict.fromkeys([*public, *self.listening_on]))
        names = certificate_names(self._tls, hosting.cert or "") if self._tls else []
        self._hosts = OwnHosts(secure, [hosting.bind or "", *names], *public)
        self._announcement = Announcement(bound, self.port, secure, locked=bool(hosting.password))

    @contextlib.asynccontextmanager
    async def open(self) -> AsyncIterator[str]:
        """Yields the address for the server's own players, which is always plain loopback."""
        allow_many_files()
        async with contextlib.AsyncExitStack() as stack:
            page = Page(page_folder(), self._hosts, self.lobby)
            address = await stack.enter_async_context(
                listen(self.lobby, self._socket, self._tls, page)
            )
            if self._tls or not ipaddress.ip_address(self.host).is_loopback:
                address = await stack.enter_async_context(listen(self.lobby))
            await stack.enter_async_context(announced(self._announcement))
            yield address

    def close(self) -> None:
        self._socket.close()


def page_folder() -> Path:
    """Found without importing the client, which a server's process never does."""
    client = importlib.util.find_spec("sixmax_client")
    assert client
    assert client.origin
    return Path(client.origin).with_name("web")


def _zone(listener: socket.socket) -> str:
    """The `%zone` suffix that a link-local IPv6 address needs."""
    host, *_, zone = listener.getsockname()
    return f"%{zone}" if listener.family == socket.AF_INET6 and zone and "%" not in host else ""
