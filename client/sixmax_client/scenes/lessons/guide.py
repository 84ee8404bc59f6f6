"""A lesson at the window's table."""

from collections.abc import Callable
from functools import partial

from sixmax_client.learning.course.lessons import lesson_after
from sixmax_client.learning.lesson import Lesson, Move, Question
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.learning.lesson_run import LessonRun
from sixmax_client.model.situation import seats_in_use
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.game import Game
from sixmax_client.play.layout import Layout
from sixmax_client.scenes.common.guide import RANKS_AND_GLOSSARY, SETTINGS_AND_HELP, Buttons, Guide
from sixmax_client.scenes.common.keys import AGAIN, BACK
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Confirm
from sixmax_client.scenes.lessons.column import paint_column
from sixmax_client.scenes.lessons.pointing import paint_gesture, paint_subject
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import lessons as words
from sixmax_client.wording.window import dialogs
from sixmax_shared.rules.actions import Action

_MISSES_BEFORE_SHOWING = 2


def button_places(bar: Rect, count: int) -> list[Rect]:
    row = Rect(bar.cx - 182, bar.y + 24, 640, 52)
    return row.columns(count, 10) if count > 1 else [row._replace(x=row.right - 340, w=340)]


class LessonGuide(Guide):
    """Questions and notes are answered in the action bar, where the moves are."""

    def __init__(self, app: AppContext, progress: LessonProgress, lesson: Lesson) -> None:
        assert app.services.set_table
        self._app, self._progress = app, progress
        self.run = LessonRun(lesson, progress, app.services.set_table, app.setup.speed, Game)
        self._shown: tuple[int, float] | None = None  # The step, and since when.

    def show(self) -> None:
        self._app.show_set_hand(self.run.play.model, self)

    @property
    def title(self) -> str:
        return self.run.lesson.title

    @property
    def buttons(self) -> Buttons:
        restart, back = ("Restart", AGAIN, 78), ("Lessons", BACK, 86)
        return *RANKS_AND_GLOSSARY, restart, *SETTINGS_AND_HELP, back

    def update(self, game: Game, canvas: Canvas) -> None:
        run = self.run
        if run.play.answer is not None:
            run.move(run.play.answer)
        if (wait := run.play.update(canvas.now)) is not None:
            canvas.next_frame_in = min(canvas.next_frame_in, wait)
        step = run.step
        if not (run.ready and isinstance(step, Move)):
            game.answered_turn = game.view.turns  # The player's turn waits for its step.
        if run.ready and (self._shown is None or self._shown[0] != run.number):
            self._shown = run.number, canvas.now
            if isinstance(step, Move):
                _count_out(game, step)
                game.reopen_turn()

    def key(self, name: str, game: Game) -> bool:
        choices = list(self._choices().values())
        if name == BACK:
            self._app.leave_practice()
        elif name == AGAIN and self.run.number and not self.run.at_end:  # Its key is beside Raise.
            asking = dialogs.Question(*words.RESTART)
            self._app.show(Confirm(self._app, asking, self._restart, theme.AMBER))
        elif name == AGAIN:
            self._restart()
        elif isinstance(self.run.step, Question) and name in map(str, range(1, len(choices) + 1)):
            self._guarded(choices[int(name) - 1])
        elif len(choices) == 1 and name in ("enter", " "):
            self._guarded(choices[0])
        else:
            return False
        return True

    def prompt(self, game: Game) -> Prompt | None:
        return None

    def paint_side(self, canvas: Canvas, side: Rect) -> bool:
        run, game = self.run, self.run.play.model
        view, step = game.view, run.step
        paint_column(canvas, side, run, self._progress.problem)
        if not run.ready:
            return True
        layout = Layout(canvas.area, seats_in_use(view), run.hand.deal.seat, view.game.draws)
        for subject in step.about:
            paint_subject(canvas, view, layout, subject)
        if not isinstance(step, Move):
            self._paint_choices(canvas, layout.action_bar)
        elif view.my_turn and (step.told or run.misses >= _MISSES_BEFORE_SHOWING):
            paint_gesture(canvas, game, layout, step, view.my_turn.legal)
        return True

    def _choices(self) -> dict[str, Callable[[], None]]:
        """The buttons of a question or a note, by label."""
        run, step = self.run, self.run.step
        if isinstance(step, Move) or not run.ready:
            return {}
        if isinstance(step, Question):
            return {label: partial(run.answer, label) for label in step.answers}
        if not run.at_end:
            return {"Go on": self._go_on}
        if following := lesson_after(run.lesson):
            return {f"Next: {following.title}": partial(self._start, following)}
        return {"Ladder and drills": self._leave_for_the_ladder}

    def _paint_choices(self, canvas: Canvas, bar: Rect) -> None:
        run, choices = self.run, self._choices()
        canvas.cover(bar, theme.BAR)
        widgets.bottom_bar(canvas, bar, lit=True)
        asks = isinstance(run.step, Question)
        cells = button_places(bar, len(choices))
        row = cells[0]
        title = "Your answer" if asks else "Lesson done!" if run.at_end else ""
        last = run.at_end and not lesson_after(run.lesson)
        canvas.text(title, (bar.cx - 458, row.cy - 14 * last), 21, theme.GOLD, True)
        if last:
            canvas.text(words.ALL_DONE, (bar.cx - 458, row.cy + 16), 15, theme.MUTED, width=560)
        for number, ((label, choose), cell) in enumerate(
            zip(choices.items(), cells, strict=True), 1
        ):
            fill, key = theme.BLUE if asks else theme.AMBER, f"step {run.number}: {label}"
            widgets.button(canvas, cell, label, partial(self._guarded, choose), fill, 19, key)
            if asks:
                canvas.text(str(number), (cell.x + 11, cell.y + 11), 11.5, align=CENTRE)

    def _guarded(self, choose: Callable[[], None]) -> None:
        """The second half of a double click was meant for the step before."""
        number, since = self._shown or (None, 0)
        if number == self.run.number and self._app.now() - since >= GUARD_SECONDS:
            choose()

    def _go_on(self) -> None:
        hand = self.run.hand
        self.run.go_on()
        if self.run.hand is not hand:
            self.show()

    def _restart(self) -> None:
        self._progress.save(self.run.lesson, 0, False)
        self._start(self.run.lesson)

    def _start(self, lesson: Lesson) -> None:
        LessonGuide(self._app, self._progress, lesson).show()

    def _leave_for_the_ladder(self) -> None:
        self._app.leave_practice()
        self._app.show_progress()


def _count_out(game: Game, move: Move) -> None:
    """Sets the size that a bet or raise starts at. Going all in is left to the player."""
    wanted, turn, pot = move.decision, game.view.my_turn, game.view.total_pot
    assert turn
    if not isinstance(wanted, Action) or wanted.move != "raise" or wanted == turn.legal.all_in:
        game.choices.set_sizes(None)
    elif move.counted:
        game.choices.set_sizes(None, wanted.to)
    else:
        game.choices.set_sizes({"⅓": pot // 3, "½": pot // 2, "Pot": pot}, start=1)
