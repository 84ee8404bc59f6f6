"""Turns the hands of a PHH file into hands that the history can keep."""

from collections.abc import Callable, Container, Iterator, Mapping
from decimal import Decimal
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sixmax_shared.errors import InputError
from sixmax_shared.formats.phh import Section, read_sections
from sixmax_shared.formats.toml_writing import toml_fields
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import GAME_FIELD, fingerprint, names_of, one_line, played_at
from sixmax_shared.hands.notation import written
from sixmax_shared.hands.parsed_hand import VARIANTS, ParsedHand, Stacks, read_record
from sixmax_shared.hands.replay import Replay
from sixmax_shared.hands.retelling import entries_of
from sixmax_shared.hands.verification import judge_replay
from sixmax_shared.rules.hand import Phase

MAX_CHIPS_IN_HAND = 10**13  # So that the sums of a long history fit in 64 bits.
MAX_NAME = 200
_MAX_NUMBER = 2**63
_DEEP_STACK = 100  # Minimum bets.


class Imported(NamedTuple):
    """`hand.game` is set only where the file is a Sixmax export, and names the game."""

    fingerprint: bytes
    hand: HandRecord


class Rejected(NamedTuple):
    hand: int | str  # Its header in the file.
    reason: str


def read_hands(
    path: Path, on_progress: Callable[[float], object] | None = None
) -> Iterator[Imported | Rejected]:
    """Raises InputError for a file that is unreadable or not PHH. Progress runs from 0 to 1."""
    twins = _Twins()
    for section in read_sections(path):
        try:
            mark, hand = _imported(section)
        except InputError as error:
            yield Rejected(section.hand, str(error))
        else:
            yield Imported(mark if "hand" in section.fields else twins.mark(mark, section), hand)
        if on_progress:
            on_progress(section.progress)


class _Twins:
    """Unnumbered hands that are alike in everything are told apart by their headers."""

    def __init__(self) -> None:
        self._count: dict[bytes, int] = {}
        self._copy: dict[tuple[bytes, int | str], int] = {}

    def mark(self, mark: bytes, section: Section) -> bytes:
        if (mark, section.hand) not in self._copy:
            self._copy[mark, section.hand] = self._count[mark] = self._count.get(mark, -1) + 1
        copy = self._copy[mark, section.hand]
        return _of_copy(mark, copy)


def fingerprint_of(fields: Mapping[str, object], taken: Container[bytes]) -> bytes:
    """Of a hand that was imported, from the fields that were kept. A twin gets the next mark."""
    mark = _imported(Section(1, fields)).fingerprint
    return next(each for copy in count() if (each := _of_copy(mark, copy)) not in taken)


def _of_copy(mark: bytes, copy: int) -> bytes:
    return blake2b(b"%b%d" % (mark, copy), digest_size=16).digest() if copy else mark


def _imported(section: Section) -> Imported:
    if section.problem:
        raise InputError(section.problem)
    fields, record = section.fields, read_record(section.fields)
    replay, stacks = _played(section.hand, record)
    if None in record.starting_stacks:
        replay, _ = _played(section.hand, _with_stand_ins(record))
    if sum(player.stack for player in replay.hand.players) >= MAX_CHIPS_IN_HAND:
        limit = record.scale.amount(MAX_CHIPS_IN_HAND)
        raise InputError(f"starting_stacks: the history keeps hands of under {limit:,f} in all")
    names = names_of(fields, len(stacks))
    if max(map(len, names)) > MAX_NAME:
        raise InputError(f"players: a name can have at most {MAX_NAME} characters")
    actions = list(map(written, record.steps))
    game = fields.get(GAME_FIELD)
    hand = HandRecord(
        entries_of(replay, _number(section), names),
        game=one_line(game) if isinstance(game, str) else "",
        played_at=played_at(fields),
        decimals=record.scale.decimals,
        phh=_tidied(section, record, actions, names, stacks),
    )
    return Imported(fingerprint(fields, record, names, actions), hand)


def _played(label: int | str, record: ParsedHand) -> tuple[Replay, Stacks]:
    replay = Replay(record)
    verdict = judge_replay(label, replay)
    if verdict.error is not None:
        raise InputError(verdict.error)
    if replay.hand.phase is not Phase.OVER:
        raise InputError("actions: they stop before the hand is over")
    assert verdict.stacks is not None
    # A verdict leaves out a pot that it cannot award.
    known = None not in record.starting_stacks
    if known and sum(filter(None, verdict.stacks)) < sum(filter(None, record.starting_stacks)):
        raise InputError("actions: the cards that decide the showdown are unknown")
    return replay, verdict.stacks


def _with_stand_ins(record: ParsedHand) -> ParsedHand:
    """A table must show some stack for an unknown one: deep, and more than the hand can use."""
    bets = sum(step.amount for step in record.steps) + sum(map(abs, record.blinds + record.antes))
    stack = max(filter(None, (*record.starting_stacks, _DEEP_STACK * record.min_bet))) + bets
    stacks = tuple(known or stack for known in record.starting_stacks)
    return record._replace(starting_stacks=stacks, finishing_stacks=None)


def _number(section: Section) -> int:
    for number in (section.fields.get("hand"), section.hand):
        if type(number) is int and 0 <= number < _MAX_NUMBER:
            return number
    return 1


def _tidied(
    section: Section, record: ParsedHand, actions: list[str], names: list[str], stacks: Stacks
) -> str:
    """The hand's own fields in the standard's spelling, with names and finishing stacks."""
    fields = {**section.fields, "variant": VARIANTS[record.game]}
    fields["actions"] = [
        f"{action} # {typed.partition('#')[2].strip()}".strip() if "#" in typed else action
        for action, typed in zip(actions, record.actions, strict=True)
    ]
    listed = fields.get("players")
    if not (isinstance(listed, list) and list(map(type, listed)) == [str] * len(names)):
        fields["players"] = names
    fields.setdefault("finishing_stacks", [Decimal("inf") if s is None else s for s in stacks])
    try:
        return toml_fields(fields)
    except (ValueError, RecursionError):
        raise InputError("a field holds a number that is too long, or nests too deep") from None
