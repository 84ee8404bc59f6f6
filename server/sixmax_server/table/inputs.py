"""What a table can be told."""

from typing import NamedTuple

from sixmax_shared.protocol.messages import Request


class Sit(NamedTuple):
    """Seat a player in the first free seat. `bot` is a bot's style."""

    name: str
    bot: str | None = None


class Start(NamedTuple):
    """Draw for the button and begin."""


class Tick(NamedTuple):
    """Nothing but time has passed."""


class Halt(NamedTuple):
    """Pause, on the server's own account."""


class CarryOn(NamedTuple):
    """Go on after a halt, with a fresh clock for whoever was to act."""

    stay_paused: bool = False


class Ask(NamedTuple):
    player: int
    request: Request


Input = Sit | Start | Tick | Halt | CarryOn | Ask
