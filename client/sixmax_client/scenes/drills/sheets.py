"""The sheets that end a run: the day's result, no mistake due, or a coach that failed."""

from datetime import datetime

from sixmax_client.learning.drills.run import Run
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.drills.column import paint_mark
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import drills as words
from sixmax_client.wording.learning.mistakes import none_due
from sixmax_client.wording.window.dialogs import Message


class _Ending(Dialog):
    """Closing it leaves the run."""

    def __init__(self, app: AppContext, run: Run[Game]) -> None:
        super().__init__(app)
        self._run = run

    def key(self, name: str) -> None:
        if name in self.close_keys:
            self._guarded(self.close)()

    def close(self) -> None:
        self._app.leave_practice()

    @property
    def _summary(self) -> str:
        run = self._run
        return words.summary(run.answers, run.first_rating, run.scores.rating)


class DailyResult(_Ending):
    def __init__(self, app: AppContext, run: Run[Game]) -> None:
        super().__init__(app, run)
        assert run.training.day
        self._streak = words.days_in_a_row(run.scores.days_in_a_row(run.training.day))

    def paint(self, canvas: Canvas) -> None:
        answers = self._run.answers
        sheet = self._sheet(canvas, 720, 360, "Today’s set is done", theme.GOLD)
        cells = Rect(sheet.x + 20, sheet.y + 88, sheet.w - 40, 44).columns(len(answers), 6)
        for each, cell in zip(answers, cells, strict=True):
            paint_mark(canvas, each.right, cell.centre, 40)
            name, at = words.TITLES[each.drill], (cell.cx, cell.bottom + 18)
            canvas.text(name, at, 13, theme.MUTED, align=CENTRE, width=cell.w)
        widgets.paragraph(canvas, self._summary, (sheet.cx, sheet.y + 186), sheet.w - 48)
        at = sheet.cx, sheet.bottom - 102
        canvas.text(self._streak, at, 16, theme.GOLD, True, CENTRE, sheet.w - 48)
        self._buttons(canvas, sheet, {"Done": self.close})


class NothingDue(_Ending):
    def paint(self, canvas: Canvas) -> None:
        assert self._run.none_due
        text = none_due(self._run.none_due, datetime.now().astimezone())
        text = f"{self._summary} {text}" if self._run.answers else text
        sheet = self._message(canvas, Message(words.NOTHING_DUE, text))
        self._buttons(canvas, sheet, {"Done": self.close})


class Stopped(_Ending):
    def paint(self, canvas: Canvas) -> None:
        kept = "" if self._run.scores.problem else f" {words.ANSWERS_KEPT}"
        sheet = self._message(canvas, Message(words.CANNOT_GO_ON, f"{self._run.error}{kept}"))
        self._buttons(canvas, sheet, {"Back": self.close, "Try again": self._try_again})

    def key(self, name: str) -> None:
        if name == "enter":
            self._guarded(self._try_again)()
        else:
            super().key(name)

    def _try_again(self) -> None:
        self._run.go_on()
        self._app.show(None)
