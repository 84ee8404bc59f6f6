"""Takes a file, in any format that Sixmax reads, to its hands."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.formats.phh import read_sections
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import names_of
from sixmax_shared.hands.parsed_hand import ParsedHand, read_record
from sixmax_shared.hands.replay import Replay
from sixmax_shared.hands.retelling import entries_of
from sixmax_shared.hands.verification import judge_replay
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Legal
from sixmax_shared.rules.hand import Phase

_UNKNOWN_DEPTH = 1000  # Minimum bets.


class FileHand(NamedTuple):
    """A hand whose play is legal. Use its fields by name: more will follow.

    A hand that stops early has a record as far as it goes, with no HandEnded. Draw is read too.
    """

    label: int | str  # What the file calls it: its header, or its number at the site.
    record: HandRecord


class Refused(NamedTuple):
    """A hand that cannot be read, or breaks the rules. Use its fields by name."""

    label: int | str
    reason: str


def read_hands(
    path: Path, on_progress: Callable[[float], object] | None = None
) -> Iterator[FileHand | Refused]:
    """Progress runs from 0 to 1. Raises InputError if the file itself cannot be read."""
    for place, section in enumerate(read_sections(path), 1):
        try:
            if section.problem:
                raise InputError(section.problem)
            number = section.hand if isinstance(section.hand, int) else place
            yield FileHand(section.hand, _replayed(section.fields, number))
        except InputError as error:
            yield Refused(section.hand, str(error))
        if on_progress:
            on_progress(section.progress)


def with_turns(record: HandRecord) -> HandRecord:
    """Any hand as its players saw it: a turn before each action, and no show that nobody made."""
    if record.phh is None:
        return record
    first, *rest = _replayed(load_toml(record.phh, Decimal), record.start.hand).entries
    first = replace(first, event=replace(record.start, players=first.event.players))  # type: ignore[union-attr]
    return record._replace(entries=(first, *rest), phh=None)


def _replayed(fields: Mapping[str, object], number: int) -> HandRecord:
    """A turn has the number of the action that answers it, so the rest are as in a replay."""
    record = _with_stacks(read_record(fields))
    replay, choices = Replay(record), list[Legal]()
    hand = replay.hand
    try:
        for index in range(len(record.steps)):
            legal, told = hand.legal, len(hand.events)
            replay.play(index)
            if legal and any(isinstance(event, ev.Acted) for event in hand.events[told:]):
                choices.append(legal)
    except (InputError, IllegalError):
        raise InputError(judge_replay(number, Replay(record)).error) from None
    if hand.phase is Phase.HOLE_CARDS:
        raise InputError("actions: they stop before the cards are dealt")
    entries, turns = [], enumerate(choices, 1)
    for entry in entries_of(replay, number, names_of(fields, len(hand.players))):
        if isinstance(entry.event, ev.Acted):
            turn, legal = next(turns)
            entries.append(
                ev.Entry(entry.n, 0, ev.TurnStarted(turn, entry.event.seat, legal, 0, 0))
            )
        entries.append(entry)
    return HandRecord(tuple(entries), decimals=record.scale.decimals)


def _with_stacks(record: ParsedHand) -> ParsedHand:
    """An unknown stack is deep, and the same whatever was bet unless it could not have been."""
    if None not in record.starting_stacks:
        return record
    stack = _UNKNOWN_DEPTH * record.min_bet
    bets = sum(step.amount for step in record.steps) + sum(map(abs, record.blinds + record.antes))
    while stack <= bets:
        stack *= _UNKNOWN_DEPTH
    stacks = tuple(known or stack for known in record.starting_stacks)
    return record._replace(starting_stacks=stacks, finishing_stacks=None)
