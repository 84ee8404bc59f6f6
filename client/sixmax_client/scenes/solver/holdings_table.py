"""One cell's holdings, each with its weight and every action's frequency and value."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from sixmax_client.scenes.solver import grids
from sixmax_client.ui import forms, theme
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.hand_grid import RANGE_COLOUR
from sixmax_client.wording.phrases import percent
from sixmax_client.wording.window import solver as words
from sixmax_shared.cards.card import Cards, class_name
from sixmax_shared.odds.weighted_ranges import CELL_OF, HOLES, Floats
from sixmax_shared.review.solving import Node

_HEAD, _ROW, _NAME, _FIGURE, _LEAST_COLUMN = 50, 36, 78, 54, 96


class HoldingsTable:
    def __init__(self) -> None:
        self._pager = forms.Pager("more actions", 4)

    def paint(
        self,
        canvas: Canvas,
        area: Rect,
        node: Node,
        cell: int,
        own: Cards,
        give: Callable[[int], None] | None = None,
    ) -> None:
        """With `give`, a holding can be clicked. Its values no longer hold, so are left out."""
        holdings = np.flatnonzero((cell == CELL_OF) & grids.in_spot(node))[::-1].tolist()
        title = canvas.text(class_name(cell), (area.x, area.y + 12), 17, bold=True)
        if not holdings:
            canvas.text("is not in this range.", (title.right + 8, title.cy), 14, theme.MUTED)
            return
        figures = Rect(area.x + _NAME + 2 * _FIGURE, area.y, area.w - _NAME - 2 * _FIGURE, 26)
        self._pager.length = int(figures.w // _LEAST_COLUMN)
        pages = Rect(area.right - 110, area.y, 110, 25)
        shown = self._pager.paint(canvas, pages, range(len(node.actions)))
        about = "How often each holding takes each action" + ("" if give else ", and its value")
        room = area.right - title.right - 12 - 116 * (len(shown) < len(node.actions))
        canvas.text(about, (title.right + 12, title.cy), 12.5, theme.MUTED, width=room)
        columns = figures.columns(min(len(node.actions), self._pager.length), 8)
        y = area.y + _HEAD - 11
        shares = {"Weight": node.reach, "Equity": node.equities}
        rights = figures.x - 8 - _FIGURE, figures.x - 8
        for heading, right in zip(shares, rights, strict=True):
            canvas.text(heading, (right, y), 12, theme.MUTED, align=RIGHT, width=_FIGURE - 4)
        for action, column in zip(shown, columns, strict=False):
            label = words.action_label(node.actions[action])
            canvas.text(label, (column.cx, y), 12, theme.MUTED, align=CENTRE, width=column.w)
        rows = area._replace(y=area.y + _HEAD, h=area.h - _HEAD)
        for holding, row, size in _rows(canvas, rows, holdings):
            for each, right in zip(shares.values(), rights, strict=True):
                if not math.isnan(share := round(float(each[holding]), 5)):
                    canvas.text(percent(share), (right, row.cy), size, theme.MUTED, align=RIGHT)
            for action, column in zip(shown, columns, strict=False):
                place = column._replace(y=row.y, h=row.h)
                _paint_figures(canvas, place, node, action, holding, size, not give)
            if set(HOLES[holding]) == set(own):
                canvas.panel(row.grown(1), None, 6, theme.GOLD, 2)
            if give:
                canvas.add(Control(f"holding {holding}", row, partial(give, holding)))


def paint_range(canvas: Canvas, area: Rect, weights: Floats, board: Cards, cell: int) -> None:
    """The holdings of one cell of a range, with their weights."""
    holdings = np.flatnonzero((cell == CELL_OF) & grids.unblocked(board))[::-1].tolist()
    title = canvas.text(class_name(cell), (area.x, area.y + 12), 17, bold=True)
    share = float(weights[holdings].sum() / max(weights.sum(), 1e-30))
    about = f"is {share:.1%} of the opponent’s {words.combinations(float(weights.sum()))} here."
    at = title.right + 8, title.cy
    canvas.text(about, at, 14, theme.MUTED, width=area.right - at[0])
    for holding, row, size in _rows(canvas, area._replace(y=area.y + 30, h=area.h - 30), holdings):
        bar, weight = (
            row._replace(x=row.x + _NAME, w=row.w - _NAME),
            min(1, float(weights[holding])),
        )
        _paint_bar(canvas, bar, weight, RANGE_COLOUR)
        canvas.text(percent(weight), (bar.x + 6, bar.cy), size)


def _rows(canvas: Canvas, area: Rect, holdings: list[int]) -> Iterator[tuple[int, Rect, float]]:
    """Paints each row with its cards, and gives the size for its figures."""
    for number, holding in enumerate(holdings):
        pitch = min(_ROW, area.h / len(holdings))
        row = Rect(area.x, area.y + number * pitch, area.w, pitch - 2)
        if canvas.hovered == f"holding {holding}":
            canvas.panel(row, theme.BUTTON, 5)
        size = min(14, row.h * 0.8 / canvas.text_scale)
        _paint_holding(canvas, row, HOLES[holding], size)
        yield holding, row, size - 1


def _paint_bar(canvas: Canvas, place: Rect, share: float, colour: theme.Colour) -> None:
    canvas.fill(place, theme.lighter(theme.PANEL, 12))
    if place.w * share >= 1:
        canvas.fill(place._replace(w=place.w * share), colour)


def _paint_holding(canvas: Canvas, row: Rect, cards: Cards, size: float) -> None:
    x = row.x + 8
    for card in cards:
        ink = theme.suit_ink(card.suit, canvas.settings.four_colour)
        x = canvas.text(card.symbol, (x, row.cy), size, ink, True, width=_NAME / 2 - 2).right + 3


def _paint_figures(
    canvas: Canvas, place: Rect, node: Node, action: int, holding: int, size: float, valued: bool
) -> None:
    """The bar behind them is as long as the frequency. The best value is in bold."""
    share, values = float(node.frequencies[action, holding]), node.values[:, holding]
    _paint_bar(canvas, place, share, grids.colours(node.actions)[action])
    ink = theme.TEXT if share >= 0.005 else theme.MUTED
    used = canvas.text(f"{share:.0%}", (place.x + 6, place.cy), size, ink)
    if valued and not math.isnan(value := float(values[action])):
        text = words.chips(value, node.pot)
        best = text == words.chips(float(values.max()), node.pot)
        at, room = (place.right - 6, place.cy), place.right - used.right - 10
        canvas.text(text, at, size, ink, best, RIGHT, room)
