"""PHH hands, as a review needs them.

Only the play counts, so a hand may stop short or end in unknown cards, as an import may not.
"""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from pathlib import Path

from msgspec.structs import replace

from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.formats.importing import Rejected
from sixmax_shared.formats.phh import read_sections
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import names_of
from sixmax_shared.hands.parsed_hand import VARIANTS, ParsedHand, read_record
from sixmax_shared.hands.replay import Replay
from sixmax_shared.hands.retelling import entries_of
from sixmax_shared.hands.verification import judge_replay
from sixmax_shared.review.coach import Progress
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Legal
from sixmax_shared.rules.hand import Phase

ONLY_HOLDEM = "it is five-card draw, and the coach knows only hold'em"
_UNKNOWN_DEPTH = 1000  # Minimum bets.


def hands_in(
    path: Path, progress: Progress | None = None
) -> Iterator[tuple[int | str, HandRecord] | Rejected]:
    """Each with its header. Raises InputError for a file that is unreadable or not PHH."""
    for place, section in enumerate(read_sections(path), 1):
        try:
            if section.problem:
                raise InputError(section.problem)
            if str(section.fields.get("variant")).strip().upper() == VARIANTS["draw"]:
                raise InputError(ONLY_HOLDEM)
            number = section.hand if isinstance(section.hand, int) else place
            yield section.hand, _replayed(section.fields, number)
        except InputError as error:
            yield Rejected(section.hand, str(error))
        if progress:
            progress(section.progress)


def seen_by(hand: HandRecord, name: str) -> HandRecord | None:
    """The hand for a review of that player, if they were dealt in."""
    named = (each.player for each in hand.start.players if each.name == name)
    return next((hand._replace(player=player) for player in named), None)


def sole_known(hands: Sequence[HandRecord]) -> str | None:
    """A player's own record names nobody else's cards at the deal."""
    known = set()
    for hand in hands:
        names = {each.seat: each.name for each in hand.start.players}
        dealt = (entry.event for entry in hand.entries if isinstance(entry.event, ev.HoleDealt))
        known |= {names[each.seat] for each in dealt if None not in each.cards}
    return known.pop() if len(known) == 1 else None


def with_prizes(hand: HandRecord, prizes: tuple[float, ...]) -> HandRecord:
    """PHH has no field for them."""
    first, *rest = hand.entries
    return hand._replace(entries=(replace(first, event=replace(hand.start, prizes=prizes)), *rest))


def with_turns(hand: HandRecord) -> HandRecord:
    """An imported hand has no turns among its events, and may show cards that nobody saw."""
    if hand.phh is None:
        return hand
    again = _replayed(load_toml(hand.phh, Decimal), hand.start.hand)
    return with_prizes(hand._replace(entries=again.entries, phh=None), hand.start.prizes)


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
