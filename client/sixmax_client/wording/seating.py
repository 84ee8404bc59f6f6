"""Sentences for who comes and goes, what they say, and the chips that they buy."""

from collections.abc import Callable

from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView


def does(view: TableView, player: int | None, name: str, verb: str, after_name: str = "") -> str:
    """Such as "You sit" or "Ann sits"."""
    if player == view.player:
        return f"You{after_name} {verb}"
    third = {"have": "has", "are": "is", "finish": "finishes"}.get(verb, f"{verb}s")
    return f"{name}{after_name} {third}"


def tell_company(
    view: TableView, event: ev.SeatingEvent, amounts: Callable[[int], str]
) -> str | None:
    """The view has just applied the event."""
    cash = view.rules.format == "cash"

    def seat(number: int, verb: str, after_name: str = "") -> str:
        return does(view, view.seats[number].player, view.seats[number].name, verb, after_name)

    match event:
        case ev.PlayerSeated():
            sits = seat(event.seat, "sit", f" ({event.bot} bot)" if event.bot else "")
            return f"{sits} down with {amounts(event.stack)}." if cash else f"{sits} down."
        case ev.HostChanged() if name := view.name_of(event.player):
            return f"{does(view, event.player, name, 'are')} the host."
        case ev.PresenceChanged() if view.seats[event.seat].player != view.player:
            name = view.seats[event.seat].name
            return f"{name} is connected again." if event.connected else f"{name} is not connected."
        case ev.WatcherJoined():
            return f"{does(view, event.player, event.name, 'are')} watching."
        case ev.WatcherLeft() if event.player != view.player:
            return f"{event.name} stops watching."
        case ev.Said():
            return f"{does(view, event.player, event.name, 'say')}: {event.text}"
        case ev.Kicked():
            whom = "you" if event.player == view.player else event.name
            return f"The host {'bans' if event.banned else 'removes'} {whom}."
        case ev.Leaving():
            return f"{seat(event.seat, 'are')} leaving the game."
        case ev.PlayerLeft():
            leaves = f"{does(view, event.player, event.name, 'leave')} the table"
            return f"{leaves} with {amounts(event.chips)}." if view.started else f"{leaves}."
        case ev.ChipsOrdered():
            return f"{seat(event.seat, 'buy')} {amounts(event.amount)} for the next hand."
        case ev.ChipsAdded() if event.amount:
            if cash:
                return f"{seat(event.seat, 'add')} {amounts(event.amount)}."
            return f"{seat(event.seat, 'rebuy')} for {amounts(event.amount)}."
        case ev.RebuyOffered():
            return f"{seat(event.seat, 'are')} offered a rebuy."
        case ev.RebuyDeclined():
            return f"{seat(event.seat, 'decline')} to rebuy."
        case ev.LastHandCalled():
            return f"{'You call' if view.directs(view.player) else 'The host calls'} the last hand."
    return None
