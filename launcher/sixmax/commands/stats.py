"""`sixmax stats`: how you and each opponent have played and fared."""

import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from sixmax.commands.history import GameOption, JsonOption, NameOption, no_games, tidy, whole_id
from sixmax_shared.errors import InputError

if TYPE_CHECKING:
    from sixmax_shared.history.archive import PlayerStats


def stats(
    name: NameOption = None,
    game: GameOption = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player, in full.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Print your statistics and each opponent's, over all games so far."""
    from sixmax.commands import stats_report as report
    from sixmax_shared.history.archive import History

    name = tidy(name)
    with closing(History.of_user()) as stored:
        game = whole_id(stored, game, name)
        players = stored.players(name, game)
        if players and player is not None:
            players = _called(player, players)
        if as_json:
            print(json.dumps({"players": [report.player_fields(each) for each in players]}))
            return
        if not players:
            print(no_games(name))
            return
        parts = report.overview(players)
        for each in players:
            if each.is_you or player is not None:
                parts += report.in_full(each)
            if each.is_you and each.hands:
                parts.append(report.winnings_chart(each, stored.winnings(each.name, game)))
        if game is not None and (stacks := stored.stacks(game)):
            parts.append(report.stacks_chart(stacks, stored.stack_places(game)))
            if any(each.cash for each in stored.games(name) if each.id == game):
                parts[-1] += "\nStacks include the chips that were bought. Winnings do not."
        if player is None:
            parts.append("--player NAME adds anyone's hand categories and results by position.")
    print("\n\n".join(parts))


def _called(name: str, players: "list[PlayerStats]") -> "list[PlayerStats]":
    wanted = {name.casefold(), (tidy(name) or "").casefold()}
    found = [each for each in players if each.name.casefold() in wanted]
    if not found:
        raise InputError(f"--player: nobody is called {name!r}; `sixmax stats` lists the players")
    return found
