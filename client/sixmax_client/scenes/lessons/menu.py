"""The lessons, with how far the player is in each."""

from functools import partial

from sixmax_client.learning.course.lessons import LESSONS, number_of
from sixmax_client.learning.lesson import Lesson
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.scenes.common.page import Page
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.lessons.guide import LessonGuide
from sixmax_client.ui import pictures, pieces, theme, widgets
from sixmax_client.ui.canvas import RIGHT, Art, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import lessons as words
from sixmax_shared.cards.card import parse_cards

_ROWS, _PITCH = 5, 104


class LessonMenu(Page):
    takes_arrows = False

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._progress = LessonProgress()

    def start(self, lesson: Lesson) -> None:
        LessonGuide(self._app, self._progress, lesson).show()

    def key(self, name: str) -> None:
        if name == "escape":
            self.leave()
        elif name == "enter":
            self._go_on()

    def paint(self, canvas: Canvas) -> None:
        progress, room = self._progress, self._paint_background(canvas)
        self._paint_bar(canvas, "Lessons")
        area = Rect.around(room.centre, 1140, 100 + _ROWS * _PITCH)
        done, following = sum(map(progress.is_done, LESSONS)), progress.next_lesson
        heading = f"{done} of {len(LESSONS)} done" if done else "Learn poker by playing it"
        canvas.text(heading, (area.x + 4, area.y + 22), 28, theme.GOLD, True)
        note, ink = words.INVITATION, theme.MUTED
        if progress.problem:
            note, ink = words.NOT_SAVED.format(problem=progress.problem), theme.ALARM
        widgets.fitted_text(canvas, note, Rect(area.x + 4, area.y + 48, 760, 48), 17, ink)
        label = "Ladder and drills"
        if following:
            label = f"{'Go on' if progress.step_of(following) else 'Start'}: {following.title}"
        button = Rect(area.right - 340, area.y + 12, 340, 56)
        widgets.button(canvas, button, label, self._go_on, theme.AMBER, 19)
        columns = Rect(area.x, area.y + 100, area.w, _PITCH - 10).columns(2, 12)
        for number, lesson in enumerate(LESSONS):
            tile = columns[number // _ROWS]
            self._paint_tile(canvas, tile._replace(y=tile.y + _PITCH * (number % _ROWS)), lesson)

    def _paint_tile(self, canvas: Canvas, tile: Rect, lesson: Lesson) -> None:
        progress, key = self._progress, f"lesson {lesson.id}"
        done, step = progress.is_done(lesson), progress.step_of(lesson)
        edge = theme.AMBER if lesson is progress.next_lesson else theme.EDGE
        canvas.panel(tile, theme.row_colour(False, canvas.hovered == key), 12, edge, 1.5)
        canvas.panel(Rect(tile.x + 8, tile.y + 8, 116, tile.h - 16), theme.GREEN, 8)
        cards = parse_cards(lesson.cards)
        for place, card in enumerate(cards):
            at = tile.x + 66 + 28 * (place - (len(cards) - 1) / 2), tile.cy
            pieces.card(canvas, card, at, 44)
        x, right = tile.x + 140, tile.right - 16
        title = f"{number_of(lesson)}. {lesson.title}"
        canvas.text(title, (x, tile.cy - 16), 20, bold=True, width=right - x - 124)
        canvas.text(lesson.summary, (x, tile.cy + 17), 15, theme.MUTED, width=right - x)
        standing = words.standing(done, step, len(lesson.steps))
        ink = theme.GOLD if step else theme.MINT if done else theme.MUTED
        shown = canvas.text(standing, (right, tile.cy - 16), 14, ink, done, RIGHT, 100)
        if done:
            tick = Art(pictures.strokes, (canvas.px(18), theme.MINT, widgets.TICK))
            canvas.put(tick, (shown.x - 14, shown.cy))
        canvas.add(Control(key, tile, partial(self.start, lesson)))

    def _go_on(self) -> None:
        if following := self._progress.next_lesson:
            self.start(following)
        else:
            self._app.show_progress()
