"""Writes what the player is sent into the history."""

import contextlib
from collections.abc import Callable, Mapping, Sequence

from sixmax_shared.errors import StoreError
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder, is_recorded
from sixmax_shared.history.standings import final_place
from sixmax_shared.rules.events import Entry
from sixmax_shared.view.table_view import Seat, TableView


class HistoryWriter:
    """A history that cannot be written never stops the game: the player is warned once."""

    def __init__(self, on_finished: Callable[[bool], None], warn: Callable[[str], None]) -> None:
        self._on_finished, self._warn = on_finished, warn
        self._history: History | None = None
        self._recorder: Recorder | None = None
        self._warned = False

    def add(self, view: TableView, entries: Sequence[Entry]) -> bool:
        """The view has applied the entries. Returns whether the history has them.

        A game alone is finished once the player is out for good, in a place that is final.
        """
        assert view.player
        recorded = self._record(view.player, entries)
        if view.finished or (not view.hosted and final_place(view, view.player)):
            self._on_finished(recorded)
        return recorded

    @property
    def met(self) -> dict[int, Seat] | None:
        """For a checkpoint. None unless the history has the game so far."""
        return self._recorder.met if self._recorder else None

    def has_recorded(self, view: TableView) -> bool:
        """If the history lacks the game so far, a checkpoint cannot be used."""
        with contextlib.suppress(StoreError):
            return is_recorded(self._opened(), view)
        return False

    def restore(self, view: TableView, met: Mapping[int, Seat]) -> None:
        assert view.player
        self._recorder = Recorder(self._opened(), view.player)
        self._recorder.restore(view, met)

    def close(self) -> None:
        if self._history:
            self._history.close()

    def _opened(self) -> History:
        self._history = self._history or History.of_user()
        return self._history

    def _record(self, player: int, entries: Sequence[Entry]) -> bool:
        try:
            if self._recorder is None and not self._warned:
                self._recorder = Recorder(self._opened(), player)
            if self._recorder:
                self._recorder.add(entries)
                return True
        except StoreError as error:
            if not self._warned:
                self._warn(f"Your hands are not being recorded. {error}")
            self._warned = True
        return False
