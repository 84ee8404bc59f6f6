"""Leads a run of puzzles at the window's table."""

from datetime import date

from sixmax_client.art.sounds import Sound
from sixmax_client.learning.drills.makers import Makers
from sixmax_client.learning.drills.run import Run, Training
from sixmax_client.learning.set_play import SetPlay
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.game import Game
from sixmax_client.scenes.chart.screen import CHART, ChartScreen
from sixmax_client.scenes.common.guide import RANKS_AND_GLOSSARY, SETTINGS_AND_HELP, Buttons, Guide
from sixmax_client.scenes.common.keys import BACK
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.drills import column
from sixmax_client.scenes.drills.sheets import DailyResult, NothingDue, Stopped
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.learning import drills as words
from sixmax_shared.charts.chart import ChartSpot
from sixmax_shared.learning.puzzle_charts import chart_spot
from sixmax_shared.learning.puzzles import Drill, Puzzle

NEXT = "enter"


def start_drill(app: AppContext, drill: Drill | None) -> None:
    """With no drill, the mix."""
    start_training(app, Training(drill))


def start_daily(app: AppContext) -> None:
    start_training(app, Training(day=date.today()))


def start_training(app: AppContext, training: Training) -> None:
    """The table is empty until the first puzzle has been made."""
    name = app.setup.name or app.settings.values.name or None
    app.show_set_hand(Game(lambda request: None), DrillGuide(app, training._replace(name=name)))


class DrillGuide(Guide):
    def __init__(self, app: AppContext, training: Training) -> None:
        open_table = app.services.set_table
        assert open_table
        self._app = app
        self.run = Run(
            training,
            Makers(app.services.analyse, app.wake),
            lambda hand: SetPlay(open_table, hand, app.setup.speed, Game),
        )
        self._sized: Puzzle | None = None
        self._chart: ChartSpot | None = None  # Of the answered puzzle.
        self._judged_at = 0.0
        self._warned = False

    @property
    def title(self) -> str:
        return words.title(self.run.training.drill, self.run.training.day)

    @property
    def buttons(self) -> Buttons:
        return *RANKS_AND_GLOSSARY, *SETTINGS_AND_HELP, ("Back", BACK, 70)

    def update(self, game: Game, canvas: Canvas) -> None:
        app, run, judged = self._app, self.run, self.run.verdict
        if (wait := run.update(canvas.now)) is not None:
            canvas.next_frame_in = min(canvas.next_frame_in, wait)
        if run.puzzle and run.verdict and run.verdict is not judged:
            self._judged_at, self._chart = canvas.now, chart_spot(run.puzzle)
            game.sounds.add(Sound.WIN if run.verdict.choice.right else Sound.REFUSE)
        if run.play and run.puzzle and run.puzzle is not self._sized:
            self._sized = run.puzzle
            _offer_sizes(run.play.model, run.puzzle)
        if app.front:
            return
        if run.play and run.play.model is not game:
            app.show_set_hand(run.play.model, self)
        if run.scores.problem and not self._warned:
            self._warned, game = True, run.play.model if run.play else game
            game.warning = f"{words.NOT_SAVED}. {run.scores.problem}"
        elif run.error:
            app.show(Stopped(app, run))
        elif run.is_over:
            app.show(NothingDue(app, run) if run.none_due else DailyResult(app, run))

    def key(self, name: str, game: Game) -> bool:
        run = self.run
        if name in (NEXT, " ") and run.verdict:
            run.go_on()
        elif name == CHART and run.puzzle and run.verdict:
            self._open_chart(run.puzzle)
        elif name == BACK or (name == "escape" and not game.choices.turn):
            self._app.leave_practice()
        else:
            return False
        return True

    def prompt(self, game: Game) -> Prompt | None:
        run, chips = self.run, game.choices.amounts
        if run.is_over or run.error:
            return None
        if run.waiting:
            return Prompt(words.SOLVING if run.awaits_sequel else words.DEALING, "")
        if not (run.puzzle and run.verdict):
            return None
        label = "Play on" if run.hand_goes_on else "See the result" if run.is_last else "Next"
        title = words.headline(run.puzzle, run.verdict.choice)
        buttons = [(f"{label} (Enter)", NEXT)] + [("Chart (C)", CHART)] * bool(self._chart)
        return Prompt(title, words.answer(run.puzzle, run.verdict.choice, chips), tuple(buttons))

    def paint_side(self, canvas: Canvas, side: Rect) -> bool:
        column.paint(canvas, self.run, side)
        return True

    def close(self) -> None:
        self.run.close()

    def _open_chart(self, puzzle: Puzzle) -> None:
        """The key and the button are where Call and Raise were, so a late press is ignored."""
        if self._chart and self._app.now() - self._judged_at >= GUARD_SECONDS:
            self._app.show(ChartScreen(self._app, self._chart, puzzle.hint.spot.cards))


def _offer_sizes(game: Game, puzzle: Puzzle) -> None:
    """The pile starts at the smallest, whichever is right."""
    sizes, spot = words.sizes_asked(puzzle), puzzle.hint.spot
    totals = {words.size_label(spot, to): to for to in sizes}
    game.choices.set_sizes(totals, min(sizes, default=None))
