"""The history as the screens read it: opened on the first query, and never fatal."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sixmax_shared.errors import StoreError
from sixmax_shared.history.summaries import Damage

if TYPE_CHECKING:
    from sixmax_shared.history.history import History

T = TypeVar("T")


class HistoryReader:
    def __init__(self, path: Path | None = None) -> None:
        self.problem: str | None = None  # Why a query failed. A screen clears it as it opens.
        self.damage = Damage()  # As of the last query.
        self._path = path
        self._history: History | None = None

    @property
    def history(self) -> "History":
        """Raises StoreError."""
        from sixmax_shared.history.history import History

        if self._history is None:
            self._history = History(self._path) if self._path else History.of_user()
        return self._history

    def query(self, query: Callable[["History"], T]) -> T | None:
        try:
            return query(self.history)
        except StoreError as error:
            self.problem = str(error)
            return None
        finally:
            with suppress(StoreError):
                self.damage = self._history.damage() if self._history else Damage()

    def close(self) -> None:
        if self._history:
            self._history.close()
        self._history = None
