"""A hosted table before its game has started."""

from collections.abc import Callable
from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.play.layout import Layout
from sixmax_client.scenes.common.keys import BUY
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.hosting.players import Overview
from sixmax_client.scenes.lobby.new_game import leave_table
from sixmax_client.ui import forms, pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import hosting as words
from sixmax_shared.protocol.messages import Leave, StartGame
from sixmax_shared.rules.table_rules import MIN_SEATS


class WaitingRoom:
    def __init__(self, app: AppContext, game: Game, press: Callable[[str], None]) -> None:
        self._app, self._game, self._press = app, game, press
        self._overview = Overview(app, game)
        self._fill: bool | None = None

    @property
    def fills_with_bots(self) -> bool:
        """By default, bots fill a tournament, and a cash game with too few players to start."""
        view = self._game.view
        usual = view.rules.format != "cash" or len(view.seats) < MIN_SEATS
        return usual if self._fill is None else self._fill

    def start(self) -> None:
        if self._game.has_controls:
            self._game.send(StartGame(self.fills_with_bots))

    def paint_opening(self, canvas: Canvas) -> None:
        """Shown until the server has said whether the game has started."""
        pieces.room(canvas)
        canvas.text(words.OPENING, canvas.area.centre, 22, bold=True, align=CENTRE)

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        bar = layout.action_bar
        pieces.room(canvas)
        sheet = Rect.around((bar.cx, (layout.top_bar.bottom + bar.y) / 2), 912, 552)
        widgets.sheet(canvas, sheet)
        self._overview.paint(canvas, sheet.grown(-18))
        widgets.bottom_bar(canvas, bar)
        self._paint_bar(canvas, Rect(sheet.x, bar.cy - 24, sheet.w, 48))
        notice = self._game.choices.notice(canvas.now)
        forms.notice(canvas, Rect.around((bar.cx, bar.y - 18), sheet.w, 24), notice)

    def _paint_bar(self, canvas: Canvas, row: Rect) -> None:
        game, view = self._game, self._game.view
        title, detail = words.waiting(view.vacancies, game.has_controls)
        if view.field:
            title, detail = words.waiting_for_entrants(view, game.has_controls)
        last = row._replace(x=row.right - 180, w=180)
        before = last._replace(x=last.x - 190)
        if game.has_controls and view.field:
            before = self._paint_ways_to_start(canvas, row)
        elif game.has_controls:
            before = last._replace(x=last.x - 290, w=280)
            fill = partial(setattr, self, "_fill", not self.fills_with_bots)
            widgets.checkbox(canvas, before, words.FILL_WITH_BOTS, self.fills_with_bots, fill)
            widgets.button(canvas, last, "Start the game", self.start, theme.AMBER, 18)
        else:
            if view.entrant(view.player):
                watch = partial(game.send, Leave())
                widgets.button(canvas, before, "Watch instead", watch, size=16)
            elif view.vacancies:
                label, take = "Register" if view.field else "Take a seat", partial(self._press, BUY)
                widgets.button(canvas, before, label, take, theme.AMBER, 16)
            label = "Leave" if view.field else "Leave the table"
            widgets.button(canvas, last, label, partial(leave_table, self._app), size=16)
        width = before.x - row.x - 14
        canvas.text(title, (row.x, row.cy - 13), 19, theme.GOLD, bold=True, width=width)
        canvas.text(detail, (row.x, row.cy + 14), 14, theme.MUTED, width=width)

    def _paint_ways_to_start(self, canvas: Canvas, row: Rect) -> Rect:
        """Returns the button that is furthest left."""
        view, last = self._game.view, row._replace(x=row.right - 236, w=236)
        label = words.fill_and_start(view)
        widgets.button(canvas, last, label, self.start, theme.AMBER, 16, "start")
        if not view.vacancies:
            return last
        before = last._replace(x=last.x - 170, w=160)
        enough = len(view.entrants) >= MIN_SEATS
        start = partial(self._game.send, StartGame(fill=False)) if enough else None
        widgets.button(canvas, before, words.start_now(view), start, size=16, key="start now")
        return before
