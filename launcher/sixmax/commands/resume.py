"""`sixmax resume`: lists the unfinished games, or goes on with one."""

import asyncio
import json
import sys
from typing import Annotated

from msgspec.structs import replace
from typer import Argument, Option

from sixmax.commands import options as flag
from sixmax.hosting.game_files import ACCESS_LOST
from sixmax.hosting.saved_games import SavedGames
from sixmax.hosting.served_games import unfinished_served_games
from sixmax.hosting.serving import ServeOptions, serve_tables
from sixmax.reports import saved_games as report
from sixmax_shared.config.setup import SavedGame, resumed_as, short_id
from sixmax_shared.errors import InputError


def resume(
    game: Annotated[str | None, Argument(metavar="ID", hidden=True)] = None,
    text: flag.Text = False,
    speed: flag.TableSpeed = None,
    clock: flag.Clock = None,
    bind: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen, if not where it did.")
    ] = None,
    port: flag.Port = None,
    address: flag.Address = None,
    password: flag.Password = None,
    as_json: Annotated[bool, Option("--json", help="List the games as JSON.")] = False,
) -> None:
    """List your unfinished games, or go on with one.

    ID is a game's id, or the start of it. A hosted or served game is opened as it was.
    """
    own, problems = SavedGames(), list[str]()
    served = {each.saved.id: each for each in unfinished_served_games(problems)}
    games = [*own.listing(), *(each.saved for each in served.values())]
    for problem in (*own.problems.values(), *problems):
        print(f"sixmax: {problem}", file=sys.stderr)
    if game is None:
        print(json.dumps(report.as_json(games)) if as_json else report.listing(games))
        return
    saved = _find(games, game)
    if saved.setup.hosting is None and (bind or port is not None):
        raise InputError("--bind and --port are for a hosted game, and this one is against bots")
    if saved.setup.hosting and clock is not None:
        raise InputError("--clock and --no-clock are for a game against bots, and this is hosted")
    hosting = flag.read_hosting(0, bind, port, password, address=address)
    asked = replace(saved.setup, hosting=saved.setup.hosting and hosting, clock=clock)
    if saved.id not in served:
        # Imported here, because a served game's process must not load the client.
        from sixmax.commands.play import run_client

        run_client(asked, speed, text, saved=saved)
        return
    saved = resumed_as(saved, asked)
    assert saved.setup.hosting
    if saved.access_lost:
        print(f"sixmax: {ACCESS_LOST.format(short_id(saved))}", file=sys.stderr)
    only = served[saved.id]._replace(saved=saved)
    people, level = only.opening.open_people, saved.setup.level
    asyncio.run(
        serve_tables(ServeOptions((), people, saved.setup.hosting, speed, False, level, only))
    )


def _find(games: list[SavedGame], typed: str) -> SavedGame:
    start = typed.strip().lower()
    found = [each for each in games if start and each.id.lower().startswith(start)]
    if len(found) > 1:
        raise InputError(f"{len(found)} games' ids start with {typed!r}: give more of it")
    if not found:
        raise InputError(
            f"no unfinished game has the id {typed!r}, unless it is being played now; "
            "`sixmax resume` lists them"
        )
    return found[0]
