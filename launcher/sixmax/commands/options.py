"""The flags that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from sixmax_shared.config.names import clean_name
from sixmax_shared.config.setup import Hosting
from sixmax_shared.config.table_file import TableFile, read_setting, read_table_file
from sixmax_shared.errors import InputError, RefusedError
from sixmax_shared.protocol.addresses import public_url
from sixmax_shared.rules.table_rules import MAX_ENTRANTS, MIN_SEATS, Speed, TableRules

MAX_PASSWORD = 200

Name = Annotated[
    str | None, Option("--name", metavar="NAME", help="Your name; goes straight to the table.")
]
Text = Annotated[bool, Option("--text", help="Play in the terminal, in plain sentences.")]
Game = Annotated[
    str | None, Option("--game", metavar="holdem|draw", help="Hold'em, or five-card draw.")
]
Opponents = Annotated[
    list[str] | None,
    Option(
        "--bot",
        metavar="SPEC",
        help="An opponent: a style, a name, custom:..., a .py file or cmd:...",
    ),
]
Level = Annotated[
    Literal["easy", "normal", "hard", "master"] | None,
    Option(
        "--level", case_sensitive=False, help="Who fills the seats left to bots; normal without."
    ),
]
Entrants = Annotated[
    int | None,
    Option(
        "--entrants",
        min=MIN_SEATS,
        max=MAX_ENTRANTS,
        metavar="N",
        help="Players in all; more than 6 play at many tables.",
    ),
]
TablePath = Annotated[Path | None, Option("--table", metavar="FILE", help="A table file.")]
TableSpeed = Annotated[
    Speed | None, Option("--speed", case_sensitive=False, help="The table's pace.")
]
New = Annotated[bool, Option("--new", help="Start a new game, and set an unfinished one aside.")]
Clock = Annotated[
    bool | None,
    Option("--clock/--no-clock", help="Whether your turns are timed, in a resumed game too."),
]
OpenBots = Annotated[
    int | None,
    Option("--open-bots", min=0, max=MAX_ENTRANTS, metavar="N", help="Seats for `sixmax bot`."),
]
Port = Annotated[
    int | None,
    Option("--port", min=0, max=65535, metavar="N", help="4061 by default; 0 takes any free port."),
]
Password = Annotated[
    str | None,
    Option("--password", metavar="TEXT", envvar="SIXMAX_PASSWORD", help="The server's password."),
]
Address = Annotated[
    str | None,
    Option(
        "--address",
        metavar="NAME[:PORT]",
        envvar="SIXMAX_ADDRESS",
        help="Where friends reach the server, for its link.",
    ),
]
Cert = Annotated[
    Path | None, Option("--cert", metavar="FILE", help="A PEM certificate, to serve wss://.")
]
Key = Annotated[Path | None, Option("--key", metavar="FILE", help="The certificate's key.")]
TrustedCert = Annotated[
    Path | None, Option("--cert", metavar="FILE", help="The certificate to trust, for wss://.")
]
TableId = Annotated[
    int | None,
    Option("--table-id", min=1, max=10**9, metavar="N", help="Where there are several tables."),
]


def read_name(typed: str | None) -> str:
    try:
        return "" if typed is None else clean_name(typed)
    except RefusedError as error:
        raise InputError(f"--name: {error}") from None


def read_table(path: Path | None, game: str | None, entrants: int | None = None) -> TableFile:
    """--table, --game and --entrants together. The flags take the place of the file's keys."""
    if game is not None:
        game = read_setting("game", game, "--game")
    if path:
        file = read_table_file(path, game)
    else:
        file = TableFile(TableRules(game=game)) if game else TableFile()
    return file._replace(entrants=entrants or file.entrants)


def read_password(typed: str | None) -> str | None:
    """An empty one is no password, even where a resumed game had one."""
    if typed and not (typed.isprintable() and len(typed) <= MAX_PASSWORD):
        raise InputError(f"--password: give up to {MAX_PASSWORD} printable characters")
    return typed


def read_address(typed: str | None) -> str | None:
    """An empty one is none, even where a resumed game had one."""
    try:
        if typed:
            public_url(typed)
    except InputError as error:
        raise InputError(f"--address: {error}") from None
    return typed


def read_hosting(
    open_bots: int | None,
    bind: str | None,
    port: int | None,
    password: str | None,
    cert: Path | None = None,
    key: Path | None = None,
    address: str | None = None,
) -> Hosting:
    password, files = read_password(password), (full_path(cert), full_path(key))
    return Hosting(open_bots or 0, bind, port, password, *files, address=read_address(address))


def full_path(path: Path | None) -> str | None:
    return None if path is None else str(path.absolute())
