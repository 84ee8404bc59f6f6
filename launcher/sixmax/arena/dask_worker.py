"""What runs on a Dask worker. Each of its threads keeps one of our own workers."""

import asyncio
import os
import threading
import time
from collections import deque

import msgspec
from msgspec.structs import replace

from sixmax import __version__
from sixmax.arena.messages import BotFault, Job, Seating
from sixmax.arena.worker_pool import WorkerPool
from sixmax.processes.bot_check import check_bots
from sixmax.processes.process_group import ProcessGroup
from sixmax_bots.roster.specs import file_of
from sixmax_bots.user_bots.bundle import unpack
from sixmax_server.arena.tally import SittingResult
from sixmax_shared.errors import SixmaxError

_IDLE_SECONDS = 10


class PackedJob(msgspec.Struct):
    job: Job
    bundles: dict[str, dict[str, bytes]]  # By source.


class SittingReport(msgspec.Struct):
    """What one sitting sends back. It is filled in as that sitting's `Listener`."""

    match: str
    seconds: float = 0.0
    results: list[SittingResult] = []
    faults: list[BotFault] = []
    notices: list[str] = []
    failure: str | None = None
    began: float | None = None

    @property
    def stopping(self) -> bool:
        return self.match in _released

    def may_start(self, sitting: int) -> bool:
        return True

    def progress(self, hands: int, since: float = 0) -> None:
        self.began = self.began or time.monotonic()

    def bot_fault(self, bot_fault: BotFault) -> None:
        self.faults.append(bot_fault)

    def result(self, result: SittingResult) -> None:
        self.results.append(result)

    def notice(self, text: str) -> None:
        self.notices.append(text)


class _JobPool:
    """A pool of one worker, with a copy of the bots' files, reused between sittings."""

    def __init__(self, match: str, packed_job: PackedJob) -> None:
        self.match, self.timer, self._group = match, threading.Timer(0, self.close), ProcessGroup()
        self._original_folders: dict[str, str] = {}  # By the folder of the copy.
        here = {}
        for number, (spec, bundle) in enumerate(packed_job.bundles.items()):
            unpack(bundle, folder := self._group.folder / str(number))
            file = file_of(spec)
            assert file
            name = spec.replace("\\", "/").rpartition("/")[2]  # The client may run Windows.
            here[spec] = file._replace(path=folder / name).spec
            self._original_folders[f"{folder}{os.sep}"] = str(file.path).removesuffix(name)
        self.sources = tuple(here.get(spec, spec) for spec in packed_job.job.sources)
        self.pool = WorkerPool(replace(packed_job.job, sources=self.sources), 1)

    def with_original_paths(self, text: str) -> str:
        for here, original in self._original_folders.items():
            text = text.replace(here, original)
        return text

    def close(self) -> None:
        self.pool.close()
        self._group.close()


_idle: list[_JobPool] = []
_released: deque[str] = deque(maxlen=100)
_lock = threading.Lock()


def play_sitting(
    match: str, version: str, data: bytes, sitting: int, seating: Seating | None
) -> bytes:
    report, job_pool = SittingReport(match), _take(match)
    try:
        if version != __version__:
            raise SixmaxError(f"Sixmax is {__version__}, and must be {version}")
        if job_pool is None:
            packed_job = msgspec.msgpack.decode(data, type=PackedJob)
            job_pool = _JobPool(match, packed_job)
            check_bots(job_pool.sources, packed_job.job.in_process, packed_job.job.plan.rules.game)
        job_pool.pool.play([sitting], report, lambda _: seating)
        report.seconds = time.monotonic() - (report.began or time.monotonic())
        for each in report.faults:
            each.fault = replace(each.fault, text=job_pool.with_original_paths(each.fault.text))
    except SixmaxError as error:
        report.failure = job_pool.with_original_paths(str(error)) if job_pool else str(error)
    if job_pool and (report.failure or not _keep(job_pool)):
        job_pool.close()
    return msgspec.msgpack.encode(report)


async def release(match: str) -> None:
    """The sittings under way stop too."""
    _released.append(match)
    while job_pool := _take(match):
        await asyncio.to_thread(job_pool.close)


def _keep(job_pool: _JobPool) -> bool:
    """Keeps the pool for the next sitting, but not for long: a killed client releases nothing."""
    with _lock:
        if job_pool.match in _released:
            return False
        job_pool.timer = threading.Timer(_IDLE_SECONDS, _close_if_idle, [job_pool])
        job_pool.timer.daemon = True
        job_pool.timer.start()
        _idle.append(job_pool)
    return True


def _take(match: str) -> _JobPool | None:
    with _lock:
        if job_pool := next((each for each in _idle if each.match == match), None):
            _idle.remove(job_pool)
            job_pool.timer.cancel()
    return job_pool


def _close_if_idle(job_pool: _JobPool) -> None:
    with _lock:
        if job_pool not in _idle:
            return
        _idle.remove(job_pool)
    job_pool.close()
