"""Finds a hand in a file or in PHH text, for a `State` to play by the table's rules."""

import os
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sixmax_shared.errors import InputError
from sixmax_shared.formats import phh_reading
from sixmax_shared.formats.reading import FileHand, read_hands, replay
from sixmax_shared.hands.parsed_hand import ParsedHand, Refused, Verb
from sixmax_shared.hands.replay import Replay
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.hand import Hand
from sixmax_shared.rules.table_rules import MAX_SEATS

_DECISIONS = Verb.FOLD, Verb.CALL, Verb.RAISE, Verb.DISCARD


class RecordedHand(NamedTuple):
    start: ev.HandStarted
    posted: Hand
    events: list[ev.Event]
    """All of them, for their cards."""
    so_far: list[ev.Event]


def recorded_hand(source: str | os.PathLike[str], number: int, at: int | None) -> RecordedHand:
    parsed = _find(source, number)._replace(strict=True)
    if parsed.game == "draw" and len(parsed.players) > MAX_SEATS:
        raise InputError(f"a draw state has up to {MAX_SEATS} seats, not {len(parsed.players)}")
    whole, actions = _replayed(parsed), list(parsed.actions[:at])
    if at is not None and abs(at) > len(parsed.actions):
        raise InputError(f"at: the hand has {len(parsed.actions)} actions, so {at} is past them")
    while actions and actions[-1].verb not in _DECISIONS:
        actions.pop()
    part = _replayed(parsed._replace(actions=tuple(actions), finishing_stacks=None))
    start = whole.entries()[0].event
    assert isinstance(start, ev.HandStarted)
    return RecordedHand(start, Replay(parsed).hand, whole.hand.events, part.hand.events)


def _find(source: str | os.PathLike[str], number: int) -> ParsedHand:
    if not isinstance(number, int) or number < 1:
        raise InputError(f"hand: hands are counted from 1, not {number!r}")
    is_text = isinstance(source, str) and "\n" in source
    hands = phh_reading.read(iter([str(source)])) if is_text else read_hands(Path(source))
    found = next(islice(hands, number - 1, None), None)
    if found is None:
        raise InputError(f"{'the text' if is_text else source} has no hand {number:,}")
    if isinstance(found, Refused):
        raise InputError(f"hand {number:,}: {found.reason}")
    return found if isinstance(found, ParsedHand) else found.parsed


def _replayed(parsed: ParsedHand) -> FileHand:
    if isinstance(hand := replay(parsed), Refused):
        raise InputError(f"by Sixmax's rules, {hand.reason}")
    return hand
