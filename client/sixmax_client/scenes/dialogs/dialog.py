"""What dialogs have in common, and the ones that ask before something is done."""

from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.phrases import counted, listed

_MOST_NAMED = 3


class Dialog(Scene):
    """For a moment it ignores what was meant for whatever was there before it."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._opened_at = app.now()

    def _guarded(self, click: Click) -> Click:
        return lambda: click() if self._app.now() - self._opened_at >= GUARD_SECONDS else None

    def _close(self) -> None:
        self._app.show(None)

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
        """The last is the one that Enter presses."""
        width = min(sheet.w - 48, 320 * len(clicks))
        row = Rect.around((sheet.cx, sheet.bottom - 46), width, 44).columns(len(clicks), 10)
        for (label, click), rect in zip(clicks.items(), row, strict=True):
            fill = last if rect is row[-1] else theme.BUTTON
            widgets.button(canvas, rect, label, self._guarded(click), fill, 16)

    def _message(
        self, canvas: Canvas, title: str, text: str, ink: theme.Colour = theme.TEXT
    ) -> Rect:
        """A sheet with a paragraph, and room for buttons."""
        lines = len(canvas.wrap(text, 16, 590))
        rect = self._sheet(canvas, 640, 170 + 23 * lines * canvas.text_scale, title, ink)
        widgets.paragraph(canvas, text, (rect.cx, rect.y + 76), 590)
        return rect


class Confirm(Dialog):
    """Make it while the scene to go back to is still in front."""

    pauses_game = True

    def __init__(
        self, app: AppContext, question: str, text: str, verb: str, go_on: Click, grave: bool = True
    ) -> None:
        super().__init__(app)
        self._question, self._text, self._verb, self._go_on = question, text, verb, go_on
        self._fill = theme.RED if grave else theme.AMBER
        self._behind = app.front
        self.fills_window = self._behind is not None and self._behind.fills_window

    def paint(self, canvas: Canvas) -> None:
        if self._behind:
            self._behind.paint(canvas)
        sheet = self._message(canvas, self._question, self._text)
        self._buttons(canvas, sheet, {"Go back": self.back, self._verb: self._agree}, self._fill)

    def key(self, name: str) -> None:
        if name == "escape":
            self.back()
        elif name == "enter":
            self._guarded(self._agree)()

    def back(self) -> None:
        self._app.show(self._behind)

    def _agree(self) -> None:
        self.back()
        self._go_on()


class StopHosting(Confirm):
    def __init__(self, app: AppContext, question: str, guests: list[str], go_on: Click) -> None:
        who = listed(guests) if len(guests) <= _MOST_NAMED else counted(len(guests), "other")
        text = (
            f"{who} {'is' if len(guests) == 1 else 'are'} at your table. The game stops for "
            "everyone and is saved. Host it again to go on from here."
        )
        super().__init__(app, question, text, "Stop the game", go_on)
