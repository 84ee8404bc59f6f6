"""Who has entered a tournament of many tables and who is watching it, in one scrolling list."""

from typing import NamedTuple

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.hosting.host_controls import HostControls
from sixmax_client.ui import pieces, theme
from sixmax_client.ui.canvas import RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.scroll_list import ScrollList
from sixmax_client.wording.window import hosting as words
from sixmax_shared.view.table_view import Seat

_ROW, _HEADING, _FOOT = 33, 28, 36
_SCROLL_KEYS = "page up", "page down", "home", "end"


class _Row(NamedTuple):
    player: int
    name: str
    seat: Seat | None  # A watcher has none.


class EntrantList:
    """People come before bots. It is not by chips, so that rows stay put under the pointer."""

    def __init__(self, app: AppContext, game: Game) -> None:
        self._game, self._controls = game, HostControls(app, game)
        self._list: ScrollList[_Row] = ScrollList.of("entrant", [], lambda: None)

    def key(self, name: str) -> bool:
        """Returns whether it took the key."""
        if name in _SCROLL_KEYS:
            self._list.key(name)
        return name in _SCROLL_KEYS

    def paint(self, canvas: Canvas, area: Rect) -> None:
        view, y = self._game.view, area.y + 11
        end = canvas.text(words.entered(view), (area.x + 2, y), 15, bold=True, width=190).right
        note, missing = words.attendance(view)
        ink, at = theme.ALARM if missing else theme.MUTED, (area.right - 14, y)
        canvas.text(note, at, 13, ink, align=RIGHT, width=at[0] - end - 12)
        rows = area._replace(y=area.y + _HEADING, h=area.h - _HEADING - _FOOT)
        self._list.replace(self._rows())
        canvas.add(Control("entrants", rows._replace(h=rows.h - 4), keys=self.key))
        self._list.paint(canvas, rows, _ROW, self._paint_row, self._list.choose, active=False)
        foot = Rect(area.x, rows.bottom, area.w - 12, _FOOT)
        end = foot.right
        if view.vacancies:
            end = self._controls.paint_bot_offer(canvas, foot, "Add a bot")
        ink, at = theme.MINT if view.vacancies else theme.MUTED, (foot.x + 2, foot.cy)
        canvas.text(words.open_places(view), at, 14, ink, width=end - foot.x - 10)

    def _rows(self) -> list[_Row]:
        view = self._game.view
        seats = sorted(view.entrants, key=lambda seat: (seat.bot is not None, seat.player))
        rows = [_Row(seat.player, seat.name, seat) for seat in seats]
        rows += [_Row(*each, None) for each in view.watchers.items() if not view.entrant(each[0])]
        return sorted(rows, key=lambda row: row.player != view.player)

    def _paint_row(self, canvas: Canvas, row: _Row, rect: Rect) -> None:
        game, seat, end = self._game, row.seat, rect.right
        canvas.panel(rect.grown(-1.5), theme.WELL, 7)
        if seat:
            light = 1 if seat.connected and not seat.out else 0.45
            at = rect.x + 20, rect.cy
            pieces.avatar(canvas, seat.name, game.avatars.kind(seat), at, 24, light)
        if seat is None or _is_present(seat):
            end = self._controls.paint_kick_buttons(canvas, rect, row.player, row.name)
        about = words.about_entrant(game.view, row.player)
        ink = theme.ALARM if seat and words.is_missing(seat) else theme.MUTED
        end = canvas.text(about, (end - 10, rect.cy), 13, ink, align=RIGHT, width=170).x
        x, ink = rect.x + 40, theme.GOLD if row.player == game.view.player else theme.TEXT
        canvas.text(row.name, (x, rect.cy), 14, ink, seat is not None, width=end - x - 8)


def _is_present(seat: Seat) -> bool:
    """A person who is out of the tournament can still watch and chat."""
    return not (seat.out or seat.leaving) or (seat.bot is None and seat.connected)
