"""The coach's figures in five-card draw: the best discards, and the hands that may be shown."""

from sixmax_client.scenes.review import grades
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.draws import draw_label
from sixmax_client.wording.phrases import capitalised, percent
from sixmax_client.wording.review import shown_options
from sixmax_shared.cards.ranking import Category
from sixmax_shared.review.advice import Option
from sixmax_shared.review.reviews import GradedDecision

_ROW, _CARD, _CHANCE_ROW, _COLUMN = 42, 25, 24, 76
_HEAD = 32
_TOP = Category.FULL_HOUSE  # Its row takes in the better hands.


def paint_discards(canvas: Canvas, decision: GradedDecision, area: Rect) -> float:
    """Returns where it ends. The first line leaves room on its right for a small button."""
    canvas.text("The best draws", (area.x, area.y + 15), 17, bold=True, width=area.w - 80)
    y = area.y + 50
    canvas.text("Cards kept", (area.x, y), 12.5, theme.MUTED)
    canvas.text("Wins", (area.right - 84, y), 12.5, theme.MUTED, align=RIGHT)
    canvas.text("Value, BB", (area.right - 6, y), 12.5, theme.MUTED, align=RIGHT, width=70)
    y += 13
    for option in shown_options(decision):
        _paint_discard(canvas, decision, option, Rect(area.x, y, area.w, _ROW - 3))
        y += _ROW
    return paint_chances(canvas, decision, Rect(area.x, y, area.w, area.bottom - y))


def paint_chances(canvas: Canvas, decision: GradedDecision, area: Rect) -> float:
    """The chance of each hand at the showdown: the opponent's, and at the draw the player's too."""
    spot, advice = decision.spot, decision.advice
    assert spot.draw
    assert advice.draw_range
    theirs, columns = advice.draw_range.chances, []
    if (played := decision.played.discard) and (best := advice.best.discard):
        columns = [("Played", played.chances)]
        columns += [("Best", best.chances)] * (best.chances != played.chances)
    y, name = area.y + 19, spot.opponent.name
    if columns:
        canvas.text("Ends as", (area.x, y), 12.5, theme.MUTED)
    else:
        drew = spot.draw.opponent_drew
        note = "After the draw" if drew is None else draw_label(drew)
        room = canvas.text(note, (area.right - 6, y), 13, theme.MUTED, align=RIGHT).x - area.x
        room -= 16 + canvas.measure("’s likely hands", 14, bold=True)
        x = canvas.text(name, (area.x, y), 14, bold=True, width=room).right
        canvas.text("’s likely hands", (x, y), 14, bold=True)
    title = name if canvas.measure(name, 12.5) <= _COLUMN - 6 else "Opponent"
    columns.append((title if columns else "", theirs))
    rights = [area.right - 6 - _COLUMN * at for at in reversed(range(len(columns)))]
    for (title, _), right in zip(columns, rights, strict=True):
        if title:
            canvas.text(title, (right, y), 12.5, theme.MUTED, align=RIGHT, width=_COLUMN - 6)
    pitch = min(_CHANCE_ROW, (area.h - _HEAD - 4) / (_TOP + 1))
    for category in list(Category)[: _TOP + 1]:
        row = Rect(area.x, area.y + _HEAD + pitch * category, area.w, pitch - 2)
        chances = [sum(c[_TOP:]) if category is _TOP else c[category] for _, c in columns]
        canvas.panel(row, theme.PANEL, 4)
        if (length := row.w * chances[0]) >= 2:
            canvas.panel(row._replace(w=length), theme.BUTTON, 4)
        label = capitalised(category.label) + "+" * (category is _TOP)
        canvas.text(label, (row.x + 9, row.cy), 13, width=rights[0] - row.x - 56)
        for chance, right in zip(chances, rights, strict=True):
            text, ink = (percent(min(chance, 1)), theme.TEXT) if chance else ("–", theme.MUTED)
            canvas.text(text, (right, row.cy), 13, ink, align=RIGHT)
    return area.y + _HEAD + pitch * (_TOP + 1) + 8


def _paint_discard(canvas: Canvas, decision: GradedDecision, option: Option, row: Rect) -> None:
    """The cards that are kept come first, and those to be drawn are face down."""
    discard, best = option.discard, option == decision.advice.best
    assert discard
    canvas.panel(row, theme.PANEL, 6)
    kept = [card for card in grades.own_cards(decision) if card not in discard.cards]
    x = pieces.card_row(canvas, kept, (row.x + 6, row.cy), _CARD)
    for _ in discard.cards:
        pieces.card(canvas, None, (x + (_CARD + 2) / 2, row.cy), _CARD, turned=0, opacity=0.35)
        x += _CARD + 2
    if option == decision.played:
        ink, room = grades.INKS[decision.grade], row.right - 134 - x
        canvas.panel(row, None, 6, ink, 1.5)
        x += 6 + widgets.pill_width(canvas, "Played", 10.5, room) / 2
        widgets.pill(canvas, (x, row.cy), "Played", ink, theme.INK, 10.5, room)
    canvas.text(percent(discard.equity), (row.right - 84, row.cy), 14, bold=best, align=RIGHT)
    value = grades.figure(option.value_bb, 2)
    canvas.text(value, (row.right - 8, row.cy), 14, theme.MINT, best, RIGHT, 64)
