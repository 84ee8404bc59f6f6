"""A process that plays the sittings that it is sent, one at a time."""

import asyncio
import contextlib
import gc
import os
import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from sixmax.arena.messages import BotFault, Done, Failed, Job, Progress, Report, write_report
from sixmax.processes.children import read_config, take_output
from sixmax_bots.roster.specs import style_of
from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.in_process import Round
from sixmax_server.arena.scorer import Scorer
from sixmax_shared.errors import SixmaxError
from sixmax_shared.odds.equity import warm_up
from sixmax_shared.protocol.messages import Fault

BEAT_SECONDS = 0.1
_STOP_SECONDS = 0.5


class _StuckError(Exception):
    """The worker was told to stop, and a bot is still thinking."""


class Worker:
    def __init__(self) -> None:
        self._planned_tables: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._stopping, self._stop_by = False, 0.0
        self._sweep: Callable[[], None] = lambda: None
        self._job = msgspec.convert(read_config(lambda: self._sweep(), self._take), Job)
        self._output, self._lock = take_output(), threading.Lock()
        self._told: dict[tuple[int, str], int] = {}  # The earliest sitting of each.
        self._beat_at = 0.0

    def run(self) -> None:
        warm_up()
        gc.freeze()
        try:
            if self._job.in_process:
                self._play_in_process()
            else:
                asyncio.run(self._play_over_sockets())
        except SixmaxError as error:
            self._report(Failed(str(error)))

    def _play_in_process(self) -> None:
        factories = [BotFactory(spec, alone=False) for spec in self._job.sources]
        while True:
            scorer = self._scorer(self._planned_tables.get())
            self._pulse(scorer)  # Before any bot runs, in case one freezes at once.
            with contextlib.suppress(_StuckError):
                Round(factories, scorer).play(partial(self._watch, scorer))
            self._report(Done(scorer.finish()))

    async def _play_over_sockets(self) -> None:
        from sixmax.processes.bot_starter import close_process_groups, spawn_bot
        from sixmax_server.arena.over_sockets import SocketArena
        from sixmax_server.lobby.lobby import Lobby
        from sixmax_server.network.listener import listen

        self._sweep = close_process_groups
        async with listen(lobby := Lobby()) as address:
            hall = SocketArena(
                lobby, address, [(s, style_of(s)) for s in self._job.sources], spawn_bot
            )
            while True:
                scorer = self._scorer(await asyncio.to_thread(self._planned_tables.get))
                playing = asyncio.create_task(hall.play(scorer))
                while not (playing.done() or self._stopping):
                    if hall.has_dealt:
                        self._pulse(scorer)
                    await asyncio.wait([playing], timeout=BEAT_SECONDS if hall.has_dealt else 0.002)
                playing.cancel()
                with contextlib.suppress(asyncio.CancelledError):
                    await playing
                self._report(Done(scorer.finish()))

    def _scorer(self, planned: int) -> Scorer:
        return Scorer(self._job.plan, planned, partial(self._complain, planned))

    def _pulse(self, scorer: Scorer) -> None:
        if (now := time.monotonic()) - self._beat_at >= BEAT_SECONDS:
            self._beat_at = now
            self._report(Progress(scorer.outcome.hands))

    def _watch(self, scorer: Scorer) -> bool:
        """Says whether to stop."""
        self._pulse(scorer)
        if self._stopping and time.monotonic() > self._stop_by:
            raise _StuckError
        return self._stopping

    def _complain(self, planned: int, bot: int, fault: Fault, hand: str) -> None:
        if self._told.get((bot, fault.cause), planned + 1) > planned:
            self._told[bot, fault.cause] = planned
            self._report(BotFault(bot, fault, planned, hand))

    def _report(self, report: Report) -> None:
        with self._lock:
            try:
                write_report(self._output, report)
            except OSError:
                self._sweep()
                os._exit(0)

    def _take(self, order: dict[str, Any]) -> None:
        if "sitting" in order:
            self._planned_tables.put(order["sitting"])
        else:
            self._stop_by, self._stopping = time.monotonic() + _STOP_SECONDS, True


if __name__ == "__main__":
    Worker().run()
