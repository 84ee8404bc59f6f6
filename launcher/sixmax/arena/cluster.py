"""Plays blocks on a Dask cluster. Each of its threads keeps one of our own workers."""

import contextlib
import logging
import secrets
import tempfile
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from sixmax import __version__
from sixmax.arena.crew import Crew
from sixmax.arena.reports import Complaint, Job, Listener
from sixmax_bots.foreign.bundle import pack, unpack
from sixmax_bots.specs import file_of
from sixmax_server.arena.tally import Outcome
from sixmax_shared.errors import ConnectionFailedError, InputError, SixmaxError

_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.05
_IDLE_SECONDS = 20


class Parcel(msgspec.Struct):
    version: str
    job: Job
    bundles: dict[str, dict[str, bytes]]  # By source.


class Answer(msgspec.Struct):
    """Also the listener for the one block."""

    seconds: float = 0.0
    outcomes: list[Outcome] = []
    complaints: list[Complaint] = []
    notices: list[str] = []
    failure: str | None = None
    began: float | None = None

    @property
    def stopping(self) -> bool:
        return False

    def may_start(self, block: int) -> bool:
        return True

    def progress(self, hands: int, since: float = 0) -> None:
        self.began = self.began or time.monotonic()

    def complaint(self, complaint: Complaint) -> None:
        self.complaints.append(complaint)

    def outcome(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)

    def notice(self, text: str) -> None:
        self.notices.append(text)


class Cluster:
    """Dask plays a block again if its worker is lost."""

    def __init__(self, job: Job, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError('--scheduler needs Dask: install Sixmax with ".[cluster]"') from None
        files = {spec: file for spec in job.sources if (file := file_of(spec))}
        bundles = {spec: dict(pack(file.path)) for spec, file in files.items()}
        self._parcel = msgspec.json.encode(Parcel(__version__, job, bundles))
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise ConnectionFailedError(
                f"no Dask scheduler answers at {address}: {error}"
            ) from None
        self._match = f"sixmax-{secrets.token_hex(8)}"

    def play(self, blocks: Iterable[int], listener: Listener) -> None:
        import dask

        client, waiting, running = self._client, iter(blocks), list[Any]()
        # As a task, unlike scattered data, it outlives the workers that hold it.
        parcel = client.compute(dask.delayed(self._parcel, name=self._match, traverse=False))  # type: ignore[attr-defined]
        upcoming, threads, counted_at = next(waiting, None), -1, 0.0
        while (upcoming is not None or running) and not listener.stopping:
            if client.status != "running":
                raise ConnectionFailedError("the connection to the Dask scheduler was lost")
            if time.monotonic() - counted_at > 1:
                had, threads, counted_at = threads, self._threads(), time.monotonic()
                if had and not threads:
                    listener.notice("The scheduler has no workers: waiting for `dask worker`.")
            while (
                upcoming is not None and len(running) < 4 * threads and listener.may_start(upcoming)
            ):
                key = f"{self._match}-{upcoming}"
                running.append(client.submit(play_block, self._match, parcel, upcoming, key=key))
                upcoming = next(waiting, None)
            if not (done := [future for future in running if future.done()]):
                time.sleep(_POLL_SECONDS)
            for future in done:
                if answer := _answer_of(future):
                    running.remove(future)
                    _pass_on(answer, listener)

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._client.run(release, self._match, wait=False, on_error="ignore")
        self._client.close()

    def _threads(self) -> int:
        try:
            return sum(self._client.nthreads().values())
        except Exception as error:
            raise ConnectionFailedError("the connection to the Dask scheduler was lost") from error


def _answer_of(future: Any) -> Answer | None:
    """None if it was lost with its worker after all, and is being played again."""
    try:
        return msgspec.msgpack.decode(future.result(timeout=1), type=Answer)
    except TimeoutError:
        return None
    except Exception as error:  # Such as a worker without Sixmax.
        raise SixmaxError(
            f"the cluster could not play a block ({type(error).__name__}: {error}). "
            f"The scheduler and every worker need Sixmax {__version__}."
        ) from None


def _pass_on(answer: Answer, listener: Listener) -> None:
    if answer.failure:
        raise SixmaxError(f"on a Dask worker, {answer.failure}")
    listener.progress(0, answer.seconds)
    for complaint in answer.complaints:
        listener.complaint(complaint)
    for text in answer.notices:
        listener.notice(text)
    for outcome in answer.outcomes:
        listener.outcome(outcome)


class _Post:
    """On a Dask worker: a crew of one, with the bots' files, kept from block to block."""

    def __init__(self, match: str, parcel: Parcel) -> None:
        self.match, self.timer = match, threading.Timer(0, self.close)
        self._folder = tempfile.TemporaryDirectory(prefix="sixmax-", ignore_cleanup_errors=True)
        here = {}
        for number, (spec, bundle) in enumerate(parcel.bundles.items()):
            unpack(bundle, folder := Path(self._folder.name, str(number)))
            file = file_of(spec)
            assert file
            here[spec] = file._replace(
                path=folder / spec.replace("\\", "/").rpartition("/")[2]
            ).spec
        self.sources = tuple(here.get(spec, spec) for spec in parcel.job.sources)
        self.crew = Crew(replace(parcel.job, sources=self.sources), 1)

    def close(self) -> None:
        self.crew.close()
        self._folder.cleanup()


_idle: list[_Post] = []
_lock = threading.Lock()


def play_block(match: str, packed: bytes, block: int) -> bytes:
    """Runs on a Dask worker."""
    from sixmax.bot_trial import try_out

    answer, post = Answer(), _take(match)
    try:
        if post is None:
            parcel = msgspec.json.decode(packed, type=Parcel)
            if parcel.version != __version__:
                raise SixmaxError(f"Sixmax is {__version__}, and must be {parcel.version}")
            post = _Post(match, parcel)
            try_out(post.sources, parcel.job.in_process)
        post.crew.play([block], answer)
        answer.seconds = time.monotonic() - (answer.began or time.monotonic())
    except SixmaxError as error:
        answer.failure = str(error)
    if post:
        post.timer = threading.Timer(_IDLE_SECONDS, _retire, [post])
        post.timer.daemon = True
        with _lock:
            _idle.append(post)
            post.timer.start()
    return msgspec.msgpack.encode(answer)


def release(match: str) -> None:
    """Runs on a Dask worker."""
    while post := _take(match):
        post.close()


def _take(match: str) -> _Post | None:
    with _lock:
        if post := next((each for each in _idle if each.match == match), None):
            _idle.remove(post)
            post.timer.cancel()
    return post


def _retire(post: _Post) -> None:
    with _lock:
        if post not in _idle:
            return
        _idle.remove(post)
    post.close()
