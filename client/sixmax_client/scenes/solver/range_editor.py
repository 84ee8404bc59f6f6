"""One player's range in the builder: its text, and a grid to paint it on."""

from functools import partial

import numpy as np

from sixmax_client.scenes.solver import grids
from sixmax_client.scenes.solver.draft import RangeDraft
from sixmax_client.scenes.solver.grid_brush import GridBrush
from sixmax_client.ui import forms, hand_grid, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.stepping import neighbour
from sixmax_client.wording.window import solver as words
from sixmax_shared.cards.card import Cards
from sixmax_shared.odds.weighted_ranges import CELL_OF

AROUND_GRID = 178
_WEIGHTS = {1.0: "100%", 0.75: "75%", 0.5: "50%", 0.25: "25%"}


class RangeEditor:
    def __init__(self, draft: RangeDraft, player: int) -> None:
        self._draft, self._player = draft, player
        self._brush = GridBrush(self._begin, lambda cell: draft.paint(cell, self._laid))
        self._weight = self._laid = 1.0

    def paint(self, canvas: Canvas, area: Rect, title: str, board: Cards, own: int | None) -> None:
        """`own` is the cell of the hand that was really held."""
        draft, key, possible = self._draft, f"range {self._player}", grids.unblocked(board)
        count, y = float(draft.weights @ possible), area.y + 13
        size = f"{words.combinations(count)} · {count / possible.sum():.0%}"
        size, ink = ("Not a range", theme.ALARM) if draft.error else (size, theme.MUTED)
        used = canvas.text(size, (area.right, y), 13, ink, align=RIGHT)
        canvas.text(title, (area.x, y), 16, bold=True, width=used.x - area.x - 10)
        box = Rect(area.x, area.y + 32, area.w, 38)
        forms.text_box(canvas, box, key, draft.field, "Such as QQ+, AKs, A5s:0.5", 14)
        square = Rect(area.x, box.bottom + 10, area.w, area.w)
        hand_grid.paint(canvas, grids.range_cells(draft.weights, board), square)
        canvas.add(self._brush.control(f"{key} grid", square))
        if own is not None:
            hand_grid.outline(canvas, own, square, theme.GOLD)
        if canvas.focused == f"{key} grid":
            hand_grid.outline(canvas, self._brush.cell, square, theme.TEXT)
        row = Rect(area.x + 64, square.bottom + 10, area.w - 64, 38)
        canvas.text("Paint", (area.x, row.cy), 15, theme.MUTED, width=58)
        choose = partial(setattr, self, "_weight")
        widgets.radio_row(canvas, row, f"{key} weight", _WEIGHTS, self._weight, choose)
        self._paint_buttons(canvas, Rect(area.x, row.bottom + 8, area.w, 36), key)

    def _paint_buttons(self, canvas: Canvas, row: Rect, key: str) -> None:
        draft, usual = self._draft, words.USUAL_RANGES
        name = next((each for each, text in usual.items() if text == draft.field.text), "")

        def step(by: int) -> None:
            draft.set(usual[neighbour(list(usual), name, by)])

        forms.stepper(
            canvas, row._replace(w=row.w - 152), f"{key} usual", name or "Usual ranges", step
        )
        clear, undo = row._replace(x=row.right - 146, w=146).columns(2, 6)
        click = partial(draft.set, "") if draft.field.text else None
        widgets.button(canvas, clear, "Clear", click, size=14, key=f"{key} clear")
        undoes = draft.undo if draft.earlier else None
        widgets.button(canvas, undo, "Undo", undoes, size=14, key=f"{key} undo")

    def _begin(self, cell: int) -> None:
        """A stroke that starts on a cell which has the weight already rubs out."""
        painted = np.all(self._draft.weights[cell == CELL_OF] == self._weight)
        self._laid = 0 if painted else self._weight
        self._draft.remember()
