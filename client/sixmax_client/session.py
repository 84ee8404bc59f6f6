"""The connection to a seat, on a thread of its own. It also keeps the player's history."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_client.new_game import Ticket
from sixmax_client.scribe import Scribe
from sixmax_shared.errors import ConnectionFailedError, SixmaxError
from sixmax_shared.protocol.messages import Events, Request, ServerMessage, Stalled, Welcome

_TRIES = 3  # In a row, with no event gained.
_RETRY_SECONDS = 0.2


class Caution(NamedTuple):
    """Something is wrong that need not stop the game."""

    text: str


Delivery = ServerMessage | Caution | SixmaxError
"""An error is the last thing delivered."""


class Session:
    """`deliver` is called on the session's thread. A lost connection is made again."""

    def __init__(self, ticket: Ticket, deliver: Callable[[Delivery], None]) -> None:
        self._ticket, self._deliver = ticket, deliver
        self._closed = False
        self._welcome: Welcome | None = None
        self._scribe = Scribe(ticket.over, lambda text: deliver(Caution(text)))
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._outbox: asyncio.Queue[Request] = asyncio.Queue()
        self._task = self._loop.create_task(self._stay_seated())
        threading.Thread(target=self._run, daemon=True).start()

    def send(self, request: Request) -> None:
        with contextlib.suppress(RuntimeError):  # The connection has already ended.
            self._loop.call_soon_threadsafe(lambda: self._outbox.put_nowait(request))

    def close(self) -> None:
        self._closed = True
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._task)
        except asyncio.CancelledError:
            pass
        except SixmaxError as error:
            if not self._closed:
                self._deliver(error)
        finally:
            self._scribe.close()
            self._runner.close()

    async def _stay_seated(self) -> None:
        if self._ticket.cautions:
            self._deliver(Caution(" ".join(self._ticket.cautions)))
        failures = 0
        while not self._scribe.game_over:
            before = self._scribe.latest
            try:
                await self._attend()
            except ConnectionFailedError:
                failures = 1 if self._scribe.latest > before else failures + 1
                if failures > _TRIES:
                    raise
                await asyncio.sleep(_RETRY_SECONDS * failures)
                if self._welcome and not self._closed:
                    self._deliver(Stalled("The server went away. Getting back to the table…"))

    async def _attend(self) -> None:
        from sixmax_shared.protocol.link import take_seat  # Loaded off the drawing thread.

        address, join = self._ticket.seat()
        if self._welcome:
            join = replace(join, token=join.token or self._welcome.token, since=self._scribe.latest)
        async with take_seat(address, join) as link:
            self._outbox = asyncio.Queue()  # What was asked of the last connection is stale.

            async def write() -> None:
                while True:
                    await link.send(await self._outbox.get())

            self._welcome = link.welcome
            self._deliver(link.welcome)
            writer = asyncio.create_task(write())
            try:
                while not self._scribe.game_over:
                    if isinstance(message := await link.receive(), Events):
                        self._scribe.take(link.welcome, message.entries)
                    self._deliver(message)
            finally:
                writer.cancel()
