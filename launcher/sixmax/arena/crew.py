"""Worker processes on this machine."""

import contextlib
import queue
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import replace

from sixmax.arena.reports import (
    Complaint,
    Done,
    Failed,
    Job,
    Listener,
    Progress,
    Report,
    read_reports,
)
from sixmax.children import command, order_line, spawn_options
from sixmax_shared.errors import SixmaxError

_POLL_SECONDS = 0.1
_STOP_SECONDS = 3
_SILENCE_SECONDS = 35  # Past the time limit. A bot has 30 seconds to load.
_MOST_LOSSES = 4


class _Worker:
    """One worker, as its parent sees it."""

    def __init__(self, job: Job, inbox: "queue.SimpleQueue[tuple[_Worker, Report | None]]") -> None:
        self.in_process = job.in_process
        self.block: int | None = None
        self.hands, self.heard_at = 0, time.monotonic()
        self.process = subprocess.Popen(
            command("sixmax.arena.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **spawn_options(),
        )
        self.send(msgspec.to_builtins(job))

        def listen() -> None:
            assert self.process.stdout
            with self.process.stdout as pipe:
                for report in read_reports(pipe):
                    inbox.put((self, report))
            inbox.put((self, None))

        threading.Thread(target=listen, daemon=True).start()

    def send(self, order: Mapping[str, object]) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):  # Its end is noticed by `listen`.
            self.process.stdin.write(order_line(order))
            self.process.stdin.flush()

    def close(self) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        try:
            self.process.wait(1)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


class Crew:
    """A block whose worker is lost is played again.

    If that happens twice in process, a bot is to blame, and the rest is played over sockets.
    """

    def __init__(self, job: Job, size: int) -> None:
        self._job, self._size = job, size
        self._inbox: queue.SimpleQueue[tuple[_Worker, Report | None]] = queue.SimpleQueue()
        self._workers: list[_Worker] = []
        self._losses: Counter[int] = Counter()
        self._again: list[int] = []

    def play(self, blocks: Iterable[int], listener: Listener) -> None:
        """Once the listener is stopping, blocks under way are reported as far as they have got."""
        waiting, stop_by = iter(blocks), None
        upcoming = next(waiting, None)
        while True:
            while not listener.stopping and (
                self._again or (upcoming is not None and listener.may_start(upcoming))
            ):
                if (worker := self._idle_worker()) is None:
                    break
                if self._again:
                    worker.block = self._again.pop()
                else:
                    worker.block, upcoming = upcoming, next(waiting, None)
                worker.hands, worker.heard_at = 0, time.monotonic()
                worker.send({"block": worker.block})
            if not (busy := [each for each in self._workers if each.block is not None]):
                return
            if listener.stopping and stop_by is None:
                stop_by = time.monotonic() + _STOP_SECONDS
                for each in busy:
                    each.send({"stop": True})
            if stop_by and time.monotonic() > stop_by:
                return
            with contextlib.suppress(queue.Empty):
                self._hear(*self._inbox.get(timeout=_POLL_SECONDS), listener)
            self._end_the_silent(busy)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._workers.clear()

    def _idle_worker(self) -> _Worker | None:
        for worker in [each for each in self._workers if each.block is None]:
            if worker.in_process == self._job.in_process:
                return worker
            self._workers.remove(worker)
            worker.close()
        if len(self._workers) == self._size:
            return None
        self._workers.append(_Worker(self._job, self._inbox))
        return self._workers[-1]

    def _hear(self, worker: _Worker, report: Report | None, listener: Listener) -> None:
        worker.heard_at = time.monotonic()
        match report:
            case Progress():
                worker.hands = report.hands
                listener.progress(sum(each.hands for each in self._workers))
            case Complaint():
                listener.complaint(report)
            case Done():
                worker.block, worker.hands = None, 0
                listener.outcome(report.outcome)
            case Failed():
                raise SixmaxError(report.reason)
            case None if worker in self._workers:
                self._lose(worker, listener)

    def _lose(self, worker: _Worker, listener: Listener) -> None:
        self._workers.remove(worker)
        worker.close()
        if (block := worker.block) is None:
            return
        self._again.append(block)
        self._losses[block] += 1
        if self._losses[block] == _MOST_LOSSES:
            raise SixmaxError(f"a worker keeps ending, with status {worker.process.returncode}")
        if self._losses[block] == 2 and self._job.in_process:
            self._job = replace(self._job, in_process=False)
            listener.notice(
                "A bot ends or freezes its process, so the rest is played over sockets."
            )

    def _end_the_silent(self, busy: list[_Worker]) -> None:
        """Compiled code that never returns keeps a whole process from running Python."""
        longest = self._job.plan.rules.action_ms / 1000 + _SILENCE_SECONDS
        for worker in busy:
            if worker.in_process and time.monotonic() - worker.heard_at > longest:
                worker.process.kill()
