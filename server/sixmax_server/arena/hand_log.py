"""Writes an arena's hands as PHH, with every card."""

import zlib
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sixmax_server.arena.plan import Plan, numbered
from sixmax_server.arena.tally import SittingResult
from sixmax_shared.formats.phh_writing import phh_section
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.protocol.codec import decode_entries
from sixmax_shared.rules.events import Entry, HandEnded, HandStarted


class HandLog:
    def __init__(self, plan: Plan, write: Callable[[str], object]) -> None:
        self._plan, self._names = plan, numbered(plan.specs)
        self._write = write
        self.hands = 0

    def add(self, result: SittingResult, names: Sequence[str] = ()) -> None:
        """In a league, `names` are those of the sitting's bots."""
        names = names or self._names
        hand: list[Entry] = []
        bots = self._plan.planned(result.sitting).bots
        for packed in result.log:
            for entry in decode_entries(zlib.decompress(packed)):
                if isinstance(start := entry.event, HandStarted):
                    named = (replace(p, name=names[bots[p.seat]]) for p in start.players)
                    start = replace(start, hand=self.hands + 1, players=tuple(named))
                    entry, hand = replace(entry, event=start), []
                hand.append(entry)
                if isinstance(entry.event, HandEnded):
                    self.hands += 1
                    self._write(phh_section(HandRecord(tuple(hand)), self.hands))
