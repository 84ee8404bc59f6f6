"""The parts of a form: text boxes, labels, steppers and pagers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from sixmax_client.ui import pictures, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.text_field import TextField

T = TypeVar("T")
ROW = 46
_ARROWS = {
    -1: ((0.66, 0.14), (0.3, 0.5), (0.66, 0.86)),
    1: ((0.34, 0.14), (0.7, 0.5), (0.34, 0.86)),
}


def labelled(canvas: Canvas, label: str, row: Rect, room: float = 134) -> Rect:
    """Puts the label in the `room` to the left of the row, and returns the row."""
    canvas.text(label, (row.x - room, row.cy), 16, theme.MUTED, width=room - 8)
    return row


def text_box(
    canvas: Canvas, box: Rect, key: str, field: TextField, hint: str = "", size: float = 16
) -> None:
    canvas.panel(box, theme.WELL, 9, theme.EDGE)
    canvas.add(Control(key, box, field=field))
    typed_text(canvas, box, field, hint, size, canvas.focused == key)


def typed_text(
    canvas: Canvas, box: Rect, field: TextField, hint: str, size: float, active: bool
) -> None:
    """Text that is too long for the box slides, to keep the caret in sight."""
    text = "•" * len(field.text) if field.secret else field.text
    x, room = box.x + 12, box.w - 26
    start = end = field.caret if active else 0
    while start and canvas.measure(text[start - 1 : end], size) <= room:
        start -= 1
    while end < len(text) and canvas.measure(text[start : end + 1], size) <= room:
        end += 1
    if active and field.selected:
        width = canvas.measure(text[start:end], size)
        canvas.panel(Rect(x - 3, box.y + 6, width + 6, box.h - 12), theme.BLUE, 4)
    elif active:
        caret = x + canvas.measure(text[start : field.caret], size)
        canvas.fill(Rect(caret, box.y + 8, 2, box.h - 16), theme.GOLD)
    if text:
        canvas.text(text[start:end], (x, box.cy), size)
    else:
        canvas.text(hint, (x + 5 * active, box.cy), size - 1, theme.MUTED, width=room)


def stepper(canvas: Canvas, cell: Rect, key: str, label: str, step: Callable[[int], None]) -> None:
    """One option at a time, between two arrows."""
    hovered = (canvas.hovered or "").startswith(key)
    canvas.panel(cell, theme.lighter(theme.BUTTON, 10 * hovered), 8, theme.EDGE, shaded=True)
    canvas.text(label, cell.centre, 14, bold=True, align=CENTRE, width=cell.w - 38)
    canvas.add(Control(key, cell, step=step))
    for by, part in ((-1, cell._replace(w=24)), (1, cell._replace(x=cell.x + 24, w=cell.w - 24))):
        arrow = Art(pictures.strokes, (canvas.px(11), theme.MUTED, _ARROWS[by]))
        canvas.put(arrow, (cell.cx + by * (cell.w / 2 - 11), cell.cy))
        canvas.add(Control(f"{key} {by}", part, partial(step, by), tab_stop=False))


def notice(canvas: Canvas, rect: Rect, text: str) -> None:
    """An error in a red pill, unless `text` is empty."""
    if text:
        widgets.pill(
            canvas, rect.centre, text, theme.RED, size=15, max_width=rect.w, edge=theme.ALARM
        )


class Pager:
    """Shows a list `length` rows at a time."""

    def __init__(self, key: str, length: int) -> None:
        self._key, self.length = key, length
        self._page = 0

    def show_row(self, row: int) -> None:
        self._page = row // self.length

    def paint(self, canvas: Canvas, cell: Rect, rows: Sequence[T]) -> Sequence[T]:
        """Returns the rows of this page. The arrows are painted only if there is another."""
        pages = max(1, -(-len(rows) // self.length))
        self._page = min(self._page, pages - 1)

        def step(by: int) -> None:
            self._page = (self._page + by) % pages

        if pages > 1:
            stepper(canvas, cell, self._key, f"{self._page + 1} of {pages}", step)
        return rows[self._page * self.length :][: self.length]
