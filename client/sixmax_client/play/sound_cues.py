"""Which sound goes with which event."""

from sixmax_client.art.sounds import Sound
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView


def sound_of(event: ev.Event, view: TableView) -> Sound | None:
    match event:
        case ev.HoleDealt() | ev.ButtonDrawn() | ev.Drew():
            return Sound.DEAL
        case ev.BoardDealt() | ev.Shown():
            return Sound.FLIP
        case ev.Acted(move="fold") | ev.Mucked():
            return Sound.FOLD
        case ev.Discarded():
            return Sound.FOLD if event.cards else Sound.CHECK  # Standing pat is a tap on the table.
        case ev.Reshuffled():
            return Sound.SHUFFLE
        case ev.Acted(move="check"):
            return Sound.CHECK
        case ev.Acted():
            return Sound.CHIPS
        case ev.PotAwarded() if any(view.seats[each.seat] is view.me for each in event.shares):
            return Sound.WIN
        case ev.RebuyOffered() if view.seats[event.seat] is view.me:
            return Sound.TURN
        case ev.BetsCollected() | ev.PotAwarded():
            return Sound.COLLECT
    return None
