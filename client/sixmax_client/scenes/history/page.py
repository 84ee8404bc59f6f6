"""What the history browser and the statistics share."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from sixmax_client.scenes.common.page import Page, paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import history as words

T = TypeVar("T")


class HistoryPage(Page):
    """Shows the history of the player with `name`: by default, the current player."""

    def __init__(self, app: AppContext, name: str | None, played_again: bool = False) -> None:
        super().__init__(app)
        self._played_again = played_again
        self._name = (app.setup.name if name is None else name) or None
        self._read_games()

    def _read_games(self) -> None:
        reader = self._app.history_reader
        reader.problem, self._changes = None, reader.changes
        games = reader.query(lambda history: history.games(self._name, None, self._played_again))
        self._all_games = games or []
        self._mixed = len({game.variant for game in self._all_games}) > 1

    @property
    def _outdated(self) -> bool:
        """Whether hands have been imported since the games were read."""
        return self._changes != self._app.history_reader.changes

    def _paint_background(self, canvas: Canvas) -> Rect:
        body = super()._paint_background(canvas)
        if not (notes := words.damage_notes(self._app.history_reader.damage)):
            return body
        canvas.text(" ".join(notes), (body.x, body.bottom - 2), 13, theme.GOLD, width=body.w)
        return body._replace(h=body.h - 16)

    def _paint_empty_state(self, canvas: Canvas, body: Rect, empty: bool) -> bool:
        """Returns whether there is nothing else to show."""
        if problem := self._app.history_reader.problem:
            paint_notice(canvas, body, words.UNREADABLE, problem)
        elif hands := self._app.history_reader.outdated:
            paint_notice(canvas, body, *words.upgrading(hands))
        elif empty:
            paint_notice(canvas, body, *words.no_games(self._name))
        return bool(problem) or empty

    def _paint_variants(
        self,
        canvas: Canvas,
        column: Rect,
        options: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], None],
    ) -> Rect:
        """Offers a choice if the history has both games. Returns the rest of the column."""
        if not self._mixed:
            return column
        row = column._replace(w=column.w - 12, h=38)
        widgets.radio_row(canvas, row, "variant", options, chosen, choose)
        return column._replace(y=column.y + 46, h=column.h - 46)
