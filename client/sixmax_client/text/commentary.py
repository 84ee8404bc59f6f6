"""Tells a game as it happens, after saying where things stand to someone who has just come."""

import shutil
import textwrap
from collections.abc import Callable, Iterator

from sixmax_client.connection.checkpoints import PlayerCheckpoint
from sixmax_client.model.moods import Moods
from sixmax_client.text import reports
from sixmax_client.wording.narration import Line, Narrator
from sixmax_shared.protocol.messages import Welcome
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView

_CHAT = "Chat: "
_NOT_YET_DEALT_IN = "You are dealt in as soon as the blinds allow."
# The introduction says all that these would.
_SETTLING_IN = (
    *(ev.TableOpened, ev.PlayerSeated, ev.WatcherJoined),
    *(ev.HostChanged, ev.PresenceChanged, ev.Hidden),
)


class Commentary:
    """`own` is whether the game is served from this program."""

    def __init__(self, view: TableView, say: Callable[[str], None], own: bool) -> None:
        self.arrived = False
        """Whether the past has been caught up with, and the player told where things stand."""
        self.welcome: Welcome | None = None
        self.tells_pauses = False
        self.moods = Moods()
        self._view, self._say, self._own = view, say, own
        self._narrator = Narrator(view, spoken=True)
        self._hand: list[str] = []
        self._newcomer = False

    def restore(self, saved: PlayerCheckpoint) -> None:
        assert saved.view.hand
        self._view.restore(saved.view)
        self.moods.restore(saved.morale)
        self._narrator.level = saved.view.hand.level.number

    def follow(self, entry: ev.Entry) -> None:
        """Applies the entry to the view."""
        event, view = entry.event, self._view
        if not isinstance(event, _SETTLING_IN):
            self.arrive()
        view.apply(entry)
        self.moods.apply(event)
        lines = self._narrator.narrate(event)
        if isinstance(event, ev.HandEnded):
            lines = [*lines, *map(Line, self.moods.take_news(view))]
        if self.arrived:
            self._tell(event, lines)
        elif isinstance(event, ev.PlayerSeated) and event.player == view.player:
            self._newcomer = True
        elif isinstance(event, ev.PresenceChanged) and view.seats[event.seat] is view.me:
            self._newcomer = False
        elif isinstance(event, ev.HandStarted):
            self._hand, self._newcomer = [line.text for line in lines], False
        elif not isinstance(event, ev.Aside):
            self._hand += (line.text for line in lines)

    def arrive(self) -> None:
        """Once the past is over and the player is at the table, which can come a moment later."""
        view = self._view
        if self.arrived or self.welcome is None or view.n < self.welcome.latest:
            return
        if view.name_of(view.player) or view.finished:
            self.arrived = True
            self._say("\n".join(self._introduction(self.welcome)))

    def _introduction(self, welcome: Welcome) -> Iterator[str]:
        view, me = self._view, self._view.me
        if view.finished:
            yield f"This game is over.\n{reports.outcome(view)}"
            return
        if view.seeded:
            yield "This table's deck is seeded, not freshly shuffled."
        if me is None:
            yield "You are watching."
        elif not view.hosted and view.started:
            yield "Resuming your unfinished game. Type new for another."
        elif self._newcomer and not (view.hosted and self._own and welcome.latest):
            yield f"You sit down with {me.stack:,}."
        else:
            yield "You are back in your seat." + " Type new for another game." * self._own
        if view.hosted or not view.started:
            yield reports.game_played(view)
        if view.game.draws:
            yield reports.game_dealt(view)
        if view.hosted and (self._own or not view.started):
            yield from reports.invitation(welcome)
        if view.hosted and view.started:
            yield reports.status(view, self.moods, None)
        elif not view.started and (not view.hosted or len(view.seats) == view.rules.seats):
            yield reports.seated(view)
        if view.in_hand:
            yield from ("", *self._hand) if view.hosted else self._hand
        if me and view.started and view.rules.format == "cash" and not view.dealt_in(me):
            yield _NOT_YET_DEALT_IN
        if view.hosted and view.paused:
            yield "The game is paused."

    def _tell(self, event: ev.Event, lines: list[Line]) -> None:
        view = self._view
        # While the bots play the game out, only those who go out are worth a sentence.
        hurried = view.hurried and view.hand
        if hurried and not isinstance(event, ev.PlayerOut | ev.GameEnded | ev.Said):
            return
        if isinstance(event, ev.PauseChanged) and not (view.hosted or self.tells_pauses):
            return  # The server's own halts are explained as they happen.
        for text, tone in lines:
            self._say(
                f"\n{text}" if tone == "heading" else _as_chat(text) if tone == "chat" else text
            )
        if afterword := self._afterword(event):
            self._say(afterword)

    def _afterword(self, event: ev.Event) -> str | None:
        view = self._view
        match event:
            case ev.GameEnded():
                return reports.outcome(view)
            case ev.PlayerOut() if sum(bool(seat.stack) for seat in view.seats.values()) > 1:
                if view.hurried and view.seats[event.seat].bot is None:
                    return "The bots play the rest out."
                if view.seats[event.seat] is view.me and self._own:
                    return "The game goes on from this machine, so stay until it ends."
                if view.seats[event.seat] is view.me:
                    return "You can stay to watch, or type quit."
            case ev.PlayerSeated() if event.player == view.player and view.in_hand:
                return _NOT_YET_DEALT_IN
            case ev.WatcherJoined() if event.player == view.player:
                return "Type sit to play again, or quit."
        return None


def _as_chat(text: str) -> str:
    """Every row is marked, so that no message can wrap into what looks like a line of the game."""
    columns = shutil.get_terminal_size((10_000, 0)).columns - len(_CHAT)
    width = columns if text.isascii() else columns // 2  # A character can be two columns wide.
    return "\n".join(_CHAT + row for row in textwrap.wrap(text, max(1, width)))
