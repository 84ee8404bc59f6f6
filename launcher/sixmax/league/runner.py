"""Plays the sittings that a league still lacks, and saves each as it ends."""

import contextlib
import sys
import time
from collections.abc import Callable, Sequence
from threading import Event

from sixmax.arena.cluster import Cluster
from sixmax.arena.messages import BotFault, Job, Seating
from sixmax.arena.worker_pool import WorkerPool
from sixmax.league.entrant_files import FileWatch, data_folders, files_of, name_of
from sixmax.league.saved_league import SavedLeague
from sixmax.reports.league.results import withdrawal
from sixmax.reports.progress import progress_bar, stop_on_interrupt
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_server.arena.tally import SittingResult
from sixmax_server.league.schedule import Schedule
from sixmax_server.league.withdrawals import Withdrawals
from sixmax_shared.config.names import plain

_LOG_SECONDS = 5.0


class LeagueRunner:
    """It is the workers' `Listener`. `names` are those of the job's sources."""

    def __init__(
        self, job: Job, schedule: Schedule, names: Sequence[str], saved: SavedLeague
    ) -> None:
        self._job, self._schedule, self._names, self._saved = job, schedule, names, saved
        self.withdrawals, self._done = Withdrawals(schedule), set[int]()
        for result in saved.results():
            self.withdrawals.add(result)
            self._done.add(result.sitting)
        self._stop, self._notices = Event(), set[str]()
        self._fault_printers = [FaultPrinter(name, self.notice) for name in names]
        self._files = [files_of(source) for source in job.sources]
        self._watches = [
            FileWatch(code | other | data_folders(source))
            for source, (code, other) in zip(job.sources, self._files, strict=True)
        ]
        self._bar: Callable[[float], object] | None = None
        self._saved_at: float | None = None
        self._logged_at = time.monotonic()

    @property
    def progress_text(self) -> str:
        return f"{len(self._done):,} of {self._job.plan.sittings:,} sittings"

    @property
    def is_finished(self) -> bool:
        return len(self._done) == self._job.plan.sittings

    @property
    def stopping(self) -> bool:
        return self._stop.is_set()

    def run(self, jobs: int, scheduler: str | None) -> None:
        """Returns only once the league is finished."""
        if self._done:
            self.notice(f"Resuming after {self.progress_text}.")
        elif self._saved.has_namesakes:
            self.notice("This is a new league. An unfinished one with other options is kept.")
        self.notice(f"Progress is saved in {self._saved.path}.")
        try:
            if not self.is_finished:
                self._play(jobs, scheduler)
        finally:
            if self._done and not self.is_finished:
                advice = "The same command, without --new, goes on from there."
                self.notice(f"Stopped after {self.progress_text}. {advice}")
        if not self.is_finished:
            raise KeyboardInterrupt

    def _play(self, jobs: int, scheduler: str | None) -> None:
        job = self._job
        left = [each for each in range(job.plan.sittings) if each not in self._done]
        workers = WorkerPool(job, jobs) if scheduler is None else Cluster(job, scheduler)
        with (
            contextlib.closing(workers),
            stop_on_interrupt(self._stop),
            progress_bar("Playing") as self._bar,
        ):
            workers.play(left, self, self._seating)

    def may_start(self, sitting: int) -> bool:
        return self.withdrawals.may_start(sitting)

    def progress(self, hands: int, since: float = 0) -> None:
        self._saved_at = self._saved_at or time.monotonic() - since
        if self._bar:
            self._bar(len(self._done) / self._job.plan.sittings)
        elif time.monotonic() - self._logged_at > _LOG_SECONDS:
            self._logged_at = time.monotonic()
            print(self.progress_text, file=sys.stderr, flush=True)

    def bot_fault(self, bot_fault: BotFault) -> None:
        self._fault_printers[bot_fault.bot](bot_fault.fault, bot_fault.hand)

    def result(self, result: SittingResult) -> None:
        if result.hands < self._job.plan.sitting_hands:  # It was stopped, and is played again.
            return
        now = time.monotonic()
        self._saved.add(result, now - (self._saved_at or now), self._written_in(result.sitting))
        self._saved_at = now
        self._done.add(result.sitting)
        self.withdrawals.add(result)
        for entrant, reason in self.withdrawals.withdrawn.items():
            self.notice(withdrawal(self._names[entrant], reason))

    def notice(self, text: str) -> None:
        if text not in self._notices:
            self._notices.add(text)
            print(plain(text), file=sys.stderr, flush=True)

    def _seating(self, sitting: int) -> Seating:
        lineup, withdrawn = self._schedule.lineup(sitting), self.withdrawals.withdrawn
        return Seating(lineup, tuple(bot for bot, each in enumerate(lineup) if each in withdrawn))

    def _written_in(self, sitting: int) -> list[str]:
        written = []
        for entrant in self._schedule.lineup(sitting):
            for path in self._watches[entrant].newly_changed():
                written.append(name := name_of(path))
                why = "A bot that writes there can remember deals that it will see again."
                if path in self._files[entrant][0]:
                    why = "The results may mix two versions of it."
                self.notice(f"{name} changed during play. {why}")
        return written
