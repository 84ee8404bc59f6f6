"""Takes a file to its hands: a reader parses each, and it is replayed through the rules."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from sixmax_shared.errors import IllegalError, InputError, NoHandsError
from sixmax_shared.files.archives import Member
from sixmax_shared.files.text_files import open_text
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.formats import phh_reading, site_text, unsupported_files
from sixmax_shared.formats.logs.ohh import reading as ohh_reading
from sixmax_shared.formats.logs.pokernow import reading as pokernow_reading
from sixmax_shared.formats.phh_notation import action_text
from sixmax_shared.formats.phh_reading import MALFORMED
from sixmax_shared.formats.phh_site_fields import time_as_written, utc_of
from sixmax_shared.formats.phh_writing import phh_of_parsed
from sixmax_shared.formats.reader import Reader
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import download_time, game_id, viewer
from sixmax_shared.hands.mismatch import MismatchError
from sixmax_shared.hands.parsed_hand import ParsedHand, Refused
from sixmax_shared.hands.replay import Replay
from sixmax_shared.hands.unclaimed_cards import UNCLAIMED_CARDS, claimed
from sixmax_shared.rules.events import HandStarted

READERS: tuple[Reader, ...] = (
    phh_reading,
    site_text,
    pokernow_reading,
    ohh_reading,
    unsupported_files,
)
FORMATS = "PokerStars and GGPoker text, Poker Now's CSV logs, Open Hand History and PHH"
MAX_FILE_BYTES = 512 * 2**20
ILLEGAL = "the play breaks the rules"
_QUOTED = 40  # Characters of an action.


class FileHand(Replay):
    """A replay that has run, of a hand whose play is legal as far as it goes."""

    stored: str | None = None  # The PHH that a history holds for it, if it was read from there.

    @cached_property
    def record(self) -> HandRecord:
        return HandRecord(
            self.entries(),
            player=self.owner,
            game=game_id(self.parsed),
            played_at=self.played_at,
            decimals=self.scale.decimals,
            phh=self.stored or phh_of_parsed(self.parsed, self.final_stacks, self.played_as_calls),
            origin=self.parsed.origin,
            rake=self.rake_chips,
            places=self.parsed.field.places,
        )

    @property
    def owner(self) -> int | None:
        """The index of the player whose file it is."""
        return viewer(self.parsed)

    @property
    def played_at(self) -> int | None:
        """For want of `utc`, the date and time as they are written."""
        return time_as_written(self.parsed.metadata) if self.utc is None else self.utc

    @cached_property
    def utc(self) -> int | None:
        """Seconds since 1970. None unless the file gives a time, in a zone that is known."""
        if origin := self.parsed.origin:
            return origin.utc
        seconds = download_time(self.parsed)
        return utc_of(self.parsed.metadata) if seconds is None else seconds


def read_hands(
    path: Path | Member, on_progress: Callable[[float], object] | None = None
) -> Iterator[FileHand | Refused]:
    """Progress runs from 0 to 1.

    Raises InputError, before it yields anything, for a file that no reader can read.
    """
    with open_text(path, MAX_FILE_BYTES) as text:
        pieces = iter(text)
        start = next(pieces, "")
        hands = reader_for(start).read(chain([start], pieces))
        try:
            first = next(hands, None)
        except InputError as error:
            kind = NoHandsError if isinstance(error, NoHandsError) else InputError
            raise kind(f"{path}: {error}") from None
        if first is None:
            cause = f"Sixmax reads {FORMATS}" if start.strip() else "it is empty"
            raise NoHandsError(f"{path}: is not a hand history: {cause}")
        for hand in chain([first], hands):
            yield hand if isinstance(hand, Refused) else replay(hand)
            if on_progress:
                on_progress(text.share_read)


def reader_for(start: str) -> Reader:
    """PHH's fields may follow any length of comments, so its reader gets every other file."""
    return next((each for each in READERS if each.recognises(start)), READERS[0])


def replay(parsed: ParsedHand, any_rake: bool = False) -> FileHand | Refused:
    try:
        hand = FileHand(parsed, any_rake)
    except InputError as error:
        return Refused(parsed.label, str(error), cause=MALFORMED)
    try:
        hand.run()
    except (InputError, IllegalError, MismatchError) as error:
        reason = _bad_action(parsed, hand.played, error)
        cause = ILLEGAL if isinstance(error, IllegalError) else MALFORMED
        cause = error.cause if isinstance(error, MismatchError) else cause
        return Refused(parsed.label, reason, hand.stacks_so_far(), hand.played, cause)
    return hand


def read_stored(phh: str) -> FileHand:
    """The hand that a record's `phh` holds. Raises InputError.

    It was checked when it was first read, so totals that do not pass today are left aside.
    """
    fields = load_toml(phh, Decimal)
    for doubtful in ("winnings", "finishing_stacks"):
        with suppress(InputError):
            if not (hand := _replay_stored(fields, phh)).mismatch:
                return hand
        fields.pop(doubtful, None)
    return _replay_stored(fields, phh)


def _replay_stored(fields: dict[str, object], phh: str) -> FileHand:
    hand = replay(phh_reading.parse_fields(1, fields), any_rake=True)
    if isinstance(hand, Refused):
        raise InputError(hand.reason)
    hand.stored = phh
    return hand


def as_own(record: HandRecord, player: int) -> HandRecord:
    """With the owner's cards, if the file could not say whose they are and they may fit."""
    if record.phh and UNCLAIMED_CARDS in record.phh:
        parsed = claimed(read_stored(record.phh).parsed, player)
        if parsed and isinstance(hand := replay(parsed), FileHand):
            return hand.record
    return record._replace(player=player)


def with_turns(record: HandRecord) -> HandRecord:
    """Any hand as its players saw it: a turn before each action, and no show that nobody made."""
    if record.phh is None:
        return record
    first, *rest = read_stored(record.phh).entries_with_turns()
    assert isinstance(first.event, HandStarted)
    # The history may hold another figure for an unknown stack, and the turns must fit the stacks.
    pairs = zip(record.start.players, first.event.players, strict=True)
    players = tuple(replace(stored, stack=replayed.stack) for stored, replayed in pairs)
    start = replace(record.start, players=players)
    return record._replace(entries=(replace(first, event=start), *rest), phh=None)


def _bad_action(parsed: ParsedHand, index: int, error: Exception) -> str:
    action = parsed.actions[index]
    text = action.text.partition("#")[0].strip() or action_text(action)
    if len(text) > _QUOTED:
        text = text[:_QUOTED] + "..."
    kind = "malformed" if isinstance(error, InputError) else "illegal"
    cause = str(error).rstrip(".")
    return f"action {index}, {text!r}, is {kind}: {cause[0].lower()}{cause[1:]}"
