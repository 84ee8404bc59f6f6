"""What `sixmax serve` prints as its games go on."""

import contextlib
from collections.abc import Sequence

from sixmax_client.text.reports import ledger_report
from sixmax_client.wording.narration import Narrator
from sixmax_server.lobby.room import Room
from sixmax_shared.config.names import plain
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView

_NEWS = (ev.PlayerSeated, ev.PlayerLeft, ev.Kicked, ev.ButtonDrawn, ev.PlayerOut, ev.GameEnded)
_STACKS_EVERY_MS = 30_000


class TableLog:
    """Keeps a view of its own, since the room's runs ahead of what has been saved."""

    def __init__(self, number: int, room: Room) -> None:
        self._number, self._view = number, TableView()
        self._narrator = Narrator(self._view, spoken=True)
        self._stacks_due = 0
        if room.resumed:
            self._view.restore(room.view)
        else:
            for entry in room.journal.after(0):
                self._view.apply(entry)

    def __call__(self, entries: Sequence[ev.Entry]) -> None:
        view = self._view
        for entry in entries:
            if entry.n <= view.n:
                continue
            view.apply(entry)
            if isinstance(entry.event, _NEWS):
                for line in self._narrator.narrate(entry.event):
                    say(f"Table {self._number}: {line.text}")
            if isinstance(entry.event, ev.HandEnded) and not (view.open_people or view.hurried):
                self._tell_stacks()
            if isinstance(entry.event, ev.GameEnded) and view.rules.format == "cash":
                say(ledger_report(view))

    def stop(self) -> None:
        """A cash game of bots has no host to end it, so this is its result."""
        view = self._view
        if view.rules.format == "cash" and view.hand and not (view.open_people or view.finished):
            say(f"Table {self._number}: Stopped in hand {view.hand.hand:,}.")
            say(plain(ledger_report(view)))

    def _tell_stacks(self) -> None:
        """Nobody else sees that a table of bots is playing."""
        view = self._view
        if view.hand and view.at >= self._stacks_due:
            self._stacks_due = view.at + _STACKS_EVERY_MS
            stacks = ", ".join(f"{s.name} {s.stack:,}" for s in view.standings if not s.out)
            say(plain(f"Table {self._number}: After hand {view.hand.hand:,}: {stacks}."))


def say(text: str) -> None:
    with contextlib.suppress(OSError):  # Nobody reads the output any more, but the games go on.
        print(text, flush=True)
