"""`sixmax review`: has the coach grade a game, or one player's hands in a file."""

import json
import math
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sixmax.commands.history import open_history, tidy, whole_id
from sixmax.reports.columns import plain
from sixmax.reports.progress import progress_bar
from sixmax_shared.errors import InputError
from sixmax_shared.rules.table_rules import MAX_SEATS

if TYPE_CHECKING:
    from sixmax.reports.review import Reviewed
    from sixmax_shared.hands.hand_record import HandRecord
    from sixmax_shared.history.history import GameSummary, History

_SHOWN = 10
_NOTES = 5  # Kinds of hand left out that are told one by one.

Label = int | str
"""What a hand is called: its header in a file, or its number in a game."""


def review(
    file: Annotated[
        Path | None,
        Argument(metavar="FILE", hidden=True),
    ] = None,
    player: Annotated[
        str | None,
        Option("--player", metavar="NAME", help="Whose decisions: a name, or a seat such as p1."),
    ] = None,
    game: Annotated[
        str | None,
        Option(
            metavar="ID|holdem", help="Another game: the start of its id, or your last hold'em."
        ),
    ] = None,
    prizes: Annotated[
        str | None,
        Option(metavar="50,30,20", help="A recorded tournament's prizes, from first place."),
    ] = None,
    limit: Annotated[
        int, Option(min=1, metavar="N", help="Show the N costliest decisions. JSON has them all.")
    ] = _SHOWN,
    as_json: Annotated[bool, Option("--json", help="A line of JSON for each decision.")] = False,
) -> None:
    """Grade your hold'em decisions, and show where the chips went.

    FILE has PHH or PokerStars hands. Without one, your last game is reviewed.
    """
    from sixmax.reports import review as report

    if file and game is not None:
        raise InputError("--game picks a game from your history, so give it or a file, not both")
    paid = None if prizes is None else _read_prizes(prizes)
    player = tidy(player)
    done = _of_file(file, player, paid) if file else _of_history(game, player, paid)
    if as_json:
        for decision in done.review.decisions:
            print(json.dumps(report.decision_fields(decision, done.labels[decision.index])))
    else:
        print(report.readable(done, limit))


def _of_file(file: Path, player: str | None, prizes: tuple[float, ...] | None) -> "Reviewed":
    from sixmax_shared.formats.importing import Rejected
    from sixmax_shared.review.recorded import hands_in

    hands, left_out = [], list[tuple[Label, str]]()
    with progress_bar(f"Reading {plain(file.name)}") as progress:
        for each in hands_in(file, progress):
            if isinstance(each, Rejected):
                left_out.append(each)
            else:
                hands.append(each)
    return _of_recorded(str(file), hands, left_out, player, prizes)


def _of_history(
    start: str | None, player: str | None, prizes: tuple[float, ...] | None
) -> "Reviewed":
    from sixmax.coach import the_coach
    from sixmax.reports.review import Reviewed, game_title
    from sixmax_shared.review.cache import Reviews

    with open_history() as history:
        game = _chosen_game(history, start, player)
        if game.source or prizes:
            hands = [(each.start.hand, each) for each in history.each_hand(game.id, game.name)]
            whose = player if game.source else game.name
            if hands:
                return _of_recorded(game.source or game_title(game), hands, [], whose, prizes)
        with progress_bar("Reviewing") as progress:
            review = Reviews(history, the_coach()).of_game(game, progress)
        if history.passed_over and not (review.hands or review.timeouts or review.skipped):
            raise InputError(plain(f"{game_title(game)}: every hand of it is damaged"))
    labels = {each.index: each.hand for each in review.decisions}
    return _checked(Reviewed(game_title(game), game.name, review, labels), [])


def _chosen_game(history: "History", start: str | None, player: str | None) -> "GameSummary":
    """The last that was played here, of those that the flags allow."""
    wanted = whole_id(history, start, None)
    games = [each for each in history.games(None, wanted) if each.hands]
    if games and games[0].source and games[0].id == wanted:
        return games[0]
    played = [each for each in games if not (each.source or (each.restaged and not wanted))]
    if not played:
        such = "such " * bool(wanted)
        imports = ", or an imported one with --game" if games else ""
        raise InputError(
            f"there is no {such}game to review yet: play one, or name a PHH file{imports}"
        )
    own = [each for each in played if player is None or each.name.casefold() == player.casefold()]
    if not own:
        names = ", ".join(dict.fromkeys(plain(each.name) for each in played))
        where = "that game" if wanted == played[0].id else "the history"
        raise InputError(f"--player: {where} has the cards of {names} only, not of {player!r}")
    if own[0].variant != "holdem":
        raise InputError(
            "that game is five-card draw, and the coach knows only hold'em: "
            "--game holdem takes your last game of that"
        )
    return own[0]


def _of_recorded(
    source: str,
    hands: Sequence[tuple[Label, "HandRecord"]],
    left_out: Sequence[tuple[Label, str]],
    player: str | None,
    prizes: tuple[float, ...] | None,
) -> "Reviewed":
    from sixmax.coach import the_coach
    from sixmax.commands.review_players import hands_of
    from sixmax.reports.review import Reviewed
    from sixmax_shared.review.recorded import with_prizes

    if not hands:
        raise _nothing_in(source, left_out)
    name, own = hands_of([hand for _, hand in hands], player, source)
    chosen = [with_prizes(hand, prizes) if prizes else hand for hand in own.values()]
    with progress_bar("Reviewing") as progress:
        review = the_coach().review(chosen, progress)
    labels = {index: hands[at][0] for index, at in enumerate(own)}
    return _checked(Reviewed(source, name, review, labels), left_out)


def _checked(done: "Reviewed", left_out: Sequence[tuple[Label, str]]) -> "Reviewed":
    """Says on standard error which hands were left out, and refuses a review of none."""
    review = done.review
    skipped = [(done.labels.get(each.index, each.hand), each.reason) for each in review.skipped]
    if not (review.hands or review.timeouts):
        raise _nothing_in(done.source, [*skipped, *left_out], done.player)
    notes = _notes([*left_out, *skipped])
    for note in notes[:_NOTES]:
        print(plain(f"sixmax: left out {note}"), file=sys.stderr)
    if len(notes) > _NOTES:
        print("sixmax: left out others too; `sixmax verify` tells of each", file=sys.stderr)
    return done


def _nothing_in(source: str, left_out: Sequence[tuple[Label, str]], player: str = "") -> InputError:
    whose = f" of {player}" if player else ""
    causes = "; ".join(_notes(left_out)[:_NOTES])
    return InputError(plain(f"{source}: no hand{whose} can be reviewed: {causes}"))


def _notes(left_out: Sequence[tuple[Label, str]]) -> list[str]:
    """One for each reason, the commonest first."""
    firsts = {reason: label for label, reason in reversed(left_out)}
    return [
        f"hand {firsts[reason]}{f' and {times - 1:,} more like it' if times > 1 else ''}: {reason}"
        for reason, times in Counter(reason for _, reason in left_out).most_common()
    ]


def _read_prizes(typed: str) -> tuple[float, ...]:
    try:
        prizes = tuple(
            map(float, typed.replace("%", "").replace("/", ",").replace(",", " ").split())
        )
    except ValueError:
        prizes = ()
    if not prizes or not all(0 < each < math.inf for each in prizes):
        raise InputError(f"--prizes: give amounts above 0, such as 50,30,20, not {typed!r}")
    if len(prizes) > MAX_SEATS:
        raise InputError(f"--prizes: a table has at most {MAX_SEATS} places, not {len(prizes)}")
    if list(prizes) != sorted(prizes, reverse=True):
        raise InputError("--prizes: they run from first place, so none is above the one before")
    return tuple(100 * (each / prizes[0]) / sum(p / prizes[0] for p in prizes) for each in prizes)
