"""Everyone in a tournament of many tables, best first, as a list that scrolls."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.wording import field as facts
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat

_ROW = 31


class Standings:
    """It opens at the player's own row, and the chosen row stays with its player."""

    def __init__(self, game: Game, field: Field) -> None:
        self._game, self._field = game, field
        self._seats = game.view.standings
        self._list = ScrollList.of("standings", self._seats, lambda: None)
        self._follow(game.view.player)

    @property
    def chosen(self) -> Seat:
        return self._seats[self._list.chosen]

    def key(self, name: str) -> None:
        self._list.key(name)

    def paint(self, canvas: Canvas, area: Rect) -> None:
        player, self._seats = self.chosen.player, self._game.view.standings
        self._list.replace(self._seats)
        self._follow(player)
        self._list.paint(canvas, area, _ROW, self._paint_row, self._list.choose)

    def _follow(self, player: int | None) -> None:
        rows = (number for number, seat in enumerate(self._seats) if seat.player == player)
        self._list.chosen = next(rows, 0)

    def _paint_row(self, canvas: Canvas, seat: Seat, row: Rect) -> None:
        view, field = self._game.view, self._field
        own = seat.player == view.player
        ink = theme.GOLD if own else theme.MUTED if seat.out else theme.TEXT
        right = partial(canvas.text, size=14, align=RIGHT)
        right(str(field.rank_of(seat)), (row.x + 32, row.cy), colour=theme.MUTED)
        end = row.right - 10
        if seat.place:
            won = facts.prize(view, field, seat)
            outcome = f"Wins {won}" if won else "Out"
            end = right(outcome, (end, row.cy), colour=theme.MINT if won else theme.MUTED).x
        else:
            if len(field.tables) > 1:
                right(f"Table {seat.table}", (end, row.cy), size=13, colour=theme.MUTED, width=58)
                end -= 68
            chips = self._game.choices.amounts(seat.stack)
            end = right(chips, (end, row.cy), colour=ink, bold=True, width=92).x
        x = row.x + 44
        name = canvas.text(seat.name, (x, row.cy), 15, ink, own, width=end - x - 10)
        note = _note(seat, own)
        if name.right + canvas.measure(note, 12.5) + 16 < end:
            canvas.text(note, (name.right + 7, row.cy + 0.5), 12.5, theme.MUTED)


def _note(seat: Seat, own: bool) -> str:
    if not (seat.place or seat.connected):
        return "not connected"
    who = "you" if own else "bot" if seat.bot else ""
    return ", ".join(filter(None, (who, f"entry {seat.rebuys + 1}" if seat.rebuys else "")))
