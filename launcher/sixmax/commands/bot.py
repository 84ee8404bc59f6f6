"""`sixmax bot`: one bot at a table that is served elsewhere."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from sixmax.commands import options as flag
from sixmax.processes.bot_check import check_bots
from sixmax_bots.roster.lineup import read_bot
from sixmax_bots.roster.names import names_for
from sixmax_bots.runtime.runner import join_as_bot
from sixmax_shared.config.table_file import TableFile, read_table_file
from sixmax_shared.errors import Code, NoServerError, RefusedError
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.view.table_view import TableView


def bot(
    spec: Annotated[str, typer.Argument(metavar="SPEC", hidden=True)],
    connect: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The server, such as ws://127.0.0.1:4061.")
    ],
    name: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Its name at the table. Without, it picks a free one."),
    ] = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A table file, for its personas.")
    ] = None,
    password: flag.Password = None,
    table_id: flag.TableId = None,
    cert: flag.TrustedCert = None,
) -> None:
    """Seat one bot at a server's table, waiting for the server if need be.

    SPEC is safe, average, aggressive, expert, master, caller, random, custom:..., a name, a
    .py file or cmd:COMMAND.
    """
    password, cert_path = flag.read_password(password), flag.full_path(cert)
    remote_table = RemoteTable(connect, flag.read_name(name), password, table_id, cert=cert_path)
    check_bots([spec := read_bot(spec, read_table_file(table) if table else TableFile())])
    try:
        view = asyncio.run(_play(spec, remote_table))
    except RefusedError as refusal:
        if refusal.code == Code.WRONG_GAME:
            check_bots([spec], game="draw")  # This raises an error that says what the bot lacks.
        raise
    print(_result(view))


def _result(view: TableView) -> str:
    if (me := view.entrant(view.player)) is None:
        return "The bot no longer has a seat."
    if me.place is None:
        return f"{me.name} played to the end, and has {me.stack:,} chips."
    result = f"{me.name} finished in place {me.place} of {len(view.entrants)}"
    provisional = view.field and view.field.registration_open
    return f"{result} so far: others can still enter." if provisional else f"{result}."


async def _play(spec: str, remote_table: RemoteTable) -> TableView:
    taken: list[str] = []
    wait = False
    while True:
        name = remote_table.name or names_for([spec], taken)[0]
        try:
            return await join_as_bot(spec, replace(remote_table, name=name), wait)
        except RefusedError as refusal:
            if remote_table.name or refusal.code != Code.NAME_TAKEN:
                raise
            taken.append(name)
        except NoServerError:
            print(f"Waiting for a server at {remote_table.address}...", file=sys.stderr, flush=True)
            wait = True
