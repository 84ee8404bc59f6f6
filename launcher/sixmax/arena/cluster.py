"""Plays sittings on a Dask cluster."""

import contextlib
import logging
import secrets
import threading
import time
import warnings
from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec

from sixmax import __version__
from sixmax.arena.dask_worker import PackedJob, SittingReport, play_sitting, release
from sixmax.arena.messages import Job, Listener, Seatings
from sixmax_bots.roster.specs import file_of
from sixmax_bots.user_bots.bundle import pack
from sixmax_shared.errors import ConnectionFailedError, InputError, SixmaxError

CONNECT_SECONDS = 5.0
_POLL_SECONDS = 0.02
_CLOSE_TIMEOUT_SECONDS = 3
_SITTINGS_PER_THREAD = 2
_LOST = "the connection to the Dask scheduler was lost"


class Cluster:
    """Dask plays a sitting again if its worker is lost."""

    def __init__(self, job: Job, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError('--scheduler needs Dask: install Sixmax with ".[cluster]"') from None
        if not address.strip():  # Dask would start a cluster of its own.
            raise InputError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
        files = {spec: file for spec in job.sources if (file := file_of(spec))}
        bundles = {spec: dict(pack(file.path)) for spec, file in files.items()}
        self._packed_job = msgspec.msgpack.encode(PackedJob(job, bundles))
        for logger in ("distributed", "distributed.client", "tornado", "asyncio"):
            logging.getLogger(logger).setLevel(logging.CRITICAL)
        try:
            self._client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except OSError:
            raise ConnectionFailedError(
                f"no Dask scheduler answers at {address}: start one with `dask scheduler`"
            ) from None
        except Exception as error:
            raise InputError(
                f"--scheduler: {address!r} is not an address like tcp://127.0.0.1:8786 ({error})"
            ) from None
        self._match = f"sixmax-{secrets.token_hex(8)}"

    def play(
        self, sittings: Iterable[int], listener: Listener, seatings: Seatings = lambda _: None
    ) -> None:
        try:
            self._play(sittings, listener, seatings)
        except SixmaxError:
            raise
        except Exception as error:  # Dask has many ways to say that its scheduler has gone.
            if self._client.status == "running" and not isinstance(error, OSError):
                raise
            raise ConnectionFailedError(_LOST) from None

    def close(self) -> None:
        """Dask would wait long for a scheduler or a worker that has gone."""

        def disconnect() -> None:
            with contextlib.suppress(Exception):
                if self._client.status == "running":
                    self._client.run(release, self._match, on_error="ignore")
            with contextlib.suppress(Exception):
                self._client.close()

        (closing := threading.Thread(target=disconnect, daemon=True)).start()
        closing.join(_CLOSE_TIMEOUT_SECONDS)

    def _play(self, sittings: Iterable[int], listener: Listener, seatings: Seatings) -> None:
        import dask

        client, waiting, running = self._client, iter(sittings), dict[Any, str]()
        # As a task, unlike scattered data, it outlives the workers that hold it.
        with warnings.catch_warnings(action="ignore"):  # Dask warns that it is large.
            task = dask.delayed(self._packed_job, name=self._match, traverse=False)  # type: ignore[attr-defined]
            packed_job = client.compute(task)
        upcoming, threads, counted_at = next(waiting, None), dict[str, int](), 0.0
        while (upcoming is not None or running) and not listener.stopping:
            if client.status != "running":
                raise ConnectionFailedError(_LOST)
            if time.monotonic() - counted_at > 1:
                threads, counted_at = client.nthreads(), time.monotonic()
                if not threads:
                    listener.notice("The scheduler has no workers: waiting for `dask worker`.")
            while upcoming is not None and listener.may_start(upcoming):
                if (worker := _least_busy(threads, running.values())) is None:
                    break
                future = client.submit(
                    play_sitting,
                    *(self._match, __version__, packed_job, upcoming, seatings(upcoming)),
                    key=f"{self._match}-{upcoming}",
                    workers=[worker],  # Left to itself, Dask favours those that have the job.
                    allow_other_workers=True,
                )
                running[future], upcoming = worker, next(waiting, None)
            if not (done := [future for future in running if future.done()]):
                time.sleep(_POLL_SECONDS)
            for future in done:
                if report := _report_of(future):
                    del running[future]
                    _forward(report, listener)


def _least_busy(threads: dict[str, int], given: Iterable[str]) -> str | None:
    sittings = Counter(given)
    loads = [(sittings[worker] / count, worker) for worker, count in threads.items()]
    load, worker = min(loads, default=(_SITTINGS_PER_THREAD, None))
    return worker if load < _SITTINGS_PER_THREAD else None


def _report_of(future: Any) -> SittingReport | None:
    """None if it was lost with its worker after all, and is being played again."""
    try:
        return msgspec.msgpack.decode(future.result(timeout=1), type=SittingReport)
    except TimeoutError:
        return None
    except Exception as error:  # Such as a worker without Sixmax.
        if isinstance(error, OSError) or future.client.status != "running":
            raise ConnectionFailedError(_LOST) from None
        raise SixmaxError(
            f"the cluster could not play a sitting ({type(error).__name__}: {error}). "
            f"The scheduler and every worker need Sixmax {__version__}."
        ) from None


def _forward(report: SittingReport, listener: Listener) -> None:
    if report.failure:
        raise SixmaxError(f"on a Dask worker, {report.failure}")
    listener.progress(0, report.seconds)
    for bot_fault in report.faults:
        listener.bot_fault(bot_fault)
    for text in report.notices:
        listener.notice(text)
    for result in report.results:
        listener.result(result)
