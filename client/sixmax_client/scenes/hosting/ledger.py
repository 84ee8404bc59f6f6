"""A cash game's ledger: what each player bought and holds, and who owes whom."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import LEDGER
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm, Dialog
from sixmax_client.ui import forms, theme
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.window import hosting as words
from sixmax_shared.protocol.messages import EndGame
from sixmax_shared.view.ledger import Debt, LedgerLine, debts, ledger
from sixmax_shared.view.table_view import TableView

WIDTH = 980
_ROW, _ROWS = 42, 8
_COLUMNS = {"Bought": 232, "Holds": 126, "Net": 14}  # Each from the right.


def ask_to_end(app: AppContext, game: Game) -> None:
    def end() -> None:
        app.show(None)
        game.send(EndGame())

    app.show(Confirm(app, words.END_GAME, end))


class Ledger:
    def __init__(self, view: TableView) -> None:
        self._view = view
        self._lines, self._debts = forms.Pager("accounts", _ROWS), forms.Pager("debts", _ROWS)

    @property
    def height(self) -> float:
        return 34 + _ROW * min(_ROWS, len(self._view.accounts))

    def paint(self, canvas: Canvas, sheet: Rect, top: float) -> None:
        left = Rect(sheet.x + 24, top, 540, 28)
        right = Rect(left.right + 24, top, sheet.right - left.right - 48, 28)
        lines = ledger(self._view)
        canvas.text("Player", (left.x + 14, left.cy), 13, theme.MUTED)
        for title, from_right in _COLUMNS.items():
            canvas.text(title, (left.right - from_right, left.cy), 13, theme.MUTED, align=RIGHT)
        pages = left._replace(x=left.x + 84, w=110)
        for number, line in enumerate(self._lines.paint(canvas, pages, lines)):
            self._paint_line(canvas, left._replace(y=top + 34 + _ROW * number, h=_ROW - 4), line)
        canvas.text("Who owes whom", (right.x + 14, right.cy), 13, theme.MUTED)
        owed, pages = debts(lines), right._replace(x=right.right - 110, w=110)
        for number, debt in enumerate(self._debts.paint(canvas, pages, owed)):
            self._paint_debt(canvas, right._replace(y=top + 34 + _ROW * number, h=_ROW - 4), debt)
        if not owed:
            canvas.text(words.EVERYONE_IS_EVEN, (right.x + 14, top + 53), 15)

    def _paint_line(self, canvas: Canvas, row: Rect, line: LedgerLine) -> None:
        own = line.player == self._view.player
        canvas.panel(row, theme.WELL, 8, theme.AMBER if own else None)
        ink = theme.GOLD if own else theme.TEXT
        note = "left" if not line.seated else "bot" if line.bot else ""
        width = 154 if note else 190
        name = canvas.text(line.name, (row.x + 14, row.cy), 15, ink, own, width=width)
        canvas.text(note, (name.right + 7, row.cy + 0.5), 13, theme.MUTED)
        figures = f"{line.bought:,}", f"{line.holds:,}", Amounts().signed(line.net)
        for (title, from_right), figure in zip(_COLUMNS.items(), figures, strict=True):
            colour = theme.net_colour(line.net) if title == "Net" else theme.TEXT
            at = row.right - from_right, row.cy
            canvas.text(figure, at, 15, colour, title == "Net", RIGHT, 98)

    def _paint_debt(self, canvas: Canvas, row: Rect, debt: Debt) -> None:
        account = self._view.accounts.get(self._view.player or 0)
        own = account.name if account else None
        canvas.panel(row, theme.WELL, 8, theme.AMBER if own in debt[:2] else None)
        at = row.right - 14, row.cy
        chips = canvas.text(f"{debt.chips:,}", at, 15, theme.GOLD, True, RIGHT, 98)
        payer, verb = ("You", "owe") if debt.payer == own else (debt.payer, "owes")
        room = (chips.x - row.x - 36 - canvas.measure(verb, 14)) / 2
        x = canvas.text(payer, (row.x + 14, row.cy), 15, width=room).right + 6
        x = canvas.text(verb, (x, row.cy), 14, theme.MUTED).right + 6
        payee = "you" if debt.payee == own else debt.payee
        canvas.text(payee, (x, row.cy), 15, width=chips.x - x - 10)


class LedgerSheet(Dialog):
    close_keys = ("escape", "enter", LEDGER)

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._game, self._ledger = game, Ledger(game.view)

    def paint(self, canvas: Canvas) -> None:
        game = self._game
        sheet = self._sheet(canvas, WIDTH, 186 + self._ledger.height, "Ledger")
        note = words.ledger_note(game.view)
        canvas.text(note, (sheet.cx, sheet.y + 76), 15, theme.MUTED, align=CENTRE)
        self._ledger.paint(canvas, sheet, sheet.y + 100)
        clicks: dict[str, Click] = {"Close": self.close}
        if game.may_end:
            clicks = {"End the game": partial(ask_to_end, self._app, game)} | clicks
        self._buttons(canvas, sheet, clicks)
