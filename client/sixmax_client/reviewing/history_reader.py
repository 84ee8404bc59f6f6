"""The history as the screens read it: opened on the first question, and never fatal."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sixmax_shared.errors import StoreError

if TYPE_CHECKING:
    from sixmax_shared.history.history import History

T = TypeVar("T")


class HistoryReader:
    def __init__(self, path: Path | None = None) -> None:
        self.problem: str | None = None
        """Why a question went unanswered. A screen clears it as it opens."""
        self.notes: list[str] = []
        """What damage has been set aside, as of the last question."""
        self._path = path
        self._history: History | None = None

    @property
    def history(self) -> "History":
        """Raises StoreError."""
        from sixmax_shared.history.history import History

        if self._history is None:
            self._history = History(self._path) if self._path else History.of_user()
        return self._history

    def ask(self, question: Callable[["History"], T]) -> T | None:
        try:
            return question(self.history)
        except StoreError as error:
            self.problem = str(error)
            return None
        finally:
            with suppress(StoreError):
                self.notes = self._history.notes(brief=True) if self._history else []

    def close(self) -> None:
        if self._history:
            self._history.close()
        self._history = None
