"""What the review's screens say of the solver, and the way to its own screen."""

from functools import partial
from weakref import WeakSet

from sixmax_client.reviewing.live_review import LiveReview
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.solver.screen import SolverScreen
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_shared.review.driver import Reviewed
from sixmax_shared.review.reviews import GradedDecision

SOLVER = "s"


class Solving(LiveReview):
    """It goes on while any of its `scenes` is in front."""

    def __init__(self, app: AppContext, reviewed: Reviewed) -> None:
        super().__init__(app.services.analyse, app.wake, reviewed)
        self.scenes: WeakSet[Scene] = WeakSet()
        self._app = app

    def on_hide(self) -> None:
        if self._app.front not in self.scenes:
            self.stop()

    def open(self, decision: GradedDecision) -> None:
        if not decision.spot.draw:
            self._app.show(SolverScreen.at(self._app, self.reviewed, decision))

    def paint_button(self, canvas: Canvas, decision: GradedDecision, rect: Rect) -> None:
        if decision.spot.draw:
            return
        key, click = f"solver {decision.index} {decision.event}", partial(self.open, decision)
        widgets.button(canvas, rect, "Open in solver", click, size=13, key=key)

    def paint_progress(self, canvas: Canvas, area: Rect) -> None:
        """Nothing, once every decision has been solved."""
        if not (left := self.left) and not self.failed:
            return
        done, button = self.total - left, Rect(area.right - 84, area.cy - 15, 84, 30)
        text = f"{'Stopped at' if self.paused else 'Solving:'} {done:,} of {self.total:,}"
        text, ink = (
            (text, theme.MUTED) if left else (f"{len(self.failed):,} not solved", theme.ALARM)
        )
        room = button.x - area.x - 10
        canvas.text(text, (area.x, area.cy - 7), 13, ink, width=room)
        widgets.progress_bar(canvas, Rect(area.x, area.cy + 6, room, 8), done / self.total)
        label = "Go on" if self.paused else "Stop" if left else "Try again"
        widgets.button(canvas, button, label, self.toggle, size=13, key="solving")

    def source_of(self, decision: GradedDecision) -> str:
        if decision.advice.source == "solver":
            return "Judged by the solver."
        if decision.spot.is_discard:
            return "Exact chances, against estimated hands."
        if cause := self.failed.get(decision.place):
            return f"The expert’s estimate. Not solved: {cause}"
        return "The expert’s estimate" + (
            ", until it is solved…" if self.is_coming(decision) else "."
        )
