"""The part of the reducer that follows who is at the table, and the chips that they bring."""

from typing import TYPE_CHECKING

from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.seat import Account, Seat

if TYPE_CHECKING:
    from sixmax_shared.view.table_view import TableView


def seat_for(who: ev.PlayerSeated | ev.Entrant, rules: TableRules) -> Seat:
    bank_ms = rules.time_bank_ms if who.bot is None else 0
    return Seat(who.seat, who.player, who.name, who.stack, who.bot, bank_ms)


def apply_seating(view: "TableView", event: ev.SeatingEvent) -> None:
    match event:
        case ev.PlayerSeated():
            _sit(view, event)
        case ev.PlayerLeft():
            del view.seats[event.seat]
            view.draw.pop(event.seat, None)
            view.accounts[event.player].cashed += event.chips
            if not view.started:
                del view.accounts[event.player]
        case ev.WatcherJoined():
            view.watchers[event.player] = event.name
            view.players = max(view.players, event.player)
        case ev.WatcherLeft():
            del view.watchers[event.player]
        case ev.Kicked():
            view.watchers.pop(event.player, None)
            if seat := view.seat_of(event.player):
                seat.leaving = seat.away = True
        case ev.Leaving():
            view.seats[event.seat].leaving = view.seats[event.seat].away = True
        case ev.HostChanged():
            view.host = event.player
        case ev.PresenceChanged():
            view.seats[event.seat].connected = event.connected
        case ev.ChipsOrdered():
            view.seats[event.seat].ordered += event.amount
        case ev.ChipsAdded():
            _add_chips(view, view.seats[event.seat], event.amount)
        case ev.RebuyOffered():
            view.seats[event.seat].rebuy_by = view.at + event.clock_ms
        case ev.RebuyDeclined():
            view.seats[event.seat].rebuy_by = 0
        case ev.LastHandCalled():
            view.last_hand_called = True


def _sit(view: "TableView", who: ev.PlayerSeated) -> None:
    view.seats[who.seat] = seat = seat_for(who, view.rules)
    seat.missed_blind = who.player in view.accounts  # Changing seats must not dodge the blind.
    if view.in_hand:
        seat.starting_stack = who.stack
    view.accounts.setdefault(who.player, Account(who.name, who.bot)).bought += who.stack
    view.watchers.pop(who.player, None)
    view.players = max(view.players, who.player)


def _add_chips(view: "TableView", seat: Seat, amount: int) -> None:
    seat.stack += amount
    if view.in_hand:
        seat.starting_stack += amount
    seat.rebuys += view.rules.format == "tournament"
    seat.ordered, seat.rebuy_by, seat.all_in = 0, None, False
    view.accounts[seat.player].bought += amount
