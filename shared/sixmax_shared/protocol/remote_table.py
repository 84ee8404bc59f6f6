"""What it takes to join a table that someone else runs."""

from msgspec import Struct

from sixmax_shared.rules.games import GAMES


class RemoteTable(Struct, frozen=True):
    """Where to go, and as whom. `cert` is the path of the one certificate to trust."""

    address: str
    name: str = ""
    password: str | None = None
    table: int | None = None
    watch: bool = False
    buy_in: int | None = None
    cert: str | None = None
    bot: str | None = None
    games: tuple[str, ...] = tuple(GAMES)
