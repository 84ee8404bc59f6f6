"""Keeps a listener working on Windows when a peer resets its connection.

There, asyncio closes the listening socket if one accept fails, as it does when the peer has reset
the connection meanwhile. It also leaves a connection half closed if its `shutdown` fails, and the
server then waits for it for ever. The loop that it uses elsewhere does neither.
"""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import Any

_Accept = Callable[[socket.socket], Awaitable[tuple[socket.socket, Any]]]
_RETRY_SECONDS = 0.01  # A lasting fault, such as a lack of memory, must not spin.

# asyncio would also print each failed accept, from a task of this name.
logging.getLogger("asyncio").addFilter(lambda record: "accept_coro()" not in str(record.msg))


def survive_resets(loop: asyncio.AbstractEventLoop) -> None:
    proactor = getattr(loop, "_proactor", None)
    if proactor and "accept" not in vars(proactor):
        accept = proactor.accept
        proactor.accept = lambda listener: loop.create_task(_next_peer(accept, listener))


async def _next_peer(accept: _Accept, listener: socket.socket) -> tuple[socket.socket, Any]:
    while True:
        try:
            peer, address = await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            accepted = _Accepted(peer.family, peer.type, peer.proto, peer.detach())
            accepted.setblocking(False)
            return accepted, address


class _Accepted(socket.socket):
    def shutdown(self, how: int, /) -> None:
        with contextlib.suppress(OSError):
            super().shutdown(how)
