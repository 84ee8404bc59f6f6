"""Fills a new history with what can still be read of a damaged one.

Only a hand's events and text have a checksum, so whatever they imply is computed from them again.
Grades are left for the coach to give again.
"""

import sqlite3
import time
from collections import defaultdict
from contextlib import suppress
from typing import Any, BinaryIO, TypeVar

import msgspec

from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history import copies, writing
from sixmax_shared.history.damage import BAD_DATA, DamagedHandError, unpack_hand
from sixmax_shared.history.importing import stored_fingerprint
from sixmax_shared.history.sqlite_pages import rows_in
from sixmax_shared.history.standings import decode_standings
from sixmax_shared.history.upgrade import read_again
from sixmax_shared.rules import events as ev

T = TypeVar("T")
_GAMES_WIDTH, _HANDS_WIDTH = 15, 19  # Columns, at least.
_TOTALS_WIDTH = 40  # No other table has as many columns.
_PLAYED_AT, _HAND_COUNT = 8, 8  # Columns of `hands` and of `games`.
_STANDINGS = 19  # A column of `games`.


class _FoundRows:
    """A page does not name its table, so a row is recognised by its columns. See schema.py."""

    def __init__(self, file: BinaryIO) -> None:
        self.events: dict[int, tuple[bytes, object]] = {}
        self.hands: dict[int, tuple[int, object]] = {}  # The game and the time.
        self.games: dict[int, list[Any]] = {}
        self.ids: dict[int, tuple[str, int]] = {}  # From the index of games, with the player.
        self.indexed: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self.stacks: list[tuple[int, int, str]] = []
        self.totals: list[tuple[int, str, int, str, int | None]] = []
        self.fingerprints: set[bytes] = set()
        self.rebuilds: list[tuple[str, int]] = []
        self.bookmarks: dict[int, tuple[str, int]] = {}
        self.exports: list[tuple[bytes, int]] = []  # Rows of `copies`.
        for row in rows_in(file):
            match row:
                case int(key), ([None, bytes(entries), phh] | [None, bytes(entries), phh, _]):
                    self.events[key] = entries, phh
                case int(key), [None, int(game), *_] as columns if len(columns) >= _HANDS_WIDTH:
                    self.hands[key] = game, columns[_PLAYED_AT]
                case int(key), [None, str(), int(), str(), *_] as columns:
                    if len(columns) >= _GAMES_WIDTH:
                        self.games[key] = columns
                case int(key), [None, str(note), int(made)]:
                    self.bookmarks[key] = note, made
                case None, [bytes(identity), b"", int(key)]:
                    self.exports.append((identity, key))
                case int(), [str(copy), int(lost)]:
                    self.rebuilds.append((copy, lost))
                case None, [str(game_id), int(player), int(key)]:
                    self.ids[key] = game_id, player
                case None, [int(game), int(number), int(key)]:
                    self.indexed[key, number].append(game)
                case None, [int(game), int(after), 0, str(stacks)]:
                    self.stacks.append((game, after, stacks))
                case None, [bytes(fingerprint)]:
                    self.fingerprints.add(fingerprint)
                case None, [int(game), str(name), 0 | 1 as you, str(bot), place, *sums]:
                    if len(sums) > _TOTALS_WIDTH:
                        self.totals.append((game, name, you, bot, _typed(place, int)))


def salvage(file: BinaryIO, db: sqlite3.Connection) -> tuple[int, int]:
    """Games and hands keep their keys. Returns how many hands were saved, and how many lost."""
    found = _FoundRows(file)
    listed = [_typed(columns[_HAND_COUNT], int) or 0 for columns in found.games.values()]
    known = max(len(found.events.keys() | found.hands.keys()), sum(listed))
    db.executemany("INSERT INTO rebuilds VALUES (?, ?)", found.rebuilds)
    for key, columns in found.games.items():
        _copy_game(db, key, columns)
    played = {key for (key,) in db.execute("SELECT key FROM games WHERE source IS NULL")}
    for game, after, text in found.stacks:
        with suppress(msgspec.DecodeError):
            if game in played:
                writing.insert_stacks(
                    db, game, after, msgspec.json.decode(text, type=dict[str, int])
                )
    saved, merged, imported = set[int](), 0, []
    for key in sorted(found.events):
        with suppress(DamagedHandError):
            if (hand := _copy_hand(db, found, key)) is None:
                merged += 1
                continue
            saved.add(key)
            if hand.phh is not None and hand.origin is None:
                imported.append(key)
    db.execute("DELETE FROM games WHERE source NOT NULL AND NOT hands")
    bookmarks = [(key, *each) for key, each in found.bookmarks.items() if key in saved]
    db.executemany("INSERT INTO bookmarks VALUES (?, ?, ?)", bookmarks)
    exports = [each for each in found.exports if each[1] in saved]
    db.executemany("INSERT OR IGNORE INTO copies VALUES (?, x'', ?)", exports)
    games = {key for (key,) in db.execute("SELECT key FROM games WHERE source IS NULL")}
    db.executemany(
        "INSERT INTO totals (game, name, you, bot, place) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (game, name, you, bot) DO UPDATE SET place = excluded.place",
        [row for row in found.totals if row[0] in games],
    )
    db.executemany(
        "UPDATE games SET place = ?, finished = 1 WHERE key = ? AND place IS NULL",
        [(place, game) for game, _, you, _, place in found.totals if you and place],
    )
    fingerprints = found.fingerprints
    if len(fingerprints) != len(imported):  # A hand that is lost can be imported again.
        fingerprints = set()
        for key in imported:
            with suppress(*BAD_DATA):
                phh = unpack_hand(*found.events[key]).phh
                fingerprints.add(stored_fingerprint(phh or "", fingerprints))
    db.executemany("INSERT INTO fingerprints VALUES (?)", [(each,) for each in fingerprints])
    return len(saved), known - len(saved) - merged


def _copy_game(db: sqlite3.Connection, key: int, columns: list[Any]) -> None:
    _, game_id, player, name, _, source, started, players, _, finished, place, *later = columns
    cash, variant, _, restaged, *_ = later
    try:
        names = msgspec.json.decode(players, type=list[str])
    except (msgspec.DecodeError, TypeError):
        names = []
    source = _typed(source, str) or (None if player else "recovered")
    db.execute(
        "INSERT OR IGNORE INTO games (key, id, player, name, viewer, source, started, players, "
        "finished, place, cash, variant, restaged) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(key, game_id, player, name, name.casefold() if player else None, source),
            *(_valid_time(started) or int(time.time()), writing.as_json(names), finished == 1),
            *(_typed(place, int), cash == 1, "draw" if variant == "draw" else "holdem"),
            restaged == 1,
        ),
    )
    with suppress(msgspec.DecodeError, IndexError):
        if decode_standings(text := columns[_STANDINGS]):
            db.execute("UPDATE games SET standings = ? WHERE key = ?", (text, key))


def _copy_hand(db: sqlite3.Connection, found: _FoundRows, key: int) -> HandRecord | None:
    """None for a copy of a hand that is there, which a history of the release may hold."""
    hand = unpack_hand(*found.events[key])
    if key in found.hands:
        game, played_at = found.hands[key]
    else:
        # A row of `hands_by_size` can look like one of `hands_by_game`, with a larger number.
        game, played_at = min(found.indexed[key, hand.start.hand], default=0), None
    hand = hand._replace(played_at=_valid_time(played_at))
    game, player = _game_for(db, found, game, hand)
    if hand.phh is not None:
        return _copy_imported(db, game, key, hand)
    hand = hand._replace(player=player or None)
    writing.insert_hands(db, game, [writing.prepare(hand)], key)
    db.execute("UPDATE games SET variant = ? WHERE key = ?", (hand.start.game, game))
    writing.add_player_names(db, game, [hand])
    if hand.start.table:
        writing.insert_field_stacks(db, game, hand)
        return hand
    starting, finishing = writing.stacks_by_name(hand)
    writing.insert_stacks(db, game, hand.start.hand - 1, starting)
    writing.insert_stacks(db, game, hand.start.hand, finishing)
    return hand


def _copy_imported(
    db: sqlite3.Connection, game: int, key: int, hand: HandRecord
) -> HandRecord | None:
    second = False
    if read := read_again(hand):
        keys, hand = read
        if hand.origin:
            outcome, first, _ = copies.match(db, keys, hand)
            second = outcome is copies.Outcome.SECOND_OWNER
            if first is not None and not second:
                copies.note_export(db, hand, first)
                return None
            copies.note_hand(db, keys, hand, key)
        copies.note_export(db, hand, key)
    kind = writing.kind_of(hand)
    [(source, *its_kind)] = db.execute(
        "SELECT source, variant, site, money, owner FROM games WHERE key = ?", (game,)
    )
    if source and its_kind[1] is None:
        writing.set_kind(db, game, kind)
    elif tuple(its_kind) != kind:
        game = writing.imported_game(db, source or "recovered", kind)
    prepared = writing.prepare(hand)
    prepared = prepared.as_second() if second else prepared
    writing.insert_hand(db, game, prepared, key)
    writing.count_imported(db, game, [prepared])
    return hand


def _game_for(
    db: sqlite3.Connection, found: _FoundRows, key: int, hand: HandRecord
) -> tuple[int, int]:
    """The game's key and its viewer. If its row is lost, one is made."""
    query = "SELECT key, player FROM games WHERE key = ?"
    if not db.execute(query, (key,)).fetchall():
        dealt = (each.event for each in hand.entries if isinstance(each.event, ev.HoleDealt))
        seen = {each.seat for each in dealt if None not in each.cards and hand.phh is None}
        me = next((each for each in hand.start.players if each.seat in seen), None)
        player, name = (me.player, me.name) if me else (0, "")
        game_id = found.ids[key][0] if key in found.ids else f"recovered-{key}"
        taken = "SELECT 1 FROM games WHERE id = ? AND player = ?"
        if db.execute(taken, (game_id, player)).fetchall():
            game_id = f"recovered-{key}"
        _copy_game(db, key, [None, game_id, player, name, None, None, hand.played_at, *[None] * 8])
    [(key, player)] = db.execute(query, (key,))
    return key, player


def _valid_time(seconds: object) -> int | None:
    return seconds if isinstance(seconds, int) and 0 <= seconds < 2**35 else None


def _typed(value: object, kind: type[T]) -> T | None:
    return value if isinstance(value, kind) else None
