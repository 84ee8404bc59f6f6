"""The tournament lobby: the clock, the standings, the prizes and who sits where."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import BUY, END_BREAK, LOBBY
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.tournament import commands
from sixmax_client.scenes.tournament.standings import Standings
from sixmax_client.scenes.tournament.tables import paint_tables
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording import field as facts
from sixmax_client.wording.window import tournament as words
from sixmax_shared.protocol.messages import SkipToResult, TakeSeat
from sixmax_shared.view.field import Field

_WIDTH, _HEIGHT, _MARGIN = 1130, 650, 24
_PRIZE_ROWS = 14


class LobbySheet(Dialog):
    """It stays live for an onlooker. A lone player's game is paused, as by any menu."""

    close_keys = ("escape", "enter", LOBBY)
    takes_arrows = True

    def __init__(
        self, app: AppContext, game: Game, field: Field, on_watch: Click = lambda: None
    ) -> None:
        super().__init__(app)
        self._game, self._field, self._on_watch = game, field, on_watch
        self._standings = Standings(game, field)
        self._prizes = forms.Pager("prizes", _PRIZE_ROWS)
        self._opened_in_play = not (game.over or commands.is_onlooker(game))
        self._opened_before_end = not game.view.finished
        self.pauses_game = self._opened_in_play

    @property
    def expired(self) -> bool:
        """It makes way for the player's place, and for the result."""
        game = self._game
        went_out = self._opened_in_play and commands.is_onlooker(game)
        return went_out or (self._opened_before_end and game.over) or game.has_rematch

    def key(self, name: str) -> None:
        if name.lower() == BUY and commands.entry_label(self._game):
            self._enter()
        elif name == "enter" and commands.is_onlooker(self._game) and self._standings.chosen.table:
            self._watch(self._standings.chosen.table)
        elif name.lower() != END_BREAK or not commands.field_command(self._game, END_BREAK):
            self._standings.key(name)
            super().key(name)

    def paint(self, canvas: Canvas) -> None:
        canvas.dim()
        sheet = Rect.around(canvas.area.centre, _WIDTH, _HEIGHT)
        widgets.sheet(canvas, sheet)
        inner = sheet.grown(-_MARGIN)
        title = canvas.text(words.LOBBY_TITLE, (inner.x, inner.y + 12), 24, theme.GOLD, True)
        at = title.right + 18, title.cy + 2
        canvas.text(words.headline(self._game.view, self._field), at, 16, theme.MUTED)
        self._paint_buttons(canvas, inner._replace(y=inner.y - 5, h=36))
        self._paint_figures(canvas, Rect(inner.x, inner.y + 44, inner.w, 76))
        body = Rect(inner.x, inner.y + 134, inner.w, inner.h - 134)
        players, prizes, tables = body.split((372, 126, 556), 14)
        self._standings.paint(canvas, _titled(canvas, players, "Standings", 6))
        self._paint_prizes(canvas, _titled(canvas, prizes, "Prizes"))
        self._paint_tables(canvas, tables)

    def _paint_buttons(self, canvas: Canvas, row: Rect) -> None:
        game = self._game
        clicks: dict[str, Click] = {"Close": self.close}
        if label := commands.entry_label(game):
            clicks[label] = self._enter
        if commands.may_skip(game):
            clicks[words.SKIP] = self._skip
        elif commands.may_end_break(game):
            clicks[words.END_BREAK] = partial(self.key, END_BREAK)
        x = row.right
        for label, click in clicks.items():
            width = max(104, canvas.measure(label, 15, True) + 28)
            fill = theme.AMBER if x == row.right else theme.BUTTON
            rect = row._replace(x=x - width, w=width)
            widgets.button(canvas, rect, label, self._guarded(click), fill)
            x = rect.x - 8

    def _paint_figures(self, canvas: Canvas, row: Rect) -> None:
        view, clock = self._game.view, self._game.clock
        left = clock.break_left if self._field.break_until else clock.level_left
        figures = words.figures(view, self._field, left(canvas.now))
        shares = [
            max(130, canvas.measure(value, 19, True) + 20, canvas.measure(note, 13) + 20)
            for _, value, note in figures
        ]
        for (title, value, note), cell in zip(figures, row.split(shares, 8), strict=True):
            canvas.panel(cell, theme.WELL, 9)
            line = partial(canvas.text, align=CENTRE, width=cell.w - 12)
            line(title, (cell.cx, cell.y + 14), 13, theme.MUTED)
            line(value, (cell.cx, cell.y + 38), 19, theme.GOLD, True)
            line(note, (cell.cx, cell.y + 62), 13, theme.MUTED)

    def _paint_prizes(self, canvas: Canvas, area: Rect) -> None:
        """The prize that the next player to go out takes is marked."""
        prizes = list(enumerate(facts.prizes_by_place(self._game.view.rules.prizes), 1))
        pages = Rect(area.x + 8, area.bottom - 34, area.w - 16, 28)
        for number, (place, (name, share)) in enumerate(self._prizes.paint(canvas, pages, prizes)):
            y, due = area.y + 19 + 28 * number, place == len(self._field.left)
            canvas.text(name, (area.x + 12, y), 14, theme.MUTED)
            ink = theme.MINT if due else theme.TEXT
            canvas.text(share, (area.right - 12, y), 15, ink, True, RIGHT, area.w - 64)

    def _paint_tables(self, canvas: Canvas, area: Rect) -> None:
        game, field = self._game, self._field
        watch = self._watch if commands.is_onlooker(game) else None
        canvas.text("Tables", (area.x + 4, area.y + 8), 14, theme.MUTED, bold=True)
        if watch and len(field.tables) > 1:
            at = area.right - 4, area.y + 8
            canvas.text(words.CLICK_TO_WATCH, at, 13, theme.MUTED, align=RIGHT)
        room = Rect(area.x, area.y + 24, area.w, area.h - 24)
        paint_tables(canvas, game, field, room, self._standings.chosen, watch)

    def _watch(self, table: int) -> None:
        commands.watch(self._game, table)
        self._on_watch()
        self.close()

    def _enter(self) -> None:
        self._game.send(TakeSeat())
        self.close()

    def _skip(self) -> None:
        self._game.send(SkipToResult())
        self.close()


def _titled(canvas: Canvas, area: Rect, title: str, margin: float = 0) -> Rect:
    """Paints a well under the title, and returns its inside."""
    canvas.text(title, (area.x + 4, area.y + 8), 14, theme.MUTED, bold=True)
    well = Rect(area.x, area.y + 24, area.w, area.h - 24)
    canvas.panel(well, theme.WELL, 9)
    return well.grown(-margin)
