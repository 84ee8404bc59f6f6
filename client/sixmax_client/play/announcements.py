"""What a tournament of many tables announces on the felt: a move, the bubble, the final table."""

from typing import Literal, NamedTuple

from sixmax_client.art.sounds import Sound
from sixmax_client.wording.window import tournament as words
from sixmax_client.wording.window.dialogs import Message
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView

SECONDS = 5.0
Kind = Literal["move", "bubble", "money", "final table"]
_SOUNDS: dict[Kind, Sound] = {
    "move": Sound.NOTICE,
    "bubble": Sound.BUBBLE,
    "money": Sound.FANFARE,
    "final table": Sound.FANFARE,
}


class Announcement(NamedTuple):
    kind: Kind
    message: Message


class Announcements:
    """They are shown one at a time. Give it each event after the view has applied it."""

    def __init__(self, view: TableView) -> None:
        self.shown: Announcement | None = None
        self.since = self.until = 0.0
        self.last_move: Message | None = None
        self._view = view
        self._waiting: list[Announcement] = []

    def apply(self, event: ev.Event) -> None:
        view, field = self._view, self._view.field
        match event:
            case _ if field is None:
                pass
            case ev.Moved() if event.player == view.player and event.reason != "draw":
                self._drop("move")
                self.last_move = message = words.moved(event, field.players[event.player])
                self._waiting[:0] = [Announcement("move", message), *filter(None, [self.shown])]
                self.shown = None
            case ev.Eliminated() if event.player == view.player:
                self._drop("move")
            case ev.BubbleChanged():
                self._drop("bubble", "money")
                if event.bubble == "on":
                    self._waiting.append(Announcement("bubble", words.bubble(view, field)))
                elif event.bubble == "burst":
                    self._waiting.append(Announcement("money", words.bubble_burst(view, field)))
            case ev.FinalTableReached():
                moved = any(each.kind == "move" for each in self._waiting)
                self._drop("move")
                final = Announcement("final table", words.final_table(view, field, moved))
                self._waiting.insert(0, final)

    def update(self, now: float) -> Sound | None:
        """Returns the sound of one that has just come up. One who is out gets no fanfare."""
        if self._view.finished or self._view.skips_pauses:
            self._drop(*_SOUNDS)
        if self.shown and now >= self.until:
            self.shown = None
        if self.shown or not self._waiting:
            return None
        self.shown, self.since, self.until = self._waiting.pop(0), now, now + SECONDS
        me = self._view.entrant(self._view.player)
        return Sound.NOTICE if me and me.out else _SOUNDS[self.shown.kind]

    def hold(self, now: float) -> None:
        """While the table is covered, the notice of a move waits to be read."""
        if self.shown and self.shown.kind == "move":
            self.until = now + SECONDS

    def _drop(self, *kinds: Kind) -> None:
        self._waiting = [each for each in self._waiting if each.kind not in kinds]
        if self.shown and self.shown.kind in kinds:
            self.shown = None
