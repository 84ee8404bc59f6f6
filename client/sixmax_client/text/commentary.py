"""Decides which events the text table narrates, and when it introduces the game."""

import shutil
import textwrap
from collections.abc import Callable

from sixmax_client.model.situation import in_waiting_room, is_repeated, seat_is_free
from sixmax_client.model.table_model import TableModel
from sixmax_client.wording.narration import Line, Narrator
from sixmax_client.wording.text import lobby, reports, seating
from sixmax_client.wording.text.sentences import BREAK_IS_OVER, CHAT_PREFIX, RESEATED
from sixmax_shared.rules import events as ev
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import TableView

_COVERED_BY_INTRODUCTION = (
    *(ev.TableOpened, ev.PlayerSeated, ev.WatcherJoined),
    *(ev.HostChanged, ev.PresenceChanged, ev.Hidden),
    *(ev.Registered, ev.StatusChanged),
)
# While the bots play the game out, their hands are not narrated.
_TOLD_WITHOUT_PAUSES = (
    *(ev.PlayerOut, ev.GameEnded, ev.Said, ev.SkippedToResult),
    *(ev.Eliminated, ev.RegistrationClosed, ev.FinalTableReached, ev.LevelStarted),
)
_SET_APART = (ev.BubbleChanged, ev.FinalTableReached, ev.BreakStarted, ev.TableShown)


class Commentary:
    """Past events are not narrated: an introduction sums them up."""

    def __init__(self, model: TableModel, say: Callable[[str], None]) -> None:
        self.introduced = False
        self.narrates_pauses = False
        self.narrator = Narrator(model.view, spoken=True)
        self._model, self._view, self._say = model, model.view, say
        self._hand_so_far: list[str] = []
        self._newcomer = self._is_rematch = self._on_break = False
        self._entered = self._left = 0  # Of a field, as last said.
        self._reseated = False  # The table shown was drawn afresh, and nothing has said so.

    def before(self, event: ev.Event) -> None:
        if not isinstance(event, _COVERED_BY_INTRODUCTION):
            self.introduce()
        self._on_break = bool(self._view.field and self._view.field.break_until)

    def after(self, event: ev.Event) -> None:
        view, lines = self._view, self.narrator.narrate(event)
        if isinstance(event, ev.TableOpened):
            self._is_rematch = event.rematch
        if isinstance(event, ev.HandEnded):
            lines += map(Line, reports.mood_changes(self._model))
        repeated = is_repeated(view, event)
        if self.introduced and repeated:
            if view.n == view.shown_until and not view.skips_pauses:
                self._say("\n".join(reports.new_table(view)))
        elif self.introduced:
            self._narrate(event, lines)
        elif isinstance(event, ev.Registered if view.field else ev.PlayerSeated):
            self._newcomer |= event.player == view.player
        elif _is_my_presence(event, view):
            self._newcomer = False
        elif isinstance(event, ev.HandStarted):
            self._hand_so_far = [line.text for line in lines]
            self._newcomer &= repeated
        elif not isinstance(event, ev.SideEvent):
            self._hand_so_far += (line.text for line in lines)

    def introduce(self) -> None:
        """Once, when the model has caught up and the player has a place at the table."""
        model, view = self._model, self._view
        if self.introduced or model.welcome is None or not model.caught_up:
            return
        if view.name_of(view.player) or view.finished:
            self.introduced = True
            was_here = self._is_rematch and not model.events_at_joining
            invites = not was_here or (model.local and seat_is_free(view))
            lines = reports.introduction(model, self._newcomer, self._hand_so_far, invites)
            self._say("\n".join(lines))
            if view.field:
                self._entered, self._left = len(view.entrants), len(view.field.left)

    def count_entrants(self) -> None:
        """In a field's waiting room, once for all who have just come or gone."""
        view = self._view
        if view.field and in_waiting_room(view) and self._entered != len(view.entrants):
            self._entered = len(view.entrants)
            self._say(seating.registered(view))

    def _narrate(self, event: ev.Event, lines: list[Line]) -> None:
        view = self._view
        skips_pauses = view.skips_pauses and (view.hand or view.table)
        if skips_pauses and not isinstance(event, _TOLD_WITHOUT_PAUSES):
            return
        if isinstance(event, ev.PauseChanged) and not (view.hosted or self.narrates_pauses):
            return  # A pause by the server comes with a message of its own.
        for text, tone in self._in_a_field(event, lines, view.field) if view.field else lines:
            self._say(
                f"\n{text}" if tone == "heading" else _as_chat(text) if tone == "chat" else text
            )
        if text_after := reports.what_follows(self._model, event):
            self._say(text_after)

    def _in_a_field(self, event: ev.Event, lines: list[Line], field: Field) -> list[Line]:
        """The great moments get a heading, and a hand says how many are left if that is new."""
        my_move = isinstance(event, ev.Moved) and event.player == self._view.player
        if isinstance(event, ev.Moved) and event.reason == "final":
            self._reseated = True
        elif isinstance(event, ev.TableShown | ev.FinalTableReached):
            self._reseated = False
        elif isinstance(event, ev.ButtonDrawn) and self._reseated:
            self._reseated = False
            return [Line(RESEATED, "heading"), Line(seating.table_shown(self._view)), *lines]
        if my_move or isinstance(event, _SET_APART):
            return [Line(text, "heading") for text, _ in lines]
        if isinstance(event, ev.LevelStarted) and self._on_break:
            return [Line(BREAK_IS_OVER), *lines]
        if isinstance(event, ev.TournamentStarted):
            self._left = len(field.left)
        elif isinstance(event, ev.HandStarted) and self._left != len(field.left):
            self._left = len(field.left)
            return [lines[0], Line(lobby.progress(self._view, field)), *lines[1:]]
        return lines


def _is_my_presence(event: ev.Event, view: TableView) -> bool:
    if isinstance(event, ev.StatusChanged):
        return event.player == view.player
    return isinstance(event, ev.PresenceChanged) and view.seats[event.seat] is view.me


def _as_chat(text: str) -> str:
    """Every row is marked, so that no message can wrap into what looks like a line of the game."""
    columns = shutil.get_terminal_size((10_000, 0)).columns - len(CHAT_PREFIX)
    width = columns if text.isascii() else columns // 2  # A character can be two columns wide.
    return "\n".join(CHAT_PREFIX + row for row in textwrap.wrap(text, max(1, width)))
