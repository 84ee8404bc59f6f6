"""A process that plays the sittings that it is sent, one at a time."""

import asyncio
import contextlib
import gc
import queue
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec

from sixmax.arena.messages import BotFault, Failed, Job, Progress, Seating
from sixmax.processes.children import read_config, reporter
from sixmax.processes.open_files import allow_many_files
from sixmax_bots.roster.specs import style_of
from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.in_process_field import in_process_game
from sixmax_server.arena.scorer import Scorer
from sixmax_shared.errors import SixmaxError
from sixmax_shared.odds.equity import warm_up
from sixmax_shared.protocol.messages import Fault

PROGRESS_SECONDS = 0.1
_STOP_SECONDS = 0.5
_MAX_IDLE_PROCESSES = 34  # Of a league's entrants. Each takes memory, and is slow to start again.


class _StuckError(Exception):
    """The worker was told to stop, and a bot is still thinking."""


class Worker:
    def __init__(self) -> None:
        self._sittings: queue.SimpleQueue[tuple[int, Seating | None]] = queue.SimpleQueue()
        self._stopping, self._stop_by = False, 0.0
        self._clean_up: Callable[[], None] = lambda: None
        self._job = msgspec.convert(read_config(lambda: self._clean_up(), self._on_message), Job)
        self._report = reporter(lambda: self._clean_up())
        self._reported: dict[tuple[int, str], int] = {}  # By source and cause: the first sitting.
        self._progress_at = 0.0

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
        keeps_notes = self._job.plan.keeps_hands
        factories = [
            BotFactory(spec, alone=False, keeps_notes=keeps_notes) for spec in self._job.sources
        ]
        while True:
            scorer, entrants = self._next_sitting()
            seated = [factories[each] for each in entrants]
            self._report_progress(scorer)  # Before any bot runs, in case one freezes at once.
            with contextlib.suppress(_StuckError):
                in_process_game(seated, scorer).play(partial(self._should_stop, scorer))
            self._report(scorer.finish())

    async def _play_over_sockets(self) -> None:
        # Imported here, so that --in-process starts without websockets.
        from sixmax.processes.bot_starter import close_process_groups, spawn_bot
        from sixmax_server.arena.over_sockets import Process, SocketArena
        from sixmax_server.lobby.lobby import Lobby
        from sixmax_server.network.listener import listen

        self._clean_up = close_process_groups
        if self._job.plan.has_many_tables:
            allow_many_files()
        async with listen(lobby := Lobby()) as address:
            bots = [(spec, style_of(spec)) for spec in self._job.sources]
            arena = SocketArena(lobby, address, bots, spawn_bot)
            idle: dict[int, Process] = {}  # By source, the longest idle first.
            while True:
                scorer, entrants = await asyncio.to_thread(self._next_sitting)
                arena.bots = [bots[each] for each in entrants]
                arena.processes = {n: idle.pop(at) for n, at in enumerate(entrants) if at in idle}
                arena.plays_again = scorer.result.sitting + 1 < self._job.plan.sittings
                while len(idle) > _MAX_IDLE_PROCESSES:
                    idle.pop(next(iter(idle))).kill()
                playing = asyncio.create_task(arena.play(scorer))
                while not (playing.done() or self._stopping):
                    if arena.has_dealt:
                        self._report_progress(scorer)
                    await asyncio.wait(
                        [playing], timeout=PROGRESS_SECONDS if arena.has_dealt else 0.002
                    )
                playing.cancel()
                with contextlib.suppress(asyncio.CancelledError):
                    await playing
                idle |= {entrants[bot]: process for bot, process in arena.processes.items()}
                self._report(scorer.finish())

    def _next_sitting(self) -> tuple[Scorer, Sequence[int]]:
        """Waits for it. Also gives the place of each of its bots among the sources."""
        sitting, seating = self._sittings.get()
        seating = seating or Seating(tuple(range(len(self._job.sources))))
        on_fault = partial(self._report_fault, sitting, seating.entrants)
        scorer = Scorer(self._job.plan, sitting, on_fault)
        scorer.withdrawn.update(seating.withdrawn)
        return scorer, seating.entrants

    def _report_progress(self, scorer: Scorer) -> None:
        if (now := time.monotonic()) - self._progress_at >= PROGRESS_SECONDS:
            self._progress_at = now
            self._report(Progress(scorer.result.hands))

    def _should_stop(self, scorer: Scorer) -> bool:
        self._report_progress(scorer)
        if self._stopping and time.monotonic() > self._stop_by:
            raise _StuckError
        return self._stopping

    def _report_fault(
        self, sitting: int, entrants: Sequence[int], bot: int, fault: Fault, hand: str
    ) -> None:
        bot = entrants[bot]
        if self._reported.get((bot, fault.cause), sitting + 1) > sitting:
            self._reported[bot, fault.cause] = sitting
            self._report(BotFault(bot, fault, sitting, hand))

    def _on_message(self, message: dict[str, Any]) -> None:
        if "sitting" in message:
            seating = message["seating"] and msgspec.convert(message["seating"], Seating)
            self._sittings.put((message["sitting"], seating))
        else:
            self._stop_by, self._stopping = time.monotonic() + _STOP_SECONDS, True


if __name__ == "__main__":
    Worker().run()
