"""Plays a chart's line by the rules, and says what is wrong with one that cannot be."""

from typing import NamedTuple

from sixmax_bots.coach.preflop.table import PreflopTable
from sixmax_shared.charts.chart import ChartSpot, Step
from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action
from sixmax_shared.rules.blinds import Blinds

BIG_BLIND = 100
_ROUNDING = 2  # In chips: how far a real hand's least raise can be out, once it is in big blinds.


class PlayedLine(NamedTuple):
    table: PreflopTable  # At the turn of `position`.
    position: str
    turns: tuple[Step, ...]


def played_line(spot: ChartSpot) -> PlayedLine:
    """Raises InputError if the rules do not allow the line, or it leaves the player no turn."""
    position = spot.position or _played(spot, None).position
    return _played(spot, position)


def step_of(table: PreflopTable, action: Action) -> Step:
    """For the actor."""
    assert table.actor
    legal = table.legal
    if action.move == "raise":
        return Step(
            table.actor, "all-in" if action == legal.all_in else "raise", action.to / BIG_BLIND
        )
    if action.move == "fold":
        return Step(table.actor, "fold")
    return Step(table.actor, "call" if legal.to_call else "check")


def _played(spot: ChartSpot, position: str | None) -> PlayedLine:
    player = spot.positions.index(position) if position else None
    table, turns = PreflopTable(_start(spot), player), list[Step]()

    def play(action: Action) -> None:
        turns.append(step_of(table, action))
        table.play(action)

    def fold_to(wanted: str) -> None:
        while table.actor not in (wanted, None):
            play(FOLD)
        if table.actor is None:
            raise InputError(_why_no_turn(spot, wanted, turns))

    for step in spot.line:
        fold_to(step.position)
        play(_action(table, step))
    if not (position := position or table.actor):
        raise InputError("the betting before the flop is over by then, so nobody has a decision")
    fold_to(position)
    return PlayedLine(table, position, tuple(turns))


def _action(table: PreflopTable, step: Step) -> Action:
    legal = table.legal
    if step.move == "all-in":
        return legal.all_in
    action = {"fold": FOLD, "check": CHECK, "call": CALL}.get(step.move)
    if action is None:
        action = Action("raise", round(step.to * BIG_BLIND))
        if legal.raise_range and not step.to:
            action = next(iter(table.raises()), legal.all_in)
        elif legal.raise_range and abs(action.to - legal.raise_range[0]) <= _ROUNDING:
            action = Action("raise", max(action.to, legal.raise_range[0]))
    try:
        legal.check(action, lambda chips: f"{chips / BIG_BLIND:g} BB")
    except IllegalError as error:
        raise InputError(f"{step.position} cannot {step.move} there. {error}") from None
    return action


def _why_no_turn(spot: ChartSpot, position: str, turns: list[Step]) -> str:
    own = [each.move for each in turns if each.position == position]
    if "fold" in own:
        order = ", ".join(spot.positions)
        return f"{position} has folded by then: the order is {order}, and whoever is left out folds"
    if turns and all(each.move == "fold" for each in turns) and position == "BB":
        example = f'--action "{spot.positions[max(-3, -len(spot.stacks))]} raise"'
        return f"BB is never first in, but wins if all fold. Say what happened, as in {example}"
    if "all-in" in own:
        return f"{position} is all in by then, and has no more decisions"
    return f"the betting before the flop is over by then, so {position} has no decision"


def _start(spot: ChartSpot) -> ev.HandStarted:
    """A player's number is their place in `spot.positions`."""
    count = len(spot.stacks)
    blinds_first = 2 if spot.small_blind and count > 2 else 1
    order = [(seat - blinds_first) % count for seat in range(count)]
    players = tuple(
        ev.Entrant(seat, at, spot.positions[at], round(spot.stacks[at] * BIG_BLIND), None)
        for seat, at in enumerate(order)
    )
    small = order.index(count - 2) if spot.small_blind else count  # Or else an empty seat.
    blinds = Blinds(round(spot.small_blind * BIG_BLIND), BIG_BLIND, round(spot.ante * BIG_BLIND))
    return ev.HandStarted(
        hand=1,
        game="holdem",
        players=players,
        button=count - 1,
        small_blind_seat=small,
        big_blind_seat=order.index(count - 1),
        blinds=blinds,
        ante="big_blind" if spot.big_blind_ante else "each",
        level=ev.Level(1, blinds),
        prizes=spot.prizes,
        field_stacks=tuple(round(each * BIG_BLIND) for each in spot.field),
    )
