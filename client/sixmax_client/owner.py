"""Getting to the table of a game that runs on this machine, and back to it."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from msgspec.structs import replace

from sixmax_client.new_game import Ticket
from sixmax_shared.checkpoints import Checkpoint
from sixmax_shared.errors import ConnectionFailedError
from sixmax_shared.protocol.link import Link, open_line
from sixmax_shared.view import TableView

_TRIES = 3  # In a row, with no event gained.
_RETRY_SECONDS = 0.2


class Owner:
    """`view` is the caller's, and must have had every event that was received."""

    def __init__(
        self, ticket: Ticket, view: TableView, checkpoint_at: Callable[[Path], Checkpoint | None]
    ) -> None:
        self._ticket, self._view = ticket, view
        self._checkpoint = checkpoint_at(ticket.checkpoint) if ticket.checkpoint else None
        self._failures = self._failed_at = 0

    @contextlib.asynccontextmanager
    async def attend(self) -> AsyncIterator[Link]:
        address, join = self._ticket.seat()
        checkpoint = None if self._view.n else self._checkpoint
        async with open_line(address) as line:
            yield await line.resume(replace(join, since=self._view.n), checkpoint)

    async def pause_after(self, error: ConnectionFailedError) -> None:
        """Returns when it is time to try again."""
        self._failures = 1 if self._view.n > self._failed_at else self._failures + 1
        self._failed_at = self._view.n
        if self._failures > _TRIES:
            raise error
        await asyncio.sleep(_RETRY_SECONDS * self._failures)

    def close(self) -> None:
        """The launcher holds the seat."""
