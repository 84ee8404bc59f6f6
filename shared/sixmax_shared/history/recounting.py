"""Counts games again from their hands, where a change of format has asked for it."""

from sixmax_shared.history.filing import SUMMARY_COLUMNS, prepare
from sixmax_shared.history.stored_hand import StoredHand, play_of
from sixmax_shared.history.totals import add_tallies, clear_totals
from sixmax_shared.store import Store

_GAMES = "SELECT key, player FROM games WHERE key IN recounts"
_HANDS = """
    SELECT key, entries, played_at, places FROM hands JOIN events ON hand = key WHERE game = ?"""
_UPDATE = f"UPDATE hands SET {', '.join(f'{name} = ?' for name in SUMMARY_COLUMNS)} WHERE key = ?"


def recount(store: Store) -> None:
    with store.reading() as db:
        if not db.execute(_GAMES).fetchall():
            return
    with store.writing() as db:
        for game, player in db.execute(_GAMES).fetchall():
            clear_totals(db, game)
            for key, packed, played_at, places in db.execute(_HANDS, (game,)).fetchall():
                entries = tuple(play_of(store.unpack(packed)))
                hand = prepare(StoredHand(entries, player or None, "", played_at, places))
                db.execute(_UPDATE, (*hand.summary, key))
                db.execute("UPDATE events SET entries = ? WHERE hand = ?", (hand.entries, key))
                add_tallies(db, game, hand.tallies)
        db.execute("DELETE FROM recounts")
