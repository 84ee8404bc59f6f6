"""What dialogs have in common, and the one that asks before something is done."""

from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window.dialogs import Message, Question


class Dialog(Scene):
    """Its buttons ignore the first moment's clicks, which were meant for what was there before."""

    pauses_game = True
    close_keys: tuple[str, ...] = ("escape", "enter")

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._opened_at = app.now()

    def key(self, name: str) -> None:
        if name.lower() in self.close_keys:
            self.close()

    def close(self) -> None:
        self._app.show(None)

    def _guarded(self, click: Click) -> Click:
        return lambda: click() if self._app.now() - self._opened_at >= GUARD_SECONDS else None

    def _sheet(
        self, canvas: Canvas, w: float, h: float, title: str, ink: theme.Colour = theme.TEXT
    ) -> Rect:
        canvas.dim()
        rect = Rect.around(canvas.area.centre, w, h)
        widgets.sheet(canvas, rect)
        canvas.text(title, (rect.cx, rect.y + 42), 26, ink, True, CENTRE, w - 48)
        return rect

    def _buttons(
        self,
        canvas: Canvas,
        sheet: Rect,
        clicks: dict[str, Click],
        last: theme.Colour = theme.AMBER,
    ) -> None:
        """The last button is the default, and is filled with `last`."""
        width = min(sheet.w - 48, 320 * len(clicks))
        row = Rect.around((sheet.cx, sheet.bottom - 46), width, 44).columns(len(clicks), 10)
        for (label, click), rect in zip(clicks.items(), row, strict=True):
            fill = last if rect is row[-1] else theme.BUTTON
            widgets.button(canvas, rect, label, self._guarded(click), fill, 16)

    def _message(self, canvas: Canvas, message: Message, ink: theme.Colour = theme.TEXT) -> Rect:
        """A sheet with a paragraph, and room for buttons."""
        lines = len(canvas.wrap(message.text, 16, 590))
        rect = self._sheet(canvas, 640, 170 + 23 * lines * canvas.text_scale, message.title, ink)
        widgets.paragraph(canvas, message.text, (rect.cx, rect.y + 76), 590)
        return rect

    def _done_button(self, canvas: Canvas, sheet: Rect) -> None:
        rect = Rect(sheet.cx - 90, sheet.bottom - 68, 180, 44)
        widgets.button(canvas, rect, "Done", self.close, theme.AMBER, 16)


class NestedDialog(Dialog):
    """Closing it goes back to the scene that was in front when it was made."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._behind = app.front
        self.fills_window = self._behind is not None and self._behind.fills_window

    def close(self) -> None:
        self._app.show(self._behind)


class Confirm(NestedDialog):
    def __init__(
        self, app: AppContext, question: Question, proceed: Click, fill: theme.Colour = theme.RED
    ) -> None:
        super().__init__(app)
        self._question, self._proceed, self._fill = question, proceed, fill

    def paint(self, canvas: Canvas) -> None:
        if self._behind:
            self._behind.paint(canvas)
        title, text, verb = self._question
        sheet = self._message(canvas, Message(title, text))
        self._buttons(canvas, sheet, {"Go back": self.close, verb: self._agree}, self._fill)

    def key(self, name: str) -> None:
        if name == "escape":
            self.close()
        elif name == "enter":
            self._guarded(self._agree)()

    def _agree(self) -> None:
        self.close()
        self._proceed()
