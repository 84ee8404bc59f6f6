"""A process that plays the blocks that it is sent, one at a time."""

import asyncio
import contextlib
import gc
import os
import queue
import threading
import time
from collections.abc import Callable
from typing import Any

import msgspec

from sixmax.arena.reports import Complaint, Done, Failed, Job, Progress, Report, write_report
from sixmax.children import take_order, take_output
from sixmax_bots.factory import Stable
from sixmax_bots.specs import style_of
from sixmax_server.arena.in_process import Round
from sixmax_server.arena.scorer import Scorer
from sixmax_shared.equity import warm_up
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol.messages import Fault

BEAT_SECONDS = 0.1


class Worker:
    def __init__(self) -> None:
        self._blocks: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._stopping = False
        self._stables: list[Stable] = []
        self._job = msgspec.convert(take_order(self._farewell, self._take), Job)
        self._output, self._lock = take_output(), threading.Lock()
        self._told: set[tuple[int, str]] = set()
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
        self._stables += (Stable(spec, alone=False) for spec in self._job.sources)
        while True:
            scorer = self._scorer(self._blocks.get())
            for sitting in scorer.sittings:
                if not self._stopping:
                    Round(sitting, self._stables, scorer).play(self._pulse(scorer))
            self._report(Done(scorer.finish()))

    async def _play_over_sockets(self) -> None:
        from sixmax.bot_starter import spawn_bot
        from sixmax_server.arena.over_sockets import Hall
        from sixmax_server.lobby import Lobby
        from sixmax_server.network import listen

        async def play(scorer: Scorer) -> None:
            for sitting in scorer.sittings:
                await hall.play(sitting, scorer)

        async with listen(lobby := Lobby()) as address:
            hall = Hall(lobby, address, [(s, style_of(s)) for s in self._job.sources], spawn_bot)
            while True:
                scorer = self._scorer(await asyncio.to_thread(self._blocks.get))
                playing, pulse = asyncio.create_task(play(scorer)), self._pulse(scorer)
                while not (playing.done() or (hall.has_dealt and pulse()) or self._stopping):
                    await asyncio.wait([playing], timeout=BEAT_SECONDS if hall.has_dealt else 0.002)
                playing.cancel()
                with contextlib.suppress(asyncio.CancelledError):
                    await playing
                self._report(Done(scorer.finish()))

    def _scorer(self, block: int) -> Scorer:
        return Scorer(self._job.plan, block, self._complain)

    def _pulse(self, scorer: Scorer) -> Callable[[], bool]:
        """Gives a function that reports progress when it is due, and says whether to stop."""

        def pulse() -> bool:
            if (now := time.monotonic()) - self._beat_at >= BEAT_SECONDS:
                self._beat_at = now
                self._report(Progress(scorer.outcome.hands))
            return self._stopping

        return pulse

    def _complain(self, bot: int, fault: Fault, hand: str) -> None:
        if (bot, fault.cause) not in self._told:
            self._told.add((bot, fault.cause))
            self._report(Complaint(bot, fault, hand))

    def _report(self, report: Report) -> None:
        with self._lock:
            try:
                write_report(self._output, report)
            except OSError:
                self._farewell()
                os._exit(0)

    def _take(self, order: dict[str, Any]) -> None:
        if "block" in order:
            self._blocks.put(order["block"])
        else:
            self._stopping = True

    def _farewell(self) -> None:
        for stable in self._stables:
            stable.discard()


if __name__ == "__main__":
    Worker().run()
