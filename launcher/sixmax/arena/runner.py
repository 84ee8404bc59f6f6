"""Runs an arena: takes its sittings in order, and shows how it goes on standard error."""

import contextlib
import sys
import time
from threading import Event

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from sixmax.arena.cluster import Cluster
from sixmax.arena.messages import BotFault, Job, Seating
from sixmax.arena.worker_pool import WorkerPool
from sixmax.reports.progress import stop_on_interrupt
from sixmax_bots.roster.specs import file_of
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_bots.user_bots.data_folder import folder_state
from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.tally import SittingResult

_LOG_SECONDS = 5.0
_MAX_AHEAD = 1024  # Finished sittings wait in memory for earlier ones, so they are limited.


class ArenaRunner:
    def __init__(self, job: Job, log: HandLog | None) -> None:
        self.outcome = Outcome(job.plan)
        self._stop = Event()
        self._job, self._log = job, log
        self._results: dict[int, SittingResult] = {}  # Those that came ahead of `_next`.
        self._block: list[SittingResult] = []  # Its sittings so far.
        self._next = self._unfinished_hands = 0
        self._began: float | None = None
        self._logged_at = time.monotonic()
        self._specs = [*job.plan.specs, *filter(None, [job.plan.baseline])]  # As the sources.
        self._fault_printers = {spec: FaultPrinter(spec, self.notice) for spec in self._specs}
        self._total = job.plan.length * job.plan.versions
        self._of = "of at most" if job.plan.until_clear else "of"
        self._faults: list[BotFault] = []
        self._notices: set[str] = set()
        self._bar = Progress(
            BarColumn(),
            TextColumn(
                f"{{task.completed:,.0f}} {self._of} {self._total:,} {job.plan.length_unit}"
            ),
            TimeRemainingColumn(),
            TextColumn("left"),
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._bar.add_task("", total=self._total)

    @property
    def progress_text(self) -> str:
        return f"{self._count():,} {self._of} {self._total:,} {self._job.plan.length_unit}"

    @property
    def interrupted(self) -> bool:
        return self._stop.is_set()

    @property
    def stopping(self) -> bool:
        return self.interrupted or self.outcome.is_settled

    def run(self, jobs: int, scheduler: str | None) -> None:
        """The first Ctrl-C ends it early, with the hands so far."""
        files = filter(None, map(file_of, self._job.sources))
        data = {(folder := file.path.parent / "data"): folder_state(folder) for file in files}
        workers = (
            WorkerPool(self._job, jobs) if scheduler is None else Cluster(self._job, scheduler)
        )
        plan = self._job.plan
        if plan.is_single_block and (scheduler or jobs > plan.sittings):
            self.notice(
                f"The match is {plan.sittings} sittings, so only {plan.sittings} workers can play. "
                "--block N makes more, by starting the bots afresh every N hands."
            )
        try:
            with contextlib.closing(workers), stop_on_interrupt(self._stop), self._bar:
                workers.play(range(plan.sittings), self, self._seating)
        finally:
            self._unfinished_hands = 0
            for sitting in sorted({*self._results, *(each.sitting for each in self._faults)}):
                self._next = sitting
                self._take_in_order()
            self._close_block()
        for folder in (folder for folder, before in data.items() if folder_state(folder) != before):
            self.notice(
                f"{folder} changed during play. A bot that writes there can remember deals that "
                "it will see again: it should write to the folder named by BOT_DATA_DIR."
            )

    def may_start(self, sitting: int) -> bool:
        return sitting < self._next + _MAX_AHEAD

    def progress(self, hands: int, since: float = 0) -> None:
        self._began, self._unfinished_hands = self._began or time.perf_counter() - since, hands
        self._bar.update(self._task, completed=self._count())
        if self._bar.disable and time.monotonic() - self._logged_at > _LOG_SECONDS:
            self._logged_at = time.monotonic()
            print(self.progress_text, file=sys.stderr, flush=True)

    def bot_fault(self, bot_fault: BotFault) -> None:
        self._faults.append(bot_fault)
        self._take_in_order()

    def result(self, result: SittingResult) -> None:
        if self._began and not self.outcome.is_settled:
            self.outcome.seconds = time.perf_counter() - self._began
        self._results[result.sitting] = result
        self._take_in_order()

    def notice(self, text: str) -> None:
        if text not in self._notices:
            self._notices.add(text)
            print(text, file=sys.stderr, flush=True)

    def _seating(self, sitting: int) -> Seating | None:
        """The baseline is the last of the sources."""
        seats = len(self._job.plan.specs)
        return Seating((seats, *range(1, seats))) if self._job.plan.is_baseline(sitting) else None

    def _count(self) -> int:
        if not self._job.plan.is_match:
            waiting = len(self._block) + len(self._results)
            return self.outcome.games * self._job.plan.versions + waiting
        ended = sum(each.hands for each in (*self._results.values(), *self._block))
        return self.outcome.all_hands + ended + self._unfinished_hands

    def _take_in_order(self) -> None:
        """Results and faults wait for the sittings before theirs, which number their hands.

        What workers played beyond an early stop is dropped, so their number changes nothing.
        """
        while not self.outcome.is_settled:
            for bot_fault in [each for each in self._faults if each.sitting <= self._next]:
                self._faults.remove(bot_fault)
                self._print_fault(bot_fault)
            if (result := self._results.pop(self._next, None)) is None:
                return
            size = self._job.plan.sittings_per_block
            if self._block and self._block[0].sitting // size != result.sitting // size:
                self._close_block()  # The match was stopped, and its last sittings never came.
            self._block.append(result)
            self._next += 1
            if len(self._block) == size:
                self._close_block()

    def _close_block(self) -> None:
        block, self._block = self._block, []
        for result in self.outcome.add(block):
            if self._log:
                self._log.add(result, self._job.plan.names(result.sitting))

    def _print_fault(self, bot_fault: BotFault) -> None:
        plan, fault, hand = self._job.plan, bot_fault.fault, bot_fault.hand
        if not plan.is_match:
            before = self.outcome.all_hands + sum(each.hands for each in self._block)
            hand = f"hand {before + fault.hand:,} ({hand})"
        self._fault_printers[self._specs[bot_fault.bot]](fault, hand)
