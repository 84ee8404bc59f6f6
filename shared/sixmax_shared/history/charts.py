"""The lines of the two charts: stacks through a game, and a viewer's winnings."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

Point = tuple[int, float, float]
"""Hands, and real and all-in-adjusted big blinds."""

_STACK_POINTS = 2000
_STACK_LINES = 23


def stack_lines(db: sqlite3.Connection, game_id: str, viewer: str) -> dict[str, list[int]]:
    """Before a player's first hand their line is level, and it is level while they are away.

    Of many tables, each viewer has lines of their own, and hands whose numbers have gaps.
    """
    longest = db.execute(
        "SELECT key, (SELECT max(after) FROM stacks WHERE game = key) AS last, standings NOT NULL "
        "FROM games WHERE id = ? ORDER BY standings NOT NULL AND viewer = ? DESC, last DESC",
        (game_id, viewer.casefold()),
    ).fetchall()
    if not longest:
        return {}
    key, last, many_tables = longest[0]
    found = db.execute(
        "SELECT places, stacks FROM stacks WHERE game = ? AND (after % ? = 0 OR after = ?) "
        "ORDER BY after",
        (key, 1 if many_tables else _step(last or 0, _STACK_POINTS), last),
    )
    rows = [(decimals, json.loads(text)) for decimals, text in found]
    most_decimals = stack_decimals(db, game_id)
    seen = Counter(name for _, stacks in rows for name in stacks)
    charted = {name for name, _ in seen.most_common(_STACK_LINES)}
    lines: dict[str, list[int]] = {name: [] for name in seen if name in charted}
    for point, (decimals, stacks) in enumerate(rows, 1):
        for name, line in lines.items():
            if name in stacks:
                line += [stacks[name] * 10 ** (most_decimals - decimals)] * (point - len(line))
            else:
                line += line[-1:]
    return lines


def stack_decimals(db: sqlite3.Connection, game_id: str) -> int:
    [(decimals,)] = db.execute(
        "SELECT max(places) FROM stacks WHERE game IN (SELECT key FROM games WHERE id = ?)",
        (game_id,),
    )
    return int(decimals or 0)


def running_winnings(stretches: Sequence[Point], points: int) -> list[Point]:
    """Sums stretches of play into at most `points` points, the first and the last included."""
    if not stretches:
        return []
    hands, real, adjusted = zip((0, 0.0, 0.0), *stretches, strict=True)
    running = list(zip(accumulate(hands), accumulate(real), accumulate(adjusted), strict=True))
    return running[: -1 : _step(len(stretches), max(1, points - 1))] + running[-1:]


def _step(length: int, steps: int) -> int:
    return max(1, -(-length // steps))
