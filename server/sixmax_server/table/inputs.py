"""The inputs of a table."""

from typing import NamedTuple

from sixmax_shared.protocol.messages import Request
from sixmax_shared.rules import events as ev


class Sit(NamedTuple):
    """Seat a player in `seat`, or the first free one.

    `bot` is a bot's style, and `player` a known one's id. The player whom this one `replaces`
    loses their seat.
    """

    name: str
    bot: str | None = None
    player: int | None = None
    buy_in: int | None = None
    seat: int | None = None
    replaces: int | None = None


class Watch(NamedTuple):
    name: str
    player: int | None = None


class Start(NamedTuple):
    """Draw for the button and begin."""


class Tick(NamedTuple):
    """Nothing but time has passed."""


class Halt(NamedTuple):
    """The server pauses the game: it cannot save, or is waiting for players."""


class Resume(NamedTuple):
    """Go on after a halt, with a fresh clock for whoever was to act."""

    stay_paused: bool = False


class Note(NamedTuple):
    """An event from the room, such as a lost connection, for the table to number and record."""

    event: (
        ev.Admitted
        | ev.Hired
        | ev.HostChanged
        | ev.PresenceChanged
        | ev.SpeedChanged
        | ev.StatusChanged
        | ev.WatcherLeft
    )


class Ask(NamedTuple):
    player: int
    request: Request


Input = Sit | Watch | Start | Tick | Halt | Resume | Note | Ask
