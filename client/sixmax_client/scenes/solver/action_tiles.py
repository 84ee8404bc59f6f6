"""A decision's actions, each in its colour, with how often the whole range takes it."""

from collections.abc import Callable
from functools import partial

from sixmax_client.scenes.solver import grids
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import solver as words
from sixmax_shared.review.solving import Node, Steps

KEYS = "1234567890"
_IN_A_ROW, _GAP = 4, 6


def paint(
    canvas: Canvas,
    area: Rect,
    node: Node,
    choose: Callable[[int], None],
    chosen: int | None,
    played: Steps,
) -> float:
    """Returns where they end. Many actions make smaller tiles."""
    count = len(node.actions)
    rows = 1 if count <= _IN_A_ROW else 2
    across, height = -(-count // rows), 80 if rows == 1 else 50
    shares, inks = grids.overall(node), grids.colours(node.actions)
    for number, action in enumerate(node.actions):
        row = Rect(area.x, area.y + number // across * (height + _GAP), area.w, height)
        tile, key = row.columns(across, _GAP)[number % across], f"action {number}"
        face = theme.lighter(inks[number], -8 * (canvas.hovered != key) - 4)
        edge = theme.TEXT if number == chosen else theme.lighter(face, 30)
        canvas.panel(tile, face, 8, edge, 3 if number == chosen else 1, shaded=True)
        inner, keyed = tile.grown(-9), number < len(KEYS) and across <= _IN_A_ROW
        if keyed:
            widgets.key_caps(canvas, (inner.right - 22, inner.bottom - 9), KEYS[number])
        canvas.text(
            words.action_label(action), (inner.x, inner.y + 6), 14, bold=True, width=inner.w
        )
        share = f"{shares[number]:.1%}"
        if rows == 1:
            canvas.text(share, (inner.x, inner.y + 31), 23 / canvas.text_scale, bold=True)
            combos = words.combinations(shares[number] * float(node.reach.sum()))
            canvas.text(combos, (inner.x, inner.bottom - 6), 12, width=inner.w - 26)
            if action.to:
                size, at = f"{action.pots:.0%} pot", (inner.right, inner.y + 6)
                label = canvas.measure(words.action_label(action), 14, bold=True)
                if label + canvas.measure(size, 12) + 8 < inner.w:
                    canvas.text(size, at, 12, align=RIGHT)
        else:
            canvas.text(
                share, (inner.x, inner.bottom - 6), 15, bold=True, width=inner.w - 26 * keyed
            )
        if chosen is None and (*node.line, action.step) == played[: len(node.line) + 1]:
            canvas.panel(tile, None, 8, theme.GOLD, 2)
            widgets.pill(canvas, (tile.cx, tile.y - 4), "Played", theme.GOLD, theme.INK, 9.5, 70)
        canvas.add(Control(key, tile, partial(choose, number)))
    return area.y + rows * (height + _GAP) - _GAP
