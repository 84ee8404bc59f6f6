"""`sixmax history`: lists the stored games, or their hands."""

import json
import unicodedata
from contextlib import closing
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from sixmax_shared.errors import InputError

if TYPE_CHECKING:
    from sixmax_shared.history.archive import HandFilter, History

_SHOWN = 30
_EVERYTHING = 10**18

NameOption = Annotated[
    str | None,
    typer.Option("--name", metavar="NAME", help="Only this player's games, and imported ones."),
]
GameOption = Annotated[
    str | None, typer.Option("--game", metavar="ID", help="One game: its id, or the start of it.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


class Filter(StrEnum):
    WON = "won"
    LOST = "lost"
    SHOWDOWN = "showdown"
    BIGGEST = "biggest"


def history(
    name: NameOption = None,
    game: GameOption = None,
    only: Annotated[Filter | None, typer.Option("--filter", help="List these hands.")] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help=f"At most N rows: {_SHOWN}, or all with --json."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List your games, newest first, or their hands with --game or --filter."""
    from sixmax.commands import history_report as report
    from sixmax_shared.history.archive import History

    limit = min(limit or (_EVERYTHING if as_json else _SHOWN), _EVERYTHING)
    name = tidy(name)
    with closing(History.of_user()) as stored:
        if game is None and only is None:
            games = stored.games(name)
            if as_json:
                print(json.dumps({"games": [report.game_fields(each) for each in games[:limit]]}))
            else:
                print(report.games_table(games[:limit], len(games)) if games else no_games(name))
            return
        game = whole_id(stored, game, name)
        kind: HandFilter = only.value if only else "all"
        hands = stored.hands(game, name, kind, limit=limit)
        if as_json:
            print(json.dumps({"hands": [report.hand_fields(each) for each in hands]}))
        elif hands:
            print(report.hands_table(hands, stored.count_hands(game, name, kind)))
        else:
            print("No such hands yet." if stored.games(name) else no_games(name))


def tidy(name: str | None) -> str | None:
    """As a table would have stored it."""
    return name and unicodedata.normalize("NFC", " ".join(name.split()))


def whole_id(stored: "History", start: str | None, name: str | None) -> str | None:
    if start is None:
        return None
    start = start.strip().casefold()
    found = {game.id for game in stored.games(name) if game.id.casefold().startswith(start)}
    if exact := next((each for each in found if each.casefold() == start), None):
        return exact
    if not found or not start:
        raise InputError(f"--game: no game's id starts with {start!r}; `sixmax history` lists them")
    if len(found) > 1:
        raise InputError(
            f"--game: the ids of {len(found):,} games start with {start!r}; give more of it "
            "(`sixmax history --json` has them in full)"
        )
    return found.pop()


def no_games(name: str | None) -> str:
    whose = "" if name is None else f" for {name!r}"
    return f"No games{whose} yet. Play one with `sixmax`, or add hands with `sixmax import`."
