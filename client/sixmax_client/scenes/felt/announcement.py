"""A tournament's announcement or break: where the board goes, or under it while it is in use."""

from sixmax_client.play.announcements import Announcement, Kind
from sixmax_client.play.game import Game
from sixmax_client.play.layout import Layout
from sixmax_client.play.motion import Span, ease
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect, shifted
from sixmax_client.wording.window import tournament as words
from sixmax_client.wording.window.dialogs import Message

_INKS: dict[Kind, theme.Colour] = {
    "move": theme.CHAT,
    "bubble": theme.ALARM,
    "money": theme.MINT,
    "final table": theme.GOLD,
}
_GLOW_SECONDS = 0.9


def paint_in_middle(canvas: Canvas, game: Game, layout: Layout) -> None:
    if not (_middle_is_free(game) and (found := _current(canvas, game))):
        return
    (title, text), ink = found
    rect = Rect.around(layout.centre, 404, 104)
    if game.announcements.shown and not canvas.settings.reduced_motion:
        glow = Span(game.announcements.since, _GLOW_SECONDS).progress(canvas.now)
        canvas.animating |= glow < 1
        for ring in (14, 28) if glow < 1 else ():
            fading = (1 - ease(glow)) * 14 / ring
            canvas.panel(rect.grown(ring), None, 14 + ring, ink, 3, opacity=fading)
    canvas.glow(rect, (*ink, 120), 14, 12)
    canvas.cover(rect.grown(-6), theme.WELL)
    canvas.panel(rect, theme.WELL, 14, ink, 2)
    canvas.text(title, shifted(rect.centre, 0, -22), 22, ink, True, CENTRE, rect.w - 24)
    lines = canvas.wrap(text, 15, rect.w - 28)
    widgets.centred_lines(canvas, lines, shifted(rect.centre, 0, 19), 21, 15, rect.w - 24)


def kept_from_middle(game: Game) -> Announcement | None:
    """The one to paint under the board, unless a pot's result is there."""
    return None if _middle_is_free(game) or game.view.awards else game.announcements.shown


def paint_under_board(canvas: Canvas, layout: Layout, announcement: Announcement) -> None:
    kind, (title, text) = announcement
    width = max(canvas.measure(title, 15, True), canvas.measure(text, 12.5)) + 32
    rect = Rect.around(shifted(layout.banner, 0, 3), min(540, width), 40)
    canvas.panel(rect, theme.WELL, 10, _INKS[kind], 1.5)
    canvas.text(title, (rect.cx, rect.y + 12), 15, _INKS[kind], True, CENTRE, rect.w - 16)
    canvas.text(text, (rect.cx, rect.y + 29.5), 12.5, align=CENTRE, width=rect.w - 16)


def _middle_is_free(game: Game) -> bool:
    """In draw, the muck and the deck lie there all through a hand."""
    view = game.view
    return not (view.in_hand and (view.board or view.game.draws))


def _current(canvas: Canvas, game: Game) -> tuple[Message, theme.Colour] | None:
    view, announcements = game.view, game.announcements
    if announcements.shown:
        left = announcements.until - canvas.now
        canvas.next_frame_in = min(canvas.next_frame_in, max(0, left))
        return announcements.shown.message, _INKS[announcements.shown.kind]
    if view.field and game.on_break:
        return words.on_break(view.field, game.clock.break_left(canvas.now)), theme.GOLD
    return None
