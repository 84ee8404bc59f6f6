"""Imports files, folders and zip archives into a history, for the command and the window alike."""

import os
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from sixmax_shared.errors import StoreError
from sixmax_shared.formats import site_text
from sixmax_shared.formats.collection import HandFile, hand_files
from sixmax_shared.formats.reading import replay
from sixmax_shared.hands.export_numbers import ExportedNumbers
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.parsed_hand import Refused
from sixmax_shared.history.copies import Outcome, Prepared, keys_of
from sixmax_shared.history.history import History
from sixmax_shared.history.importing import Imported, importable
from sixmax_shared.history.writing import prepare
from sixmax_shared.plurals import counted
from sixmax_shared.runtime.worker_pool import worker_pool

MAX_GAMES_FROM_FOLDER = 10
"""More files than this from one folder, as from a wildcard, are listed as that folder."""
_PROGRESS_EVERY = 50  # Hands.
_MAX_WORKERS, _PARTS_AHEAD = 2, 3
_HANDS_ALONE, _BYTES_ALONE = 2000, 2 * 2**20  # Less is done before workers could have started.


class ImportProgress(NamedTuple):
    share: float
    file: str
    hands: int  # Read so far, in all.


@dataclass
class FileReport:
    file: str
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    refused: list[Refused] = field(default_factory=list)
    error: str | None = None

    @property
    def added(self) -> int:
        return sum(count for outcome, count in self.outcomes.items() if outcome.is_added)

    @property
    def already_there(self) -> int:
        return self.outcomes.total() - self.added

    @property
    def corrected(self) -> int:
        """Among those that were already there."""
        return self.outcomes[Outcome.CORRECTED]

    def refusal(self, hand: Refused) -> str:
        return f"{self.file}: hand {hand.label}: {hand.reason}"


class Cause(NamedTuple):
    cause: str
    hands: int
    example: str


@dataclass
class ImportReport:
    files: list[FileReport] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # In folders and archives: not hands.
    stopped: bool = False
    ownerless: int = 0  # Hands from a site that were read, and do not say whose they are.

    @property
    def added(self) -> int:
        return sum(each.added for each in self.files)

    @property
    def already_there(self) -> int:
        return sum(each.already_there for each in self.files)

    @property
    def corrected(self) -> int:
        return self._count(Outcome.CORRECTED)

    @property
    def refused(self) -> int:
        return sum(len(each.refused) for each in self.files)

    @property
    def unreadable(self) -> list[str]:
        return [each.error for each in self.files if each.error]

    @property
    def causes(self) -> list[Cause]:
        """The commonest first."""
        counts, examples = Counter[str](), dict[str, str]()
        for file in self.files:
            for hand in file.refused:
                counts[cause := hand.cause or "the hand cannot be read"] += 1
                examples.setdefault(cause, file.refusal(hand))
        return [Cause(cause, hands, examples[cause]) for cause, hands in counts.most_common()]

    @property
    def notes(self) -> list[str]:
        """Whatever else the user should know."""
        counts = {
            "Already there, and corrected from a fuller copy": self.corrected,
            "Already there from another player's file, and now in this owner's results too": (
                self._count(Outcome.SECOND_OWNER)
            ),
            "Added, though a different hand has the same number": (
                self._count(Outcome.NUMBER_REUSED)
            ),
            "In nobody's results, since no owner is named": self.ownerless,
        }
        notes = [f"{what}: {counted(count, 'hand')}." for what, count in counts.items() if count]
        if files := len(self.passed_over):
            notes.append(f"Passed over {counted(files, 'file')} with no hands.")
        return notes

    def _count(self, outcome: Outcome) -> int:
        return sum(each.outcomes[outcome] for each in self.files)


def import_files(
    history: History,
    paths: Sequence[str],
    on_progress: Callable[[ImportProgress], object] | None = None,
    stop: Event | None = None,
    workers: int = 0,
    player: str | None = None,
) -> ImportReport:
    """Once `stop` is set, what has been read is stored. Only a StoreError is raised.

    So many `workers`, which are processes, help with a large import of PokerStars or GGPoker text.
    `player` is the owner where a file names none.
    """
    importer = _Importer(history, on_progress, stop or Event(), workers, player)
    with closing(importer.hands(paths)) as hands:
        for file, outcome in history.store_imported(hands):
            file.outcomes[outcome] += 1
    return importer.report


def usable_workers() -> int:
    """None on one core. Each takes about 60 MB."""
    cores = os.cpu_count() or 1
    return min(cores, _MAX_WORKERS) if cores > 1 else 0


def _read_part(text: str, first_line: int, player: str | None) -> list[Prepared | Refused]:
    """In a worker. Events are slow to pickle, so all but two go back only as they are packed."""
    parsed = site_text.read(iter([text]), first_line)
    hands = importable(
        (each if isinstance(each, Refused) else replay(each) for each in parsed), player
    )
    done: list[Prepared | Refused] = []
    for each in hands:
        if isinstance(each, Refused):
            done.append(each)
        else:
            first, *_, last = each.hand.entries
            hand = prepare(each.hand)._replace(record=each.hand._replace(entries=(first, last)))
            done.append(Prepared(keys_of(*each), hand))
    return done


class _Part(NamedTuple):
    """Of a file, while a worker reads it."""

    report: FileReport
    source: str
    share: float
    hands: Future[list[Prepared | Refused]]


_ToStore = Generator[tuple[FileReport, str, Imported | Prepared], None, None]
"""Hands, each with the source that it is listed under."""


class _Importer:
    def __init__(
        self,
        history: History,
        on_progress: Callable[[ImportProgress], object] | None,
        stop: Event,
        workers: int,
        player: str | None,
    ) -> None:
        self.report = ImportReport()
        self._history, self._on_progress, self._stop = history, on_progress, stop
        games = history.games(played_again=True)
        self._exported = ExportedNumbers(game.id for game in games if not game.source)
        self._hands = 0
        self._workers, self._player = workers, player
        self._pool: Executor | None = None
        self._parts = deque[_Part]()

    def hands(self, paths: Sequence[str]) -> _ToStore:
        whole = [Path(each).absolute() for each in paths]
        in_folder = Counter(path.parent for path in whole)
        try:
            for at, (given, path) in enumerate(zip(paths, whole, strict=True)):
                source = path.parent if in_folder[path.parent] > MAX_GAMES_FROM_FOLDER else path
                span = at / len(paths), 1 / len(paths)
                for file in hand_files(given, self._on_progress and partial(self._tell, span)):
                    if not self._is_stopped():
                        yield from self._hands_in(file, str(source), span)
                    if self.report.stopped:
                        return
            yield from self._finish_parts(0)
        except BrokenExecutor:
            raise StoreError("a process of the import died; import again to add the rest") from None
        finally:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)

    def _hands_in(self, file: HandFile, source: str, span: tuple[float, float]) -> _ToStore:
        self.report.files.append(report := FileReport(file.name))
        shared_out = False
        if self._workers and (self._hands >= _HANDS_ALONE or file.size >= _BYTES_ALONE):
            for text, line, share in file.site_text_parts():
                shared_out, self._pool = True, self._pool or worker_pool(self._workers)
                hands = self._pool.submit(_read_part, text, line, self._player)
                self._parts.append(_Part(report, source, span[0] + share * span[1], hands))
                yield from self._finish_parts(_PARTS_AHEAD * self._workers)
                if self.report.stopped:
                    return
        if not (shared_out or file.error or file.passed_over):
            yield from self._finish_parts(0)
            yield from self._new_among(importable(file, self._player), report, source)
        report.error = file.error
        if file.passed_over:
            self.report.passed_over.append(self.report.files.pop().file)

    def _finish_parts(self, leaving: int) -> _ToStore:
        while len(self._parts) > leaving and not self._is_stopped():
            report, source, share, hands = self._parts.popleft()
            yield from self._new_among(hands.result(), report, source)
            if self._on_progress:
                self._on_progress(ImportProgress(share, report.file, self._hands))

    def _new_among(
        self, hands: Iterable[Imported | Prepared | Refused], report: FileReport, source: str
    ) -> _ToStore:
        for each in hands:
            self._hands += 1
            if isinstance(each, Refused):
                report.refused.append(each._replace(stacks=None))
            elif self._was_played_here(each.hand):
                report.outcomes[Outcome.ALREADY_THERE] += 1
            else:
                self.report.ownerless += bool(each.hand.origin) and each.hand.player is None
                yield report, source, each
            if self._is_stopped():
                return

    def _is_stopped(self) -> bool:
        self.report.stopped = self._stop.is_set()
        return self.report.stopped

    def _tell(self, span: tuple[float, float], share: float) -> None:
        if self._on_progress and self._hands % _PROGRESS_EVERY == 1:
            file = self.report.files[-1].file
            self._on_progress(ImportProgress(span[0] + share * span[1], file, self._hands))

    def _was_played_here(self, hand: HandRecord) -> bool:
        number = hand.start.hand
        origin = (hand.game, number) if hand.game else self._exported.origin(number)
        return origin is not None and self._history.has_hand(*origin)
