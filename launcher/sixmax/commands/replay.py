"""`sixmax replay`: shows one hand, in the window or as text."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated, NamedTuple

from typer import Argument, Option

from sixmax.coach import the_coach
from sixmax.commands.history import open_history
from sixmax.hosting.practice_tables import LocalPractice
from sixmax.processes.coach_process import analyse
from sixmax_client.reviewing.file_hands import FileHands
from sixmax_client.window.opening import NoWindowError
from sixmax_client.wording.retelling import retell
from sixmax_shared.errors import InputError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.damage import DamagedHandError
from sixmax_shared.history.history import History
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.rules.events import HandEnded


class _Chosen(NamedTuple):
    record: HandRecord
    source: FileHands | GameSummary
    row: int  # Among the source's hands, from 0. A game lists its newest first.


def replay(
    file: Annotated[Path | None, Argument(metavar="FILE", hidden=True)] = None,
    text: Annotated[bool, Option("--text", help="Print the hand in plain sentences.")] = False,
    hand: Annotated[
        int | None,
        Option(min=1, metavar="N", help="The Nth hand of the file, or hand N of your last game."),
    ] = None,
    key: Annotated[
        int | None,
        Option("--key", metavar="KEY", help="A hand of your history, as `sixmax hands` lists it."),
    ] = None,
) -> None:
    """Step through a hand from your history or from a file.

    FILE is any that `import` reads. Without one, your last hand is shown.
    """
    if key is None:
        chosen = _from_file(file, hand or 1) if file else _from_history(hand)
    elif file or hand:
        raise InputError("--key picks one hand of your history, so give no file or --hand with it")
    else:
        with open_history() as history:
            chosen = _stored(history, key)
    if not isinstance(chosen.record.entries[-1].event, HandEnded):
        print("sixmax: the file does not say how this hand ends.", file=sys.stderr)
    if not text:
        try:
            _open_window(chosen)
        except NoWindowError as error:
            print(f"sixmax: {error} Printing the hand instead.", file=sys.stderr)
        else:
            return
    print("\n".join(line.text for line in retell(chosen.record)))


def _open_window(chosen: _Chosen) -> None:
    from sixmax_client.window.replaying import replay_in_window  # Slow to load.

    replay_in_window(chosen.source, chosen.row, the_coach, LocalPractice(), analyse)


def _from_file(file: Path, number: int) -> _Chosen:
    hands = FileHands(file)
    if not hands.read_up_to(number):
        raise InputError(f"--hand: {file} ends at hand {hands.length:,}")
    return _Chosen(hands.hand(number - 1), hands, number - 1)


def _from_history(number: int | None) -> _Chosen:
    with open_history() as history:
        games = [game for game in history.games() if game.hands]
        if not games:
            raise InputError("the history has no hands yet: play one, or name a file of hands")
        games.sort(key=lambda game: bool(game.source))  # Those played here come first.
        return _last(history, games) if number is None else _numbered(history, games[0], number)


def _stored(history: History, key: int) -> _Chosen:
    return _Chosen(history.hand(key), *history.locate(key))


def _last(history: History, games: list[GameSummary]) -> _Chosen:
    """The last hand that is not damaged."""
    for game in games:
        for row in range(game.hands):
            with contextlib.suppress(DamagedHandError, InputError):
                for each in history.hands(game.id, game.name, offset=row, limit=1):
                    return _stored(history, each.key)
    raise InputError("every hand in the history is damaged")


def _numbered(history: History, game: GameSummary, number: int) -> _Chosen:
    hands = history.hands(game.id, game.name, limit=game.hands)
    for each in hands:
        if each.number == number:
            return _stored(history, each.key)
    if game.standings:
        raise InputError(
            f"--hand: you did not play hand {number:,} of your last game, whose tables share "
            f"the numbers; `sixmax history --game {game.id[:8]}` lists yours"
        )
    span = f", only {hands[-1].number:,} to {hands[0].number:,}" if hands else ""
    raise InputError(f"--hand: your last game has no hand {number:,}{span}")
