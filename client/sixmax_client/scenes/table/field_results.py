"""In a tournament of many tables: the player's place, the wait for the result, and the result."""

from collections.abc import Callable
from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import BUY, LOBBY
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.table.results import Results
from sixmax_client.scenes.tournament import commands
from sixmax_client.scenes.tournament.lobby import LobbySheet
from sixmax_client.scenes.tournament.standings import Standings
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording import field as facts
from sixmax_client.wording.window import tournament as words
from sixmax_shared.protocol.messages import SkipToResult, TakeSeat
from sixmax_shared.view.field import Field

_WIDTH, _HEIGHT = 960, 640


class FieldResults(Results):
    """Each stage has a sheet of its own, so that a click is never taken for the next one's."""

    takes_arrows = True

    def __init__(
        self, app: AppContext, game: Game, field: Field, seen: Callable[[str], None]
    ) -> None:
        super().__init__(app, game, seen)
        self._field, self._stage = field, stage_of(game)
        self._standings = Standings(game, field)
        self._left_at_first = len(field.left)
        self.fills_window = self._stage == "skipping"  # Drawing the table would slow the bots.

    @property
    def expired(self) -> bool:
        return super().expired or stage_of(self._game) != self._stage

    def key(self, name: str) -> None:
        if name.lower() == LOBBY:
            self._app.show(LobbySheet(self._app, self._game, self._field, self._mark_seen))
        elif name.lower() == BUY and commands.entry_label(self._game):
            self._guarded(self._re_enter)()
        else:
            self._standings.key(name)
            super().key(name)

    def close(self) -> None:
        self._mark_seen()
        commands.watch(self._game, self._game.view.table)
        self._app.show(None)

    def _mark_seen(self) -> None:
        self._seen(self._stage or "")

    def _re_enter(self) -> None:
        """The sheet stays until the seat has been given."""
        self._game.send(TakeSeat())

    def _main_buttons(self) -> dict[str, Click]:
        game, lobby = self._game, partial(self.key, LOBBY)
        if self._stage == "finished":
            return super()._main_buttons()
        if self._stage == "skipping":
            return {"Change game": partial(self.key, "n"), words.WATCH: self.close}
        buttons: dict[str, Click] = {words.LOBBY: lobby, words.WATCH: self.close}
        if commands.may_skip(game):
            buttons[words.SKIP] = partial(game.send, SkipToResult())
        if commands.entry_label(game):
            buttons[words.RE_ENTER] = self._re_enter
        return buttons

    def _paint_standings(self, canvas: Canvas) -> Rect:
        game, view, field = self._game, self._game.view, self._field
        title, note = words.result(view, field)
        if self.fills_window:
            pieces.room(canvas)
        sheet = self._sheet(canvas, _WIDTH, _HEIGHT, title, theme.GOLD)
        refusal = "" if self._news_height else game.choices.notice(canvas.now)
        at, ink = (sheet.cx, sheet.y + 78), theme.ALARM if refusal else theme.MUTED
        canvas.text(refusal or note, at, 16, ink, align=CENTRE, width=sheet.w - 48)
        self._paint_rating(canvas, sheet)
        height = sheet.h - 228 - self._news_height - self._rating_height
        left, right = Rect(sheet.x + 24, sheet.y + 104, sheet.w - 48, height).split((484, 412), 16)
        canvas.panel(right, theme.WELL, 9)
        self._standings.paint(canvas, right.grown(-6))
        upper = left._replace(h=left.h - 136) if game.own_last_hand else left
        canvas.panel(upper, theme.WELL, 9)
        if self._stage == "finished":
            self._paint_podium(canvas, upper)
        else:
            self._paint_progress(canvas, upper)
        if game.own_last_hand:
            lower = Rect(left.x, left.bottom - 128, left.w, 128)
            canvas.panel(lower, theme.WELL, 9)
            self._paint_last_hand(canvas, Rect(lower.x + 8, lower.y + 14, lower.w - 16, 108))
        return sheet

    def _paint_progress(self, canvas: Canvas, area: Rect) -> None:
        view, field = self._game.view, self._field
        skipping, left = self._stage == "skipping", len(field.left)
        line = partial(canvas.text, align=CENTRE, width=area.w - 24)
        title = words.SKIPPING if skipping else words.goes_on(view)
        line(title, (area.cx, area.cy - 52), 20, bold=True)
        line(words.progress(field), (area.cx, area.cy - 16), 16, theme.MUTED)
        start = self._left_at_first if skipping else len(field.players)
        track = Rect.around((area.cx, area.cy + 18), area.w - 80, 12)
        widgets.progress_bar(canvas, track, (start - left) / max(1, start - 1))
        line(facts.money(view, field), (area.cx, area.cy + 52), 16, theme.MUTED)

    def _paint_podium(self, canvas: Canvas, area: Rect) -> None:
        """The winner is in the middle."""
        game, cells = self._game, area.grown(-12).columns(3, 14)
        for seat, column in zip(game.view.standings, (1, 0, 2), strict=False):
            cell, won = cells[column], seat.place == 1
            line = partial(canvas.text, align=CENTRE, width=cell.w)
            size = 92 if won else 68
            at = cell.cx, cell.cy + 10 - size / 2
            pieces.avatar(canvas, seat.name, game.avatars.kind(seat), at, size)
            line(seat.name, (cell.cx, cell.cy + 32), 17, theme.GOLD if won else theme.TEXT, won)
            prize = facts.prize(game.view, self._field, seat)
            text = " · ".join(filter(None, (facts.place(self._field, seat), prize)))
            line(text, (cell.cx, cell.cy + 58), 15, theme.MUTED)


def stage_of(game: Game) -> str | None:
    """None while there is no result to show."""
    view, me = game.view, game.view.entrant(game.view.player)
    if view.finished:
        return "finished"
    if view.field and view.field.skipped:
        return "skipping"
    return "busted" if me and me.out else None
