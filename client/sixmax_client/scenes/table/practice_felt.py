"""Practice on the felt: the hint, the note on a replayed hand, and the mark in the corner."""

from sixmax_client.play.aids import Aids
from sixmax_client.play.game import Game
from sixmax_client.play.layout import Layout
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.settings import PracticeSheet
from sixmax_client.scenes.felt.banner import STRIP_WIDTH, paint_strip
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas, Control
from sixmax_client.ui.geometry import Point, Rect, shifted
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.practice import hint_figures, retry_sentences
from sixmax_client.wording.window import table as words
from sixmax_shared.rules.events import Acted, Restaged


def paint_banner(canvas: Canvas, game: Game, aids: Aids, layout: Layout) -> bool:
    """Returns whether it had anything to put there."""
    view, at = game.view, shifted(layout.banner, 0, 3)
    if game.choices.notice(canvas.now) or (view.paused and not aids.hint):
        return False
    if hint := aids.hint:
        figures = hint_figures(hint, game.choices.amounts)
        paint_strip(canvas, at, [(capitalised(title), value) for title, value in figures])
    elif aids.thinking:
        widgets.pill(canvas, at, words.WORKING_ON_HINT, size=14)
    elif view.restaged and _at_the_decision(game):
        _paint_lines(canvas, at, retry_sentences(view, view.restaged)[:2])
    else:
        return False
    return True


def _at_the_decision(game: Game) -> bool:
    events = (entry.event for entry in reversed(game.recent.entries))
    latest = (event for event in events if isinstance(event, Acted | Restaged))
    return isinstance(next(latest), Restaged)


def _paint_lines(canvas: Canvas, at: Point, lines: list[str]) -> None:
    width = min(STRIP_WIDTH, max(canvas.measure(line, 13) for line in lines) + 28)
    canvas.panel(Rect.around(at, width, 6 + 17 * len(lines)), theme.ON_FELT, 9)
    widgets.centred_lines(canvas, lines, at, 17, 13, width - 16)


def paint_mark(canvas: Canvas, app: AppContext, game: Game, right: Point) -> None:
    """Shown while a practice aid is on, or the hand is practice already."""
    view = game.view
    if view.is_practice or (canvas.settings.practises(view.game.draws) and game.has_controls):
        centre = shifted(right, -widgets.pill_width(canvas, words.PRACTICE_MARK, 12, 240) / 2, 0)
        rect = widgets.pill(canvas, centre, words.PRACTICE_MARK, theme.GREEN, theme.TEXT, 12, 240)
        canvas.add(Control("practice mark", rect, lambda: app.show(PracticeSheet(app))))
