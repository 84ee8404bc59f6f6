"""Which event answers a request, so that a script's next line can wait for it."""

from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView

_AT_MY_SEAT: dict[type, tuple[type, ...]] = {
    msg.Act: (ev.Acted,),
    msg.Discard: (ev.Discarded,),
    msg.SitOut: (ev.AwayChanged,),
    msg.Show: (ev.Shown,),
    msg.Skip: (ev.Skipped,),
    msg.Leave: (ev.Leaving,),
    msg.AddChips: (ev.ChipsOrdered, ev.ChipsAdded),
    msg.Rebuy: (ev.ChipsAdded, ev.RebuyDeclined),
    msg.TakeHint: (ev.Hinted,),
    msg.TakeSeat: (ev.PlayerSeated,),
}
_AT_THE_TABLE: dict[type, tuple[type, ...]] = {
    msg.StartGame: (ev.ButtonDrawn, ev.PlayerLeft),  # A player who leaves can cancel the start.
    msg.Pause: (ev.PauseChanged,),
    msg.SetSpeed: (ev.SpeedChanged,),
    msg.SeatBot: (ev.PlayerSeated,),
    msg.Kick: (ev.Kicked,),
    msg.Reveal: (ev.RevealChanged,),
    msg.EndGame: (ev.LastHandCalled,),
}


def answers(event: ev.Event, request: msg.Request, view: TableView) -> bool:
    """The view has just applied the event."""
    if isinstance(request, msg.Chat):
        return isinstance(event, ev.Said) and event.player == view.player
    if isinstance(event, ev.PlayerLeft) and isinstance(request, msg.Leave):
        return event.player == view.player
    if isinstance(event, _AT_MY_SEAT.get(type(request), ())):
        return view.me is not None and getattr(event, "seat", None) == view.me.number
    return isinstance(event, _AT_THE_TABLE.get(type(request), ()))
