"""What the history browser and the statistics share."""

from sixmax_client.scenes.common.page import Page, paint_notice
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect


class HistoryPage(Page):
    """Shows the history of the player with `name`, which by default is the one in use."""

    def __init__(self, app: AppContext, name: str | None) -> None:
        super().__init__(app)
        self._name = (app.setup.name if name is None else name) or None
        app.history_reader.problem = None
        self._all_games = app.history_reader.ask(lambda history: history.games(self._name)) or []
        self._mixed = len({game.variant for game in self._all_games}) > 1

    def _paint_background(self, canvas: Canvas) -> Rect:
        body = super()._paint_background(canvas)
        if not (notes := self._app.history_reader.notes):
            return body
        canvas.text(" ".join(notes), (body.x, body.bottom - 2), 13, theme.GOLD, width=body.w)
        return body._replace(h=body.h - 16)

    def _paint_empty_state(self, canvas: Canvas, body: Rect, empty: bool) -> bool:
        """Returns whether there is nothing else to show."""
        if problem := self._app.history_reader.problem:
            paint_notice(canvas, body, "The history cannot be read", problem)
        elif empty:
            title = f"No games yet for {self._name}" if self._name else "No games yet"
            how = "Every hand that you play is kept, to replay and to count. "
            paint_notice(canvas, body, title, how + "To add hands from a file: sixmax import FILE")
        return bool(problem) or empty
