"""`sixmax review`: has the coach grade a game, or one player's hands in a file."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sixmax.coach import the_coach
from sixmax.commands.history import open_history, resolve_game, stored_name, variant_named
from sixmax.reports import review as report
from sixmax.reports.columns import plain
from sixmax.reports.progress import progress_bar
from sixmax_shared.errors import InputError
from sixmax_shared.hands.typed_prizes import read_prizes
from sixmax_shared.history.history import History
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.driver import NoPlayer, Reviewer

_SHOWN = 10


def review(
    file: Annotated[Path | None, Argument(metavar="FILE", hidden=True)] = None,
    player: Annotated[
        str | None,
        Option("--player", metavar="NAME", help="Whose decisions: a name, or a seat such as p1."),
    ] = None,
    game: Annotated[
        str | None,
        Option(
            metavar="ID|holdem|draw",
            help="Another game, by the start of its id; or your last, or a file's, of one variant.",
        ),
    ] = None,
    prizes: Annotated[
        str | None,
        Option(metavar="50,30,20", help="A recorded tournament's prizes, from first place."),
    ] = None,
    limit: Annotated[
        int, Option(min=1, metavar="N", help="Show the N costliest decisions. JSON has them all.")
    ] = _SHOWN,
    solve: Annotated[
        bool,
        Option("--solve", help="Wait for the solver in heads-up pots. Its answers are kept."),
    ] = False,
    again: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Play the Nth costliest decision again, and grade it."),
    ] = None,
    text: Annotated[bool, Option("--text", help="With --again: play it in the terminal.")] = False,
    as_json: Annotated[bool, Option("--json", help="A line of JSON for each decision.")] = False,
) -> None:
    """Grade your decisions, and show where the chips went.

    FILE is any that `import` reads, and its owner is reviewed. Without one, your last game is.
    """
    if again and as_json:
        raise InputError("--again opens a table, so give it or --json, not both")
    variant = variant_named(game) if file and game is not None else None
    if file and game is not None and variant is None:
        raise InputError("--game ID picks a game from your history, so give it or a file, not both")
    paid, player = () if prizes is None else read_prizes(prizes), stored_name(player)
    titles = {"reading": f"Reading {plain(file.name if file else '')}", "grading": "Reviewing"}
    reviewer = Reviewer(
        the_coach(), lambda step: progress_bar(titles[step]), player, paid, solve, variant
    )
    if file:
        source, viewer, found = str(file), "", reviewer.review_file(file)
    else:
        with open_history() as history:
            chosen = _chosen_game(history, game, player)
            source, viewer = chosen.source or report.game_title(chosen), chosen.name
            found = reviewer.review_game(history, chosen)
            if history.damaged_hands and not any(history.each_hand(chosen.id, chosen.name)):
                raise InputError(plain(f"{report.game_title(chosen)}: every hand of it is damaged"))
    if isinstance(found, NoPlayer):
        raise InputError(report.no_player(found, source, player))
    found = found._replace(player=found.player or viewer)
    if not (found.review.hands or found.review.timeouts):
        raise InputError(report.no_hands(source, [*found.skipped, *found.unusable], found.player))
    if player is None and len({hand.player_name for hand in found.hands}) > 1:
        print(report.SEVERAL_OWNERS, file=sys.stderr)
    for note in report.left_out(found):
        print(note, file=sys.stderr)
    if again:
        from sixmax.commands.learning.again import play_again  # The client is slow to load.

        play_again(found, again, source, text, viewer)
    elif as_json:
        for decision in found.review.decisions:
            label, hand = found.labels[decision.index], found.hands[decision.index]
            print(json.dumps(report.decision_fields(decision, label, hand.player_name)))
    else:
        print(report.readable(found, source, limit))


def _chosen_game(history: History, start: str | None, player: str | None) -> GameSummary:
    """An imported game that is named by its id, or else the latest played here that fits."""
    wanted = resolve_game(history, start, None)
    games = [each for each in history.games(None, wanted) if each.hands]
    if games and games[0].source and games[0].id == wanted:
        return games[0]
    played = [each for each in games if not each.source]
    if not played:
        none = "there is no such game" if wanted else "there is no game"
        imported = ", or an imported one with --game" if games else ""
        raise InputError(f"{none} to review yet: play one, or name a file of hands{imported}")
    own = [each for each in played if player is None or each.name.casefold() == player.casefold()]
    if not own:
        names = ", ".join(dict.fromkeys(plain(each.name) for each in played))
        where = "that game" if wanted == played[0].id else "the history"
        raise InputError(f"--player: {where} has the cards of {names} only, not of {player!r}")
    return own[0]
