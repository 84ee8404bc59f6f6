"""The sheets over the solver's screen. It stays in front, so that its work goes on."""

from sixmax_client.reviewing.analysis import JobProgress
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window.dialogs import Message, Question


class Sheet(Dialog):
    close_keys = ("escape",)

    def __init__(self, app: AppContext, close: Click) -> None:
        super().__init__(app)
        self._close = close

    def close(self) -> None:
        self._close()


class QuestionSheet(Sheet):
    def __init__(self, app: AppContext, close: Click, question: Question, proceed: Click) -> None:
        super().__init__(app, close)
        self._question, self._proceed = question, proceed

    def key(self, name: str) -> None:
        self._guarded(self._agree)() if name == "enter" else super().key(name)

    def paint(self, canvas: Canvas) -> None:
        title, text, verb = self._question
        sheet = self._message(canvas, Message(title, text))
        self._buttons(canvas, sheet, {"Go back": self.close, verb: self._agree}, theme.RED)

    def _agree(self) -> None:
        self.close()
        self._proceed()


def paint_progress(canvas: Canvas, progress: JobProgress, detail: str, cancel: Click) -> None:
    canvas.dim()
    widgets.sheet(canvas, sheet := Rect.around(canvas.area.centre, 580, 220))
    title, width = f"{progress.title}…", sheet.w - 40
    canvas.text(title, (sheet.cx, sheet.y + 44), 22, bold=True, align=CENTRE, width=width)
    widgets.progress_bar(canvas, Rect.around((sheet.cx, sheet.y + 88), 480, 10), progress.share)
    canvas.text(detail, (sheet.cx, sheet.y + 120), 15, theme.MUTED, align=CENTRE, width=width)
    widgets.button(
        canvas, Rect.around((sheet.cx, sheet.bottom - 44), 160, 40), "Cancel", cancel, size=16
    )
