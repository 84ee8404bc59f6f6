"""Tables that were found on the network."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from sixmax_shared.protocol.messages import TableInfo


class FoundTable(NamedTuple):
    """`table` is None where the server could not be asked, as over an untrusted wss://."""

    address: str
    server: str  # The name of its machine.
    locked: bool
    table: TableInfo | None


class Finder(Protocol):
    """Looks for tables from when it is made until it is closed."""

    @property
    def found(self) -> list[FoundTable]: ...

    @property
    def problem(self) -> str | None:
        """Why it cannot look."""

    def close(self) -> None: ...


StartFinder = Callable[[Callable[[], None]], Finder]
"""Starts looking. The argument is called, on any thread, whenever what was found changes."""
