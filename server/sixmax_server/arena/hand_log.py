"""Writes an arena's hands as PHH, each as it ends, with every card."""

import asyncio
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sixmax_server.arena.plan import Plan
from sixmax_shared.errors import InputError
from sixmax_shared.events import Entry, HandEnded, HandStarted
from sixmax_shared.history.particulars import told_apart
from sixmax_shared.history.phh_writing import phh_section
from sixmax_shared.history.stored_hand import StoredHand


class HandLog:
    def __init__(self, plan: Plan, write: Callable[[str], object]) -> None:
        self._names = told_apart(plan.specs)
        self._write = write
        self._seating: Sequence[int] = ()
        self._entries: list[Entry] = []
        self._failed = asyncio.Event()
        self.failure: InputError | BrokenPipeError | None = None
        self.hands = 0

    async def watch(self) -> None:
        """Returns once a write has failed. An observer cannot raise: it runs inside the table."""
        await self._failed.wait()

    def open_table(self, seating: Sequence[int]) -> None:
        self._seating = seating

    def observe(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if isinstance(start := entry.event, HandStarted):
                named = (replace(p, name=self._names[self._seating[p.seat]]) for p in start.players)
                start = replace(start, hand=self.hands + 1, players=tuple(named))
                entry, self._entries = replace(entry, event=start), []
            self._entries.append(entry)
            if isinstance(entry.event, HandEnded):
                self._write_hand()

    def _write_hand(self) -> None:
        self.hands += 1
        try:
            self._write(phh_section(StoredHand(tuple(self._entries)), self.hands))
        except (InputError, BrokenPipeError) as error:
            self.failure = error
            self._failed.set()
