"""The hands from the best down, with the player's own marked."""

from sixmax_client.scenes.common.keys import RANKS
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.wording.learning import hand_ranks as words
from sixmax_shared.view.table_view import TableView

_ROWS, _PITCH = 5, 88


class HandRanksSheet(Dialog):
    close_keys = ("escape", "enter", RANKS)

    def __init__(self, app: AppContext, view: TableView) -> None:
        super().__init__(app)
        self._view = view

    def paint(self, canvas: Canvas) -> None:
        sheet = self._sheet(canvas, 1160, 650, words.TITLE)
        columns = Rect(sheet.x + 20, sheet.y + 76, sheet.w - 40, _PITCH - 6).columns(2, 10)
        own = words.own_category(self._view)
        for number, rank in enumerate(words.HAND_RANKS):
            row = columns[number // _ROWS]
            row, held = row._replace(y=row.y + _PITCH * (number % _ROWS)), rank.category is own
            canvas.panel(
                row, theme.BUTTON if held else theme.WELL, 10, theme.AMBER if held else None, 2
            )
            canvas.text(str(number + 1), (row.x + 22, row.cy), 16, theme.MUTED, True, CENTRE)
            paint_example(canvas, rank, (row.x + 44, row.cy), 46)
            x, ink = row.x + 298, theme.GOLD if held else theme.TEXT
            canvas.text(rank.name, (x, row.cy - 14), 19, ink, True, width=row.right - x - 84)
            canvas.text(rank.meaning, (x, row.cy + 16), 14, theme.MUTED, width=row.right - x - 8)
            if held:
                widgets.pill(
                    canvas, (row.right - 44, row.cy - 14), "Yours", theme.AMBER, theme.INK, 14
                )
        top = sheet.cx, sheet.y + 82 + _ROWS * _PITCH
        widgets.paragraph(canvas, words.ties(self._view), top, sheet.w - 80, 15, theme.MUTED)
        self._done_button(canvas, sheet)


def paint_example(canvas: Canvas, rank: words.HandRank, left: Point, width: float) -> None:
    """The cards that do not make the hand are dimmed."""
    for place, card in enumerate(rank.cards):
        at = left[0] + width / 2 + (width + 2) * place, left[1]
        pieces.card(canvas, card, at, width, light=1 if place < rank.used else 0.55)
