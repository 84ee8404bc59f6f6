"""The lines of the two charts: stacks through a game, and a viewer's winnings."""

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

_STACK_POINTS = 2000
_STACK_LINES = 23


def stack_lines(db: sqlite3.Connection, game_id: str) -> dict[str, list[int]]:
    """A player who is not in a hand keeps the last stack seen, or has the first to come."""
    longest = db.execute(
        "SELECT key, (SELECT max(after) FROM stacks WHERE game = key) AS last "
        "FROM games WHERE id = ? ORDER BY last DESC",
        (game_id,),
    ).fetchall()
    if not longest:
        return {}
    key, last = longest[0]
    found = db.execute(
        "SELECT places, stacks FROM stacks WHERE game = ? AND (after % ? = 0 OR after = ?) "
        "ORDER BY after",
        (key, _step(last, _STACK_POINTS), last),
    )
    rows: list[tuple[int, dict[str, int]]] = [(places, json.loads(text)) for places, text in found]
    finest = max(places for places, _ in rows)
    seen = Counter(name for _, stacks in rows for name in stacks)
    regulars = {name for name, _ in seen.most_common(_STACK_LINES)}
    lines: dict[str, list[int]] = {name: [] for name in seen if name in regulars}
    for point, (places, stacks) in enumerate(rows, 1):
        for name, line in lines.items():
            if name in stacks:
                line += [stacks[name] * 10 ** (finest - places)] * (point - len(line))
            else:
                line += line[-1:]
    return lines


def running_winnings(
    hands: Sequence[tuple[float, float]], points: int
) -> list[tuple[int, float, float]]:
    """At most `points` points, from before the first hand to after the last."""
    if not hands:
        return []
    real = list(accumulate((hand[0] for hand in hands), initial=0.0))
    adjusted = list(accumulate((hand[1] for hand in hands), initial=0.0))
    marks = [*range(0, len(hands), _step(len(hands), max(1, points - 1))), len(hands)]
    return [(mark, real[mark], adjusted[mark]) for mark in marks]


def _step(length: int, steps: int) -> int:
    return max(1, -(-length // steps))
