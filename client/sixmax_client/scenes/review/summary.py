"""The summary of a review, and its decisions as rows of a list."""

from collections import Counter

from sixmax_client.scenes.review import grades
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.review import LEAKS, SKIP_REASONS, sources
from sixmax_shared.plurals import counted
from sixmax_shared.review.driver import Reviewed
from sixmax_shared.review.report_card import leaks_in
from sixmax_shared.review.reviews import GRADES, GradedDecision, SkipReason

DECISION_ROW = 118
_SHOWN_LEAKS, _FEW_HANDS = 3, 20


def paint_headline(canvas: Canvas, area: Rect, loss_per_100: float, sample: str) -> None:
    canvas.text("Estimated loss", (area.x, area.y + 10), 14, theme.MUTED, bold=True)
    size, y = 44 / canvas.text_scale, area.y + 50
    x = canvas.text(grades.figure(loss_per_100), (area.x, y), size, theme.GOLD, True).right + 10
    canvas.text("big blinds", (x, y - 9), 13, width=area.right - x)
    canvas.text("per 100 hands", (x, y + 10), 13, width=area.right - x)
    canvas.text(sample, (area.x, area.y + 90), 13, theme.MUTED, width=area.w)


class Summary:
    def __init__(self, reviewed: Reviewed) -> None:
        review = self.review = reviewed.review
        self._losses = {grade: review.losses(grade) for grade in GRADES}
        self._loss, self._rate = review.loss_bb, review.loss_per_100
        self._leaks = leaks_in(review)[:_SHOWN_LEAKS]
        notes = []
        if review.hands < _FEW_HANDS:
            notes.append("With so few hands, the rate says little.")
        if review.practice:
            notes.append(f"It includes {counted(len(review.practice), 'practice hand')}.")
        self._notes = " ".join([*notes, *left_out(reviewed), sources(review)])

    def paint(self, canvas: Canvas, sheet: Rect) -> None:
        widgets.sheet(canvas, sheet)
        area, review = sheet.grown(-18), self.review
        sample = f"{grades.figure(self._loss)} BB in {counted(review.hands, 'hand')}"
        paint_headline(canvas, area, self._rate, sample)
        y = _paint_heading(canvas, counted(len(review.decisions), "decision"), area, area.y + 112)
        for grade, losses in self._losses.items():
            ink = grades.INKS[grade]
            grades.paint_badge(canvas, grade, (area.x + 12, y + 18), 24)
            canvas.text(capitalised(grade), (area.x + 34, y + 12), 14)
            canvas.text(f"{len(losses):,}", (area.right - 92, y + 12), 14, bold=True, align=RIGHT)
            if grade != "good" and losses:
                cost = grades.cost(sum(losses))
                canvas.text(cost, (area.right, y + 12), 13, ink, True, RIGHT, 84)
            track = Rect(area.x + 34, y + 26, area.w - 34, 4)
            canvas.fill(track, theme.BUTTON)
            if losses:
                canvas.fill(track._replace(w=track.w * len(losses) / len(review.decisions)), ink)
            y += 40
        if self._leaks:
            y = _paint_heading(canvas, "Largest leaks", area, y + 6)
        for each in self._leaks:
            canvas.text(LEAKS[each.leak].title, (area.x, y + 10), 14, width=area.w)
            about = f"{grades.cost(each.loss_bb)} in {counted(each.times, 'decision')}"
            canvas.text(about, (area.x, y + 29), 12.5, theme.MUTED, width=area.w)
            y += 44
        notes = Rect(area.x, y + 4, area.w, area.bottom - y)
        widgets.fitted_text(canvas, self._notes, notes, 12.5, theme.MUTED, foot=True)


def _paint_heading(canvas: Canvas, title: str, area: Rect, y: float) -> float:
    canvas.fill(Rect(area.x, y, area.w, 1), theme.BUTTON)
    canvas.text(title, (area.x, y + 21), 14, theme.MUTED, bold=True)
    return y + 38


def left_out(reviewed: Reviewed) -> list[str]:
    """What was not graded, in sentences."""
    review, notes = reviewed.review, []
    reasons = Counter(
        SKIP_REASONS[reason] if isinstance(reason, SkipReason) else "it cannot be replayed"
        for _, reason in (*reviewed.skipped, *reviewed.unusable)
    )
    for commonest, _ in reasons.most_common(1):
        cause = commonest if len(reasons) == 1 else f"mostly, {commonest}"
        notes.append(f"{counted(reasons.total(), 'hand')} left out: {cause}.")
    if reviewed.damaged:
        notes.append(f"{counted(reviewed.damaged, 'damaged hand')} left out.")
    if review.timeouts:
        notes.append(f"Not graded: {counted(review.timeouts, 'action')} that the table took.")
    return notes


def paint_decision(
    canvas: Canvas,
    decision: GradedDecision,
    rect: Rect,
    title: str,
    who: str,
    button_room: float,
    coming: bool,
) -> None:
    """`button_room` is left free beside the reason. `coming` is whether the solver's grade is."""
    ink, y = grades.INKS[decision.grade], rect.y + 34
    x = pieces.card_row(canvas, grades.own_cards(decision), (rect.x + 12, y), 32) + 10
    pieces.card_row(canvas, decision.spot.board, (x, y), 32)
    if decision.spot.street == "preflop":
        canvas.text("Before the flop", (x + 2, y), 13, theme.MUTED)
    right, good, top = rect.right - 52, decision.grade == "good", y - 6
    grades.paint_badge(canvas, decision.grade, (rect.right - 27, top), 30)
    canvas.text(capitalised(decision.grade), (right, top - 10 * (not good)), 14, ink, good, RIGHT)
    if not good:
        canvas.text(grades.cost(decision.loss_bb), (right, top + 10), 16, ink, True, RIGHT, 96)
    x, right = x + (4 if decision.spot.draw else 184), right - 104
    where = f"{title} · {grades.spot_line(canvas, decision)}"
    canvas.text(where, (x, y - 12), 13, theme.MUTED, width=right - x)
    advice = decision.advice
    played, best = (grades.label(canvas, decision, o) for o in (decision.played, advice.best))
    moves = [(who, played, theme.TEXT), (capitalised(advice.source), best, theme.MINT)]
    moves += [("Solving…", "", theme.MUTED)] * coming
    wanted = sum(canvas.measure(a, 14) + canvas.measure(b, 14, True) for a, b, _ in moves)
    size = 14 * min(1, (right - x - 24 * len(moves) + 12) / wanted)
    for title, label, colour in moves:
        x = canvas.text(title, (x, y + 11), size, theme.MUTED).right + 6
        x = canvas.text(label, (x, y + 11), size, colour, bold=True).right + 18
    text = Rect(rect.x + 14, rect.y + 62, rect.w - 28 - button_room, rect.h - 68)
    widgets.fitted_text(canvas, grades.why(canvas, decision), text, 14)
