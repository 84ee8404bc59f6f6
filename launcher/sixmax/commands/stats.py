"""`sixmax stats`: how you and each opponent have played and fared."""

import json
from collections import defaultdict
from typing import Annotated

import typer

from sixmax.commands.filters import Money, Site, read_site_and_money
from sixmax.commands.history import (
    GameOption,
    JsonOption,
    NameOption,
    open_history,
    resolve_game,
    stored_name,
)
from sixmax.reports import stats as report
from sixmax.reports.columns import plain
from sixmax.reports.history import no_games, standings_table
from sixmax_shared.errors import InputError
from sixmax_shared.history.history import History
from sixmax_shared.history.summaries import GameSummary, PlayerStats
from sixmax_shared.rules.games import GAMES


def stats(
    name: NameOption = None,
    game: GameOption = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player, in full.")
    ] = None,
    site: Site = None,
    money: Money = None,
    as_json: JsonOption = False,
) -> None:
    """Print your statistics and each opponent's, in hold'em or in five-card draw."""
    name = stored_name(name)
    with open_history() as stored:
        asked = resolve_game(stored, game, name)
        site, money = read_site_and_money(stored, site, money)
        game, players = _game_and_players(stored, name, asked, player, site, money)
        if as_json:
            print(json.dumps({"players": [report.player_fields(each) for each in players]}))
            return
        practice = sum(
            each.practice_hands for each in stored.games(name, game if players else asked)
        )
        left_out = f"Practice hands are not counted: {practice:,} so far."
        if not players:
            print(left_out if practice else no_games(name, asked))
            return
        variant = players[0].variant
        by_place = defaultdict(list)
        for each in players:
            by_place[each.where].append(each)
        parts = []
        for where, there in by_place.items():
            title = GAMES[variant].title.capitalize()
            parts += [plain(f"{title}: {where}") if where else title, *report.overview(there)]
            # At a site, other owners are friends whose files were imported.
            for each in there[:1] if where and player is None else there:
                if each.is_you or player is not None:
                    parts += report.in_full(each)
                if each.is_you and each.hands:
                    line = stored.winnings(each.name, game, of=each)
                    parts.append(report.winnings_chart(each, line))
        if game not in GAMES:
            parts += _of_one_game(stored, stored.games(name, game))
        if practice:
            parts.append(left_out)
        if player is None:
            parts.append("--player NAME adds anyone's hand categories and results by position.")
        for other in GAMES.keys() - {variant} if asked is None else ():
            if any(each.hands for each in stored.games(name, other)):
                title = GAMES[other].title.capitalize()
                parts.append(f"{title} is counted apart: see it with --game {other}.")
    print("\n\n".join(parts))


def _of_one_game(stored: History, records: list[GameSummary]) -> list[str]:
    """Several people at this computer may each have a record of it."""
    game, parts = max(records, key=lambda each: each.standings.n if each.standings else 0), []
    if stacks := stored.stacks(game.id, game.name):
        parts.append(report.stacks_chart(stacks, stored.stack_decimals(game.id)))
        if game.cash:
            parts[-1] += "\nStacks include the chips that were bought. Winnings do not."
    return [*parts, standings_table(game.standings, game.name)] if game.standings else parts


def _game_and_players(
    stored: History,
    name: str | None,
    game: str | None,
    player: str | None,
    site: str | None,
    money: str | None,
) -> tuple[str, list[PlayerStats]]:
    """Without --game, the variant is hold'em, unless these players have hands only of draw."""
    wanted = player is not None and {player.casefold(), (stored_name(player) or "").casefold()}
    found, anyone = [], False
    for each in GAMES if game is None else [game]:
        everyone = stored.players(name, each, site=site, money=money)
        players = [one for one in everyone if not wanted or one.name.casefold() in wanted]
        if any(one.hands for one in players):
            return each, players
        anyone = anyone or bool(everyone)
        found += [(each, players)] if players else []
    if anyone and not found:
        lister = f"sixmax stats --game {game}" if game in GAMES else "sixmax stats"
        raise InputError(f"--player: nobody is called {player!r}; `{lister}` lists the players")
    return found[0] if found else ("holdem", [])
