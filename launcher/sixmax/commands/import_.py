"""`sixmax import`: adds the hands of PHH files and PokerStars text to the history."""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from sixmax.commands.history import open_history
from sixmax.commands.verify import CHECK_FAILED
from sixmax.reports.columns import plain, print_file_counts
from sixmax.reports.progress import progress_bar, stop_on_interrupt
from sixmax_shared.errors import InputError
from sixmax_shared.formats.pokerstars_writing import ExportedNumbers
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.parsed_hand import Refused
from sixmax_shared.history.history import History
from sixmax_shared.history.importing import Imported, importable


@dataclass
class _Report:
    """What became of one file. The fields are those of --json."""

    file: str
    added: int = 0
    already_there: int = 0
    refused: list[dict[str, int | str]] = field(default_factory=list)
    error: str | None = None


def import_(
    files: Annotated[list[str], typer.Argument(metavar="FILE", hidden=True)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Add hand histories to your history. A hand that is already there is left out.

    Each FILE is PHH, or PokerStars text.
    """
    reports, stop = [], Event()
    with open_history() as history, stop_on_interrupt(stop):
        for file in files:
            if not stop.is_set():
                reports.append(_import_file(history, file, stop, quiet=as_json))
    if as_json:
        print(json.dumps({"files": [asdict(report) for report in reports]}))
    elif read := [each for each in reports if each.error is None]:
        counts = [(each.file, (each.added, each.already_there, len(each.refused))) for each in read]
        print_file_counts(("Added", "Already there", "Refused"), counts)
    if stop.is_set():
        print("Stopped. What was added is kept; import again to add the rest.", file=sys.stderr)
        raise KeyboardInterrupt
    if unreadable := [plain(report.error) for report in reports if report.error]:
        raise InputError("; ".join(unreadable))
    if any(report.refused for report in reports):
        raise typer.Exit(CHECK_FAILED)


def _import_file(history: History, file: str, stop: Event, quiet: bool) -> _Report:
    report, path = _Report(file), Path(file)
    exported = ExportedNumbers(game.id for game in history.games() if not game.source)

    def was_played_here(hand: HandRecord) -> bool:
        number = hand.start.hand
        origin = (hand.game, number) if hand.game else exported.origin(number)
        return origin is not None and history.has_hand(*origin)

    def new_hands(on_progress: Callable[[float], object] | None) -> Iterator[Imported]:
        for each in importable(read_hands(path, on_progress)):
            if isinstance(each, Refused):
                error = f"{file}: hand {each.label}: {each.reason}"
                report.refused.append({"hand": each.label, "error": error})
                if not quiet:
                    print(plain(error))
            elif was_played_here(each.hand):
                report.already_there += 1
            else:
                yield each
            if stop.is_set():
                return

    try:
        with progress_bar(plain(path.name)) as on_progress:
            report.added, repeats = history.add_imported(
                str(path.absolute()), new_hands(on_progress)
            )
        report.already_there += repeats
    except InputError as error:
        report.error = str(error)
    return report
