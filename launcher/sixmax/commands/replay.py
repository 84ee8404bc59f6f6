"""`sixmax replay`."""

import contextlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sixmax.commands.history import open_history
from sixmax_shared.errors import InputError

if TYPE_CHECKING:
    from sixmax_shared.hands.hand_record import HandRecord
    from sixmax_shared.history.history import History
    from sixmax_shared.history.summaries import GameSummary


def replay(
    file: Annotated[Path | None, Argument(metavar="FILE", hidden=True)] = None,
    text: Annotated[bool, Option("--text", help="Print the hand in plain sentences.")] = False,
    hand: Annotated[
        int | None,
        Option(min=1, metavar="N", help="The Nth hand of the file, or hand N of your last game."),
    ] = None,
) -> None:
    """Step through a hand from your history or from a file.

    FILE is PHH. Without one, your last hand is shown.
    """
    from sixmax_client.window.opening import NoWindowError
    from sixmax_client.wording.retelling import retell

    chosen, open_window = _from_file(file, hand or 1) if file else _from_history(hand)
    if not text:
        try:
            open_window()
        except NoWindowError as error:
            print(f"sixmax: {error} Printing the hand instead.", file=sys.stderr)
        else:
            return
    print("\n".join(line.text for line in retell(chosen)))


def _from_file(file: Path, number: int) -> tuple["HandRecord", Callable[[], None]]:
    from sixmax_client.reviewing.file_hands import FileHands

    hands = FileHands(file)
    if not hands.read_up_to(number):
        if not hands.length:
            raise InputError(f"{file}: there is no hand in it")
        raise InputError(f"--hand: {file} ends at hand {hands.length:,}")

    def open_window() -> None:
        from sixmax.coach import the_coach
        from sixmax.hosting.practice_tables import LocalPractice
        from sixmax.processes.coach_process import analyse
        from sixmax_client.preferences.settings import SettingsFile
        from sixmax_client.window.replaying import replay_file

        replay_file(SettingsFile.of_user(), hands, number - 1, the_coach, LocalPractice(), analyse)

    return hands.hand(number - 1), open_window


def _from_history(number: int | None) -> tuple["HandRecord", Callable[[], None]]:

    with open_history() as history:
        games = [game for game in history.games() if game.hands and not game.restaged]
        if not games:
            raise InputError("the history has no hands yet: play one, or name a PHH file")
        games.sort(key=lambda game: bool(game.source))
        game, row, chosen = (
            _last(history, games) if number is None else _numbered(history, games[0], number)
        )

    def open_window() -> None:
        from sixmax.coach import the_coach
        from sixmax.hosting.practice_tables import LocalPractice
        from sixmax.processes.coach_process import analyse
        from sixmax_client.preferences.settings import SettingsFile
        from sixmax_client.window.replaying import replay_history

        replay_history(
            SettingsFile.of_user(), game.name, game.id, row, the_coach, LocalPractice(), analyse
        )

    return chosen, open_window


def _last(
    history: "History", games: list["GameSummary"]
) -> tuple["GameSummary", int, "HandRecord"]:
    """The last hand that is not damaged, with its game and its row there."""
    from sixmax_shared.history.damage import DamagedHandError

    for game in games:
        for row in range(game.hands):
            with contextlib.suppress(DamagedHandError, InputError):
                for each in history.hands(game.id, game.name, offset=row, limit=1):
                    return game, row, history.hand(each.key)
    raise InputError("every hand in the history is damaged")


def _numbered(
    history: "History", game: "GameSummary", number: int
) -> tuple["GameSummary", int, "HandRecord"]:
    hands = history.hands(game.id, game.name, limit=game.hands)
    for row, each in enumerate(hands):
        if each.number == number:
            return game, row, history.hand(each.key)
    span = f", only {hands[-1].number:,} to {hands[0].number:,}" if hands else ""
    raise InputError(f"--hand: your last game has no hand {number:,}{span}")
