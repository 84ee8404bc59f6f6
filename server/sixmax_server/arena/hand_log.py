"""Writes an arena's hands as PHH, with every card and the bots' notes."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from sixmax_server.arena.note_log import SeatNote, unpack_notes
from sixmax_server.arena.plan import Plan, PlannedTable, numbered
from sixmax_server.arena.sitting_setup import HAND_FIELD, SETUP_FIELD, SittingSetup
from sixmax_server.arena.tally import SittingResult
from sixmax_shared.formats.phh_writing import phh_section
from sixmax_shared.hands.bot_notes import DECISIONS, NOTES_FIELD, BotNote
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.protocol.codec import decode_entries
from sixmax_shared.rules.events import (
    Acted,
    Discarded,
    Entrant,
    Entry,
    HandEnded,
    HandStarted,
    Registered,
)


class HandLog:
    def __init__(self, plan: Plan, write: Callable[[str], object]) -> None:
        self._plan, self._names = plan, numbered(plan.specs)
        self._write = write
        self.hands = 0
        self.on_hand: Callable[[HandRecord], None] = lambda hand: None
        """Given each hand with the number and the names that it has in the file."""

    def add(self, result: SittingResult, names: Sequence[str] = ()) -> None:
        """In a league, `names` are those of the sitting's bots."""
        names = names or self._names
        planned = self._plan.planned(result.sitting)
        notes: dict[int, list[SeatNote]] = defaultdict(list)  # By seat, the latest first.
        for note in sorted(unpack_notes(result.notes), key=lambda note: note.event)[::-1]:
            notes[note.seat].append(note)
        for hand in _hands(result.log):
            start, own = HandRecord(tuple(hand)).start, []
            fields: dict[str, object] = {HAND_FIELD: start.hand}
            if start.hand == 1:
                fields[SETUP_FIELD] = msgspec.json.encode(_setup(planned, result.log)).decode()
            for waiting in (notes[each.player - 1] for each in start.players):
                while waiting and waiting[-1].event <= hand[-1].n:
                    own.append(waiting.pop())
            if placed := _placed(own, hand, start):
                fields[NOTES_FIELD] = [note.as_field() for note in placed]
            self.hands += 1
            named = (replace(p, name=names[planned.bots[p.player - 1]]) for p in start.players)
            hand[0] = replace(hand[0], event=replace(start, hand=self.hands, players=tuple(named)))
            self._write(phh_section(record := HandRecord(tuple(hand)), self.hands, fields))
            self.on_hand(record)


def _entries(log: Sequence[bytes]) -> Iterator[Entry]:
    for packed in log:
        yield from decode_entries(zlib.decompress(packed))


def _hands(log: Sequence[bytes]) -> Iterator[list[Entry]]:
    hand: list[Entry] = []
    for entry in _entries(log):
        if type(entry.event) is HandStarted:
            hand = []
        hand.append(entry)
        if type(entry.event) is HandEnded:
            yield hand


def _setup(planned: PlannedTable, log: Sequence[bytes]) -> SittingSetup:
    """The log of a tournament of many tables starts with its entries. One table has only hands."""
    players: list[Registered | Entrant] = []
    for entry in _entries(log):
        if type(entry.event) is HandStarted:
            players = players or [*sorted(entry.event.players, key=lambda each: each.player)]
            break
        if type(entry.event) is Registered:
            players.append(entry.event)
    names, styles = [each.name for each in players], [each.bot for each in players]
    return SittingSetup(planned.opening, planned.deck_seed, names, styles, planned.seeds)


def _placed(notes: Sequence[SeatNote], hand: Sequence[Entry], start: HandStarted) -> list[BotNote]:
    """With one for each timeout that only the table saw."""
    decisions = [entry for entry in hand if type(entry.event) in DECISIONS]
    player_in = {each.seat: at for at, each in enumerate(start.players)}
    players, by_step = [each.player for each in start.players], defaultdict(list)
    for note in sorted(notes, key=lambda note: (note.event, note.call == "decide", note.seat)):
        step = sum(entry.n <= note.event for entry in decisions)
        by_step[step].append(BotNote(step, players.index(note.seat + 1), *note[2:]))
    for step, entry in enumerate(decisions):
        if isinstance(event := entry.event, Acted | Discarded) and event.timed_out:
            late = BotNote(step, player_in[event.seat], "decide", "timeout", "")
            if not any(note[:4] == late[:4] for note in by_step[step]):
                by_step[step].append(late)
    return [note for step in sorted(by_step) for note in by_step[step]]
