"""The way from a leak to the drill that practises it."""

from functools import partial

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.review.reviews import Leak

PRACTISE = "d"


def practise(app: AppContext, leak: Leak, variant: str) -> None:
    from sixmax_client.scenes.drills.guide import start_drill  # Only a drill needs all that.

    if drill := drill_for(leak, variant):
        start_drill(app, drill)


def paint_button(canvas: Canvas, app: AppContext, leak: Leak, variant: str, rect: Rect) -> None:
    if drill_for(leak, variant):
        click = partial(practise, app, leak, variant)
        widgets.button(canvas, rect, "Drill", click, theme.GREEN, 13, f"drill {leak}")
