"""What a table is waiting for, and who is at it."""

from typing import Literal

from sixmax_shared.rules.events import Event, TableShown
from sixmax_shared.rules.positions import Positions, tournament_positions
from sixmax_shared.rules.table_rules import MIN_SEATS
from sixmax_shared.view.field import Field
from sixmax_shared.view.ledger import ledger
from sixmax_shared.view.table_view import TableView

Duty = Literal["rebuy", "buy chips", "sit in", "sit or end", "re-enter or not"]
FieldWait = Literal["the break", "players", "other tables", "re-entry", "this hand", "the button"]
Wait = Literal["rebuys", "two players", "a person"] | FieldWait


def in_waiting_room(view: TableView) -> bool:
    return view.hosted and not view.started


def is_repeated(view: TableView, event: Event) -> bool:
    """Whether the event just applied is from the past of a table that has just been shown."""
    return view.n <= view.shown_until and not isinstance(event, TableShown)


def seat_is_free(view: TableView) -> bool:
    """Whether someone new can still join."""
    return view.vacancies > 0


def may_enter(view: TableView) -> bool:
    """Whether this player can take a seat: as a watcher who has not played, or by re-entry."""
    return view.may_reenter(view.player) if view.entrant(view.player) else seat_is_free(view)


def seats_in_use(view: TableView) -> list[int]:
    """Once a tournament has started, its empty seats are not shown, unless players move to them."""
    closed = view.started and view.rules.format != "cash" and not view.field
    return sorted(view.seats) if closed else list(range(view.rules.seats))


def net_winnings(view: TableView) -> dict[int, int]:
    """By player."""
    return {line.player: line.net for line in ledger(view)}


def other_people(view: TableView) -> list[str]:
    """The names of the others who are connected, whether they play or watch."""
    seated = {s.player: s.name for s in view.entrants if s.connected and s.bot is None}
    return [name for player, name in (seated | view.watchers).items() if player != view.player]


def player_must(view: TableView) -> Duty | None:
    """What the player has to do before being dealt another hand."""
    me, cash = view.me, view.rules.format == "cash"
    if not view.started or view.finished or view.last_hand_called:
        return None
    if view.paused and not view.hosted and view.may_reenter(view.player):
        return "re-enter or not"
    if me is None:
        runs_it_alone = cash and view.has_controls(view.player) and not view.people_in
        return "sit or end" if runs_it_alone else None
    if me.out or me.leaving:
        return None
    if me.rebuy_by:
        return "rebuy"
    if cash and not (me.stack or me.ordered or (view.in_hand and view.dealt_in(me))):
        return "buy chips"
    return "sit in" if me.away and (me.stack or cash) else None


def next_hand_waits_for(view: TableView) -> Wait | None:
    if view.finished or not view.started:
        return None
    if view.field:
        return _wait_in_field(view, view.field)
    if view.in_hand:
        return None
    seats = view.seats.values()
    if any(seat.rebuy_by for seat in seats):
        return "rebuys"
    if view.rules.format != "cash" or view.last_hand_called:
        return None
    ready = [seat for seat in seats if (seat.bot or seat.stack + seat.ordered) and not seat.away]
    if len(ready) < MIN_SEATS:
        return "two players"
    only_bots = all(seat.bot for seat in ready)
    return "a person" if only_bots and (view.open_people or view.people_in) else None


def _wait_in_field(view: TableView, field: Field) -> FieldWait | None:
    """During a hand, it is about the next hand of a player who was not dealt in."""
    hand, me = view.hand, view.me
    if view.in_hand:
        if not (hand and me) or view.dealt_in(me):
            return None
        last = Positions(hand.button, hand.small_blind_seat, hand.big_blind_seat)
        dealt_next, _ = tournament_positions(view.seats, last)
        return "this hand" if me.number in dealt_next else "the button"
    if field.break_until:
        return "the break"
    counts = [len(seats) for seats in field.tables.values()]
    if len(counts) < 2:
        return "re-entry" if counts == [1] else None
    if len(view.seats) < max(counts) - 1 or sum(counts) <= view.rules.seats:
        return "players"
    return "other tables" if field.hand_for_hand else None
