"""Painting the cells of a hand grid, by dragging or from the keys."""

import math
from collections.abc import Callable
from functools import partial

from sixmax_client.ui import hand_grid
from sixmax_client.ui.canvas import Control
from sixmax_client.ui.geometry import Point, Rect, lerp


class GridBrush:
    """`begin` is told the first cell of each stroke, and then `paint` every cell of it."""

    def __init__(self, begin: Callable[[int], None], paint: Callable[[int], None]) -> None:
        self.cell = 0
        self._begin, self._paint = begin, paint
        self._at: Point = 0, 0

    def control(self, key: str, square: Rect, tab_stop: bool = True) -> Control:
        slide, grab = partial(self._slide, square), partial(self._grab, square)
        return Control(key, square, slide=slide, tab_stop=tab_stop, grab=grab, keys=self.key)

    def key(self, name: str) -> bool:
        if name == " ":
            self._stroke(self.cell)
        elif (cell := hand_grid.moved(self.cell, name)) is not None:
            self.cell = cell
        else:
            return False
        return True

    def _stroke(self, cell: int) -> None:
        self.cell = cell
        self._begin(cell)
        self._paint(cell)

    def _grab(self, square: Rect, point: Point) -> None:
        self._at = point
        if (cell := hand_grid.cell_at(point, square.grown(0.01))) is not None:
            self._stroke(cell)

    def _slide(self, square: Rect, point: Point) -> None:
        """A quick drag is reported only every few cells, so it takes in those between."""
        steps = math.ceil(2 * hand_grid.SIDE * math.dist(self._at, point) / square.w)
        for step in range(1, steps + 1):
            cell = hand_grid.cell_at(lerp(self._at, point, step / steps), square)
            if cell is not None and cell != self.cell:
                self.cell = cell
                self._paint(cell)
        self._at = point
