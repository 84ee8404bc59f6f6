"""What a program knew of a game as a recent hand ended, so that it need not read the game again.

A checkpoint is a cache. One that is missing, damaged, or written by other code is not used, and
the events rebuild it. The table, each bot and each player keep their own.
"""

import contextlib
from collections import deque
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from sixmax_shared.cards.card import Card
from sixmax_shared.files.source_digest import source_digest
from sixmax_shared.files.stamped import read_stamped, write_stamped
from sixmax_shared.rules.events import Event, HandEnded
from sixmax_shared.view.table_view import TableView

EVERY_HANDS = 10


class Checkpoint(msgspec.Struct):
    """Each program adds what else it remembers."""

    view: TableView


T = TypeVar("T")
C = TypeVar("C", bound=Checkpoint)


class CheckpointFile(Generic[C]):
    """With no `path`, nothing is kept. The file stays `behind` by so many checkpoints."""

    def __init__(self, kind: type[C], path: Path | None = None, behind: int = 0) -> None:
        self.path, self._kind = path, kind
        self._latest: deque[bytes] = deque(maxlen=behind + 1)
        self._hands = 0  # That have ended since this was made.

    def is_due(self, event: Event, view: TableView) -> bool:
        """Ask once for each event, which `view` has just applied."""
        if type(event) is not HandEnded or self.path is None or view.hand is None:
            return False
        self._hands += 1
        # With many tables, one table's hand numbers have gaps, and may all be odd.
        return (self._hands if view.hand.table else view.hand.hand) % EVERY_HANDS == 0

    def save(self, checkpoint: C) -> None:
        """The folder goes with its game, so it is never made here."""
        self._latest.append(encode(checkpoint))
        if self.path and self.path.parent.is_dir() and len(self._latest) == self._latest.maxlen:
            write_stamped(self.path, source_digest(self._kind), self._latest[0])

    def load(self) -> C | None:
        if self.path is None:
            return None
        return read_stamped(self.path, source_digest(self._kind), partial(decode, kind=self._kind))

    def discard(self) -> None:
        """Deletes the file, and saves no more."""
        path, self.path = self.path, None
        if path:
            with contextlib.suppress(OSError):
                path.unlink()


def encode(state: object) -> bytes:
    return msgspec.msgpack.encode(state, enc_hook=int)


def decode(data: bytes, kind: type[T]) -> T:
    return msgspec.msgpack.decode(data, type=kind, dec_hook=lambda _, number: Card(number))
