"""Worker processes on this machine."""

import contextlib
import queue
import threading
import time
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from sixmax.arena.messages import BotFault, Failed, Job, Listener, Progress, Report, Seatings
from sixmax.processes.memory import bots_that_fit, check_memory, free_megabytes
from sixmax.processes.process_group import ProcessGroup
from sixmax_bots.roster.commands import is_command
from sixmax_server.arena.tally import SittingResult
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.plurals import counted

_POLL_SECONDS = 0.1
_STOP_SECONDS = 3
SILENCE_SECONDS = 5.0  # A worker that is silent this long past the time limit is frozen.
_START_SECONDS = 60.0
_MAX_LOSSES = 4


class _Worker:
    """One worker, as its parent sees it."""

    def __init__(self, job: Job, inbox: "queue.SimpleQueue[tuple[_Worker, Report | None]]") -> None:
        self.in_process = job.in_process
        self.sitting: int | None = None
        self.hands, self.silence = 0, -_START_SECONDS
        self.frozen, self.group = False, ProcessGroup()
        self.process = self.group.start("sixmax.arena.worker")
        self.process.send(job)

        def read() -> None:
            for report in self.process.reports():
                inbox.put((self, report))
            inbox.put((self, None))

        threading.Thread(target=read, daemon=True).start()

    def close(self) -> None:
        self.process.stop(1)
        self.group.close()


class WorkerPool:
    """A sitting whose worker is lost is played again.

    In process, a worker that freezes, or a sitting that is lost twice, has a bot to blame. The
    rest is then played over sockets, where that bot can be told from the others.
    """

    def __init__(self, job: Job, size: int) -> None:
        self._job, self._size = job, size
        self._inbox: queue.SimpleQueue[tuple[_Worker, Report | None]] = queue.SimpleQueue()
        self._workers: list[_Worker] = []
        self._losses: Counter[int] = Counter()
        self._to_replay: list[int] = []
        if (fit := self._workers_that_fit()) < min(size, job.plan.sittings):
            raise InputError(
                f"--jobs {size}: each worker starts {len(self._processes())} bots, and the free "
                f"memory is enough for {counted(fit, 'worker')}: give --jobs {fit}"
                + ("" if job.in_process else ", or --in-process")
            )

    def play(
        self, sittings: Iterable[int], listener: Listener, seatings: Seatings = lambda _: None
    ) -> None:
        """Once the listener is stopping, sittings under way are reported as far as they got."""
        waiting, stop_by = iter(sittings), None
        upcoming = next(waiting, None)
        while True:
            while not listener.stopping and (
                self._to_replay or (upcoming is not None and listener.may_start(upcoming))
            ):
                if (worker := self._idle_worker()) is None:
                    break
                if self._to_replay:
                    worker.sitting = self._to_replay.pop()
                else:
                    assert upcoming is not None
                    worker.sitting, upcoming = upcoming, next(waiting, None)
                worker.process.send(
                    {"sitting": worker.sitting, "seating": seatings(worker.sitting)}
                )
            if not (busy := [each for each in self._workers if each.sitting is not None]):
                return
            if upcoming is None and self._job.plan.has_many_tables:
                self._close_idle_workers()
            if listener.stopping and stop_by is None:
                stop_by = time.monotonic() + _STOP_SECONDS
                for each in busy:
                    each.process.send({"stop": True})
            if stop_by and time.monotonic() > stop_by:
                return
            began = time.monotonic()
            with contextlib.suppress(queue.Empty):
                self._on_report(*self._inbox.get(timeout=_POLL_SECONDS), listener)
            # A long wait means that this process was suspended, which is not the workers' fault.
            self._kill_frozen(busy, min(time.monotonic() - began, 2 * _POLL_SECONDS))

    def close(self) -> None:
        for worker in self._workers:
            worker.process.close_input()
        for worker in self._workers:
            worker.close()
        self._workers.clear()

    def _processes(self) -> list[str]:
        """The specs of those that a worker starts."""
        job = self._job
        return [spec for spec in job.sources if not job.in_process or is_command(spec)]

    def _workers_that_fit(self) -> int:
        """Up to the pool's size. Raises InputError if a field is too large even for one."""
        specs, game = self._processes(), self._job.plan.rules.game
        if not (specs and self._job.plan.has_many_tables):
            return self._size
        check_memory(specs, game)
        return max(1, bots_that_fit(specs * self._size, game, free_megabytes()) // len(specs))

    def _close_idle_workers(self) -> None:
        """Each would keep a whole field's processes until the others had finished."""
        for worker in [each for each in self._workers if each.sitting is None]:
            self._workers.remove(worker)
            worker.close()

    def _idle_worker(self) -> _Worker | None:
        for worker in [each for each in self._workers if each.sitting is None]:
            if worker.in_process == self._job.in_process:
                return worker
            self._workers.remove(worker)
            worker.close()
        if len(self._workers) >= self._size:
            return None
        self._workers.append(_Worker(self._job, self._inbox))
        return self._workers[-1]

    def _on_report(self, worker: _Worker, report: Report | None, listener: Listener) -> None:
        worker.silence = 0
        match report:
            case Progress():
                worker.hands = report.hands
                listener.progress(sum(each.hands for each in self._workers))
            case BotFault():
                listener.bot_fault(report)
            case SittingResult():
                worker.sitting, worker.hands = None, 0
                listener.result(report)
            case Failed():
                raise SixmaxError(report.reason)
            case None if worker in self._workers:
                self._on_worker_lost(worker, listener)

    def _on_worker_lost(self, worker: _Worker, listener: Listener) -> None:
        self._workers.remove(worker)
        worker.close()
        if (sitting := worker.sitting) is None:
            return
        self._to_replay.append(sitting)
        self._losses[sitting] += 1
        status = worker.process.returncode
        if self._losses[sitting] == _MAX_LOSSES:
            raise SixmaxError(f"a worker keeps ending, with status {status}")
        if self._job.in_process and (worker.frozen or self._losses[sitting] == 2):
            self._job = replace(self._job, in_process=False)
            self._size = self._workers_that_fit()
            listener.notice(
                "A bot ends or freezes its process, so the rest is played over sockets."
            )
        elif worker.in_process == self._job.in_process:
            listener.notice(f"A worker ended with status {status}: its sitting is played again.")

    def _kill_frozen(self, busy: list[_Worker], waited: float) -> None:
        """Compiled code that never returns keeps a whole process from running Python."""
        longest = self._job.plan.rules.action_ms / 1000 + SILENCE_SECONDS
        for worker in busy:
            worker.silence += waited
            if worker.in_process and worker.silence > longest:
                worker.frozen = True
                worker.group.close()
