"""The line over the board: a notice, the result, or a hint's figures."""

from collections.abc import Sequence

from sixmax_client.play.aids import Aids
from sixmax_client.play.game import Game
from sixmax_client.play.layout import Layout
from sixmax_client.scenes.felt import announcement
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Point, Rect, shifted
from sixmax_client.wording.draws import discard_chances
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.practice import hint_figures, retry_sentences
from sixmax_client.wording.window import table as words
from sixmax_client.wording.window.table import why_no_hand
from sixmax_shared.cards.card import face_up
from sixmax_shared.rules.events import Acted, ButtonDrawn, Discarded, Restaged

_STRIP_WIDTH, _MIN_CELL = 540, 76
_MAX_COLUMNS = 6


def paint_banner(canvas: Canvas, game: Game, layout: Layout, aids: Aids | None = None) -> None:
    view, at, lower = game.view, layout.banner, shifted(layout.banner, 0, 3)
    shows_chances = canvas.settings.chances and not game.is_set_hand
    announcement.paint_in_middle(canvas, game, layout)
    if notice := game.choices.notice(canvas.now):
        widgets.pill(canvas, at, notice, theme.RED, size=16, max_width=540, edge=theme.ALARM)
    elif aids and aids.hint:
        _paint_strip(canvas, lower, hint_figures(aids.hint, game.choices.amounts))
    elif aids and aids.thinking and not view.paused:
        widgets.pill(canvas, lower, words.WORKING_ON_HINT, size=14)
    elif aids and view.restaged and not view.paused and _at_the_decision(game):
        _paint_lines(canvas, lower, retry_sentences(view, view.restaged)[:2])
    elif shows_chances and game.hand.choosing_discards and view.me:  # Even while paused.
        chances = discard_chances(face_up(view.me.cards), game.hand.marked, _MAX_COLUMNS)
        _paint_strip(canvas, shifted(at, 0, -3), chances)
    elif view.paused:
        widgets.pill(canvas, at, "Paused", theme.AMBER, theme.INK, 16)
    elif aside := announcement.kept_from_middle(game):
        announcement.paint_under_board(canvas, layout, aside)
    elif reason := why_no_hand(view):
        widgets.pill(canvas, at, reason, size=15, max_width=560)
    elif game.on_break:
        return
    elif view.awards:
        widgets.pill(canvas, at, game.result, theme.WELL, theme.GOLD, 16, 560, theme.AMBER)
    elif game.result_unseen and view.street == view.game.first_street:
        widgets.pill(canvas, at, f"Last hand: {game.result}", size=15, max_width=560)
    elif view.button is not None and view.button in view.draw:
        (line,) = game.narrator.narrate(ButtonDrawn(tuple(view.draw.items()), view.button))
        widgets.pill(canvas, at, line.text.rstrip("."), size=16, max_width=540)
    elif not view.started:
        widgets.pill(canvas, at, words.before_the_game(view), size=16)


def _paint_strip(canvas: Canvas, at: Point, figures: Sequence[tuple[str, str]]) -> None:
    figures = [(capitalised(title), value) for title, value in figures]
    wanted = [
        max(_MIN_CELL, canvas.measure(title, 11.5) + 22, canvas.measure(value, 14, True) + 22)
        for title, value in figures
    ]
    strip = Rect.around(at, min(_STRIP_WIDTH, sum(wanted)), 38)
    canvas.panel(strip, theme.ON_FELT, 9)
    cell = strip._replace(w=0)
    for (title, value), share in zip(figures, wanted, strict=True):
        cell = cell._replace(x=cell.right, w=strip.w * share / sum(wanted))
        canvas.text(title, (cell.cx, cell.y + 10), 11.5, theme.MUTED, False, CENTRE, cell.w - 4)
        canvas.text(value, (cell.cx, cell.y + 27), 14, theme.GOLD, True, CENTRE, cell.w - 4)


def _at_the_decision(game: Game) -> bool:
    events = (entry.event for entry in reversed(game.recent_entries))
    latest = (event for event in events if isinstance(event, Acted | Discarded | Restaged))
    return isinstance(next(latest), Restaged)


def _paint_lines(canvas: Canvas, at: Point, lines: list[str]) -> None:
    width = min(_STRIP_WIDTH, max(canvas.measure(line, 13) for line in lines) + 28)
    canvas.panel(Rect.around(at, width, 6 + 17 * len(lines)), theme.ON_FELT, 9)
    widgets.centred_lines(canvas, lines, at, 17, 13, width - 16)
