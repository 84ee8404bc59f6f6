"""The way from a leak to the drill that practises it."""

from functools import partial

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.review.reviews import Leak

PRACTISE = "d"


def practise(app: AppContext, leak: Leak) -> None:
    from sixmax_client.scenes.drills.guide import start_drill  # Only a drill needs all that.

    start_drill(app, drill_for(leak))


def paint_button(canvas: Canvas, app: AppContext, leak: Leak, rect: Rect) -> None:
    click = partial(practise, app, leak)
    widgets.button(canvas, rect, "Drill", click, theme.GREEN, 13, f"drill {leak}")
