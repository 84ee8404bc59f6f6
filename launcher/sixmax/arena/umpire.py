"""Runs an arena: takes its blocks in order, and shows how it goes on standard error."""

import contextlib
import signal
import sys
import time
from collections.abc import Iterator

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from sixmax.arena.cluster import Cluster
from sixmax.arena.crew import Crew
from sixmax.arena.reports import Complaint, Job
from sixmax_bots.faults import Complaints
from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.standings import Standings
from sixmax_server.arena.tally import Outcome

_LOG_SECONDS = 5.0
_MOST_AHEAD = 1024  # Blocks, which wait in memory for an earlier one.


class Umpire:
    def __init__(self, job: Job, log: HandLog | None) -> None:
        self.standings = Standings(job.plan)
        self.stopping = False
        self._job, self._log = job, log
        self._early: dict[int, Outcome] = {}
        self._next = self._under_way = 0
        self._began: float | None = None
        self._logged_at = time.monotonic()
        self._complaints = {spec: Complaints(spec, self.notice) for spec in job.plan.specs}
        self._noticed: set[str] = set()
        unit = "hands" if job.plan.is_match else "games"
        counted = TextColumn(f"{{task.completed:,.0f}} of {{task.total:,}} {unit}")
        self._bar = Progress(
            BarColumn(),
            counted,
            TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._bar.add_task(unit, total=job.plan.length)

    @property
    def done(self) -> str:
        task = self._bar.tasks[0]
        return f"{self._count():,} of {task.total:,} {task.description}"

    def run(self, jobs: int, scheduler: str | None) -> None:
        """The first Ctrl-C ends it early, with the hands so far."""
        workers = Crew(self._job, jobs) if scheduler is None else Cluster(self._job, scheduler)
        with contextlib.closing(workers), self._catching_interrupt(), self._bar:
            workers.play(range(self._job.plan.blocks), self)
        self._under_way = 0
        for block in sorted(self._early):
            self._take(self._early.pop(block))

    def may_start(self, block: int) -> bool:
        return block < self._next + _MOST_AHEAD

    def progress(self, hands: int, since: float = 0) -> None:
        self._began, self._under_way = self._began or time.perf_counter() - since, hands
        self._bar.update(self._task, completed=self._count())
        if self._bar.disable and time.monotonic() - self._logged_at > _LOG_SECONDS:
            self._logged_at = time.monotonic()
            print(self.done, file=sys.stderr, flush=True)

    def complaint(self, complaint: Complaint) -> None:
        self._complaints[self._job.plan.specs[complaint.bot]](complaint.fault, complaint.hand)

    def outcome(self, outcome: Outcome) -> None:
        self.standings.seconds = time.perf_counter() - (self._began or time.perf_counter())
        self._early[outcome.block] = outcome
        while self._next in self._early:
            self._take(self._early.pop(self._next))
            self._next += 1

    def notice(self, text: str) -> None:
        if text not in self._noticed:
            self._noticed.add(text)
            print(text, file=sys.stderr, flush=True)

    def _count(self) -> int:
        if not self._job.plan.is_match:
            return self.standings.games + len(self._early)
        return (
            self.standings.hands
            + sum(each.hands for each in self._early.values())
            + self._under_way
        )

    def _take(self, outcome: Outcome) -> None:
        if self.standings.add(outcome) and self._log:
            self._log.add(outcome)

    @contextlib.contextmanager
    def _catching_interrupt(self) -> Iterator[None]:
        def stop(*_: object) -> None:
            self.stopping = True
            signal.signal(signal.SIGINT, before)

        before = signal.signal(signal.SIGINT, stop)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)
