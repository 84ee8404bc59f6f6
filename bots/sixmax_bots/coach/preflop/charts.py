"""A chart is the expert's own strategy at a table, against players who have shown no habits."""

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.preflop.lines import BIG_BLIND, played_line, step_of
from sixmax_bots.coach.preflop.table import PreflopTable
from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.book import look_up
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES, COMBOS
from sixmax_shared.charts.chart import RARE, Book, Chart, ChartSpot, Play
from sixmax_shared.odds.weighted_ranges import write_weights
from sixmax_shared.rules.actions import Action

_STEPS = 1000  # Of a frequency.
_NEVER = 0.005  # A play that no hand makes this often is not made.


def chart_of(spot: ChartSpot) -> Chart:
    """Raises InputError if there can be no such spot."""
    table, position, turns = played_line(spot)
    betting = table.hero.tracker.betting
    assert betting
    strays = bool(table.reach.max() < RARE)
    reach = np.ones(CLASSES) if strays else table.reach.astype(float).round(3)
    node = look_up(betting)
    line = tuple(each for each in turns if each.move != "fold")
    return Chart(
        spot=replace(spot, position=position, line=line),
        turns=turns,
        later=tuple(spot.positions[player] for player in _later(betting)),
        pot=round(betting.effective_pot, 2),
        to_call=round(betting.to_call, 2),
        effective_stack=round(betting.effective_stack, 2),
        plays=_plays(table, betting, reach),
        reach=tuple(reach.tolist()),
        strays=strays,
        book=Book(node.table.depth, node.table.blinds == "ante") if node else None,
    )


def _plays(table: PreflopTable, betting: Betting, reach: Vector) -> tuple[Play, ...]:
    """They include all in, even where the expert does not consider it."""
    actions, frequencies, values = table.policy()
    if table.legal.all_in not in actions:
        actions, frequencies = [*actions, table.legal.all_in], np.pad(frequencies, ((0, 0), (0, 1)))
    frequencies = _rounded(frequencies * (frequencies.max(axis=0) >= _NEVER))
    weights = reach * COMBOS / (reach @ COMBOS)
    return tuple(
        Play(
            step_of(table, action),
            tuple(often.tolist()),
            tuple(round(each / BIG_BLIND, 2) + 0.0 for each in values[:, at].tolist())
            if often.any()
            else (),
            float(weights @ often),
            write_weights((np.round(4 * reach * often) / 4).astype(np.float32)[CLASS_OF]),
            _ends(betting, action),
        )
        for at, (action, often) in enumerate(zip(actions, frequencies.T, strict=True))
    )


def _rounded(frequencies: Vector) -> Vector:
    """Each row sums to 1."""
    steps = np.rint(_STEPS * frequencies / frequencies.sum(axis=1, keepdims=True)).astype(int)
    steps[np.arange(CLASSES), steps.argmax(axis=1)] += _STEPS - steps.sum(axis=1)
    return np.asarray(steps / _STEPS)


def _ends(betting: Betting, action: Action) -> bool:
    to = None if action.move == "fold" else max(action.to / BIG_BLIND, betting.high)
    return not _has_turn(betting.after(to))


def _later(betting: Betting) -> list[int]:
    later = []
    while _has_turn(betting := betting.after(None)):
        later.append(betting.actor)
    return later


def _has_turn(betting: Betting) -> bool:
    return not betting.over and bool(betting.to_call or betting.may_raise)
