"""A screen that fills the window, and leads back to where the player came from."""

from functools import partial

from sixmax_client.play.layout import TOP_BAR
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect


class Page(Scene):
    """Back goes to what was showing when it was made. If nothing was, Back is Quit."""

    pauses_game = fills_window = takes_arrows = True

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._outermost = app.front is None and app.game is None
        self.leave = app.quit if self._outermost else partial(app.show, app.front)

    def _closes(self, name: str, own_key: str) -> bool:
        """The key that opens a page also closes it, but only Esc quits."""
        return name == "escape" or (name.lower() == own_key and not self._outermost)

    def _paint_background(self, canvas: Canvas) -> Rect:
        """Returns the room under the top bar."""
        canvas.fill(canvas.area, theme.WELL)
        return Rect(16, TOP_BAR + 14, canvas.area.w - 32, canvas.area.h - TOP_BAR - 28)

    def _paint_bar(self, canvas: Canvas, title: str, keys: str = "", taken: float = 0) -> Rect:
        """Returns the room between the title and Back, where the reminder of `keys` goes.

        The page uses the bar itself as far right as `taken`.
        """
        bar = Rect(0, 0, canvas.area.w, TOP_BAR)
        widgets.top_bar(canvas, bar)
        x = canvas.text(title, (52, bar.cy), 18, bold=True).right + 24
        x = max(x, taken)
        back = Rect(bar.right - 102, 7, 88, 30)
        widgets.button(canvas, back, "Quit" if self._outermost else "Back", self.leave, size=14)
        first = back
        if self.has_glossary:
            first = back._replace(x=back.x - 96, w=90)
            widgets.button(canvas, first, "Glossary", self._app.show_glossary, size=14)
        room = Rect(x, back.y, first.x - 12 - x, back.h)
        canvas.text(keys, (room.right - 8, room.cy), 13, theme.MUTED, align=1, width=room.w - 8)
        return room


def paint_notice(canvas: Canvas, area: Rect, title: str, detail: str) -> None:
    """Says why there is nothing in `area`, and what to do about it."""
    width = min(620, area.w - 40)
    canvas.text(title, (area.cx, area.cy - 34), 22, bold=True, align=CENTRE, width=width)
    widgets.paragraph(canvas, detail, (area.cx, area.cy - 10), width, 15, theme.MUTED)
