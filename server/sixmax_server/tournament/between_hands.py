"""What the director does as hands end: places, prizes, moves, the clock and the next deals."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixmax_server.table.between_hands import hand_started
from sixmax_server.tournament import levels
from sixmax_server.tournament.balancing import Seating
from sixmax_server.tournament.lots import Lots
from sixmax_server.tournament.state import State
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.positions import (
    clockwise,
    first_positions,
    places,
    tournament_positions,
)
from sixmax_shared.rules.prizes import paid_places, suggested_prizes
from sixmax_shared.view.table_view import Seat, TableView


def seating_of(state: State) -> Seating:
    return Seating(state.field, state.view.rules.seats, lambda: Lots(state.draw_deck()))


def is_headless(state: State) -> bool:
    """With no person playing or following, all tables deal together, and levels go by hands.

    The result then does not depend on which table is quicker.
    """
    view = state.view
    awaited = state.field.people_in or ((view.hosted or view.paused) and view.people_to_reenter)
    return view.skips_pauses or (view.speed == "instant" and not awaited)


def enter(state: State, entry: ev.Registered) -> None:
    state.emit(entry)
    if state.field.started:
        _seat_late(state, entry.player)


def _seat_late(state: State, player: int) -> None:
    state.move(seating_of(state).late_entry(player))


def reentry_until(state: State) -> int | None:
    """With one player left, friends who may re-enter have as long as a turn to do so."""
    view = state.view
    waits = len(state.field.left) == 1 and view.hosted and view.people_to_reenter
    return state.last_out_at + view.rules.action_ms if waits else None


def settle(state: State, together: bool) -> None:
    """Counts the hands that have ended and makes the moves that are due.

    `together`, no hand is counted until all have ended.
    """
    ended = [n for n in sorted(state.uncounted) if not state.tables[n].view.in_hand]
    if ended and not (together and len(ended) < len(state.uncounted)):
        _count_hands(state, ended)
    _remove_leavers(state)
    may_return = state.view.paused or state.at < (reentry_until(state) or 0)
    if len(state.field.left) == 1 and not may_return:
        return _end(state)
    while moves := seating_of(state).due_moves(
        [n for n in state.field.tables if n not in state.uncounted],
        {n: table.positions for n, table in state.tables.items()},
    ):
        state.move(moves)
    return None


def run_clock(state: State, headless: bool) -> None:
    rules, field = state.view.rules, state.field
    if not headless:
        while change := levels.due_by_time(rules, field, state.at):
            state.emit(change)
    elif not state.uncounted and (level := levels.due_by_hands(rules, field, _rounds(state))):
        state.emit(level)
    if field.registration_open and levels.registration_is_over(rules, field):
        state.emit(ev.RegistrationClosed())


def suggest_prizes(state: State) -> None:
    """Before registration can close, since places and prizes are final from then."""
    rules, suggested = state.view.rules, suggested_prizes(len(state.field.players))
    if rules.suggest_prizes and suggested != rules.prizes:
        state.emit(ev.PrizesChanged(suggested))


def announce(state: State) -> None:
    """The bubble and the final table, if the field has changed them."""
    view, field = state.view, state.field
    left, paid = len(field.left), paid_places(view.rules.prizes)
    bubble: ev.Bubble = (
        "ahead" if paid == 1 or left > paid + 1 else "on" if left > paid else "burst"
    )
    if bubble != field.bubble:
        state.emit(ev.BubbleChanged(bubble))
    if not (field.final_table or field.registration_open) and len(field.tables) == 1 < left:
        state.emit(ev.FinalTableReached())


def draw_for_button(state: State, table: int) -> None:
    cards = dict(zip(sorted(state.tables[table].view.seats), state.draw_deck(), strict=False))
    state.emit_at(table, ev.ButtonDrawn(tuple(cards.items()), max(cards, key=cards.__getitem__)))


def deal(state: State, numbers: Sequence[int]) -> None:
    level = state.field.level
    hands_left = levels.hands_a_level(state.view.rules, state.field) - _rounds(state)
    assert level
    for number in numbers:
        view, last = state.tables[number].view, state.tables[number].positions
        if last:
            seats, positions = tournament_positions(view.seats, last)
        else:  # Whoever drew the button may have gone already.
            seats = list(view.seats)
            positions = first_positions(seats, clockwise(seats, view.button or 0)[-1])
        hand, stacks = state.hands + 1, {seat: view.seats[seat].stack for seat in seats}
        told = level if level.ends_at else replace(level, last_hand=hand + hands_left - 1)
        dealt = {view.seats[seat].player for seat in seats}
        others = (seat.stack for seat in state.field.left if seat.player not in dealt)
        start = hand_started(view, hand, stacks, told, positions)
        field_stacks = tuple(sorted(others, reverse=True))
        state.emit_at(number, replace(start, table=number, field_stacks=field_stacks))


def _rounds(state: State) -> int:
    return max(state.level_hands.values(), default=0)


def _count_hands(state: State, numbers: Sequence[int]) -> None:
    """Those who went out in these hands are placed together, by their stacks at the start."""
    field, view, busted = state.field, state.view, dict[int, int]()
    for number in numbers:
        seats = [seat for _, seat in sorted(state.tables[number].view.seats.items())]
        busted |= {seat.player: seat.starting_stack for seat in seats if not seat.stack}
        state.emit(ev.StacksCounted(number, tuple((seat.player, seat.stack) for seat in seats)))
    # Bots re-enter first, so that the others are told the places that they keep.
    back = [player for player in busted if _reenters_at_once(view, field.players[player])]
    for seat in (field.players[player] for player in back):
        state.eliminate(seat.player, len(field.left))
        state.emit(ev.Registered(seat.player, seat.name, view.rules.stack, seat.bot))
        del busted[seat.player]
    placed = places(busted, len(field.left) - len(busted))
    for player in sorted(placed, key=lambda player: -placed[player]):
        state.eliminate(player, placed[player])
    for player in back:
        _seat_late(state, player)
    if not view.hosted and any(map(view.may_reenter, busted)):  # Nobody else is kept waiting.
        state.emit(ev.PauseChanged(True))


def _reenters_at_once(view: TableView, seat: Seat) -> bool:
    return seat.bot is not None and view.has_reentry(seat)


def _remove_leavers(state: State) -> None:
    """Their chips go out of play. If all leave at once, the largest stack wins."""
    leaving = [s for s in state.field.left if s.leaving and s.table not in state.uncounted]
    for seat in sorted(leaving, key=lambda seat: seat.stack):
        if (left := len(state.field.left)) > 1:
            state.eliminate(seat.player, left)


def _end(state: State) -> None:
    [winner] = state.field.left
    if state.field.registration_open:
        state.emit(ev.RegistrationClosed())
    show_onlookers_a_table(state)
    state.emit(ev.GameEnded(winner.number))


def onlookers(state: State) -> list[int]:
    """The watchers, and the people who are out."""
    out = (s.player for s in state.field.players.values() if s.out and s.bot is None)
    return [*state.view.watchers, *out]


def show_onlookers_a_table(state: State) -> None:
    """Those who follow none, or one that has been broken, get one with people if there is one."""
    field = state.field
    for player in onlookers(state) if field.started else ():
        if state.audience.table_of(player) not in (tables := field.tables):
            state.show(player, min((seat.table for seat in field.people_in), default=min(tables)))
