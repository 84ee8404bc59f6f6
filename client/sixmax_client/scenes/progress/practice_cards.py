"""The cards of the lessons, the daily puzzles, the chart and the drills."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_client.scenes.progress import cards
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.learning import mistakes
from sixmax_client.wording.learning import progress as words
from sixmax_client.wording.learning.drills import ABOUT, TITLES
from sixmax_shared.learning.overview import Overview
from sixmax_shared.learning.progress import DAILY_PUZZLES
from sixmax_shared.learning.puzzles import Drill

LESSONS_KEY, DAILY_KEY, CHART_KEY = "L", "D", "C"
_GOOD, _FAIR = 0.8, 0.6
# The card's emblem: how many suited hands each row of a grid raises, and how many offsuit.
_SUITED, _OFFSUIT = (13, 10, 7, 7, 8, 8, 9, 9, 10, 10, 0, 0, 0), (8, 6, 5, 5)


def paint_lessons(
    canvas: Canvas, rect: Rect, done: Sequence[bool], next_title: str, click: Click
) -> None:
    area = cards.card(canvas, rect, "Lessons", LESSONS_KEY, click)
    count = words.lessons_text(sum(done), len(done))
    canvas.text(count, (area.x, area.cy - 32), 22, theme.GOLD, True, width=area.w)
    segments = Rect(area.x, area.cy - 4, area.w, 12).columns(len(done), 4)
    for is_done, segment in zip(done, segments, strict=True):
        canvas.panel(segment, theme.MINT if is_done else theme.BUTTON, 4)
    note = f"Next: {next_title}" if next_title else "Take any of them again."
    canvas.text(note, (area.x, area.cy + 33), 14, theme.MUTED, width=area.w)


def paint_daily(canvas: Canvas, rect: Rect, overview: Overview, click: Click) -> None:
    area = cards.card(canvas, rect, "Today’s puzzles", DAILY_KEY, click)
    streak = words.streak_text(overview.streak) if overview.streak else "Start a streak"
    canvas.text(streak, (area.x, area.cy - 38), 22, theme.GOLD, True, width=area.w)
    for number in range(DAILY_PUZZLES):
        centre = area.x + 17 + 42 * number, area.cy + 3
        if number < len(overview.daily):
            cards.mark(canvas, centre, 34, overview.daily[number].right)
        else:
            is_next = number == len(overview.daily)
            edge, ink = (theme.AMBER, theme.GOLD) if is_next else (theme.EDGE, theme.MUTED)
            canvas.panel(Rect.around(centre, 34, 34), theme.WELL, 17, edge, 1.5)
            canvas.text(str(number + 1), centre, 14, ink, is_next, CENTRE)
    canvas.text(words.daily_text(overview), (area.x, area.cy + 41), 14, theme.MUTED, width=area.w)


def paint_chart(canvas: Canvas, rect: Rect, click: Click) -> None:
    area = cards.card(canvas, rect, "Preflop chart", CHART_KEY, click)
    pitch, top = 8, area.cy - 52
    for row in range(13):
        for column in range(13):
            high, low = min(row, column), max(row, column)
            most = _SUITED[high] if row < column else (*_OFFSUIT, *[0] * 9)[high]
            colour = theme.AMBER if row == column or low < most else theme.BUTTON
            canvas.fill(Rect(area.x + pitch * column, top + pitch * row, 7, 7), colour)
    text = Rect(area.x + 120, top + 4, area.w - 120, 100)
    widgets.fitted_text(canvas, words.CHART, text, 14, theme.MUTED)


def paint_drills(
    canvas: Canvas, rect: Rect, overview: Overview, start: Callable[[Drill | None], None]
) -> None:
    area, losses = cards.card(canvas, rect, "Drills"), overview.losses
    mix = Rect(rect.right - 126, rect.y + 11, 116, 28)
    widgets.button(canvas, mix, "A mix of all", partial(start, None), size=13)
    rows = cards.rows(area._replace(h=area.h + 2), len(Drill))
    for number, (drill, row) in enumerate(zip(Drill, rows, strict=True), 1):
        key, skill = f"drill {drill}", overview.skills[drill]
        canvas.panel(row, theme.BUTTON if canvas.hovered == key else theme.WELL, 8)
        widgets.key_caps(canvas, (row.x + 8, row.cy), [str(number)])
        x, upper, lower = row.x + 42, row.cy - 9, row.cy + 10
        note, right = words.skill_text(skill) if skill.answers else ABOUT[drill], row.right - 10
        if drill is Drill.MISTAKES and overview.mistakes.total:
            note = mistakes.summary(overview.mistakes)
        if drill is Drill.MISTAKES and (due := overview.mistakes.due):
            pill = widgets.pill(
                canvas, (right - 40, row.cy), f"{due:,} due", theme.AMBER, theme.INK, 12, 80
            )
            right = pill.x - 6
        elif skill.answers:
            _paint_share(canvas, Rect(right - 120, upper - 3, 120, 7), skill.share)
        canvas.text(TITLES[drill], (x, upper), 14, bold=True, width=row.w - 180)
        if (loss := losses.get(drill, 0)) >= 0.05:
            right = canvas.text(
                words.loss_text(loss), (right, lower), 12, theme.ALARM, align=RIGHT
            ).x
            note = words.skill_text(skill)
        canvas.text(note, (x, lower), 12, theme.MUTED, width=right - x - 4)
        canvas.add(Control(key, row, partial(start, drill)))


def _paint_share(canvas: Canvas, track: Rect, share: float) -> None:
    colour = theme.MINT if share >= _GOOD else theme.AMBER if share >= _FAIR else theme.ALARM
    canvas.panel(track, theme.EDGE, 3)
    if share:
        canvas.panel(track._replace(w=max(track.h, track.w * share)), colour, 3)
