"""Every game and hand that the people at this computer saw or imported."""

import json
import os
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import msgspec

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.errors import InputError, StoreError
from sixmax_shared.files.folders import data_folder
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history import charts, damage, grades, repair, totals
from sixmax_shared.history.damage import DamagedHandError
from sixmax_shared.history.money import HERE, MONEY_SQL, SITE_SQL, is_currency
from sixmax_shared.history.results import AllResults, read_results
from sixmax_shared.history.schema import HISTORY
from sixmax_shared.history.search import (
    GRADES,
    ORDERS,
    Choices,
    Condition,
    Order,
    Search,
    games_where,
    hands_where,
    own_hands_where,
    read_choices,
)
from sixmax_shared.history.standings import decode_standings
from sixmax_shared.history.summaries import (
    Damage,
    DamagedHand,
    GameSummary,
    HandFilter,
    HandSummary,
    PlayerStats,
    Rebuild,
)
from sixmax_shared.history.writing import PreparedHand, prepare, storable
from sixmax_shared.rules.games import GAMES
from sixmax_shared.store import Store

if TYPE_CHECKING:
    from sixmax_shared.history.copies import Outcome, Prepared

MAX_NOTE = 2000  # Characters.
_IMPORT_BATCH = 500  # Hands in a transaction.
_OWN_PAGE = 500
_CACHE_KB = 16_000  # An import writes all over its indexes.
# A hand without its row of events fails to convert, which counts as damage to the file.
_HandRow = tuple[bytes, bytes | None, bytes | None, int | None, str, int, int | None, int, int]
_SUMMARY = f"""
    SELECT h.key, g.id, number, played_at, cards, board, pot, net, big_blind, places, showdown,
        winners, hand_name, variant, discards, draws, practice, {SITE_SQL}, {MONEY_SQL},
        site_number, coalesce(g.owner, nullif(g.name, '')), position, rake, grade, loss_bb, note
    FROM hands h JOIN games g ON g.key = h.game
    LEFT JOIN grades ON grades.hand = h.key LEFT JOIN bookmarks ON bookmarks.hand = h.key"""

_EVERYTHING = Search()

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

    def outdated_hands(self) -> int:
        """How many an older Sixmax imported that the next query must first read again."""
        return int(self._rows("SELECT count(*) FROM outdated", [])[0][0])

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

    def games(
        self, name: str | None = None, game: str | None = None, played_again: bool = False
    ) -> list[GameSummary]:
        """Newest first."""
        self._recount(imported_only=True)
        where, values = games_where(Search(name, game, played_again=played_again))
        query = (
            "SELECT id, name, source, started, hands, finished, place, players, cash, "
            "CASE WHEN cash THEN (SELECT coalesce(sum(net), 0) FROM hands WHERE game = g.key) END"
            f", variant, practice_hands, restaged, {SITE_SQL}, {MONEY_SQL}, owner, standings "
            f"FROM games g WHERE {where} ORDER BY key DESC"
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
        """The last stored first, or the largest pot first for "biggest".

        Pots are compared in big blinds if some are of real money and others of another kind.
        """
        self._recount()
        search = Search(name, game, only=only)
        order = self._by_pot(search) if only == "biggest" else "h.key DESC"
        return self._page(search, order, offset, limit)

    def count_hands(
        self, game: str | None = None, name: str | None = None, only: HandFilter = "all"
    ) -> int:
        return self._count(Search(name, game, only=only))

    def find(
        self, search: Search, order: Order = "newest", offset: int = 0, limit: int = 50
    ) -> list[HandSummary]:
        """With `only` as "biggest", the order is that of `hands`. Raises InputError."""
        self._recount()
        by = self._by_pot(search) if search.only == "biggest" else ORDERS[order]
        return self._page(search, by, offset, limit)

    def count(self, search: Search) -> int:
        self._recount()
        return self._count(search)

    def choices(self, name: str | None = None) -> Choices:
        self._recount()
        return self._read(lambda db: read_choices(db, name), "hands")

    def results(self, search: Search = _EVERYTHING, points: int = 400) -> AllResults:
        self._prepare_for(search)
        return self._read(lambda db: read_results(db, search, points), "hands")

    def leaks(self, search: Search = _EVERYTHING) -> grades.Leaks:
        """Over the hands that `review.grading` has graded."""
        self._prepare_for(search)
        return self._read(lambda db: grades.read_leaks(db, search), "hands", "grades", "leaks")

    def ungraded(self, search: Search, coach: str, limit: int) -> list[grades.Ungraded]:
        self._prepare_for(search)
        return self._read(lambda db: grades.read_ungraded(db, search, coach, limit), "hands")

    def own_hands(self, name: str | None, costliest: bool = False) -> Iterator[grades.OwnHand]:
        """The ungraded or the costliest of the hands that leaks count, read a page at a time."""
        self._recount(imported_only=True)
        for offset in count(0, _OWN_PAGE):
            page = partial(grades.read_own_hands, search=Search(name), costliest=costliest)
            yield from (hands := self._read(partial(page, offset=offset, limit=_OWN_PAGE)))
            if len(hands) < _OWN_PAGE:
                return

    def save_grades(self, coach: str, graded: Sequence[grades.HandGrade]) -> None:
        self._write(lambda db: grades.save_grades(db, coach, graded))

    def bookmark(self, key: int, note: str = "") -> None:
        """Replaces any note. Raises InputError."""
        self.summary(key)
        if len(note := storable(note).strip()) > MAX_NOTE:
            raise InputError(f"a note can have at most {MAX_NOTE:,} characters")
        row = key, note, int(time.time())
        self._write(lambda db: db.execute("REPLACE INTO bookmarks VALUES (?, ?, ?)", row))

    def remove_bookmark(self, key: int) -> bool:
        """Whether it had one."""
        self.summary(key)
        query = "DELETE FROM bookmarks WHERE hand = ?"
        return bool(self._write(lambda db: db.execute(query, (key,)).rowcount))

    def summary(self, key: int) -> HandSummary:
        """Raises InputError."""
        self._recount()
        found = abs(key) < 2**63 and self._summaries(f"{_SUMMARY} WHERE h.key = ?", [key])
        if not found:
            raise InputError(f"the history has no hand with the key {key}")
        return found[0]

    def locate(self, key: int) -> tuple[GameSummary, int]:
        """The hand's game, and its row among that game's newest. Raises InputError."""
        game_id = self.summary(key).game
        [(name, row)] = self._rows(
            "SELECT name, (SELECT count(*) FROM hands WHERE game = g.key AND "
            "(played_at NOT NULL, coalesce(played_at, 0), key) > "
            "(h.played_at NOT NULL, coalesce(h.played_at, 0), h.key)) "
            "FROM hands h JOIN games g ON g.key = h.game WHERE h.key = ?",
            [key],
        )
        return next(each for each in self.games(None, game_id) if each.name == name), row

    def key_of(self, game: str, name: str | None, number: int) -> int | None:
        where, values = hands_where(Search(name, game))
        query = f"SELECT key FROM hands h WHERE {where} AND number = ?"
        return next((key for (key,) in self._rows(query, [*values, number])), None)

    def hand(self, key: int) -> HandRecord:
        """Raises DamagedHandError."""
        if abs(key) >= 2**63 or (row := self._read(lambda db: _hand_row(db, key))) is None:
            raise InputError(f"the history has no hand with the key {key}")
        *events, player, game, number, played_at, decimals, cash, standings = row
        try:
            hand = damage.unpack_hand(*events)
        except DamagedHandError:
            self.damaged_hands[key] = DamagedHand(game, number)
            which = f"hand {number} of game {game[:8]}"
            raise DamagedHandError(f"In the history, {which} is damaged.") from None
        if standings:
            hand = hand._replace(places=standings.places_after(hand.start))
        return hand._replace(
            player=player, game=game, played_at=played_at, decimals=decimals, cash=bool(cash)
        )

    def each_hand(self, game: str | None = None, name: str | None = None) -> Iterator[HandRecord]:
        """Oldest first, without the damaged. No query stays open, so the caller may write.

        A second owner's record of a hand comes only with its own game.
        """
        self._recount(imported_only=True)
        where, values = games_where(Search(name, game, played_again=True))
        games = f"SELECT key FROM games g WHERE {where}"
        once = "NOT second" if game is None or game in GAMES else "1"
        query = f"SELECT key FROM hands WHERE +game IN ({games}) AND {once} ORDER BY key"
        for (key,) in self._rows(query, values, "hands"):
            with suppress(DamagedHandError, InputError):  # A rebuild may have lost it.
                yield self.hand(key)

    def players(
        self,
        name: str | None = None,
        game: str | None = None,
        among: Sequence[str] = (),
        site: str | None = None,
        money: str | None = None,
    ) -> list[PlayerStats]:
        """Viewers and owners first, and then by hands.

        `among` keeps only the games played here, and in them the viewers and those names.
        """
        self._recount()
        where, values = games_where(Search(name, game or "holdem", site=site, money=money))
        if among:
            names = ", ".join("?" * len(among))
            where += f" AND g.source IS NULL AND (t.you OR t.name IN ({names}))"
            values = [*values, *among]
        if name is None:
            where += f" AND {totals.COUNTED_ONCE}"
        return self._read(lambda db: totals.read_players(db, where, values), "totals", "draws")

    def stacks(self, game: str, name: str | None = None) -> dict[str, list[int]]:
        """By name, before the first hand and after each; a huge import is thinned.

        Of many tables: the viewer's, the average and the largest, after the viewer's own hands.
        """
        whose = storable(game), storable(name or "")
        return self._read(lambda db: charts.stack_lines(db, *whose), "stacks")

    def stack_decimals(self, game: str) -> int:
        """The decimal places of `stacks`: at 2, they are in cents."""
        return self._read(lambda db: charts.stack_decimals(db, storable(game)))

    def winnings(
        self,
        name: str | None = None,
        game: str | None = None,
        points: int = 400,
        of: PlayerStats | None = None,
    ) -> list[tuple[int, float, float]]:
        """Hands so far, and the viewer's real and all-in-adjusted big blinds, from (0, 0, 0).

        They are of the games played here, unless `game` is an id or `of` is an owner at a site.
        With more games than points, each point is the end of a game.
        """
        self._recount()
        search = Search(name, game or "holdem")
        if of and of.where:
            search = search._replace(players=(of.name,), site=of.site, money=of.money)
        elif search.game in GAMES:
            search = search._replace(site=HERE)

        def read(db: sqlite3.Connection) -> list[charts.Point]:
            stretches = totals.read_winnings(db, *games_where(search))
            if 0 < len(stretches) < points:
                where, values = hands_where(search)
                stretches = db.execute(
                    f"SELECT 1, net_bb, adjusted_bb FROM hands h WHERE {where} AND net NOT NULL "
                    "AND NOT practice AND key NOT IN uncounted ORDER BY played_at, key",
                    values,
                ).fetchall()
            return charts.running_winnings(stretches, points)

        return self._read(read, "totals")

    def store_imported(
        self, hands: Iterable[tuple[T, str, "tuple[bytes, HandRecord] | Prepared"]]
    ) -> Iterator[tuple[T, "Outcome"]]:
        """Each hand comes with a tag, its source and its fingerprint. Outcomes are in any order."""
        from sixmax_shared.history import copies  # The formats are slow to load.

        self._recount(imported_only=True)
        self._read(
            lambda db: db.execute(f"PRAGMA cache_size = -{_CACHE_KB}"), "fingerprints", "copies"
        )
        tags: list[T] = []
        batch: list[tuple[str, copies.Keys, PreparedHand]] = []
        write = partial(self._write, lambda db: copies.store_hands(db, batch))
        for tag, source, each in hands:
            if isinstance(each, copies.Prepared):
                keys, prepared = each
            else:
                keys, hand = copies.keys_of(*each), each[1]
                found = self._read(partial(copies.match, keys=keys, hand=hand)).outcome
                if found is copies.Outcome.ALREADY_THERE:
                    yield tag, found
                    continue
                prepared = prepare(hand)
            tags.append(tag)
            batch.append((storable(source), keys, prepared))
            if len(batch) == _IMPORT_BATCH:
                yield from zip(tags, write(), strict=True)
                tags.clear()
                batch.clear()
        if batch:
            yield from zip(tags, write(), strict=True)
        self._recount(imported_only=True)

    def add_imported(
        self, source: str, hands: Iterable[tuple[bytes, HandRecord]]
    ) -> tuple[int, int]:
        """Each hand comes with its fingerprint. Returns how many were added, and already there."""
        stored = self.store_imported((None, source, each) for each in hands)
        counts = Counter(outcome.is_added for _, outcome in stored)
        return counts[True], counts[False]

    def has_hand(self, game: str, number: int) -> bool:
        games = "SELECT key FROM games WHERE id = ?"
        query = f"SELECT 1 FROM hands WHERE game IN ({games}) AND number = ?"
        return abs(number) < 2**63 and bool(self._rows(query, [storable(game), number]))

    def _recount(self, imported_only: bool = False) -> None:
        """Delayed until a figure is wanted, so that a long one never holds up recording a game."""
        self.with_repair(lambda: repair.recount(self.store, imported_only))

    def _prepare_for(self, search: Search) -> None:
        hands_where(search)  # Within a query, a bad range would be taken for damage.
        self._recount()

    def _where(self, search: Search) -> Condition:
        where = hands_where(search)
        return self._read(lambda db: own_hands_where(db, search)) if search.counted else where

    def _by_pot(self, search: Search) -> str:
        where, values = games_where(search)
        query = f"SELECT DISTINCT {MONEY_SQL} FROM games g WHERE {where}"
        kinds = [money for (money,) in self._rows(query, values)]
        mixed = len(kinds) > 1 and any(map(is_currency, kinds))
        return ORDERS["biggest"] if mixed else "h.size DESC, h.key DESC"

    def _page(self, search: Search, order: str, offset: int, limit: int) -> list[HandSummary]:
        where, values = self._where(search)
        keys = f"SELECT key FROM hands h WHERE {where} ORDER BY {order} LIMIT ? OFFSET ?"
        query = f"{_SUMMARY} WHERE h.key IN ({keys}) ORDER BY {order}"
        return self._summaries(query, [*values, limit, offset], "hands", "bookmarks")

    def _summaries(self, query: str, values: Sequence[object], *tables: str) -> list[HandSummary]:
        return self._read(
            lambda db: list(map(_hand_summary, db.execute(query, values).fetchall())), *tables
        )

    def _count(self, search: Search) -> int:
        where, values = self._where(search)
        return int(self._rows(f"SELECT count(*) FROM hands h WHERE {where}", values, "hands")[0][0])

    def _write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        def work() -> T:
            with self.store.writing(), damage.reading_rows(self.store) as db:
                return change(db)

        return self.with_repair(work)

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
        db.create_function("casefold", 1, str.casefold, deterministic=True)
        db.execute("PRAGMA secure_delete = ON")  # Or salvage would find rows that were deleted.
    return store


def _hand_row(db: sqlite3.Connection, key: int) -> Any:
    rows = db.execute(
        "SELECT entries, phh, events.site, coalesce(nullif(g.player, 0), h.player), id, number, "
        "played_at, places, cash, standings FROM hands h "
        "LEFT JOIN events ON hand = h.key JOIN games g ON g.key = h.game WHERE h.key = ?",
        (key,),
    ).fetchall()
    if not rows:
        return None
    *row, standings = rows[0]
    return *msgspec.convert(row, _HandRow, builtin_types=[bytes]), decode_standings(standings)


def _game_summary(row: Sequence[Any]) -> GameSummary:
    game = msgspec.convert((*row[:7], json.loads(row[7]), *row[8:-1]), GameSummary, strict=False)
    return game._replace(standings=decode_standings(row[-1]))


def _hand_summary(row: Sequence[Any]) -> HandSummary:
    plain = (*row[:4], (), (), *row[6:11], json.loads(row[11]), *row[12:14], None, ())
    plain += (*row[16:23], None if row[23] is None else GRADES[row[23]], *row[24:])
    return msgspec.convert(plain, HandSummary, strict=False)._replace(
        cards=parse_cards(row[4]),
        board=parse_cards(row[5]),
        discards=None if row[14] is None else parse_cards(row[14]),
        draws=tuple(map(int, row[15])),
    )
