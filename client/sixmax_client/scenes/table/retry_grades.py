"""The column beside a hand that is played again: the real decision, and the new one."""

from sixmax_client.scenes.review import grades
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.learning import retries as words
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.review import option_label
from sixmax_client.wording.review_reasons import why
from sixmax_shared.review.reviews import GradedDecision

_MARGIN, _PAD, _HEAD, _VERDICT = 10, 12, 92, 46
_SIZE = 14


def paint(
    canvas: Canvas, side: Rect, old: GradedDecision, new: GradedDecision | str, amounts: Amounts
) -> Rect:
    """Returns the room that is left. The old reason names the right play, so it waits for `new`."""
    widgets.sidebar(canvas, side)
    area = Rect(side.x + _MARGIN, side.y + _MARGIN, side.w - 2 * _MARGIN, side.h - 2 * _MARGIN)
    if isinstance(new, str):
        _paint_card(canvas, area._replace(h=_HEAD), words.FIRST_TIME, old, "", amounts)
        card = Rect(area.x, area.y + _HEAD + _MARGIN, area.w, 92)
        _paint_heading(canvas, card, words.THIS_TIME)
        text = Rect(card.x + _PAD, card.y + 36, card.w - 2 * _PAD, card.h - 44)
        widgets.fitted_text(canvas, new, text, 15)
        return area._replace(y=card.bottom, h=area.bottom - card.bottom)
    same = new.played == old.played
    reasons = "" if same else why(old, amounts), why(new, amounts)
    lines = [len(canvas.wrap(each, _SIZE, area.w - 2 * _PAD)) * bool(each) for each in reasons]
    room = area.h - 2 * (_HEAD + _PAD + _MARGIN) - _VERDICT
    pitch, y = min(_SIZE * 1.33 * canvas.text_scale, room / sum(lines)), area.y
    cards = zip((words.FIRST_TIME, words.THIS_TIME), (old, new), reasons, lines, strict=True)
    for title, decision, reason, count in cards:
        card = Rect(area.x, y, area.w, _HEAD + count * pitch + _PAD * bool(count))
        _paint_card(canvas, card, title, decision, reason, amounts)
        y = card.bottom + _MARGIN
    gain = old.loss_bb - new.loss_bb
    ink = theme.MINT if gain > 0 else theme.ALARM if gain < 0 else theme.TEXT
    canvas.text(words.change(old, new), (area.cx, y + _VERDICT / 2), 19, ink, True, CENTRE, area.w)
    return area._replace(y=y + _VERDICT, h=area.bottom - y - _VERDICT)


def _paint_heading(canvas: Canvas, card: Rect, title: str) -> None:
    canvas.panel(card, theme.PANEL, 8)
    canvas.text(title, (card.x + _PAD, card.y + 18), 13, theme.MUTED, width=card.w - 2 * _PAD)


def _paint_card(
    canvas: Canvas, card: Rect, title: str, decision: GradedDecision, reason: str, amounts: Amounts
) -> None:
    _paint_heading(canvas, card, title)
    x, width, ink = card.x + _PAD, card.w - 2 * _PAD, grades.INKS[decision.grade]
    played = capitalised(option_label(decision.spot, decision.played, amounts))
    canvas.text(played, (x, card.y + 43), 18, bold=True, width=width)
    y = card.y + 71
    grades.paint_badge(canvas, decision.grade, (x + 10, y), 20)
    if decision.loss_bb:
        cost = canvas.text(grades.cost(decision.loss_bb), (x + width, y), 14, ink, align=RIGHT)
        width -= cost.w + 4
    canvas.text(capitalised(decision.grade), (x + 27, y), 14, ink, True, width=width - 27)
    if reason:
        area = Rect(x, card.y + _HEAD, card.w - 2 * _PAD, card.h - _HEAD - _PAD)
        widgets.fitted_text(canvas, reason, area, _SIZE)
