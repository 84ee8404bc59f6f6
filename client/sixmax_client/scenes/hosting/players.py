"""The players sheet: who is at a hosted table, its address, and the host's controls."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import PLAYERS
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm, Dialog
from sixmax_client.scenes.dialogs.settings import SPEED_LABELS
from sixmax_client.scenes.hosting.ledger import ask_to_end
from sixmax_client.scenes.hosting.panels import Roster, TableInfoPanels
from sixmax_client.scenes.lobby.new_game import leave_table
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window import hosting as words
from sixmax_shared.protocol.messages import Leave, Pause


class PlayersSheet(Dialog):
    close_keys = ("escape", "enter", PLAYERS)

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._game = game
        self._roster, self._info = Roster(app, game), TableInfoPanels(app, game)

    @property
    def expired(self) -> bool:
        return bool(self._game.error)

    def paint(self, canvas: Canvas) -> None:
        game, app = self._game, self._app
        sheet = self._sheet(canvas, 960, 648, "Players")
        inner = Rect(sheet.x + 24, sheet.y + 74, sheet.w - 48, 490)
        self._roster.paint(canvas, inner._replace(w=540))
        self._info.paint(canvas, inner._replace(x=inner.x + 560, w=inner.w - 560))
        row = Rect(inner.x, sheet.bottom - 62, inner.w, 40)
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
        game, view, me = self._game, self._game.view, self._game.view.me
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
