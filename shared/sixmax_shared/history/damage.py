"""Detects damage to a stored hand, or to the file."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from sixmax_shared.errors import InputError, MalformedError, SixmaxError
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.hands.origin import Origin
from sixmax_shared.protocol.codec import decode_entries
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES
from sixmax_shared.store import Store
from sixmax_shared.view.table_view import TableView

# What code that trusts its data raises when the data is wrong.
BAD_DATA = (
    *(ValueError, TypeError, LookupError, AttributeError, ArithmeticError),
    *(msgspec.DecodeError, InputError, MalformedError),
)
_SITE = msgspec.json.Decoder(tuple[Origin | None, tuple[int, ...]])


class DamagedHandError(SixmaxError):
    """One hand cannot be read. The rest of the history can."""


class BadRowError(Exception):
    """The cause of a StoreError, where SQLite itself saw nothing wrong."""


def unpack_hand(entries: Any, phh: Any, site: Any = None) -> HandRecord:
    """As much of a hand as its row of `events` holds. Raises DamagedHandError."""
    with suppress(zlib.error, *BAD_DATA):
        events = tuple(play_of(decode_entries(zlib.decompress(entries))))
        fields = None if phh is None else zlib.decompress(phh).decode()
        origin, rake = (None, ()) if site is None else _SITE.decode(site)
        if _is_a_hand(events) and (fields is None or "actions = " in fields):
            return HandRecord(events, phh=fields, origin=origin, rake=rake)
    raise DamagedHandError("The hand is damaged.")


def is_file_damage(error: BaseException) -> bool:
    """For a StoreError: whether the file needs to be rebuilt."""
    code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
    corrupt = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or isinstance(error.__cause__, BadRowError | UnicodeDecodeError)


@contextmanager
def reading_rows(store: Store) -> Iterator[sqlite3.Connection]:
    """As `Store.reading`, where a row that makes no sense is damage too."""
    with store.reading() as db:
        try:
            yield db
        except BAD_DATA as error:
            raise store.damaged(error) from BadRowError()


def check_table(store: Store, table: str) -> None:
    """With its indexes. A query can skip the rows of a damaged page without any error."""
    with store.reading() as db:
        [(result,), *_] = db.execute(f"PRAGMA integrity_check({table})").fetchall()
    if result != "ok":
        raise store.damaged(f"in the table of {table}") from BadRowError()


def _is_a_hand(entries: Sequence[ev.Entry]) -> bool:
    """One start and one end, a whole deal, and chips that add up to the stacks at the end."""
    start, *middle, end = (entry.event for entry in entries)
    if not (isinstance(start, ev.HandStarted) and isinstance(end, ev.HandEnded)):
        return False
    if any(isinstance(event, ev.HandStarted | ev.HandEnded) for event in middle):
        return False
    view, game = TableView(), GAMES[start.game]
    for entry in entries:
        view.apply(entry)
    seats = [view.seats[each.seat] for each in start.players]
    dealt = [event.seat for event in middle if isinstance(event, ev.HoleDealt)]
    return (
        sorted(dealt) == sorted(view.seats)
        and len(seats) == len(view.seats) > 1
        and all(len(seat.cards) == game.hole_cards for seat in seats)
        and len(view.board) <= sum(street.board_cards for street in game.streets)
        and tuple(seat.stack for seat in seats) == end.stacks
    )
