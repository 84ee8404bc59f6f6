"""`sixmax serve`."""

import asyncio
from pathlib import Path
from typing import Annotated

from typer import Option

from sixmax.commands import options as flag
from sixmax.commands.table_commands import confirm_commands
from sixmax.hosting.serving import ServeOptions, serve_tables
from sixmax.processes.bot_check import check_bots
from sixmax_bots.roster.lineup import line_up
from sixmax_server.lobby.limits import MAX_TABLES
from sixmax_shared.errors import InputError
from sixmax_shared.rules.table_rules import MAX_ENTRANTS


def serve(
    table: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A table file; once for each table.")
    ] = None,
    game: flag.Game = None,
    humans: Annotated[
        int, Option(min=0, max=MAX_ENTRANTS, metavar="N", help="Seats kept for people, per game.")
    ] = 1,
    open_bots: flag.OpenBots = None,
    level: flag.Level = None,
    entrants: flag.Entrants = None,
    bind: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 or :: is every interface.")
    ] = "127.0.0.1",
    port: flag.Port = None,
    address: flag.Address = None,
    password: flag.Password = None,
    cert: flag.Cert = None,
    key: flag.Key = None,
    speed: flag.TableSpeed = None,
    new: Annotated[
        bool, Option("--new", help="Give up these tables' unfinished games, and start afresh.")
    ] = False,
) -> None:
    """Run tables without a window, until their games end."""
    if len(table or ()) > MAX_TABLES:
        raise InputError(f"--table: a server runs at most {MAX_TABLES:,} tables")
    paths: list[Path | None] = [*table] if table else [None]
    files = [flag.read_table(path, game, entrants) for path in paths]
    lineups = [line_up(file, humans + (open_bots or 0), level=level or "normal") for file in files]
    for file, lineup in zip(files, lineups, strict=True):
        confirm_commands(file, lineup.bots)
    for spec, variant in dict.fromkeys((s, rules.game) for rules, bots in lineups for s in bots):
        check_bots([spec], game=variant)
    hosting = flag.read_hosting(open_bots, bind, port, password, cert, key, address)
    asyncio.run(serve_tables(ServeOptions(lineups, humans, hosting, speed, new, level or "normal")))
