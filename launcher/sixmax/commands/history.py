"""`sixmax history`: lists the stored games, or their hands."""

import json
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Annotated, Literal

import typer

from sixmax.reports import history as report
from sixmax.reports.columns import plain
from sixmax_shared.errors import InputError, StoreError
from sixmax_shared.history.history import History
from sixmax_shared.history.summaries import HandFilter
from sixmax_shared.rules.games import GAMES

_SHOWN = 30
_QUICK_UPGRADE = 2000  # Hands.
_EVERYTHING = 10**18
_VARIANTS = {"holdem": "holdem", "draw": "draw", "fivecarddraw": "draw", "5carddraw": "draw"}

NameOption = Annotated[
    str | None,
    typer.Option("--name", metavar="NAME", help="Only this player's games, and imported ones."),
]
GameOption = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="ID|holdem|draw",
        help="One game, by its id or the start of it; or all of one variant.",
    ),
]
Filter = Literal["won", "lost", "showdown", "biggest"]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def history(
    name: NameOption = None,
    game: GameOption = None,
    only: Annotated[Filter | None, typer.Option("--filter", help="List these hands.")] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help=f"At most N rows: {_SHOWN}, or all with --json."),
    ] = None,
    played_again: Annotated[
        bool,
        typer.Option(
            "--played-again", help="With the retries that earlier versions kept as games."
        ),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """List your games, newest first, or their hands with --game ID or --filter."""
    limit = min(limit or (_EVERYTHING if as_json else _SHOWN), _EVERYTHING)
    name = stored_name(name)
    with open_history() as stored:
        game = resolve_game(stored, game, name)
        if (game is None or game in GAMES) and only is None:
            games = stored.games(name, game, played_again)
            if as_json:
                print(json.dumps({"games": [report.game_fields(each) for each in games[:limit]]}))
            elif games:
                print(report.games_table(games[:limit], len(games)))
            else:
                print(report.no_games(name, game))
            return
        kind: HandFilter = only or "all"
        hands = stored.hands(game, name, kind, limit=limit)
        if as_json:
            print(json.dumps({"hands": [report.hand_fields(each) for each in hands]}))
        elif hands:
            print(report.hands_table(hands, stored.count_hands(game, name, kind)))
        else:
            print("No such hands yet." if stored.games(name) else report.no_games(name))


@contextmanager
def open_history() -> Iterator[History]:
    """At the end, any damage is reported on standard error."""
    with closing(History.of_user()) as stored:
        try:
            if (hands := stored.outdated_hands()) > _QUICK_UPGRADE:
                print(f"sixmax: Upgrading {hands:,} imported hands, once...", file=sys.stderr)
            yield stored
        finally:
            with suppress(StoreError):
                for note in report.damage_notes(stored.damage()):
                    print(plain(f"sixmax: {note}"), file=sys.stderr)


def stored_name(name: str | None) -> str | None:
    """As a table would have stored it."""
    return name and unicodedata.normalize("NFC", " ".join(name.split()))


def variant_named(typed: str) -> str | None:
    return _VARIANTS.get("".join(filter(str.isalnum, typed.casefold())))


def resolve_game(stored: History, start: str | None, name: str | None) -> str | None:
    """--game as the history takes it: a variant, or a whole id."""
    if start is None:
        return None
    start = start.strip().casefold()
    if (variant := variant_named(start)) is not None:
        return variant
    games = stored.games(name, played_again=True)
    found = {game.id for game in games if game.id.casefold().startswith(start)}
    if exact := next((each for each in found if each.casefold() == start), None):
        return exact
    if not found or not start:
        raise InputError(
            f"--game: no game's id starts with {start!r}; give holdem, draw, or an id that "
            "`sixmax history` lists"
        )
    if len(found) > 1:
        raise InputError(
            f"--game: the ids of {len(found):,} games start with {start!r}; give more of it "
            "(`sixmax history --json` has them in full)"
        )
    return found.pop()
