"""The scrolling log of the game."""

import re
from collections.abc import Callable
from itertools import islice

from sixmax_client.play.game import Log
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.wording.narration import Tone
from sixmax_shared.cards.card import SUIT_SYMBOLS

_SIZE = 14
_INKS: dict[Tone, theme.Colour] = {
    "heading": theme.TEXT,
    "deal": theme.MINT,
    "move": theme.MUTED,
    "result": theme.GOLD,
    "chat": theme.CHAT,
    "note": theme.CHAT,
    "fault": theme.GOLD,
}
_QUOTED = "chat", "note", "fault"  # Not the table's own words, so a bar marks them.


_CARD = re.compile(r"((?:10|[2-9JQKA])[♣♦♥♠])")


def _paint_row(canvas: Canvas, row: str, at: Point, tone: Tone, width: float) -> None:
    """Cards are in their suits' colours."""
    parts, x = [row] if tone in _QUOTED else _CARD.split(row), at[0]
    four_colour = canvas.settings.four_colour
    for number, part in enumerate(parts):
        ink = (
            theme.suit_ink(SUIT_SYMBOLS.index(part[-1]), four_colour) if number % 2 else _INKS[tone]
        )
        room = width if len(parts) == 1 else None
        x = canvas.text(part, (x, at[1]), _SIZE, ink, tone == "heading", width=room).right


class LogPanel:
    """Follows the game unless it has been scrolled back, and then holds still."""

    def __init__(self, log: Callable[[], Log]) -> None:
        self._log = log  # A replay makes a new log whenever it jumps.
        self._last: int | None = None  # The number of the line at the foot, when scrolled back.
        self._fitting = 1  # How many of the oldest lines fill the panel.

    @property
    def _back(self) -> int:
        behind = 0 if self._last is None else self._log().added - self._last
        return min(behind, self._max_back)

    @property
    def scrolled_back(self) -> bool:
        return self._back > 0

    @property
    def _max_back(self) -> int:
        return max(0, len(self._log()) - self._fitting)

    def scroll(self, lines_back: int) -> None:
        back = max(0, min(self._max_back, self._back + lines_back))
        self._last = self._log().added - back if back else None

    def paint(self, canvas: Canvas, area: Rect) -> None:
        """It leaves room at the top left for a title."""
        well = Rect(area.x - 4, area.y + 28, area.w + 8, area.h - 28)
        canvas.panel(well, theme.WELL, 8)
        page = Rect(well.x + 9, well.y + 6, well.w - 25, well.h - 12)
        pitch, log = _SIZE * 1.36 * canvas.text_scale, self._log()

        def height(text: str, tone: Tone) -> float:
            rows = len(canvas.wrap(text, _SIZE, page.w, tone == "heading"))
            return pitch * (rows + 0.45 * (tone == "heading"))

        used, self._fitting = 0.0, 0
        for line in log:
            if used + height(*line) > page.h:
                break
            used, self._fitting = used + height(*line), self._fitting + 1
        y = page.y + used if self._back == self._max_back else page.bottom
        for text, tone in islice(reversed(log), self._back, None):
            rows = canvas.wrap(text, _SIZE, page.w, tone == "heading")
            for number, row in enumerate(reversed(rows)):
                if (centre := y - pitch * (number + 0.5)) >= page.y + pitch / 2 - 1:
                    if tone in _QUOTED:
                        canvas.fill(Rect(well.x + 2, centre - pitch / 2, 3, pitch), _INKS[tone])
                    _paint_row(canvas, row, (page.x, centre), tone, page.w)
            if (y := y - height(text, tone)) < page.y:
                break
        if self._max_back:
            self._paint_scroll_bar(canvas, Rect(well.right - 9, page.y, 5, page.h))
        if self._back:
            at = area.right, area.y + 12
            latest = canvas.text("Back to the latest", at, 13, theme.GOLD, align=RIGHT, width=122)
            canvas.add(Control("latest", latest.grown(6), lambda: self.scroll(-len(log))))

    def _paint_scroll_bar(self, canvas: Canvas, track: Rect) -> None:
        thumb = 8 * round(max(32, track.h * self._fitting / len(self._log())) / 8)
        travel = max(1, track.h - thumb)
        y = track.y + travel * (1 - self._back / self._max_back)
        canvas.panel(Rect(track.x, y, track.w, thumb), theme.EDGE, 2.5)

        def slide(point: Point) -> None:
            share = 1 - (point[1] - track.y - thumb / 2) / travel
            self.scroll(round(share * self._max_back) - self._back)

        canvas.add(Control("log", track.grown(6), slide=slide, tab_stop=False))
