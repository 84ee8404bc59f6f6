"""Handles the requests that are not poker moves. Each becomes events or is refused."""

from sixmax_server.table import seating
from sixmax_server.table.inputs import Sit
from sixmax_server.table.practice import practise
from sixmax_shared.cards.card import face_up
from sixmax_shared.config.names import clean_chat
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import Seat, TableView


def seat_of(view: TableView, player: int) -> Seat:
    if (seat := view.seat_of(player)) is None:
        raise not_allowed("You have no seat at this table.")
    return seat


def handle_request(view: TableView, player: int, request: msg.Request) -> list[ev.Event]:
    """Returns no events if nothing has to change, or if the room carries the request out."""
    if view.finished:
        raise not_allowed("The game is over.")
    if isinstance(request, msg.FieldRequest):
        raise not_allowed("That is only for a tournament of many tables.")
    if isinstance(request, msg.HostRequest):
        if not view.has_controls(player):
            raise not_allowed("Only the host may do that.")
        return _host_request(view, player, request)
    if isinstance(request, msg.PracticeRequest):
        return practise(view, seat_of(view, player), request)
    if isinstance(request, msg.SeatRequest):
        return _seat_request(view, seat_of(view, player), request)
    if (name := view.name_of(player)) is None:
        raise not_allowed("You are not at this table.")
    if isinstance(request, msg.Chat):
        return [ev.Said(player, name, clean_chat(request.text))]
    assert isinstance(request, msg.TakeSeat), "A move is played by the table."
    if (seat := view.entrant(player)) is None:
        return seating.seat_player(view, Sit(name, None, player, request.buy_in, request.seat))
    if request.seat is None or seat.bot or view.field or not view.hosted:
        raise not_allowed("You have a seat already.")
    return seating.move_player(view, seat, request.seat)


def _host_request(view: TableView, host: int, request: msg.HostRequest) -> list[ev.Event]:
    match request:
        case msg.Pause() if view.hosted and not view.started:
            raise not_allowed("The game has not started.")
        case msg.Pause() if request.paused != view.paused:
            return [ev.PauseChanged(request.paused)]
        case msg.SetSpeed() if request.speed != view.speed:
            return [ev.SpeedChanged(request.speed)]
        case msg.SetClock() if view.hosted:
            raise not_allowed("At a hosted table, the clock is chosen before it opens.")
        case msg.SetClock() if request.clock != view.rules.clock:
            return [ev.ClockChanged(request.clock)]
        case msg.StartGame():
            seating.check_start(view, view.rules.capacity if request.fill else len(view.entrants))
        case msg.SeatBot() if not view.vacancies:
            raise seating.no_seat(view)
        case msg.SeatBot() if not seating.seats_for_bots(view):
            raise RefusedError(Code.TABLE_FULL, "The last seat is kept for a person.")
        case msg.Kick():
            if not view.hosted or request.player == host:
                raise not_allowed("You cannot remove that player.")
            if (name := view.name_of(request.player)) is None:
                raise not_allowed("That player is not at the table.")
            seat = view.entrant(request.player)
            kicked = ev.Kicked(request.player, name, request.ban)
            return [kicked, *(seating.vacate(view, seat) if seat else ())]
        case msg.EndGame() if view.rules.format != "cash" or not view.started:
            raise not_allowed("Only a cash game that has started can be ended.")
        case msg.EndGame() if not view.last_hand_called:
            return [ev.LastHandCalled(), *([ev.PauseChanged(False)] if view.paused else [])]
    return []


def _seat_request(view: TableView, seat: Seat, request: msg.SeatRequest) -> list[ev.Event]:
    this_hand = view.hand.hand if view.hand else None
    match request:
        case msg.Show():
            if request.hand != this_hand or not view.may_show(seat):
                raise not_allowed("Cards can be shown only as their hand ends.")
            return [ev.Shown(seat.number, face_up(seat.cards), voluntary=True)]
        case msg.Skip():
            if request.hand != this_hand or not view.may_skip(seat):
                raise not_allowed("A hand can be skipped once you are out of it.")
            return [ev.Skipped(seat.number)]
        case _ if seat.leaving:
            raise not_allowed("You are leaving the table.")
        case msg.SitOut() if request.away != seat.away:
            return [ev.AwayChanged(seat.number, request.away)]
        case msg.Leave():
            if not view.hosted:
                raise not_allowed("There is no seat to give up.")
            return seating.vacate(view, seat) or [ev.Leaving(seat.number)]
        case msg.AddChips():
            return [_add_chips(view, seat, request.amount)]
        case msg.Rebuy():
            if not seat.rebuy_by:
                raise not_allowed("No rebuy is on offer.")
            if request.accept:
                return [ev.ChipsAdded(seat.number, view.rules.stack)]
            return [ev.RebuyDeclined(seat.number)]
    return []


def _add_chips(view: TableView, seat: Seat, amount: int) -> ev.Event:
    """Table stakes: chips cannot join a hand that is being played."""
    if view.rules.format != "cash":
        raise not_allowed("Chips can be added only in a cash game.")
    if (room := view.room_to_add(seat)) is None:
        most = view.rules.buy_in_range[1]
        raise RefusedError(Code.BAD_AMOUNT, f"A stack cannot be topped up past {most:,}.")
    if not room[0] <= amount <= room[1]:
        raise RefusedError(Code.BAD_AMOUNT, f"You can add {room[0]:,} to {room[1]:,} chips.")
    if seat.ordered or (view.in_hand and view.dealt_in(seat)):
        return ev.ChipsOrdered(seat.number, amount)
    return ev.ChipsAdded(seat.number, amount)


def not_allowed(reason: str) -> RefusedError:
    return RefusedError(Code.NOT_ALLOWED, reason)
