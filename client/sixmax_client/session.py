"""The connection to a seat, on a thread of its own."""

import asyncio
import contextlib
import threading
from collections.abc import Callable

from sixmax_client.new_game import Ticket
from sixmax_shared.errors import SixmaxError
from sixmax_shared.events import GameEnded
from sixmax_shared.protocol.messages import Events, Request, ServerMessage

Delivery = ServerMessage | SixmaxError
"""An error is the last thing delivered."""


class Session:
    """`deliver` is called on the session's thread."""

    def __init__(self, ticket: Ticket, deliver: Callable[[Delivery], None]) -> None:
        self._deliver = deliver
        self._closed = False
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._outbox: asyncio.Queue[Request] = asyncio.Queue()
        self._task = self._loop.create_task(self._attend(ticket))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, request: Request) -> None:
        with contextlib.suppress(RuntimeError):  # The connection has already ended.
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, request)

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
            self._runner.close()

    async def _attend(self, ticket: Ticket) -> None:
        from sixmax_shared.protocol.link import take_seat  # Loaded off the drawing thread.

        async with take_seat(*ticket()) as link:

            async def write() -> None:
                while True:
                    await link.send(await self._outbox.get())

            self._deliver(link.welcome)
            writer = asyncio.create_task(write())
            try:
                while not self._closed:
                    self._deliver(message := await link.receive())
                    if _ends_game(message):
                        return
            finally:
                writer.cancel()


def _ends_game(message: ServerMessage) -> bool:
    return isinstance(message, Events) and any(
        isinstance(entry.event, GameEnded) for entry in message.entries
    )
