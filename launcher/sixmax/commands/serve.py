"""`sixmax serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from sixmax.commands import options as flag
from sixmax_shared.errors import InputError
from sixmax_shared.table_rules import MAX_SEATS


def serve(
    table: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A table file; once for each table.")
    ] = None,
    game: flag.Game = None,
    humans: Annotated[
        int, Option(min=0, max=MAX_SEATS, metavar="N", help="Seats kept for people, per table.")
    ] = 1,
    open_bots: flag.OpenBots = None,
    level: flag.Level = None,
    bind: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 or :: is every interface.")
    ] = "127.0.0.1",
    port: flag.Port = None,
    password: flag.Password = None,
    cert: flag.Cert = None,
    key: flag.Key = None,
    speed: flag.Pace = None,
    new: Annotated[
        bool, Option("--new", help="Give up these tables' unfinished games, and start afresh.")
    ] = False,
) -> None:
    """Run tables without a window, until their games end."""
    import asyncio

    from sixmax.bot_trial import try_out
    from sixmax.lineup import line_up
    from sixmax.open_tables import Evening, serve_tables
    from sixmax_client.new_game import Hosting
    from sixmax_server.limits import MAX_TABLES

    kept = open_bots or 0
    if len(table or ()) > MAX_TABLES:
        raise InputError(f"--table: a server runs at most {MAX_TABLES:,} tables")
    files = [flag.read_table(path, game) for path in table or ()] or [flag.read_table(None, game)]
    lineups = [line_up(file, humans + kept, level=level or "normal") for file in files]
    for dealt in dict.fromkeys(lineup.rules.game for lineup in lineups):
        try_out([s for each in lineups if each.rules.game == dealt for s in each.bots], game=dealt)
    secret = flag.read_password(password)
    hosting = Hosting(kept, bind, port, secret, flag.full_path(cert), flag.full_path(key))
    asyncio.run(serve_tables(Evening(lineups, humans, hosting, speed, new, level or "normal")))
