"""Takes a file to its hands: a reader parses each, and it is replayed through the rules."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.files.text_files import open_text
from sixmax_shared.formats import phh_reading, pokerstars_reading
from sixmax_shared.formats.phh_notation import action_text
from sixmax_shared.formats.phh_writing import phh_of_parsed
from sixmax_shared.formats.reader import Reader
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import game_id, played_at
from sixmax_shared.hands.parsed_hand import ParsedHand, Refused, Stacks
from sixmax_shared.hands.replay import Replay
from sixmax_shared.rules.events import HandStarted

__all__ = ["FileHand", "Refused", "read_hands", "read_stored", "replay", "with_turns"]

READERS: tuple[Reader, ...] = (phh_reading, pokerstars_reading)
MAX_FILE_BYTES = 512 * 2**20
_QUOTED = 40  # Characters of an action.


class FileHand:
    """A hand whose play is legal, as far as it goes."""

    def __init__(self, replay: Replay, stacks: Stacks) -> None:
        self.replay = replay
        self.label = replay.parsed.label
        self.stacks = stacks  # By the rules, before rake, and without a pot that is not decided.
        self.mismatch = replay.mismatch  # Why the file's finishing stacks cannot be right.
        self.unfinished = replay.unfinished  # Why it has no result, and its record no HandEnded.

    @cached_property
    def record(self) -> HandRecord:
        parsed = self.replay.parsed
        return HandRecord(
            self.replay.entries(),
            game=game_id(parsed),
            played_at=played_at(parsed),
            decimals=self.replay.scale.decimals,
            phh=phh_of_parsed(parsed, self.stacks),
        )


def read_hands(
    path: Path, on_progress: Callable[[float], object] | None = None
) -> Iterator[FileHand | Refused]:
    """Progress runs from 0 to 1.

    Raises InputError, before it yields anything, for a file that no reader can read.
    """
    with open_text(path, MAX_FILE_BYTES) as text:
        pieces = iter(text)
        start = next(pieces, "")
        # PHH's fields may follow any length of comments, so its reader gets every other file.
        reader = next((each for each in READERS if each.recognises(start)), READERS[0])
        hands = reader.read(chain([start], pieces))
        try:
            first = next(hands, None)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        if first is None:
            lacks = "it has no field such as variant or actions, and no PokerStars hand either"
            cause = lacks if start.strip() else "it is empty"
            raise InputError(f"{path}: is not a PHH file: {cause}")
        for hand in chain([first], hands):
            yield hand if isinstance(hand, Refused) else replay(hand)
            if on_progress:
                on_progress(text.share_read)


def replay(parsed: ParsedHand) -> FileHand | Refused:
    try:
        replay = Replay(parsed)
    except InputError as error:
        return Refused(parsed.label, str(error))
    try:
        return FileHand(replay, replay.run().stacks)
    except (InputError, IllegalError) as error:
        reason = _bad_action(parsed, replay.played, error)
        return Refused(parsed.label, reason, replay.outcome().stacks, replay.played)


def read_stored(phh: str) -> FileHand:
    """The hand that a record's `phh` holds. Raises InputError."""
    hand = replay(phh_reading.parse_stored(phh))
    if isinstance(hand, Refused):
        raise InputError(hand.reason)
    return hand


def with_turns(record: HandRecord) -> HandRecord:
    """Any hand as its players saw it: a turn before each action, and no show that nobody made."""
    if record.phh is None:
        return record
    first, *rest = read_stored(record.phh).replay.entries_with_turns()
    assert isinstance(first.event, HandStarted)
    # The history may hold another figure for an unknown stack, and the turns must fit the stacks.
    pairs = zip(record.start.players, first.event.players, strict=True)
    players = tuple(replace(stored, stack=replayed.stack) for stored, replayed in pairs)
    start = replace(record.start, players=players)
    return record._replace(entries=(replace(first, event=start), *rest), phh=None)


def _bad_action(parsed: ParsedHand, index: int, error: InputError | IllegalError) -> str:
    action = parsed.actions[index]
    text = action.text.partition("#")[0].strip() or action_text(action)
    if len(text) > _QUOTED:
        text = text[:_QUOTED] + "..."
    kind = "illegal" if isinstance(error, IllegalError) else "malformed"
    cause = str(error).rstrip(".")
    return f"action {index}, {text!r}, is {kind}: {cause[0].lower()}{cause[1:]}"
