"""What the coach made of each hand, stored so that hands can be filtered and leaks summed."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sixmax_shared.history.search import GRADES, ORDERS, Search, games_where, own_hands_where

_EXAMPLES = 3


class HandGrade(NamedTuple):
    key: int
    grade: str | None  # Of the worst decision. None if there was none.
    loss_bb: float
    leaks: Mapping[str, tuple[int, float]]  # How many times, and the loss.
    skipped: bool = False  # The coach cannot grade it.


class Ungraded(NamedTuple):
    key: int
    game: str  # Its id.
    name: str  # The viewer's, or empty if it was imported.
    number: int


class OwnHand(NamedTuple):
    key: int
    game: str  # Its id.
    name: str  # The viewer's, or empty if it was imported.
    leaks: frozenset[str] | None  # None if it has no grade.


class StoredLeak(NamedTuple):
    leak: str
    times: int
    hands: int
    loss_bb: float
    examples: tuple[int, ...]  # The keys of the costliest hands.


class Leaks(NamedTuple):
    graded: int  # The hands that the figures rest on.
    ungraded: int
    loss_bb: float
    leaks: list[StoredLeak]  # The costliest first.
    skipped: int = 0  # Hands that the coach cannot grade.
    variant: str = "holdem"

    @property
    def hands(self) -> int:
        return self.graded + self.ungraded + self.skipped

    @property
    def loss_per_100(self) -> float:
        return 100 * self.loss_bb / self.graded if self.graded else 0.0


def save_grades(db: sqlite3.Connection, coach: str, grades: Iterable[HandGrade]) -> None:
    """`coach` is its version."""
    for key, grade, loss_bb, leaks, skipped in grades:
        forget_grade(db, key)
        db.execute(
            "INSERT INTO grades VALUES (?, ?, ?, ?, ?)",
            (key, coach, grade and GRADES.index(grade), None if skipped else loss_bb, skipped),
        )
        db.executemany(
            "INSERT INTO leaks VALUES (?, ?, ?, ?)",
            [(key, str(leak), times, loss) for leak, (times, loss) in leaks.items()],
        )


def forget_grade(db: sqlite3.Connection, key: int) -> None:
    for table in ("grades", "leaks"):
        db.execute(f"DELETE FROM {table} WHERE hand = ?", (key,))


def read_ungraded(db: sqlite3.Connection, search: Search, coach: str, limit: int) -> list[Ungraded]:
    """Newest first, and after them those that another version of the coach graded."""
    where, values = own_hands_where(db, _of_one_variant(search)._replace(grade=None, leak=None))
    rows = db.execute(
        "SELECT h.key, g.id, g.name, h.number FROM hands h CROSS JOIN games g ON g.key = h.game "
        f"WHERE {where} AND h.key NOT IN (SELECT hand FROM grades WHERE coach = ?) "
        f"ORDER BY h.key IN (SELECT hand FROM grades), {ORDERS['newest']} LIMIT ?",
        [*values, coach, limit],
    )
    return [Ungraded(*row) for row in rows]


def read_own_hands(
    db: sqlite3.Connection, search: Search, costliest: bool, offset: int, limit: int
) -> list[OwnHand]:
    """Those whose grade has a loss, by its size. Otherwise the ungraded, the last stored first."""
    where, values = own_hands_where(db, search)
    if costliest:
        source, order = "grades CROSS JOIN hands h ON hand = h.key AND loss_bb", "loss_bb"
    else:
        source, order = "hands h LEFT JOIN grades ON hand = h.key", "h.key"
        where += " AND hand IS NULL"
    rows = db.execute(
        "SELECT h.key, g.id, g.name, loss_bb, "
        "(SELECT coalesce(group_concat(leak), '') FROM leaks WHERE leaks.hand = h.key) "
        f"FROM (SELECT h.key, h.game, loss_bb FROM {source} WHERE {where} "
        f"ORDER BY {order} DESC LIMIT ? OFFSET ?) h CROSS JOIN games g ON g.key = h.game "
        f"ORDER BY {order} DESC",
        [*values, limit, offset],
    )
    return [
        OwnHand(key, game, name, None if loss is None else frozenset(leaks.split(",")) - {""})
        for key, game, name, loss, leaks in rows
    ]


def _of_one_variant(search: Search) -> Search:
    """No figure mixes hold'em with draw."""
    return search._replace(game=search.game or "holdem")


def read_leaks(db: sqlite3.Connection, search: Search) -> Leaks:
    where, values = own_hands_where(db, _of_one_variant(search))
    [(hands, graded, loss_bb, skipped)] = db.execute(
        "SELECT count(*), count(loss_bb), total(loss_bb), total(skipped) "
        f"FROM hands h LEFT JOIN grades ON hand = h.key WHERE {where}",
        values,
    )
    by_leak = defaultdict(list)
    for leak, *row in db.execute(
        "SELECT leak, hand, times, loss_bb FROM leaks CROSS JOIN hands h ON hand = h.key "
        f"WHERE {where} ORDER BY loss_bb DESC",
        values,
    ):
        by_leak[leak].append(row)
    leaks = []
    for leak, rows in by_leak.items():
        keys, times, losses = zip(*rows, strict=True)
        leaks.append(
            StoredLeak(leak, sum(times), len(keys), round(sum(losses), 6), keys[:_EXAMPLES])
        )
    leaks.sort(key=lambda each: -each.loss_bb)
    games, values = games_where(_of_one_variant(search))
    [[variant]] = db.execute(f"SELECT max(variant) FROM games g WHERE {games}", values)
    ungraded = hands - graded - int(skipped)
    return Leaks(graded, ungraded, round(loss_bb, 6), leaks, int(skipped), variant or "holdem")
