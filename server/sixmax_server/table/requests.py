"""Judges the inputs that are not poker moves. Each becomes one event or is refused."""

from sixmax_server.table.inputs import Sit
from sixmax_shared import events as ev
from sixmax_shared.cards import face_up
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.names import clean_name
from sixmax_shared.protocol.messages import Pause, SetSpeed, Show, SitOut, Skip
from sixmax_shared.view import Seat, TableView


def seat_player(view: TableView, sit: Sit) -> ev.PlayerSeated:
    name = clean_name(sit.name)
    style = None if sit.bot is None else clean_name(sit.bot)
    free = [number for number in range(view.rules.seats) if number not in view.seats]
    if not free or view.button is not None:
        raise RefusedError(Code.TABLE_FULL, "The table has no free seat.")
    if any(seat.name.casefold() == name.casefold() for seat in view.seats.values()):
        raise RefusedError(Code.NAME_TAKEN, f"The name {name} is taken here: choose another.")
    return ev.PlayerSeated(free[0], len(view.seats) + 1, name, view.rules.stack, style)


def grant(
    view: TableView, seat: Seat, request: Pause | SetSpeed | SitOut | Show | Skip
) -> ev.Event | None:
    """None where the request asks for what already holds."""
    if view.finished:
        raise RefusedError(Code.NOT_ALLOWED, "The game is over.")
    if isinstance(request, Pause | SetSpeed):
        people = [each for each in view.seats.values() if each.bot is None]
        if people != [seat] or len(view.seats) < view.rules.seats:
            raise RefusedError(
                Code.NOT_ALLOWED, "Only the one person at a table of bots may set its pace."
            )
        if isinstance(request, Pause):
            return ev.PauseChanged(request.paused) if request.paused != view.paused else None
        return ev.SpeedChanged(request.speed) if request.speed != view.speed else None
    if isinstance(request, SitOut):
        return ev.AwayChanged(seat.number, request.away) if request.away != seat.away else None
    this_hand = view.hand is not None and request.hand == view.hand.hand
    if isinstance(request, Show):
        if not (this_hand and view.may_show(seat)):
            raise RefusedError(Code.NOT_ALLOWED, "Cards can be shown only as their hand ends.")
        return ev.Shown(seat.number, face_up(seat.cards), voluntary=True)
    if not (this_hand and view.may_skip(seat)):
        raise RefusedError(Code.NOT_ALLOWED, "A hand can be skipped once you are out of it.")
    return ev.Skipped(seat.number)
