"""Every game and hand that the people at this computer saw or imported."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from sixmax_shared.cards import parse_cards
from sixmax_shared.errors import InputError, StoreError
from sixmax_shared.folders import data_folder
from sixmax_shared.history import charts, imported, totals
from sixmax_shared.history.filing import storable
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.history.recounting import recount
from sixmax_shared.history.schema import HISTORY
from sixmax_shared.history.stored_hand import StoredHand
from sixmax_shared.history.summaries import GameSummary, HandFilter, HandSummary, PlayerStats
from sixmax_shared.rules.games import GAMES
from sixmax_shared.statistics.frequencies import expected_frequencies
from sixmax_shared.store import Store

__all__ = [
    "GameSummary",
    "HandFilter",
    "HandSummary",
    "History",
    "PlayerStats",
    "Recorder",
    "expected_frequencies",
]

_FILTERS = {"all": "1", "won": "net > 0", "lost": "net < 0", "showdown": "showdown", "biggest": "1"}
_PAGE = 200


class History:
    """For one thread; other instances and processes may share the file.

    `name` keeps that viewer's games, in any letter case, and the imported ones. `game` is an id,
    or "holdem" or "draw" for every game of that variant. Figures never mix the two: without a
    `game`, they are hold'em's. Hands are in the order in which they were stored.
    """

    def __init__(self, path: Path) -> None:
        self.store = Store(path, HISTORY)
        try:
            recount(self.store)
        except StoreError:
            self.close()
            raise

    @classmethod
    def of_user(cls) -> Self:
        return cls(data_folder() / "history.sqlite")

    def close(self) -> None:
        self.store.close()

    def games(self, name: str | None = None, game: str | None = None) -> list[GameSummary]:
        """Newest first."""
        where, values = _games(game, name)
        rows = self._rows(
            "SELECT id, name, source, started, hands, finished, place, players, cash, "
            "CASE WHEN cash THEN (SELECT coalesce(sum(net), 0) FROM hands WHERE game = g.key) END"
            f", variant, practice_hands, restaged FROM games g WHERE {where} ORDER BY key DESC",
            values,
        )
        return [self._game(row) for row in rows]

    def hands(
        self,
        game: str | None = None,
        name: str | None = None,
        only: HandFilter = "all",
        offset: int = 0,
        limit: int = 50,
    ) -> list[HandSummary]:
        """Newest first, or the largest pot first for "biggest"."""
        where, values = _hands(game, name, only)
        order = "ORDER BY h.size DESC, h.key DESC" if only == "biggest" else "ORDER BY h.key DESC"
        rows = self._rows(
            "SELECT h.key, g.id, number, played_at, cards, board, pot, net, big_blind, places, "
            "showdown, winners, hand_name, variant, discards, draws, practice "
            "FROM hands h JOIN games g ON g.key = h.game "
            f"WHERE h.key IN (SELECT key FROM hands h WHERE {where} {order} LIMIT ? OFFSET ?) "
            + order,
            [*values, limit, offset],
        )
        return [self._summary(row) for row in rows]

    def count_hands(
        self, game: str | None = None, name: str | None = None, only: HandFilter = "all"
    ) -> int:
        where, values = _hands(game, name, only)
        return int(self._rows(f"SELECT count(*) FROM hands h WHERE {where}", values)[0][0])

    def hand(self, key: int) -> StoredHand:
        found = self._rows(
            "SELECT entries, phh, player, id, played_at, places, source, cash FROM hands h "
            "JOIN events ON hand = h.key JOIN games g ON g.key = h.game WHERE h.key = ?",
            [key],
        )
        if not found:
            raise InputError(f"the history has no hand with the key {key}")
        entries, phh, player, game, played_at, places, source, cash = found[0]
        with self.store.reading():
            fields = None if phh is None else zlib.decompress(phh).decode()
        viewer = player if source is None else None
        return StoredHand(
            tuple(self.store.unpack(entries)), viewer, game, played_at, places, fields, bool(cash)
        )

    def each_hand(self, game: str | None = None, name: str | None = None) -> Iterator[StoredHand]:
        """Oldest first. No query stays open between hands, so the caller may write meanwhile."""
        where, values = _games(game, name)
        query = (
            f"SELECT key FROM hands WHERE +game IN (SELECT key FROM games g WHERE {where}) "
            f"AND key > ? ORDER BY key LIMIT {_PAGE}"
        )
        key = 0
        while page := self._rows(query, [*values, key]):
            for (key,) in page:
                yield self.hand(key)

    def players(
        self, name: str | None = None, game: str | None = None, among: Sequence[str] = ()
    ) -> list[PlayerStats]:
        """Viewers first, and then by hands. `among` keeps only the viewers and those names."""
        where, values = _games(game or "holdem", name)
        if among:
            where += f" AND (t.you OR t.name IN ({', '.join('?' * len(among))}))"
            values = [*values, *among]
        if name is None:
            where += f" AND {totals.COUNTED_ONCE}"
        with self.store.reading() as db:
            return totals.read_players(db, where, values)

    def stacks(self, game: str) -> dict[str, list[int]]:
        """By name, before the first hand and after each; a huge import is thinned."""
        try:
            with self.store.reading() as db:
                return charts.stack_lines(db, storable(game))
        except ValueError as error:
            raise self.store.damaged(error) from error

    def stack_places(self, game: str) -> int:
        """The decimal places of `stacks`: at 2, they are in cents."""
        with self.store.reading() as db:
            return charts.stack_places(db, storable(game))

    def winnings(
        self, name: str | None = None, game: str | None = None, points: int = 400
    ) -> list[tuple[int, float, float]]:
        """Hands so far, and the viewer's real and all-in-adjusted big blinds, from (0, 0, 0).

        With more games than points, each point is the end of a game.
        """
        game = game or "holdem"
        with self.store.reading() as db:
            stretches = totals.read_winnings(db, *_games(game, name))
        if 0 < len(stretches) < points:
            where, values = _hands(game, name, "all")
            stretches = self._rows(
                "SELECT 1, net_bb, adjusted_bb FROM hands h "
                f"WHERE {where} AND net NOT NULL AND NOT practice ORDER BY key",
                values,
            )
        return charts.running_winnings(stretches, points)

    def add_imported(
        self, source: str, hands: Iterable[tuple[bytes, StoredHand]]
    ) -> tuple[int, int]:
        """Each hand comes with its fingerprint. Returns how many were added, and already there."""
        return imported.add_imported(self.store, storable(source), hands)

    def has_imported(self, fingerprint: bytes) -> bool:
        return imported.has_imported(self.store, fingerprint)

    def has_hand(self, game: str, number: int) -> bool:
        games = "SELECT key FROM games WHERE id = ?"
        query = f"SELECT 1 FROM hands WHERE game IN ({games}) AND number = ?"
        return abs(number) < 2**63 and bool(self._rows(query, [storable(game), number]))

    def _rows(self, query: str, values: Sequence[object]) -> list[Any]:
        with self.store.reading() as db:
            return db.execute(query, values).fetchall()

    def _game(self, row: Sequence[Any]) -> GameSummary:
        raw = GameSummary(*row)
        return raw._replace(
            finished=bool(raw.finished),
            players=self._names(row[7]),
            cash=bool(raw.cash),
            restaged=bool(raw.restaged),
        )

    def _summary(self, row: Sequence[Any]) -> HandSummary:
        raw = HandSummary(*row)
        return raw._replace(
            cards=parse_cards(row[4]),
            board=parse_cards(row[5]),
            showdown=bool(raw.showdown),
            winners=self._names(row[11]),
            discards=None if row[14] is None else parse_cards(row[14]),
            draws=tuple(map(int, row[15])),
            practice=bool(raw.practice),
        )

    def _names(self, text: str) -> tuple[str, ...]:
        try:
            return tuple(json.loads(text))
        except ValueError as error:
            raise self.store.damaged(error) from error


def _games(game: str | None, name: str | None) -> tuple[str, list[str]]:
    """A condition on `games g`, and its values."""
    conditions = {}
    if game is not None:
        conditions["g.variant = ?" if game in GAMES else "g.id = ?"] = storable(game)
    if name is not None:
        conditions["(g.viewer = ? OR g.viewer IS NULL)"] = storable(name).casefold()
    return " AND ".join(conditions) or "1", list(conditions.values())


def _hands(game: str | None, name: str | None, only: HandFilter) -> tuple[str, list[str]]:
    """A condition on `hands h`, and its values."""
    where, values = _games(game, name)
    # The plus keeps SQLite off the index by game: over many games, one scan in order is faster.
    column = "+h.game" if game is None or game in GAMES else "h.game"
    return f"{column} IN (SELECT key FROM games g WHERE {where}) AND {_FILTERS[only]}", values
