"""Who is at a hosted table, its address and rules, and the sheet with the host's controls."""

from functools import partial

from sixmax_client.model.situation import seat_is_free
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import PLAYERS
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm, Dialog
from sixmax_client.scenes.dialogs.settings import SPEED_LABELS
from sixmax_client.scenes.hosting import rules_panel
from sixmax_client.scenes.hosting.entrant_list import EntrantList
from sixmax_client.scenes.hosting.host_controls import HostControls
from sixmax_client.scenes.hosting.invitation import Invitation
from sixmax_client.scenes.hosting.ledger import ask_to_end
from sixmax_client.scenes.lobby.new_game import leave_table
from sixmax_client.ui import forms, pieces, theme, widgets
from sixmax_client.ui.canvas import Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window import hosting as words
from sixmax_shared.protocol.messages import Leave, Pause, TakeSeat
from sixmax_shared.view.table_view import Seat

_SEAT_ROW, _WATCHER_ROW = 52, 38
_INVITATION_WIDTH = 396


class PlayersSheet(Dialog):
    close_keys = ("escape", "enter", PLAYERS)

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._game = game
        self._overview = Overview(app, game)

    @property
    def expired(self) -> bool:
        return bool(self._game.error)

    def key(self, name: str) -> None:
        if not self._overview.entrants.key(name):
            super().key(name)

    def paint(self, canvas: Canvas) -> None:
        game, app = self._game, self._app
        sheet = self._sheet(canvas, 960, 656, "Players")
        inner = Rect(sheet.x + 24, sheet.y + 68, sheet.w - 48, 516)
        self._overview.paint(canvas, inner)
        row = Rect(inner.x, sheet.bottom - 58, inner.w, 40)
        x = row.x
        if game.has_controls:
            cell = row._replace(w=320)
            widgets.radio_row(canvas, cell, "speed", SPEED_LABELS, game.view.speed, app.set_speed)
            x += 328
        for label, click in self._controls().items():
            width = 100 if label in ("Pause", "Resume") else 158
            widgets.button(canvas, row._replace(x=x, w=width), label, click, size=15)
            x += width + 8
        close = row._replace(x=row.right - 120, w=120)
        widgets.button(canvas, close, "Close", self.close, theme.AMBER, 16)
        forms.notice(canvas, row._replace(y=row.y - 38), game.choices.notice(canvas.now))

    def _controls(self) -> dict[str, Click]:
        game, view = self._game, self._game.view
        me = view.entrant(view.player)
        controls: dict[str, Click] = {}
        if game.has_controls:
            label = "Resume" if view.paused else "Pause"
            controls[label] = partial(game.send, Pause(not view.paused))
        if game.may_end:
            controls["End the game"] = partial(ask_to_end, self._app, game)
        if me and not (me.out or me.leaving or view.finished):
            controls["Leave my seat"] = self._ask_to_leave
        elif self._app.remote_table:
            controls["Leave the table"] = partial(leave_table, self._app)
        return controls

    def _ask_to_leave(self) -> None:
        self._app.show(Confirm(self._app, words.leave_seat(self._game.view), self._leave))

    def _leave(self) -> None:
        self._game.send(Leave())
        self.close()


class Overview:
    """The players and the invitation, over the rules."""

    def __init__(self, app: AppContext, game: Game) -> None:
        self._game = game
        self._roster, self._invitation = Roster(app, game), Invitation(app, game)
        self.entrants = EntrantList(app, game)

    def paint(self, canvas: Canvas, area: Rect) -> None:
        view = self._game.view
        upper = area._replace(h=area.h - rules_panel.height(view.rules) - 10)
        roster, invitation = upper.split((area.w - _INVITATION_WIDTH - 14, _INVITATION_WIDTH), 14)
        (self.entrants if view.field else self._roster).paint(canvas, roster)
        self._invitation.paint(canvas, invitation)
        strip = area._replace(y=upper.bottom + 10, h=rules_panel.height(view.rules))
        rules_panel.paint_rules(canvas, strip, view)


class Roster:
    def __init__(self, app: AppContext, game: Game) -> None:
        self._game, self._controls = game, HostControls(app, game)
        self._pager = forms.Pager("watchers", 2)

    def paint(self, canvas: Canvas, area: Rect) -> None:
        view, row = self._game.view, area._replace(h=_SEAT_ROW - 4)
        free = [n for n in range(view.rules.seats) if n not in view.seats]
        for number in range(view.rules.seats):
            if seat := view.seats.get(number):
                self._paint_seat(canvas, row, seat)
            elif seat_is_free(self._game.view):
                self._paint_open(canvas, row, number, offers_bot=number == free[0])
            else:
                continue
            row = row._replace(y=row.y + _SEAT_ROW)
        canvas.text(words.watchers(view), (row.x + 2, row.y + 16), 14, theme.MUTED, bold=True)
        pages = Rect(row.right - 120, row.y + 2, 120, 26)
        row = Rect(row.x, row.y + 34, row.w, _WATCHER_ROW - 4)
        for player, name in self._pager.paint(canvas, pages, list(view.watchers.items())):
            canvas.panel(row, theme.WELL, 8, theme.BUTTON)
            room = self._controls.paint_kick_buttons(canvas, row, player, name) - row.x - 24
            ink = theme.GOLD if player == view.player else theme.TEXT
            label = f"{name} (host)" if player == view.host else name
            canvas.text(label, (row.x + 14, row.cy), 15, ink, width=room)
            row = row._replace(y=row.y + _WATCHER_ROW)

    def _paint_seat(self, canvas: Canvas, row: Rect, seat: Seat) -> None:
        game, own = self._game, seat is self._game.view.me
        canvas.panel(row, theme.WELL, 10, theme.AMBER if own else theme.BUTTON)
        light = 1 if seat.connected else 0.45
        pieces.avatar(canvas, seat.name, game.avatars.kind(seat), (row.x + 28, row.cy), 38, light)
        end = row.right
        if not seat.leaving:
            end = self._controls.paint_kick_buttons(canvas, row, seat.player, seat.name)
        x, ink = row.x + 56, theme.GOLD if own else theme.TEXT
        canvas.text(seat.name, (x, row.cy - 10), 16, ink, True, width=end - x - 10)
        ink = theme.MUTED if seat.connected else theme.ALARM
        about = words.about_seat(game.view, seat)
        canvas.text(about, (x, row.cy + 12), 13, ink, width=end - x - 10)

    def _paint_open(self, canvas: Canvas, row: Rect, number: int, offers_bot: bool) -> None:
        """Before the start it can be taken, except by a watcher who has a buy-in to choose."""
        view, key = self._game.view, f"seat {number}"
        offered = not view.started and (view.me is not None or view.rules.format != "cash")
        lit = offered and key in (canvas.hovered, canvas.focused)
        canvas.panel(row, theme.BUTTON if lit else None, 10, theme.EDGE if lit else theme.BUTTON)
        if offered:
            canvas.add(Control(key, row, partial(self._game.send, TakeSeat(seat=number))))
        canvas.panel(Rect.around((row.x + 28, row.cy), 36, 36), None, 18, theme.EDGE, 1.5)
        x, label_y = row.x + 56, row.cy - 9 * offered
        canvas.text("Open seat", (x, label_y), 15, theme.TEXT if lit else theme.MUTED)
        if offered:
            hint = words.CLICK_TO_MOVE if view.me else words.CLICK_TO_SIT
            canvas.text(hint, (x, row.cy + 12), 13, theme.MUTED, width=row.w - 342)
        if offers_bot:
            self._controls.paint_bot_offer(canvas, row, "Seat a bot")
