"""What a worker is told, and what it tells."""

import struct
from collections.abc import Iterator
from typing import IO, Protocol

import msgspec
from msgspec import Struct

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.tally import Outcome
from sixmax_shared.protocol.messages import Fault

_LENGTH = struct.Struct(">I")


class Job(Struct, frozen=True):
    """`sources` are the plan's specs, with the files as this machine finds them."""

    plan: Plan
    sources: tuple[str, ...]
    in_process: bool


class Progress(Struct, tag=True):
    """The hands so far in the sitting. It is sent several times a second from the first deal on."""

    hands: int


class BotFault(Struct, tag=True):
    bot: int
    fault: Fault
    planned: int
    hand: str


class Done(Struct, tag=True):
    outcome: Outcome


class Failed(Struct, tag=True):
    reason: str


Report = Progress | BotFault | Done | Failed


class Listener(Protocol):
    """Hears how the work goes. Outcomes come in any order."""

    @property
    def stopping(self) -> bool: ...

    def may_start(self, planned: int) -> bool:
        """False while it is too far ahead of a sitting that is not done."""

    def progress(self, hands: int, since: float = 0) -> None:
        """Play began at least `since` seconds ago. The sittings under way have got so far."""

    def complaint(self, complaint: BotFault) -> None: ...

    def outcome(self, outcome: Outcome) -> None: ...

    def notice(self, text: str) -> None: ...


def write_report(pipe: IO[bytes], report: Report) -> None:
    data = msgspec.msgpack.encode(report)
    pipe.write(_LENGTH.pack(len(data)) + data)
    pipe.flush()


def read_reports(pipe: IO[bytes]) -> Iterator[Report]:
    decoder: msgspec.msgpack.Decoder[Report] = msgspec.msgpack.Decoder(Report)
    while len(head := pipe.read(_LENGTH.size)) == _LENGTH.size:
        [length] = _LENGTH.unpack(head)
        if len(data := pipe.read(length)) < length:
            return
        yield decoder.decode(data)
