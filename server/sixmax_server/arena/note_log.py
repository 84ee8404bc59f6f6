"""A sitting's notes, on their way from its worker to the file of hands."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from sixmax_shared.protocol.messages import Fault, FaultKind


class SeatNote(NamedTuple):
    event: int  # The number of an entry, or 0 while the bot loads.
    seat: int
    call: str
    kind: FaultKind
    text: str


class NoteLog:
    """Appends compressed chunks to `packed`. Notes never pass through a table or its viewers."""

    def __init__(self, packed: list[bytes]) -> None:
        self._packed = packed
        self._notes: list[SeatNote] = []
        self._latest: dict[int, int] = {}  # By seat: the event of its last note.

    def add(self, seat: int, fault: Fault) -> None:
        """A process that is started again observes the game again, and repeats itself."""
        if fault.event >= self._latest.get(seat, 0):
            self._latest[seat] = fault.event
            self._notes.append(SeatNote(fault.event, seat, fault.cause, fault.kind, fault.note))

    def flush(self) -> None:
        if self._notes:
            notes, self._notes = self._notes, []
            self._packed.append(zlib.compress(msgspec.msgpack.encode(notes)))


def unpack_notes(packed: Sequence[bytes]) -> Iterator[SeatNote]:
    for chunk in packed:
        yield from msgspec.msgpack.decode(zlib.decompress(chunk), type=list[SeatNote])
