"""`sixmax serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from sixmax_shared.protocol.messages import DEFAULT_PORT
from sixmax_shared.table_rules import MAX_SEATS


def serve(
    table: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A table file; once for each table.")
    ] = None,
    humans: Annotated[
        int, Option(min=0, max=MAX_SEATS, metavar="N", help="Seats kept for people, per table.")
    ] = 1,
    open_bots: Annotated[
        int, Option(min=0, max=MAX_SEATS, metavar="N", help="Seats kept for `sixmax bot`.")
    ] = 0,
    bind: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen. Anyone who can reach it may sit.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = DEFAULT_PORT,
) -> None:
    """Run tables without a window, until their games end."""
    import asyncio

    from sixmax.lineup import line_up
    from sixmax.open_tables import serve_tables
    from sixmax_shared.table_file import TableFile, read_table_file

    files = [read_table_file(path) for path in table or ()] or [TableFile()]
    lineups = [line_up(file, humans + open_bots) for file in files]
    asyncio.run(serve_tables(lineups, humans, open_bots, bind, port))
