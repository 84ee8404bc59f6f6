"""The job that a worker is given, and the reports that it sends back."""

import struct
from collections.abc import Iterator
from typing import IO, Protocol

import msgspec
from msgspec import Struct

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.tally import SittingResult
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
    sitting: int
    hand: str


class Done(Struct, tag=True):
    result: SittingResult


class Failed(Struct, tag=True):
    reason: str


Report = Progress | BotFault | Done | Failed


class Listener(Protocol):
    """Receives the workers' reports. Results come in any order."""

    @property
    def stopping(self) -> bool: ...

    def may_start(self, sitting: int) -> bool:
        """False while the sitting is too far ahead of an unfinished one."""

    def progress(self, hands: int, since: float = 0) -> None:
        """`hands` are those of the unfinished sittings. Play began at least `since` seconds ago."""

    def bot_fault(self, bot_fault: BotFault) -> None: ...

    def result(self, result: SittingResult) -> None: ...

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
