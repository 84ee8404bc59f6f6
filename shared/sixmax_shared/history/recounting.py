"""Counts games again from their hands, where a change of format has asked for it."""

import sqlite3

from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.damage import DamagedHandError, check_table, reading_rows, unpack_hand
from sixmax_shared.history.rebuilding import repair_lock
from sixmax_shared.history.totals import add_tallies, clear_totals
from sixmax_shared.history.writing import SUMMARY_COLUMNS, prepare
from sixmax_shared.store import Store

_NEXT = "SELECT key, player FROM games WHERE key IN recounts LIMIT 1"
_HAND = "SELECT entries, phh, played_at, places FROM hands JOIN events ON hand = key WHERE key = ?"
_UPDATE = f"UPDATE hands SET {', '.join(f'{name} = ?' for name in SUMMARY_COLUMNS)} WHERE key = ?"


def recount(store: Store) -> None:
    """A game at a time, so that a recount that is stopped goes on from there."""
    with store.reading() as db:
        if not db.execute(_NEXT).fetchall():
            return
    with repair_lock(store.path):
        for table in ("hands", "totals", "draws"):
            check_table(store, table)
        while True:
            with store.writing(), reading_rows(store) as db:
                if not (games := db.execute(_NEXT).fetchall()):
                    return
                _recount_game(db, *games[0])


def _recount_game(db: sqlite3.Connection, game: int, player: int) -> None:
    clear_totals(db, game)
    keys = db.execute("SELECT key FROM hands WHERE game = ? ORDER BY key", (game,)).fetchall()
    for (key,) in keys:
        [(packed, phh, played_at, decimals)] = db.execute(_HAND, (key,)).fetchall()
        try:
            stored, _ = unpack_hand(packed, phh)
        except DamagedHandError:
            db.execute("INSERT OR IGNORE INTO uncounted VALUES (?)", (key,))
            continue
        hand = prepare(HandRecord(stored, player or None, "", played_at, decimals))
        db.execute(_UPDATE, (*hand.summary, key))
        if hand.entries != packed:
            db.execute("UPDATE events SET entries = ? WHERE hand = ?", (hand.entries, key))
        db.execute("DELETE FROM uncounted WHERE hand = ?", (key,))
        add_tallies(db, game, hand.tallies)
    db.execute("DELETE FROM recounts WHERE game = ?", (game,))
