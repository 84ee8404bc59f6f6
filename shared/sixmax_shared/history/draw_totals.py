"""Each player's running totals in five-card draw, by starting hand and by cards drawn."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sixmax_shared.cards.card import face_up
from sixmax_shared.cards.ranking import Category
from sixmax_shared.history.summaries import DrawResults, DrawStats
from sixmax_shared.stats.draws import DRAW_SIZES, STARTS, known_category, start_of
from sixmax_shared.stats.results import Result
from sixmax_shared.stats.tendencies import Rate

_NONE = -1  # Did not reach the draw, or was dealt cards that are not known.
_SUMS = ("hands", "won", "net_bb", "played", "played_of", "improved", "improved_of")

_ADD = f"""
    INSERT INTO draws (game, name, you, bot, drew, dealt, start, {", ".join(_SUMS)})
    VALUES ({", ".join("?" * (7 + len(_SUMS)))})
    ON CONFLICT (game, name, you, bot, drew, dealt, start) DO UPDATE SET
        {", ".join(f"{column} = {column} + excluded.{column}" for column in _SUMS)}"""

# `t` is joined so that one condition serves for these totals and the others.
_READ = f"""
    SELECT {{who}}, drew, dealt, start, {", ".join(f"sum(d.{column})" for column in _SUMS)}
    FROM games g JOIN totals t ON t.game = g.key
    JOIN draws d ON (d.game, d.name, d.you, d.bot) = (t.game, t.name, t.you, t.bot)
    WHERE {{games}} GROUP BY {{who}}, drew, dealt, start"""

Who = tuple[object, ...]
"""The three columns that tell players apart."""


class DrawRow(NamedTuple):
    drew: int
    dealt: int  # A Category.
    start: int  # An index into STARTS.
    hands: int
    won: int
    net_bb: float
    played: int
    played_of: int
    improved: int
    improved_of: int


def draw_row(result: Result) -> DrawRow | None:
    if (draw := result.draw) is None:
        return None
    dealt, vpip, improved = known_category(draw.dealt), result.tendencies.vpip, draw.improved
    return DrawRow(
        _NONE if draw.drew is None else draw.drew,
        _NONE if dealt is None else int(dealt),
        _NONE if dealt is None else start_of(face_up(draw.dealt)),
        1,
        result.net.chips > 0,
        result.net.bb,
        vpip.taken,
        vpip.chances,
        bool(improved),
        improved is not None,
    )


def add_rows(db: sqlite3.Connection, game: int, rows: Sequence[tuple[Who, DrawRow]]) -> None:
    db.executemany(_ADD, ((game, *who, *row) for who, row in rows))


def read_rows(
    db: sqlite3.Connection, who: str, games: str, values: Sequence[str]
) -> defaultdict[Who, list[DrawRow]]:
    """`who` is the SQL for a `Who`, and `games` a condition."""
    found: defaultdict[Who, list[DrawRow]] = defaultdict(list)
    for row in db.execute(_READ.format(who=who, games=games), values):
        found[row[:3]].append(DrawRow(*row[3:]))
    return found


def draw_stats(rows: Sequence[DrawRow]) -> DrawStats:
    return DrawStats(
        _results([row for row in rows if row.drew != _NONE]),
        tuple(_results([row for row in rows if row.drew == size]) for size in DRAW_SIZES),
        {name: _results([r for r in rows if r.start == at]) for at, name in enumerate(STARTS)},
        {each: sum(row.hands for row in rows if row.dealt == each) for each in Category},
    )


def _results(rows: Sequence[DrawRow]) -> DrawResults:
    hands, won, net_bb, played, played_of, improved, improved_of = (
        sum(getattr(row, column) for row in rows) for column in _SUMS
    )
    return DrawResults(
        hands, won, float(net_bb), Rate(played, played_of), Rate(improved, improved_of)
    )
