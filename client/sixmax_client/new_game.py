"""What the launcher hands the client so that it can get to a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from sixmax_shared.protocol.messages import Join
from sixmax_shared.table_rules import Speed, TableRules

DEFAULT_NAME = "Player"


class Setup(Struct, frozen=True):
    """The game that the player wants. The name is empty until it has been asked for."""

    name: str
    bots: tuple[str, ...] = ()
    rules: TableRules = TableRules()
    speed: Speed = "normal"


Ticket = Callable[[], tuple[str, Join]]
"""Waits until there is a seat to take; gives the address, and the message that takes it."""


@dataclass(frozen=True)
class Venue:
    """`address` is set where the table is someone else's, so that only the name is ours to set."""

    setup: Setup
    start: Callable[[Setup], Ticket]
    styles: Mapping[str, str] = field(default_factory=dict)
    address: str | None = None
