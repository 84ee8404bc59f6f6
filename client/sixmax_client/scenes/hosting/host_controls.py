"""What the host can do in a list of players: seat a bot, kick and ban."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm
from sixmax_client.ui import forms, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import hosting as words
from sixmax_shared.protocol.messages import Kick, SeatBot


class HostControls:
    """Each is painted at the right of a row, and returns where the room to its left ends."""

    def __init__(self, app: AppContext, game: Game) -> None:
        self._app, self._game = app, game
        self._style = 0

    def paint_bot_offer(self, canvas: Canvas, row: Rect, label: str) -> float:
        if not (styles := list(self._app.services.styles) if self._game.has_controls else []):
            return row.right
        style = styles[self._style % len(styles)]
        button = Rect(row.right - 134, row.cy - 15, 126, 30)
        cell = button._replace(x=button.x - 146, w=140)
        forms.stepper(canvas, cell, "bot style", style.capitalize(), self._step_style)
        widgets.button(canvas, button, label, partial(self._game.send, SeatBot(style)), size=14)
        return cell.x

    def paint_kick_buttons(self, canvas: Canvas, row: Rect, player: int, name: str) -> float:
        game, seat = self._game, self._game.view.entrant(player)
        if not game.has_controls or player == game.view.player:
            return row.right
        height = min(28, row.h - 6)
        cells = Rect(row.right - 134, row.cy - height / 2, 126, height).columns(2, 6)
        verbs = ("Kick",) if seat and seat.bot else ("Kick", "Ban")
        for verb, cell in zip(verbs, cells, strict=False):
            click = partial(self._remove, player, name, verb)
            widgets.button(canvas, cell, verb, click, size=13, key=f"{verb} {player}")
        return cells[0].x

    def _step_style(self, by: int) -> None:
        self._style += by

    def _remove(self, player: int, name: str, verb: str) -> None:
        view, ban = self._game.view, verb == "Ban"
        seat, kick = view.entrant(player), partial(self._game.send, Kick(player, ban))
        if seat and seat.bot and not view.started:
            kick()
            return
        self._app.show(Confirm(self._app, words.remove_player(view, seat, name, ban), kick))
