"""The requests that concern the whole tournament, and not one table of it."""

from sixmax_server.table import seating
from sixmax_server.table.practice import set_reveal
from sixmax_server.table.requests import handle_request, not_allowed
from sixmax_server.tournament.levels import level_started
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat, TableView


def handle_field_request(
    view: TableView, field: Field, player: int, request: msg.Request, at: int
) -> list[ev.Event]:
    """Like a table's, it returns no events if nothing has to change."""
    seat = view.entrant(player)
    match request:
        case msg.EndBreak() | msg.SkipToResult() if not view.has_controls(player):
            raise not_allowed("Only the host may do that.")
        case msg.EndBreak():
            if field.level is None or field.break_until is None:
                raise not_allowed("There is no break to end.")
            return [level_started(view.rules, field.level.number + 1, at)]
        case msg.SkipToResult():
            if field.people_in or not field.started:
                raise not_allowed("A tournament can be skipped once no person is left in it.")
            if others := [each.name for each in view.people_to_reenter if each is not seat]:
                raise not_allowed(f"{others[0]} may still re-enter, so the tournament must go on.")
            return [] if field.skipped else [ev.SkippedToResult(), *_unpaused(view)]
        case msg.Reveal():
            return set_reveal(view, player, request)
        case msg.TakeSeat() if seat and seat.out:
            return [_reenter(view, field, seat), *([] if view.hosted else _unpaused(view))]
        case msg.SitOut() if seat and not field.started:
            return status_changes(seat, away=request.away)
        case msg.Leave() if seat and view.hosted:
            return seating.vacate(view, seat) or status_changes(seat, leaving=True)
    return handle_request(view, player, request)


def status_changes(
    seat: Seat, connected: bool | None = None, away: bool | None = None, leaving: bool = False
) -> list[ev.Event]:
    """`seat` is the field's. None leaves that as it is."""
    before = ev.StatusChanged(seat.player, seat.connected, seat.away, seat.leaving)
    connected = seat.connected if connected is None else connected
    away = seat.away if away is None else away
    after = ev.StatusChanged(seat.player, connected, away or leaving, seat.leaving or leaving)
    return [] if after == before else [after]


def _unpaused(view: TableView) -> list[ev.Event]:
    return [ev.PauseChanged(False)] if view.paused else []


def _reenter(view: TableView, field: Field, seat: Seat) -> ev.Registered:
    if view.may_reenter(seat.player):
        return ev.Registered(seat.player, seat.name, view.rules.stack, seat.bot)
    if not view.rules.reentries:
        raise not_allowed("This tournament has no re-entry.")
    if seat.leaving:
        raise not_allowed("You have left the tournament, and cannot re-enter.")
    closed = field.skipped or not field.registration_open
    raise not_allowed("Re-entry has closed." if closed else "You have no re-entry left.")
