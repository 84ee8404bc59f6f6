"""Writes what the player is sent into the history."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from sixmax_shared.errors import StoreError
from sixmax_shared.events import Entry
from sixmax_shared.view import TableView

if TYPE_CHECKING:
    from sixmax_shared.history.archive import History, Recorder


class Scribe:
    """A history that cannot be written never stops the game: the player is warned once."""

    def __init__(self, over: Callable[[bool], None], warn: Callable[[str], None]) -> None:
        self._over, self._warn = over, warn
        self._history: History | None = None
        self._recorder: Recorder | None = None
        self._warned = False

    def take(self, view: TableView, entries: Sequence[Entry]) -> None:
        """The view has had these entries. A hosted game goes on after its host is out."""
        assert view.player
        recorded = self._record(view.player, entries)
        if view.finished or (not view.hosted and view.me and view.me.out):
            self._over(recorded)

    def close(self) -> None:
        if self._history:
            self._history.close()

    def _record(self, player: int, entries: Sequence[Entry]) -> bool:
        from sixmax_shared.history.archive import History, Recorder

        try:
            if self._history is None and not self._warned:
                self._history = History.of_user()
                self._recorder = Recorder(self._history, player)
            if self._recorder:
                self._recorder.add(entries)
                return True
        except StoreError as error:
            if not self._warned:
                self._warn(f"Your hands are not being recorded. {error}")
            self._warned = True
        return False
