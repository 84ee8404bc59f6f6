"""The job that a worker is given, and the reports that it sends back."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.tally import SittingResult
from sixmax_shared.protocol.messages import Fault


class Job(Struct, frozen=True):
    """`sources` are the plan's specs, with the files as this machine finds them.

    In a league they are all the entrants, and each sitting comes with its `Seating`.
    """

    plan: Plan
    sources: tuple[str, ...]
    in_process: bool


class Seating(Struct, frozen=True):
    """Who plays a sitting of a league."""

    entrants: tuple[int, ...]  # For each of the plan's bots, its place among the sources.
    withdrawn: tuple[int, ...] = ()  # Those of the plan's bots that only check or fold.


Seatings = Callable[[int], Seating | None]
"""Given a sitting that may start."""


class Progress(Struct):
    """The hands so far in the sitting. It is sent several times a second from the first deal on."""

    hands: int


class BotFault(Struct):
    bot: int
    fault: Fault
    sitting: int
    hand: str


class Failed(Struct):
    reason: str


Report = Progress | BotFault | SittingResult | Failed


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
