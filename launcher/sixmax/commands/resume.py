"""`sixmax resume`: lists the unfinished games, or goes on with one."""

import asyncio
import json
import sys
from typing import Annotated

from msgspec.structs import replace
from typer import Argument, Option

from sixmax.commands import options as flag
from sixmax.commands.play import sit_down
from sixmax.hosting.game_files import ACCESS_LOST
from sixmax.hosting.saved_games import SavedGames
from sixmax.hosting.served_games import unfinished_served_games
from sixmax.hosting.serving import ServeOptions, serve_tables
from sixmax.reports.columns import columns
from sixmax_client.wording.phrases import game_name
from sixmax_shared.config.setup import Hosting, SavedGame, resumed_as, short_id
from sixmax_shared.errors import InputError


def resume(
    game: Annotated[str | None, Argument(metavar="ID", hidden=True)] = None,
    text: flag.Text = False,
    speed: flag.Pace = None,
    bind: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen, if not where it did.")
    ] = None,
    port: flag.Port = None,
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
        print(json.dumps({"games": list(map(_fields, games))}) if as_json else _listing(games))
        return
    saved = _find(games, game)
    if saved.setup.hosting is None and (bind or port is not None):
        raise InputError("--bind and --port are for a hosted game, and this one is against bots")
    hosting = Hosting(0, bind, port, flag.read_password(password))
    asked = replace(saved.setup, hosting=saved.setup.hosting and hosting)
    if saved.id not in served:
        sit_down(asked, speed, text, saved=saved)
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


def _fields(saved: SavedGame) -> dict[str, object]:
    setup = saved.setup
    return {
        "id": saved.id,
        "command": "serve" if not setup.name else "host" if setup.hosting else "play",
        "name": setup.name or None,
        "game": setup.rules.game,
        "format": setup.rules.format,
        "seats": setup.rules.seats,
        "hand": saved.hand,
        "stack": saved.stack if setup.name else None,
    }


def _listing(games: list[SavedGame]) -> str:
    if not games:
        return "There is no unfinished game."
    rows = [["Game", "Player", "Table", "Seats", "Hand", "Chips"]]
    for saved in games:
        name, rules = saved.setup.name, saved.setup.rules
        player = f"{name}{', hosting' * bool(saved.setup.hosting)}" if name else "(served)"
        table, chips = f"{game_name(rules.game)} {rules.format}", f"{saved.stack:,}" * bool(name)
        rows.append([short_id(saved), player, table, str(rules.seats), f"{saved.hand:,}", chips])
    return f"{columns(rows, '<<<>>>', 1)}\n\nTo go on with one: sixmax resume {short_id(games[0])}"
