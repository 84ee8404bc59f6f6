"""Every game and hand that the people at this computer saw or imported."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.errors import InputError, StoreError
from sixmax_shared.files.folders import data_folder
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history import charts, damage, repair, totals
from sixmax_shared.history.damage import DamagedHandError
from sixmax_shared.history.schema import HISTORY
from sixmax_shared.history.summaries import (
    Damage,
    DamagedHand,
    GameSummary,
    HandFilter,
    HandSummary,
    PlayerStats,
    Rebuild,
)
from sixmax_shared.history.writing import PreparedHand, insert_imported, prepare, storable
from sixmax_shared.rules.games import GAMES
from sixmax_shared.store import Store

_IMPORT_BATCH = 200  # Hands in a transaction.
_FILTERS = {"all": "1", "won": "net > 0", "lost": "net < 0", "showdown": "showdown", "biggest": "1"}
# A hand without its row of events fails to convert, which counts as damage to the file.
_HandRow = tuple[bytes, bytes | None, int, str, int, int | None, int, str | None, int]

T = TypeVar("T")


class History:
    """For one thread; other instances and processes may share the file.

    `name` keeps that viewer's games, in any letter case, and the imported ones. `game` is an id,
    or "holdem" or "draw" for every game of that variant. Figures never mix the two: without a
    `game`, they are hold'em's. Hands are in the order in which they were stored.

    Damage stops nothing: a damaged hand is skipped, and a damaged file is rebuilt. Callers
    should report `damage()` afterwards.
    """

    def __init__(self, path: Path) -> None:
        self.store = _open(path)
        self.damaged_hands: dict[int, DamagedHand] = {}  # By key: those that were asked for.
        self._checked: set[str] = set()
        try:
            self._read(lambda db: None, "games")
        except StoreError:
            self.close()
            raise

    @classmethod
    def of_user(cls) -> Self:
        return cls(data_folder() / "history.sqlite")

    def close(self) -> None:
        self.store.close()

    def damage(self) -> Damage:
        folder = self.store.path.with_name(repair.FOLDER)
        rows = self._rows("SELECT file, hands FROM rebuilds", [])
        return Damage(
            [Rebuild(folder / file, lost) for file, lost in rows if os.path.lexists(folder / file)],
            self._rows("SELECT count(*) FROM uncounted", [])[0][0],
            list(self.damaged_hands.values()),
        )

    def rebuild_count(self) -> int:
        return len(self._rows("SELECT 1 FROM rebuilds", []))

    def with_repair(self, work: Callable[[], T]) -> T:
        """If the work finds the file damaged, it is rebuilt and the work is done again."""
        try:
            return work()
        except StoreError as error:
            if not damage.is_file_damage(error):
                raise
        with repair.repair_lock(self.store.path):
            try:
                return work()  # Another process may have rebuilt it meanwhile.
            except StoreError as error:
                if not damage.is_file_damage(error):
                    raise
            repair.rebuild(self.store)
        return work()

    def games(self, name: str | None = None, game: str | None = None) -> list[GameSummary]:
        """Newest first."""
        where, values = _games_where(game, name)
        query = (
            "SELECT id, name, source, started, hands, finished, place, players, cash, "
            "CASE WHEN cash THEN (SELECT coalesce(sum(net), 0) FROM hands WHERE game = g.key) END"
            f", variant, practice_hands, restaged FROM games g WHERE {where} ORDER BY key DESC"
        )
        return self._read(lambda db: list(map(_game_summary, db.execute(query, values).fetchall())))

    def hands(
        self,
        game: str | None = None,
        name: str | None = None,
        only: HandFilter = "all",
        offset: int = 0,
        limit: int = 50,
    ) -> list[HandSummary]:
        """Newest first, or the largest pot first for "biggest"."""
        self._recount()
        where, values = _hands_where(game, name, only)
        order = "ORDER BY h.size DESC, h.key DESC" if only == "biggest" else "ORDER BY h.key DESC"
        query = (
            "SELECT h.key, g.id, number, played_at, cards, board, pot, net, big_blind, places, "
            "showdown, winners, hand_name, variant, discards, draws, practice "
            "FROM hands h JOIN games g ON g.key = h.game "
            f"WHERE h.key IN (SELECT key FROM hands h WHERE {where} {order} LIMIT ? OFFSET ?) "
            + order
        )
        page = [*values, limit, offset]
        return self._read(
            lambda db: list(map(_hand_summary, db.execute(query, page).fetchall())), "hands"
        )

    def count_hands(
        self, game: str | None = None, name: str | None = None, only: HandFilter = "all"
    ) -> int:
        where, values = _hands_where(game, name, only)
        return int(self._rows(f"SELECT count(*) FROM hands h WHERE {where}", values, "hands")[0][0])

    def hand(self, key: int) -> HandRecord:
        """Raises DamagedHandError."""
        if (row := self._read(lambda db: _hand_row(db, key))) is None:
            raise InputError(f"the history has no hand with the key {key}")
        entries, phh, player, game, number, played_at, decimals, source, cash = row
        try:
            events, fields = damage.unpack_hand(entries, phh)
        except DamagedHandError:
            self.damaged_hands[key] = DamagedHand(game, number)
            which = f"hand {number} of game {game[:8]}"
            raise DamagedHandError(f"In the history, {which} is damaged.") from None
        viewer = player if source is None else None
        return HandRecord(events, viewer, game, played_at, decimals, fields, bool(cash))

    def each_hand(self, game: str | None = None, name: str | None = None) -> Iterator[HandRecord]:
        """Oldest first, without the damaged. No query stays open, so the caller may write."""
        where, values = _games_where(game, name)
        games = f"SELECT key FROM games g WHERE {where}"
        query = f"SELECT key FROM hands WHERE +game IN ({games}) ORDER BY key"
        for (key,) in self._rows(query, values, "hands"):
            with suppress(DamagedHandError, InputError):  # A rebuild may have lost it.
                yield self.hand(key)

    def players(
        self, name: str | None = None, game: str | None = None, among: Sequence[str] = ()
    ) -> list[PlayerStats]:
        """Viewers first, and then by hands. `among` keeps only the viewers and those names."""
        self._recount()
        where, values = _games_where(game or "holdem", name)
        if among:
            where += f" AND (t.you OR t.name IN ({', '.join('?' * len(among))}))"
            values = [*values, *among]
        if name is None:
            where += f" AND {totals.COUNTED_ONCE}"
        return self._read(lambda db: totals.read_players(db, where, values), "totals", "draws")

    def stacks(self, game: str) -> dict[str, list[int]]:
        """By name, before the first hand and after each; a huge import is thinned."""
        return self._read(lambda db: charts.stack_lines(db, storable(game)), "stacks")

    def stack_decimals(self, game: str) -> int:
        """The decimal places of `stacks`: at 2, they are in cents."""
        return self._read(lambda db: charts.stack_decimals(db, storable(game)))

    def winnings(
        self, name: str | None = None, game: str | None = None, points: int = 400
    ) -> list[tuple[int, float, float]]:
        """Hands so far, and the viewer's real and all-in-adjusted big blinds, from (0, 0, 0).

        With more games than points, each point is the end of a game.
        """
        self._recount()
        game = game or "holdem"

        def read(db: sqlite3.Connection) -> list[charts.Point]:
            stretches = totals.read_winnings(db, *_games_where(game, name))
            if 0 < len(stretches) < points:
                where, values = _hands_where(game, name, "all")
                stretches = db.execute(
                    f"SELECT 1, net_bb, adjusted_bb FROM hands h WHERE {where} AND net NOT NULL "
                    "AND NOT practice AND key NOT IN uncounted ORDER BY key",
                    values,
                ).fetchall()
            return charts.running_winnings(stretches, points)

        return self._read(read, "totals")

    def add_imported(
        self, source: str, hands: Iterable[tuple[bytes, HandRecord]]
    ) -> tuple[int, int]:
        """Each hand comes with its fingerprint. Returns how many were added, and already there."""
        added = given = 0
        batch: list[tuple[bytes, PreparedHand]] = []

        def write() -> int:
            with self.store.writing(), damage.reading_rows(self.store) as db:
                return insert_imported(db, storable(source), batch)

        for fingerprint, hand in hands:
            given += 1
            if not self.has_imported(fingerprint):
                batch.append((fingerprint, prepare(hand._replace(player=None))))
            if len(batch) == _IMPORT_BATCH:
                added += self.with_repair(write)
                batch.clear()
        if batch:
            added += self.with_repair(write)
        return added, given - added

    def has_imported(self, fingerprint: bytes) -> bool:
        query = "SELECT 1 FROM fingerprints WHERE fingerprint = ?"
        return bool(self._rows(query, [fingerprint], "fingerprints"))

    def has_hand(self, game: str, number: int) -> bool:
        games = "SELECT key FROM games WHERE id = ?"
        query = f"SELECT 1 FROM hands WHERE game IN ({games}) AND number = ?"
        return abs(number) < 2**63 and bool(self._rows(query, [storable(game), number]))

    def _recount(self) -> None:
        """Delayed until a figure is wanted, so that a long one never holds up recording a game."""
        self.with_repair(lambda: repair.recount(self.store))

    def _rows(self, query: str, values: Sequence[object], *tables: str) -> list[Any]:
        return self._read(lambda db: db.execute(query, values).fetchall(), *tables)

    def _read(self, query: Callable[[sqlite3.Connection], T], *tables: str) -> T:
        """The integrity of `tables` is checked first, once for each."""

        def work() -> T:
            for table in set(tables) - self._checked:
                damage.check_table(self.store, table)
                self._checked.add(table)
            with damage.reading_rows(self.store) as db:
                return query(db)

        return self.with_repair(work)


def _open(path: Path) -> Store:
    try:
        store = Store(path, HISTORY)
    except StoreError as error:
        if not damage.is_file_damage(error):
            raise
        with repair.repair_lock(path):
            try:
                store = Store(path, HISTORY)  # Another process may have rebuilt it meanwhile.
            except StoreError:
                if not repair.rebuild_unopened(path):
                    raise
                store = Store(path, HISTORY)
    with store.reading() as db:
        db.text_factory = bytes.decode  # Text that is not UTF-8 is then a bad row like any other.
    return store


def _hand_row(db: sqlite3.Connection, key: int) -> Any:
    rows = db.execute(
        "SELECT entries, phh, player, id, number, played_at, places, source, cash FROM hands h "
        "LEFT JOIN events ON hand = h.key JOIN games g ON g.key = h.game WHERE h.key = ?",
        (key,),
    ).fetchall()
    return msgspec.convert(rows[0], _HandRow, builtin_types=[bytes]) if rows else None


def _game_summary(row: Sequence[Any]) -> GameSummary:
    return msgspec.convert((*row[:7], json.loads(row[7]), *row[8:]), GameSummary, strict=False)


def _hand_summary(row: Sequence[Any]) -> HandSummary:
    plain = (*row[:4], (), (), *row[6:11], json.loads(row[11]), *row[12:14], None, (), row[16])
    return msgspec.convert(plain, HandSummary, strict=False)._replace(
        cards=parse_cards(row[4]),
        board=parse_cards(row[5]),
        discards=None if row[14] is None else parse_cards(row[14]),
        draws=tuple(map(int, row[15])),
    )


def _games_where(game: str | None, name: str | None) -> tuple[str, list[str]]:
    """A condition on `games g`, and its values."""
    conditions = {}
    if game is not None:
        conditions["g.variant = ?" if game in GAMES else "g.id = ?"] = storable(game)
    if name is not None:
        conditions["(g.viewer = ? OR g.viewer IS NULL)"] = storable(name).casefold()
    return " AND ".join(conditions) or "1", list(conditions.values())


def _hands_where(game: str | None, name: str | None, only: HandFilter) -> tuple[str, list[str]]:
    """A condition on `hands h`, and its values."""
    where, values = _games_where(game, name)
    # The plus keeps SQLite off the index by game: over many games, one scan in order is faster.
    column = "+h.game" if game is None or game in GAMES else "h.game"
    return f"{column} IN (SELECT key FROM games g WHERE {where}) AND {_FILTERS[only]}", values
