"""The column beside the table: the standings, the log, the chat and the buttons under them."""

from collections.abc import Callable
from functools import partial

from sixmax_client.model.situation import in_waiting_room, net_winnings, seats_in_use
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import BUY, LEDGER, LOBBY, NEXT_SPEED, PAUSE
from sixmax_client.scenes.felt.log import LogPanel
from sixmax_client.scenes.table.chat import ChatBox
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording import field as facts
from sixmax_client.wording.window import tournament as words
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat, TableView

_ROW = 32


class Sidebar:
    """Each button stands for a key, which it gives to `press`."""

    def __init__(self, game: Game, press: Callable[[str], None]) -> None:
        self._game, self._press = game, press
        self._logs = {"Log": LogPanel(lambda: game.log), "Chat": LogPanel(lambda: game.chat)}
        self._tab = "Log"
        self.chat = ChatBox(game)

    def scroll(self, lines_back: int) -> None:
        self._logs[self._tab].scroll(lines_back)

    def paint(self, canvas: Canvas, side: Rect) -> None:
        game, view = self._game, self._game.view
        widgets.sidebar(canvas, side)
        row, top = Rect(side.x + 10, side.bottom - 40, side.w - 20, 30), side.y
        if not in_waiting_room(game.view):
            top = _paint_standings(canvas, game, Rect(side.x + 14, side.y + 8, side.w - 28, 0))
        if view.rules.format == "cash" and view.started:
            ledger, chips = row._replace(y=top).columns(2, 6)
            self._button(canvas, ledger, "Ledger", LEDGER)
            has_room = bool(view.me and view.room_to_add(view.me))
            self._button(canvas, chips, "Add chips", BUY, has_room)
            top += 32
        elif view.field and view.started:
            top = self._paint_field(canvas, view.field, row._replace(y=top))
        bottom = row.bottom
        if game.has_controls and not in_waiting_room(game.view):
            pause = row._replace(x=row.right - 92, w=92)
            self._button(canvas, row._replace(w=row.w - 98), f"Speed: {view.speed}", NEXT_SPEED)
            self._button(canvas, pause, "Resume" if view.paused else "Pause", PAUSE)
            bottom = row.y - 8
        if view.hosted:
            bottom = self.chat.paint(canvas, row._replace(y=bottom - 34, h=34)) - 8
        area = Rect(side.x + 14, top + 8, side.w - 28, bottom - top - 8)
        self._logs[self._tab].paint(canvas, area)
        self._paint_tabs(canvas, area)
        if not (self._logs[self._tab].scrolled_back or in_waiting_room(game.view)):
            click = partial(self._press, "l") if game.past_hands.finished else None
            button = Rect(row.right - 100, top + 6, 100, 26)
            widgets.button(canvas, button, "Last hand", click, size=13)

    def _paint_field(self, canvas: Canvas, field: Field, row: Rect) -> float:
        """Returns the y at which it ends."""
        game = self._game
        average = game.choices.amounts(field.average_stack)
        lines = f"Average {average}", facts.money(game.view, field)
        for number, line in enumerate(() if game.view.finished else lines):
            at = row.x + 4, row.y + 9 + 18 * number
            canvas.text(line, at, 13, theme.MUTED, width=row.w - 108)
        self._button(canvas, Rect(row.right - 100, row.y + 3, 100, row.h), words.LOBBY, LOBBY)
        return row.y + 36

    def _paint_tabs(self, canvas: Canvas, area: Rect) -> None:
        x, y = area.x, area.y + 12
        if not self._game.view.hosted:
            canvas.text("Log", (x, y), 14, theme.MUTED, bold=True)
            return
        for tab in self._logs:
            chosen = tab == self._tab
            used = canvas.text(tab, (x, y), 14, theme.TEXT if chosen else theme.MUTED, bold=True)
            if chosen:
                canvas.fill(Rect(used.x, y + 11, used.w, 2), theme.AMBER)
            canvas.add(Control(f"tab {tab}", used.grown(6), partial(setattr, self, "_tab", tab)))
            x = used.right + 14

    def _button(
        self, canvas: Canvas, rect: Rect, label: str, key: str, enabled: bool = True
    ) -> None:
        click = partial(self._press, key) if enabled else None
        widgets.button(canvas, rect, label, click, size=14, key=f"menu {key}")


def _leaders(view: TableView, standings: list[Seat]) -> list[Seat]:
    """As many as a table seats. In a larger field, the player has the last row if no other."""
    if not view.field:
        return standings
    leaders, me = standings[: view.rules.seats], view.entrant(view.player)
    if me and me not in leaders:
        leaders[-1] = me
    return leaders


def _paint_standings(canvas: Canvas, game: Game, area: Rect) -> float:
    """Returns the y at which they end."""
    view = game.view
    cash = view.rules.format == "cash"
    nets = net_winnings(game.view) if cash else {}
    heading = "Stacks" if cash else "Standings"
    title = canvas.text(heading, (area.x, area.y + 12), 14, theme.MUTED, bold=True)
    if view.in_hand or view.field:
        at, room = (area.right, title.cy), area.right - title.right - 8
        note = facts.players_left(view.field) if view.field else "before this hand"
        canvas.text(note, at, 13, theme.MUTED, align=RIGHT, width=room)
    seats = view.standings
    most = max((view.chips_of(seat) for seat in seats), default=0) or 1
    for number, seat in enumerate(_leaders(view, seats)):
        own = seat.player == view.player
        y, worth = area.y + 40 + number * _ROW, view.chips_of(seat)
        place = seat.place or 1 + sum(view.chips_of(other) > worth for other in seats)
        ink = theme.MUTED if seat.out else theme.GOLD if own else theme.TEXT
        canvas.text(str(place), (area.x, y), 14, theme.MUTED)
        chips = "Out" if seat.out else game.choices.amounts(worth)
        used = canvas.text(chips, (area.right, y), 15, ink, not seat.out, RIGHT, 100)
        x, note = area.x + (26 if view.field else 20), "you" if own else seat.bot or ""
        if net := nets.get(seat.player, 0):
            note = game.choices.amounts.signed(net)
        name = canvas.text(seat.name, (x, y), 15, ink, own, width=used.x - x - 8)
        if name.right + canvas.measure(note, 13) + 14 < used.x:
            canvas.text(note, (name.right + 7, y + 0.5), 13, theme.net_colour(net))
        track = Rect(x, y + 13, area.right - x, 2)
        canvas.fill(track, theme.PANEL)
        if worth:
            colour = theme.AMBER if own else (86, 104, 128)
            canvas.fill(track._replace(w=track.w * worth / most), colour)
    return area.y + 26 + len(seats_in_use(game.view)) * _ROW
