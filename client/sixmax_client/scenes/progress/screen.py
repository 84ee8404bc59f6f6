"""The way to the lessons, the puzzles, the drills and the ladder, with how far each has come."""

from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from functools import partial

from sixmax_client.learning.course.lessons import LESSONS
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.reviewing.analysis import Analysis
from sixmax_client.reviewing.leaks import grade_newest
from sixmax_client.scenes.chart.screen import ChartScreen
from sixmax_client.scenes.common.page import Page
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.drills.guide import start_daily, start_drill
from sixmax_client.scenes.lessons.menu import LessonMenu
from sixmax_client.scenes.progress import ladder_card, practice_cards
from sixmax_client.scenes.progress.rating_card import RatingCard
from sixmax_client.services import DEFAULT_NAME
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import progress as words
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.errors import StoreError
from sixmax_shared.history.grades import Leaks
from sixmax_shared.history.search import Search
from sixmax_shared.learning.ladder import Rung, unfinished_tries
from sixmax_shared.learning.overview import GRADED_HANDS, Overview, own_leaks, read_overview
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.rated_games import RatedGames

_GAP, _BANNER, _WIDEST, _TALLEST = 12, 92, 1440, 800


class ProgressScreen(Page):
    """It reads the progress anew each time that it is shown. `name` is for the ladder's games."""

    takes_arrows, has_glossary = False, True

    def __init__(self, app: AppContext, name: str = "") -> None:
        super().__init__(app)
        self._name = name or app.setup.name or app.settings.values.name or DEFAULT_NAME
        self._overview, self._problem, self._next_lesson = Overview(), "", ""
        self._begun = False  # Whether the next lesson was left half way.
        self._ratings: list[RatingCard] = []
        self._unfinished: dict[Rung, SavedGame] = {}
        self._grading: Analysis[Leaks] | None = None

    def on_show(self) -> None:
        app = self._app
        overview = self._read()
        search, leaks = app.history_reader.query(own_leaks) or (Search(), overview.leaks)
        self._overview = overview._replace(leaks=leaks)
        lessons = LessonProgress()
        lesson = lessons.next_lesson
        self._begun = bool(lesson and lessons.step_of(lesson))
        self._next_lesson = lesson.title if lesson else ""
        self._unfinished = unfinished_tries(app.services.saved_games(), self._name)
        drills, games = overview.drill_ratings, overview.game_ratings
        answers = words.rating_note(drills, "answer")
        played = words.rating_note(games, "game", overview.abandoned)
        self._ratings = [
            RatingCard("Drill rating", drills, answers, words.NO_DRILL_RATING),
            RatingCard("Game rating", games, played, words.NO_GAME_RATING),
        ]
        if leaks.ungraded:
            job = partial(grade_newest, app.history_reader.path, search, GRADED_HANDS)
            self._grading = Analysis(app.services.analyse, app.wake, job)
            self._grading.start()

    def on_hide(self) -> None:
        if self._grading:
            self._grading.stop()
        self._grading = None

    def key(self, name: str) -> None:
        actions: dict[str, Callable[[], None]] = {
            "ENTER": self._take_next_step,
            "ESCAPE": self.leave,
            practice_cards.LESSONS_KEY: partial(self._open, LessonMenu),
            practice_cards.DAILY_KEY: partial(start_daily, self._app),
            practice_cards.CHART_KEY: partial(self._open, ChartScreen),
            ladder_card.KEY: partial(self._play, self._overview.current_rung),
            **{str(n): partial(start_drill, self._app, drill) for n, drill in enumerate(Drill, 1)},
        }
        if action := actions.get(name.upper()):
            action()

    def paint(self, canvas: Canvas) -> None:
        if self._grading:
            self._grading.poll()
            self._overview = self._overview._replace(
                leaks=self._grading.result or self._overview.leaks
            )
        app, overview, room = self._app, self._overview, self._paint_background(canvas)
        body = Rect.around(room.centre, min(room.w, _WIDEST), min(room.h, _TALLEST))
        self._paint_banner(canvas, body._replace(h=_BANNER))
        below = Rect(body.x, body.y + _BANNER + _GAP, body.w, body.h - _BANNER - _GAP)
        left, middle, right = below.split((29, 41, 44), _GAP)
        third = (below.h - 2 * _GAP) / 3
        tops = [below.y + (third + _GAP) * number for number in range(3)]
        lessons, daily, chart = (left._replace(y=y, h=third) for y in tops)
        done = [lesson.id in overview.lessons_done for lesson in LESSONS]
        menu = partial(self._open, LessonMenu)
        practice_cards.paint_lessons(canvas, lessons, done, self._next_lesson, menu)
        practice_cards.paint_daily(canvas, daily, overview, partial(start_daily, app))
        practice_cards.paint_chart(canvas, chart, partial(self._open, ChartScreen))
        tall = 2 * third + _GAP
        drills = middle._replace(h=tall)
        practice_cards.paint_drills(canvas, drills, overview, partial(start_drill, app))
        ladder_card.paint(canvas, right._replace(h=tall), overview, self._unfinished, self._play)
        for rating, column in zip(self._ratings, (middle, right), strict=True):
            rating.paint(canvas, column._replace(y=chart.y, h=third))
        grading = self._grading and self._grading.running
        self._paint_bar(canvas, "Learn", words.GRADING if grading else words.KEYS)

    def _read(self) -> Overview:
        """If the progress cannot be read, everything is offered as to a newcomer."""
        reader, self._problem = self._app.history_reader, ""
        try:
            with closing(Progress.of_user()) as progress:
                reader.query(RatedGames(progress).count_finished)
                overview = read_overview(progress, datetime.now().astimezone())
        except StoreError as error:
            overview, self._problem = Overview(), str(error)
        return overview

    def _paint_banner(self, canvas: Canvas, rect: Rect) -> None:
        if self._problem:
            canvas.panel(rect, theme.PANEL, 16, theme.ALARM)
            widgets.fitted_text(canvas, self._problem, rect.grown(-16), 15, theme.ALARM)
            return
        step = self._overview.next_step(bool(self._next_lesson))
        label, title, detail, verb = words.suggestion(
            self._overview, step, self._next_lesson, self._begun
        )
        canvas.panel(rect, (16, 58, 42), 16, theme.GREEN, shaded=True)
        button = Rect(rect.right - 232, rect.cy - 24, 210, 48)
        x, width = rect.x + 22, button.x - rect.x - 40
        canvas.text(label.upper(), (x, rect.y + 18), 11.5, theme.MINT, True)
        canvas.text(title, (x, rect.y + 43), 23, bold=True, width=width)
        canvas.text(detail, (x, rect.y + 72), 14, width=width)
        widgets.button(canvas, button, verb, self._take_next_step, theme.AMBER, 18)

    def _take_next_step(self) -> None:
        if drill := self._overview.next_step(bool(self._next_lesson)).drill:
            start_drill(self._app, drill)
        else:
            self._open(LessonMenu)

    def _open(self, scene: Callable[[AppContext], Scene]) -> None:
        self._app.show(scene(self._app))

    def _play(self, rung: Rung) -> None:
        app = self._app
        if saved := self._unfinished.get(rung):
            app.resume(saved)
        else:
            app.start(rung.setup(self._name, app.setup.speed, app.setup.clock))
