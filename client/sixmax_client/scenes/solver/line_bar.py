"""The line so far, as a row of buttons. Each leads to the decision at which it was taken."""

from collections.abc import Callable
from functools import partial

from sixmax_client.scenes.solver.seating import Seating
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import solver as words
from sixmax_shared.cards.card import Card
from sixmax_shared.review.solving import Node

HEIGHT = 52
_CARD, _STEP, _GAP, _MORE = 36, 104, 6, 30


def paint(
    canvas: Canvas,
    bar: Rect,
    furthest: Node,
    here: int,
    seating: Seating,
    go: Callable[[int], None],
) -> None:
    """`here` and `go` count steps of the line. A long line slides, to keep `here` in sight."""
    steps = [*furthest.line, ""]
    actors = [*furthest.actors, furthest.player]
    start = furthest.board[: len(furthest.board) - actors.count(None)]
    x = pieces.card_row(canvas, start, (bar.x, bar.cy), _CARD) + 10
    widths = [(_CARD + 4 if actor is None else _STEP) + _GAP for actor in actors]
    first, last, room = 0, len(steps), bar.right - x
    while sum(widths[first:last]) + (_MORE + _GAP) * ((first > 0) + (last < len(steps))) > room:
        first, last = (first, last - 1) if last > here + 2 else (first + 1, last)
    if first:
        before = max(n for n in range(first) if actors[n] is not None)
        widgets.button(
            canvas, Rect(x, bar.y, _MORE, bar.h), "…", partial(go, before), key="earlier"
        )
        x += _MORE + _GAP
    for number in range(first, last):
        rect, key = Rect(x, bar.y, widths[number] - _GAP, bar.h), f"step {number}"
        if (actor := actors[number]) is None:
            pieces.card(
                canvas, Card(steps[number]), rect.centre, _CARD, marked=canvas.hovered == key
            )
        else:
            face = theme.row_colour(number <= here, False)
            face = theme.lighter(face, 10 * (canvas.hovered == key))
            canvas.panel(rect, face, 8, theme.AMBER if number == here else theme.EDGE, 1.5)
            name, width = seating.names[actor], rect.w - 10
            canvas.text(name, (rect.cx, rect.y + 15), 12, theme.MUTED, align=CENTRE, width=width)
            label = words.step_label(steps[number]) if steps[number] else "To act"
            ink = theme.GOLD if number == here else theme.TEXT if number < here else theme.MUTED
            canvas.text(label, (rect.cx, rect.y + 35), 14, ink, True, CENTRE, width)
        canvas.add(Control(key, rect, partial(go, number)))
        x += widths[number]
    if last < len(steps):
        after = min(n for n in range(last, len(steps)) if actors[n] is not None)
        widgets.button(canvas, Rect(x, bar.y, _MORE, bar.h), "…", partial(go, after), key="later")
