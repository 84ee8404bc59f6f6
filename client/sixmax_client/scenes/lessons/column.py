"""The column beside the table, which carries a lesson's teaching."""

from itertools import groupby

from sixmax_client.learning.course.lessons import LESSONS, number_of
from sixmax_client.learning.lesson_run import LessonRun
from sixmax_client.play.game import Game
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import lessons as words

_SIZE, _SMALLEST, _PAD = 20.0, 12, 10
_RIGHT_FILL, _WRONG_FILL = (18, 54, 40), (74, 44, 18)


def paint_column(canvas: Canvas, side: Rect, run: LessonRun[Game], problem: str | None) -> None:
    """Praise for the last step stands above this one, and a reason to try again below it."""
    widgets.sidebar(canvas, side)
    area, lesson = side.grown(-16), run.lesson
    steps, y = len(lesson.steps), area.y + 8
    place = f"Lesson {number_of(lesson)} of {len(LESSONS)}"
    canvas.text(place, (area.x, y), 13, theme.MUTED, width=area.w / 2 - 4)
    count = words.STEP.format(number=run.number + 1, steps=steps)
    canvas.text(count, (area.right, y), 13, theme.TEXT, True, RIGHT, area.w / 2 - 4)
    for number, cell in enumerate(Rect(area.x, y + 16, area.w, 6).columns(steps, 3)):
        done = number < run.number or run.at_end
        canvas.fill(
            cell, theme.AMBER if done else theme.TEXT if number == run.number else theme.BUTTON
        )

    blocks: list[tuple[str, theme.Colour | None]] = []
    if run.feedback and run.feedback.right:
        blocks.append((run.feedback.text, _RIGHT_FILL))
    if run.ready:
        blocks.append((run.text.format_map(words.KEYS), None))
    if run.feedback and not run.feedback.right:
        blocks.append((run.feedback.text, _WRONG_FILL))
    if problem and run.at_end:
        blocks.append((words.NOT_SAVED.format(problem=problem), _WRONG_FILL))
    y, size = y + 38, _SIZE
    while size > _SMALLEST and area.bottom - y < sum(
        _height(canvas, text, fill, area.w, size) + 12 for text, fill in blocks
    ):
        size -= 0.5
    for text, fill in blocks:
        block = Rect(area.x, y, area.w, _height(canvas, text, fill, area.w, size))
        if fill:
            canvas.panel(block, fill, 10)
        _paint_text(canvas, text, block.grown(-_PAD) if fill else block, size - 2 * bool(fill))
        y = block.bottom + 12


def _pitch(canvas: Canvas, size: float) -> float:
    return size * 1.34 * canvas.text_scale


def _height(
    canvas: Canvas, text: str, fill: theme.Colour | None, width: float, size: float
) -> float:
    pad, size = (2 * _PAD, size - 2) if fill else (0, size)
    return pad + len(canvas.wrap(_plain(text), size, width - pad)) * _pitch(canvas, size)


def _plain(text: str) -> str:
    return text.replace("*", "").replace("'", "’")


def _paint_text(canvas: Canvas, text: str, area: Rect, size: float) -> None:
    """The terms between stars are in gold."""
    in_term = [n % 2 == 1 for n, part in enumerate(text.split("*")) for _ in part]
    plain, at = _plain(text), 0
    for number, line in enumerate(canvas.wrap(plain, size, area.w)):
        at, y = plain.index(line, at), area.y + (number + 0.5) * _pitch(canvas, size)
        start = 0
        for gold, letters in groupby(in_term[at : at + len(line)]):
            end = start + len(list(letters))
            x = area.x + canvas.measure(line[:start], size)
            canvas.text(line[start:end], (x, y), size, theme.GOLD if gold else theme.TEXT)
            start = end
        at += len(line)
