"""Writes a game into the history as it is played, and as one player sees it."""

import json
import secrets
import sqlite3
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.history.damage import reading_rows
from sixmax_shared.history.history import History
from sixmax_shared.history.standings import Standings, encode_standings, final_place
from sixmax_shared.history.writing import (
    as_json,
    insert_field_stacks,
    insert_hands,
    insert_stacks,
    prepare,
)
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import Seat, TableView

_BATCH = 200
_STANDINGS_N = "CASE WHEN json_valid(standings) THEN json_extract(standings, '$.n') END"
_CHANGES_STANDINGS = (
    ev.TournamentStarted
    | ev.Registered
    | ev.Eliminated
    | ev.PrizesChanged
    | ev.RegistrationClosed
    | ev.StatusChanged
    | ev.Kicked
    | ev.GameEnded
    | ev.HandEnded  # So that `is_recorded` can tell, even of a hand that was only watched.
)


class _Played(NamedTuple):
    start: ev.HandStarted
    stacks: dict[str, int]  # By name, of everyone with a seat as it ended.
    hand: HandRecord | None  # If the viewer was dealt in.


class Recorder:
    """Follows one game. Entries that are already recorded add nothing.

    A game is stored once the viewer has a seat in it after the start: an onlooker has no history.
    A hand that is played again is not stored. Of many tables, the viewer's own hands are stored.
    """

    def __init__(self, history: History, player: int) -> None:
        self._history, self._store = history, history.store
        self._player = player
        self._view = TableView(player)
        self._id = ""
        self._key: int | None = None
        self._hand: list[ev.Entry] = []
        self._first_stacks: dict[str, int] = {}
        # By player: the viewer, and all who sat with them. Of many tables, each is a copy from
        # their last hand together.
        self._met: dict[int, Seat] = {}
        # Not yet written.
        self._played: list[_Played] = []
        self._standing_changed = False
        self._standings_n = 0  # The last event that changed those of a field.

    @property
    def met(self) -> dict[int, Seat] | None:
        """What `restore` needs. None unless the history has the game so far."""
        return None if self._key is None or self._played or self._standing_changed else self._met

    def restore(self, view: TableView, met: Mapping[int, Seat]) -> None:
        """Goes on from the end of a hand that `is_recorded`."""
        self._view.restore(view)
        self._id = view.game_id
        seated = {seat.player: seat for seat in self._view.seats.values()}
        self._met = {p: seat if view.field else seated.get(p, seat) for p, seat in met.items()}

    def add(self, entries: Sequence[ev.Entry]) -> None:
        """After a StoreError, the next call writes what was left, even if it brings nothing."""
        for entry in entries:
            if entry.n > self._view.n:
                self._follow(entry)
        if (me := self._met.get(self._player)) is None or self._view.restaged:
            return
        self._history.with_repair(lambda: self._write(me))

    def _write(self, me: Seat) -> None:
        # After a failure the game is inserted again, since a rebuild may have lost it.
        key, self._key = self._key or self._insert_game(me), None
        while self._played:
            self._write_hands(key, self._played[:_BATCH])
            del self._played[:_BATCH]
        if self._standing_changed:
            if self._view.field:
                self._write_field(key)
            else:
                self._write_standing(key, me)
            self._standing_changed = False
        self._key = key

    def _follow(self, entry: ev.Entry) -> None:
        view = self._view
        view.apply(entry)
        if self._hand:
            self._hand.append(entry)
        match event := entry.event:
            case ev.TableOpened():
                self._id = event.game_id or secrets.token_hex(8)
            case _ if view.field:
                self._follow_field(entry)
            case ev.ButtonDrawn() | ev.PlayerSeated() if view.started:
                self._first_stacks = self._first_stacks or self._stacks()
                if view.me:
                    self._met |= {seat.player: seat for _, seat in sorted(view.seats.items())}
                    self._standing_changed = True
            case ev.HandStarted():
                self._hand = [entry]
            case ev.HandEnded() if self._hand and view.hand:
                self._played.append(_Played(view.hand, self._stacks(), self._own_hand()))
                self._hand = []
            case ev.PlayerOut() | ev.GameEnded() | ev.Leaving() | ev.Kicked():
                self._standing_changed = True

    def _follow_field(self, entry: ev.Entry) -> None:
        view, event = self._view, entry.event
        if not (view.field and view.started and (me := view.entrant(self._player))):
            return
        if me.player not in self._met:
            self._met[me.player] = replace(me)
        if isinstance(event, ev.HandStarted):
            self._hand = [entry] if event.deals_in(me.player) and entry.n > view.shown_until else []
        elif isinstance(event, ev.HandEnded) and self._hand and view.hand:
            for each, chips in zip(view.hand.players, event.stacks, strict=True):
                out = None if chips else view.hand.hand
                self._met[each.player] = replace(view.field.players[each.player], out_in_hand=out)
            self._played.append(_Played(view.hand, {}, self._own_hand()))
            self._hand = []
        if isinstance(event, _CHANGES_STANDINGS):
            self._standing_changed, self._standings_n = True, entry.n

    def _stacks(self) -> dict[str, int]:
        return {seat.name: seat.stack for _, seat in sorted(self._view.seats.items())}

    def _own_hand(self) -> HandRecord | None:
        view = self._view
        if not (view.me and view.dealt_in(view.me)):
            return None
        play, cash = tuple(play_of(self._hand)), view.rules.format == "cash"
        return HandRecord(play, self._player, self._id, int(time.time()), cash=cash)

    def _insert_game(self, me: Seat) -> int:
        cash = self._view.rules.format == "cash"
        with self._store.writing(), reading_rows(self._store) as db:
            db.execute(
                "INSERT OR IGNORE INTO games (id, player, name, viewer, started, cash, players) "
                "VALUES (?, ?, ?, ?, ?, ?, '[]')",
                (self._id, me.player, me.name, me.name.casefold(), int(time.time()), cash),
            )
            [(key,)] = db.execute(
                "SELECT key FROM games WHERE id = ? AND player = ?", (self._id, me.player)
            )
            db.execute("UPDATE games SET variant = ? WHERE key = ?", (self._view.rules.game, key))
            self._write_players(db, key)
            if not self._view.field:
                insert_stacks(db, key, 0, self._first_stacks)
        return int(key)

    def _write_players(self, db: sqlite3.Connection, game: int) -> None:
        """The list never gets shorter, as it would while a game is sent again from its start."""
        met = self._met.values()
        db.execute(
            "UPDATE games SET players = ? WHERE key = ? "
            "AND (NOT json_valid(players) OR json_array_length(players) < ?)",
            (as_json([seat.name for seat in met]), game, len(met)),
        )
        db.executemany(
            "INSERT OR IGNORE INTO totals (game, name, you, bot) VALUES (?, ?, ?, ?)",
            [(game, seat.name, seat.player == self._player, seat.bot or "") for seat in met],
        )

    def _write_hands(self, game: int, played: Sequence[_Played]) -> None:
        with reading_rows(self._store) as db:
            last = _last_hand(db, game)
        new = [each for each in played if each.start.hand > last]
        if not new:
            return
        mine = {each.start.hand: prepare(each.hand) for each in new if each.hand}
        with self._store.writing(), reading_rows(self._store) as db:
            last = _last_hand(db, game)  # Another process may be recording the same seat.
            insert_hands(db, game, [hand for number, hand in mine.items() if number > last])
            for each in new:
                if each.hand and each.start.table:
                    insert_field_stacks(db, game, each.hand)
                else:
                    _insert_newcomers(db, game, each.start)
                    insert_stacks(db, game, each.start.hand, each.stacks)

    def _write_field(self, game: int) -> None:
        """It never goes back, as it would while a game is sent again from its start."""
        view, me = self._view, self._view.entrant(self._player)
        assert me
        standings = Standings.of(view, self._standings_n, self._met)
        finished = bool(me.leaving or final_place(view, me.player))
        with self._store.writing() as db:
            self._write_players(db, game)
            db.execute(
                "UPDATE games SET standings = ?, place = ?, finished = ? "
                f"WHERE key = ? AND coalesce({_STANDINGS_N}, 0) <= ?",
                (encode_standings(standings), me.place, finished, game, standings.n),
            )

    def _write_standing(self, game: int, me: Seat) -> None:
        """A cash game is finished for one who leaves it, until they sit down again."""
        with self._store.writing() as db:
            self._write_players(db, game)
            db.executemany(
                "UPDATE totals SET place = ? WHERE game = ? AND name = ?",
                [(seat.place, game, seat.name) for seat in self._met.values() if seat.place],
            )
            db.execute(
                "UPDATE games SET finished = ? OR place NOT NULL, place = coalesce(?, place) "
                "WHERE key = ?",
                (bool(self._view.finished or me.place or me.leaving), me.place, game),
            )


def is_recorded(history: History, view: TableView) -> bool:
    """Whether the history has this player's game as far as the view's last hand."""
    with history.store.reading() as db:
        whose = view.game_id, view.player
        query = f"SELECT key, {_STANDINGS_N} FROM games WHERE id = ? AND player = ?"
        games = db.execute(query, whose).fetchall()
        if view.field:
            return any(isinstance(n, int) and n >= view.n for _, n in games)
        return any(view.hand and _last_hand(db, key) >= view.hand.hand for key, _ in games)


def _last_hand(db: sqlite3.Connection, game: int) -> int:
    """From two tables, so that damage to one records no hand twice."""
    [(last,)] = db.execute(
        "SELECT max((SELECT coalesce(max(after), 0) FROM stacks WHERE game = :game), "
        "(SELECT coalesce(max(number), 0) FROM hands WHERE game = :game))",
        {"game": game},
    )
    return int(last)


def _insert_newcomers(db: sqlite3.Connection, game: int, start: ev.HandStarted) -> None:
    """So that a late arrival's line in the chart starts from their buy-in."""
    row = "game = ? AND after = ?"
    before = game, start.hand - 1
    for (text,) in db.execute(f"SELECT stacks FROM stacks WHERE {row}", before).fetchall():
        stacks = json.loads(text)
        if new := {each.name: each.stack for each in start.players if each.name not in stacks}:
            db.execute(
                f"UPDATE stacks SET stacks = ? WHERE {row}", (as_json(stacks | new), *before)
            )
