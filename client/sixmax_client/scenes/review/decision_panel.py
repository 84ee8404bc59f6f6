"""The coach's figures for one decision: the odds, the options, and the opponent's range."""

from sixmax_client.scenes.review import draw_panel, grades
from sixmax_client.ui import hand_grid, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import capitalised, percent
from sixmax_client.wording.review import outvalued_note
from sixmax_shared.cards.card import class_name
from sixmax_shared.review.advice import LIKELIEST, Option, Range
from sixmax_shared.review.reviews import GradedDecision

_FILLS = {"fold": theme.RED, "raise": theme.BLUE}
_ROW, _TIGHTEST_ROW = 32, 24
_AROUND_GRID, _NOTE = 58, 20
_ALL_HANDS = 0.99  # The grid of so wide a range is one colour, and tells nothing.


def paint(canvas: Canvas, decision: GradedDecision, area: Rect) -> float:
    """Returns where it ends. The first line leaves room on its right for a small button."""
    if decision.spot.is_discard:
        return draw_panel.paint_discards(canvas, decision, area)
    _paint_odds(canvas, decision, Rect(area.x, area.y, area.w - 70, 30))
    advice, y = decision.advice, area.y + 50
    value = "Prizes, BB" if decision.spot.prizes else "Value, BB"
    canvas.text("Option", (area.x, y), 12.5, theme.MUTED)
    canvas.text(capitalised(advice.source), (area.right - 84, y), 12.5, theme.MUTED, align=RIGHT)
    canvas.text(value, (area.right - 6, y), 12.5, theme.MUTED, align=RIGHT, width=70)
    y += 13
    room = area.bottom - y - _AROUND_GRID - _NOTE * decision.best_is_outvalued - area.w
    pitch = max(_TIGHTEST_ROW, min(_ROW, room / len(advice.options)))
    for option in advice.options:
        _paint_option(canvas, decision, option, Rect(area.x, y, area.w, pitch - 3))
        y += pitch
    if decision.best_is_outvalued:
        note = outvalued_note(advice)
        canvas.text(note, (area.x, y + _NOTE / 2), 12.5, theme.MUTED, width=area.w)
        y += _NOTE
    return _paint_range(canvas, decision, Rect(area.x, y, area.w, area.bottom - y))


def _paint_odds(canvas: Canvas, decision: GradedDecision, line: Rect) -> None:
    odds = {"Equity": decision.equity}
    if decision.spot.to_call:
        odds["Needed"] = decision.needed
    x = line.x
    for title, share in odds.items():
        x = canvas.text(title, (x, line.cy), 14, theme.MUTED).right + 7
        x = canvas.text(percent(share), (x, line.cy), 17, bold=True).right + 16


def _paint_option(canvas: Canvas, decision: GradedDecision, option: Option, row: Rect) -> None:
    """The bar behind it is as long as the adviser's frequency."""
    played, best = option == decision.played, option == decision.advice.best
    canvas.panel(row, theme.PANEL, 6)
    if (length := (row.w - 76) * option.frequency) >= 2:
        canvas.panel(row._replace(w=length), _FILLS.get(option.action.move, theme.GREEN), 6)
    room = row.w - 150 - (widgets.pill_width(canvas, "Played", 10.5, 70) + 8) * played
    words = capitalised(grades.label(canvas, decision, option))
    label = canvas.text(words, (row.x + 9, row.cy), 14, bold=best, width=room)
    if played:
        ink = grades.INKS[decision.grade]
        canvas.panel(row, None, 6, ink, 1.5)
        x = label.right + 8 + widgets.pill_width(canvas, "Played", 10.5, 70) / 2
        widgets.pill(canvas, (x, row.cy), "Played", ink, theme.INK, 10.5, 70)
    canvas.text(percent(option.frequency), (row.right - 84, row.cy), 14, bold=best, align=RIGHT)
    worth = round(option.value_bb, 2)
    value = ("+" if worth > 0 else "−") + grades.figure(worth, 2) if worth else "0"
    ink = theme.MINT if worth > 0 else theme.ALARM if worth else theme.MUTED
    canvas.text(value, (row.right - 8, row.cy), 14, ink, best, RIGHT, 64)


def _paint_range(canvas: Canvas, decision: GradedDecision, area: Rect) -> float:
    if decision.spot.draw:
        return draw_panel.paint_chances(canvas, decision, area)
    likely, y = decision.advice.opponent_range, area.y + 19
    if likely.width >= _ALL_HANDS:
        lines = canvas.wrap(f"{decision.spot.opponent.name} could hold any two cards.", 14, area.w)
        for number, line in enumerate(lines):
            canvas.text(line, (area.x, y + 21 * number), 14, width=area.w)
        return y + 21 * len(lines) + 4
    width = percent(max(likely.width, 0.001))  # It is rounded, and no range is empty.
    used = canvas.text(f"{width} of hands", (area.right, y), 13, theme.MUTED, align=RIGHT)
    room = used.x - area.x - 16 - canvas.measure("’s range", 14, bold=True)
    name = canvas.text(decision.spot.opponent.name, (area.x, y), 14, bold=True, width=room)
    canvas.text("’s range", (name.right, y), 14, bold=True)
    side = min(area.w, area.h - _AROUND_GRID)
    square = Rect(area.cx - side / 2, area.y + 35, side, side)
    note = _paint_grid(canvas, likely, square) or "The fuller a cell, the likelier the hand."
    canvas.text(note, (area.cx, square.bottom + 14), 12.5, theme.MUTED, align=CENTRE, width=area.w)
    return square.bottom + 28


def _paint_grid(canvas: Canvas, likely: Range, square: Rect) -> str | None:
    """A cell is as full as its hand is likely. Returns a line about the one under the pointer."""
    hand_grid.paint(canvas, tuple(hand_grid.Cell(w / LIKELIEST) for w in likely.grid), square)
    pointed = None
    for cell, weight in enumerate(likely.grid):
        canvas.add(Control(key := f"range {cell}", hand_grid.rect_of(cell, square), tab_stop=False))
        if canvas.hovered == key:
            hand_grid.outline(canvas, cell, square, theme.GOLD)
            fit = f"{weight / LIKELIEST:.0%}"
            pointed = f"{class_name(cell)} fits the play {fit} as well as the likeliest."
    return pointed
