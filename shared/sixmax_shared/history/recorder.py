"""Writes one player's sight of a game into the history as it is played."""

import secrets
import sqlite3
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sixmax_shared import events as ev
from sixmax_shared.history.filing import as_json, file_hands, file_stacks, prepare
from sixmax_shared.history.stored_hand import StoredHand

if TYPE_CHECKING:
    from sixmax_shared.history.archive import History

_BATCH = 200


class Recorder:
    """Follows one game. Entries that it, or an earlier recorder, has had already add nothing."""

    def __init__(self, history: "History", player: int) -> None:
        self._store = history.store
        self._player = player
        self._n = 0
        self._id = ""
        self._seated: dict[int, ev.PlayerSeated] = {}
        self._started: int | None = None
        self._key: int | None = None
        self._hand: list[ev.Entry] = []
        # Not yet written.
        self._hands: list[StoredHand] = []
        self._places: dict[int, int] = {}
        self._ended = False

    def add(self, entries: Sequence[ev.Entry]) -> None:
        """After a StoreError, the next call writes what was left, even if it brings nothing."""
        for entry in entries:
            if entry.n > self._n:
                self._n = entry.n
                self._follow(entry)
        me = next((each for each in self._seated.values() if each.player == self._player), None)
        if self._started is None or me is None:  # An onlooker has no history.
            self._hands.clear()
            return
        if self._key is None:
            self._key = self._list_game(me)
        while self._hands:
            self._write_hands(self._key, self._hands[:_BATCH])
            del self._hands[:_BATCH]
        if self._places or self._ended:
            self._write_places(self._key, me)
            self._places, self._ended = {}, False

    def _follow(self, entry: ev.Entry) -> None:
        if self._hand:
            self._hand.append(entry)
        match event := entry.event:
            case ev.TableOpened():
                self._id = event.game_id or secrets.token_hex(8)
            case ev.PlayerSeated():
                self._seated[event.seat] = event
            case ev.ButtonDrawn():
                self._started = int(time.time())
            case ev.HandStarted():
                self._hand = [entry]
            case ev.HandEnded() if self._hand:
                hand = StoredHand(tuple(self._hand), self._player, self._id, int(time.time()))
                self._hands.append(hand)
                self._hand = []
            case ev.PlayerOut():
                self._places[event.seat] = event.place
            case ev.GameEnded():
                self._ended = True
                if event.winner is not None:
                    self._places[event.winner] = 1

    def _list_game(self, me: ev.PlayerSeated) -> int:
        seated = [self._seated[seat] for seat in sorted(self._seated)]
        names = as_json([each.name for each in seated])
        with self._store.writing() as db:
            db.execute(
                "INSERT OR IGNORE INTO games (id, player, name, viewer, started, players) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (self._id, me.player, me.name, me.name.casefold(), self._started, names),
            )
            [(key,)] = db.execute(
                "SELECT key FROM games WHERE id = ? AND player = ?", (self._id, me.player)
            )
            db.executemany(
                "INSERT OR IGNORE INTO totals (game, name, you, bot) VALUES (?, ?, ?, ?)",
                [(key, each.name, each is me, each.bot or "") for each in seated],
            )
            file_stacks(db, key, 0, {each.name: each.stack for each in seated})
        return int(key)

    def _write_hands(self, game: int, hands: Sequence[StoredHand]) -> None:
        with self._store.reading() as db:
            last = _last_hand(db, game)
        new = [hand for hand in hands if hand.start.hand > last]
        if not new:
            return
        mine = {hand.start.hand: prepare(hand) for hand in new if self._dealt_in(hand)}
        with self._store.writing() as db:
            last = _last_hand(db, game)  # Another process may be recording the same seat.
            file_hands(db, game, [hand for number, hand in mine.items() if number > last])
            for hand in new:
                end = hand.entries[-1].event
                assert isinstance(end, ev.HandEnded)
                names = (each.name for each in hand.start.players)
                file_stacks(db, game, hand.start.hand, dict(zip(names, end.stacks, strict=True)))

    def _dealt_in(self, hand: StoredHand) -> bool:
        return any(each.player == self._player for each in hand.start.players)

    def _write_places(self, game: int, me: ev.PlayerSeated) -> None:
        with self._store.writing() as db:
            db.executemany(
                "UPDATE totals SET place = ? WHERE game = ? AND name = ?",
                [(place, game, self._seated[seat].name) for seat, place in self._places.items()],
            )
            if me.seat in self._places or self._ended:
                db.execute(
                    "UPDATE games SET finished = 1, place = coalesce(?, place) WHERE key = ?",
                    (self._places.get(me.seat), game),
                )


def _last_hand(db: sqlite3.Connection, game: int) -> int:
    [(last,)] = db.execute("SELECT max(after) FROM stacks WHERE game = ?", (game,))
    return int(last)
