"""What runs on a Dask worker. Each of its threads keeps one of our own workers."""

import asyncio
import os
import threading
import time
from collections import deque

import msgspec
from msgspec.structs import replace

from sixmax import __version__
from sixmax.arena.messages import BotFault, Job
from sixmax.arena.worker_pool import WorkerPool
from sixmax.processes.bot_check import check_bots
from sixmax.processes.process_group import ProcessGroup
from sixmax_bots.roster.specs import file_of
from sixmax_bots.user_bots.bundle import unpack
from sixmax_server.arena.tally import Outcome
from sixmax_shared.errors import SixmaxError

_IDLE_SECONDS = 10


class BlockRequest(msgspec.Struct):
    job: Job
    bundles: dict[str, dict[str, bytes]]  # By source.


class Answer(msgspec.Struct):
    """Also the listener for the one sitting."""

    match: str
    seconds: float = 0.0
    outcomes: list[Outcome] = []
    complaints: list[BotFault] = []
    notices: list[str] = []
    failure: str | None = None
    began: float | None = None

    @property
    def stopping(self) -> bool:
        return self.match in _released

    def may_start(self, planned: int) -> bool:
        return True

    def progress(self, hands: int, since: float = 0) -> None:
        self.began = self.began or time.monotonic()

    def complaint(self, complaint: BotFault) -> None:
        self.complaints.append(complaint)

    def outcome(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)

    def notice(self, text: str) -> None:
        self.notices.append(text)


class _Post:
    """A crew of one, with the bots' files, kept from sitting to sitting."""

    def __init__(self, match: str, parcel: BlockRequest) -> None:
        self.match, self.timer, self._group = match, threading.Timer(0, self.close), ProcessGroup()
        self._homes: dict[str, str] = {}  # For each folder here, the author's.
        here = {}
        for number, (spec, bundle) in enumerate(parcel.bundles.items()):
            unpack(bundle, folder := self._group.folder / str(number))
            file = file_of(spec)
            assert file
            name = spec.replace("\\", "/").rpartition("/")[2]  # The client may run Windows.
            here[spec] = file._replace(path=folder / name).spec
            self._homes[f"{folder}{os.sep}"] = str(file.path).removesuffix(name)
        self.sources = tuple(here.get(spec, spec) for spec in parcel.job.sources)
        self.pool = WorkerPool(replace(parcel.job, sources=self.sources), 1)

    def as_at_home(self, text: str) -> str:
        for here, home in self._homes.items():
            text = text.replace(here, home)
        return text

    def close(self) -> None:
        self.pool.close()
        self._group.close()


_idle: list[_Post] = []
_released: deque[str] = deque(maxlen=100)
_lock = threading.Lock()


def play_sitting(match: str, version: str, packed: bytes, planned: int) -> bytes:
    answer, post = Answer(match), _take(match)
    try:
        if version != __version__:
            raise SixmaxError(f"Sixmax is {__version__}, and must be {version}")
        if post is None:
            parcel = msgspec.msgpack.decode(packed, type=BlockRequest)
            post = _Post(match, parcel)
            check_bots(post.sources, parcel.job.in_process, parcel.job.plan.rules.game)
        post.pool.play([planned], answer)
        answer.seconds = time.monotonic() - (answer.began or time.monotonic())
        for each in answer.complaints:
            each.fault = replace(each.fault, text=post.as_at_home(each.fault.text))
    except SixmaxError as error:
        answer.failure = post.as_at_home(str(error)) if post else str(error)
    if post and (answer.failure or not _keep(post)):
        post.close()
    return msgspec.msgpack.encode(answer)


async def release(match: str) -> None:
    """The sittings under way stop too."""
    _released.append(match)
    while post := _take(match):
        await asyncio.to_thread(post.close)


def _keep(post: _Post) -> bool:
    """Only for a while, since a client that is killed releases nothing."""
    with _lock:
        if post.match in _released:
            return False
        post.timer = threading.Timer(_IDLE_SECONDS, _retire, [post])
        post.timer.daemon = True
        post.timer.start()
        _idle.append(post)
    return True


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
