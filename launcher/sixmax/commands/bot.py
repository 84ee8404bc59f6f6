"""`sixmax bot`: one bot at a table that is served elsewhere."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from sixmax_bots.specs import STYLES, parse_spec
from sixmax_shared.errors import Code, ConnectionFailedError, RefusedError

if TYPE_CHECKING:
    from sixmax_shared.view import TableView


def bot(
    spec: Annotated[str, typer.Argument(metavar="SPEC", help=f"One of {', '.join(STYLES)}.")],
    connect: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The server, such as ws://127.0.0.1:4061.")
    ],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table. Without, it picks a free one.")
    ] = None,
    table_id: Annotated[
        int | None, typer.Option(help="Which table, where the server has several.")
    ] = None,
) -> None:
    """Seat one bot at a server's table, waiting for the server if need be."""
    import asyncio

    view = asyncio.run(_play(parse_spec(spec), connect, name, table_id))
    assert view.me
    if view.me.place is None:
        print(f"{view.me.name} played to the end of the match.")
    else:
        print(f"{view.me.name} finished in place {view.me.place} of {len(view.seats)}.")


async def _play(spec: str, address: str, name: str | None, table: int | None) -> "TableView":
    from sixmax_bots.cast import names_for
    from sixmax_bots.runner import run_bot

    taken: list[str] = []
    wait = False
    while True:
        trying = names_for([spec], taken)[0] if name is None else name
        try:
            return await run_bot(spec, address, name=trying, table=table, wait=wait)
        except RefusedError as refusal:
            if name is not None or refusal.code != Code.NAME_TAKEN:
                raise
            taken.append(trying)
        except ConnectionFailedError as error:
            # Only a server that is not there yet is waited for, not one that has hung up.
            if wait or not isinstance(error.__cause__, OSError):
                raise
            print(f"Waiting for a server at {address}...", file=sys.stderr, flush=True)
            wait = True
