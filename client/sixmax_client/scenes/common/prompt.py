"""A message with buttons, shown in the action bar to someone who is not in the hand."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect

_BUTTON = 200


class Prompt(NamedTuple):
    title: str
    detail: str
    buttons: tuple[tuple[str, str | None], ...] = ()  # Each a label and the key that it presses.


def paint_prompt(canvas: Canvas, prompt: Prompt, area: Rect, press: Callable[[str], None]) -> None:
    """The first button is clear of where the action buttons come."""
    width = area.w - (_BUTTON + 12) * bool(prompt.buttons)
    ink = theme.GOLD if prompt.buttons else theme.TEXT
    canvas.text(prompt.title, (area.x, area.y + 17), 19, ink, bold=True, width=width)
    canvas.text(prompt.detail, (area.x, area.y + 48), 15, theme.MUTED, width=width)
    for number, (label, key) in enumerate(prompt.buttons):
        rect = Rect(area.right - _BUTTON, area.y + 46 * number, _BUTTON, 36)
        fill = theme.BUTTON if number else theme.AMBER
        widgets.button(canvas, rect, label, partial(press, key) if key else None, fill, 16)
        canvas.animating |= key is None
