"""Windows' event loop, from CPython's own code, with the errors that a reset connection gives."""

import asyncio
import errno
import gc
import socket
import struct
from asyncio.proactor_events import BaseProactorEventLoop

import pytest

from sixmax_shared.protocol.messages import Welcome
from tests.helpers.served_room import served, until


class Proactor:
    """Has the shape of IocpProactor.accept, whose every failure is also raised in a task."""

    def __init__(self, loop, errors):
        self.loop, self.errors = loop, list(errors)

    def accept(self, listener):
        async def accepted():
            peer, address = await self.loop.sock_accept(listener)
            if self.errors:
                peer.close()
                raise self.errors.pop()
            return peer, address

        async def accept_coro():
            await future

        future = self.loop.create_task(accepted())
        self.task = self.loop.create_task(accept_coro())
        return future


class WindowsLoop(asyncio.SelectorEventLoop):
    _start_serving = BaseProactorEventLoop._start_serving

    def __init__(self, *errors):
        super().__init__()
        self._proactor, self._accept_futures, self.peers = Proactor(self, errors), {}, []

    def _make_socket_transport(self, sock, *more, **named):
        self.peers.append(sock)
        return super()._make_socket_transport(sock, *more, **named)


def connect_to(server):
    return socket.create_connection(("127.0.0.1", int(server.address.rpartition(":")[2])))


@pytest.mark.parametrize("number", [errno.ECONNRESET, errno.EINVAL, errno.ENOTCONN])
def test_a_failed_accept_leaves_the_listener_open_and_prints_nothing(number, caplog):
    async def join_after_a_reset():
        async with served() as server:
            with connect_to(server):
                await until(lambda: not loop._proactor.errors)
            return (await server.seated("Ann")).welcome

    loop = WindowsLoop(OSError(number, "The specified network name is no longer available"))
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        assert isinstance(runner.run(join_after_a_reset()), Welcome)
    gc.collect(1)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_reset_connection_can_be_shut_down():
    """Windows' transport does so before it closes the socket and tells the server."""

    async def reset():
        async with served() as server:
            with connect_to(server) as scan:
                await until(lambda: loop.peers)
                scan.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            (peer,) = loop.peers
            with pytest.raises(OSError, match="not connected"):
                socket.socket.shutdown(peer, socket.SHUT_RDWR)
            peer.shutdown(socket.SHUT_RDWR)

    loop = WindowsLoop()
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(reset())
