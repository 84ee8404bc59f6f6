"""A run of puzzles on standard input and output."""

import re
import sys
import threading
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from functools import partial

from sixmax_client.learning.drills import jobs
from sixmax_client.learning.drills.makers import Makers
from sixmax_client.learning.drills.run import Run, Training
from sixmax_client.learning.set_play import SetPlay
from sixmax_client.model.table_model import TableModel
from sixmax_client.services import Services
from sixmax_client.text import reference
from sixmax_client.text.chart import chart_text
from sixmax_client.text.commands import QUITS
from sixmax_client.text.console import Console
from sixmax_client.text.moves import is_move, read_move
from sixmax_client.wording.learning import drills as words
from sixmax_client.wording.learning import text_drills as sentences
from sixmax_client.wording.learning.mistakes import none_due
from sixmax_client.wording.text import prompts, reports
from sixmax_shared.cards.card import SUIT_SYMBOLS, SUITS, hand_class
from sixmax_shared.charts.chart import Chart
from sixmax_shared.errors import SixmaxError
from sixmax_shared.learning.puzzle_charts import chart_spot
from sixmax_shared.learning.puzzles import Puzzle
from sixmax_shared.protocol.messages import answer_to

_POLL_SECONDS = 0.25  # On Windows, Ctrl-C cannot interrupt an endless wait.
_AS_TYPED = str.maketrans(SUIT_SYMBOLS + "−’", SUITS + "-'")


def train_in_text(services: Services, training: Training) -> None:
    console = Console()
    TextDrill(services, training, console.say, console.read, console.interactive).play()


class TextDrill:
    """`read` gives None at the end of input. Only a person is waited for between puzzles."""

    def __init__(
        self,
        services: Services,
        training: Training,
        say: Callable[[str], None],
        read: Callable[[], str | None],
        interactive: bool,
    ) -> None:
        open_table = services.set_table
        assert open_table
        self._news = threading.Event()
        self._makers = Makers(services.analyse, self._news.set)
        self._run = Run(
            training,
            self._makers,
            lambda hand: SetPlay(open_table, hand, "instant", TableModel),
        )
        self._say: Callable[[str], None] = lambda text: say(_as_typed(text))
        self._read, self._interactive = read, interactive
        self._answered: Puzzle | None = None  # The latest.
        self._warned = False

    def play(self) -> None:
        """Raises SixmaxError, after the summary, if the coach fails."""
        with closing(self._run) as run:
            try:
                if not run.is_over:
                    self._say(sentences.welcome(run.training.drill, run.training.day, run.answers))
                while self._wait_for_puzzle() and self._take_answer() and self._pause():
                    run.go_on()
            finally:
                self._sum_up()

    def _wait_for_puzzle(self) -> bool:
        run = self._run
        self._update_while(lambda: run.waiting and not (run.is_over or run.error))
        if run.error:
            kept = "" if run.scores.problem else f" {words.ANSWERS_KEPT}"
            raise SixmaxError(f"{words.CANNOT_GO_ON}. {run.error}{kept}")
        if not run.is_over:
            self._say(f"\n{self._question()}")
        return not run.is_over

    def _question(self) -> str:
        run = self._run
        assert run.puzzle
        assert run.play
        heading = sentences.heading(run.puzzle, len(run.answers) + 1, run.training.day)
        return sentences.question(heading, run.puzzle, run.play.model.view, run.played_for_player)

    def _take_answer(self) -> bool:
        """Returns whether the player answered, and did not leave."""
        run = self._run
        while run.verdict is None:
            if (line := self._next_line()) is None:
                return False
            if is_move(line):
                self._move(line)
            elif line and not self._look_up(line):
                self._say(sentences.unknown(line))
        puzzle = self._answered = run.puzzle
        assert puzzle
        self._say(sentences.verdict(puzzle, *run.verdict, run.streak))
        return True

    def _move(self, line: str) -> None:
        run = self._run
        assert run.puzzle
        assert run.play
        view = run.play.model.view
        assert view.turn
        if line in ("raise", "bet") and (sizes := words.sizes_asked(run.puzzle)):
            line += f" {sizes[0]}"
        try:
            decision = read_move(line, view, view.turn)
        except SixmaxError as error:
            self._say(f"{error} {prompts.legal_moves(view, view.turn)}")
        else:
            run.play.model.send(answer_to(view.turn.turn, decision))
            self._update_while(lambda: False)

    def _pause(self) -> bool:
        """Tells how the hand ended, if it did. Returns whether the player wants to go on."""
        run = self._run
        self._update_while(lambda: run.awaits_sequel)
        if run.puzzle and run.play and run.play.is_over:
            self._say(sentences.ending(run.puzzle, run.play.model, run.played_for_player))
        if run.is_last or not self._interactive:
            return True
        prompt = sentences.go_on(run.hand_goes_on, bool(run.puzzle and chart_spot(run.puzzle)))
        self._say(prompt)
        while (line := self._next_line()) not in (None, "", "next", "n"):
            if not self._look_up(line or ""):
                self._say(prompt)
        return line is not None

    def _next_line(self) -> str | None:
        """None if the player leaves."""
        typed = self._read()
        line = None if typed is None else " ".join(typed.lower().split())
        return None if line in QUITS else line

    def _look_up(self, line: str) -> bool:
        """Returns whether the line was a question."""
        run = self._run
        assert run.play
        if line in ("help", "h", "?"):
            self._say(sentences.HELP)
        elif reference.is_reference(line):
            self._say(reference.look_up(line, run.play.model.view))
        elif line == "chart":
            self._say(self._chart())
        elif line == "cards":
            self._say(reports.your_cards(run.play.model.view))
        elif line == "status":
            self._say(reports.status(run.play.model, None))
        else:
            return False
        return True

    def _chart(self) -> str:
        """The last answered puzzle's, unless it would answer the one that is being asked."""
        puzzle, charts = self._answered, list[Chart]()
        if not (puzzle and (spot := chart_spot(puzzle))):
            return sentences.NO_CHART
        asked = None if self._run.verdict else self._run.puzzle
        if asked and (other := chart_spot(asked)) and spot.is_like(other):
            return sentences.CHART_WITHHELD
        self._makers.ask(partial(jobs.chart, spot), charts.append)
        self._update_while(lambda: not (charts or self._makers.error))
        own = hand_class(puzzle.hint.spot.cards)
        return chart_text(charts[0], own) if charts else self._makers.error or ""

    def _update_while(self, waiting: Callable[[], bool]) -> None:
        run = self._run
        while True:
            self._news.clear()
            run.update(0)
            if run.play:
                run.play.catch_up(0)
            if run.puzzle and run.scores.problem and not self._warned:
                self._warned = True
                print(f"sixmax: {words.NOT_SAVED}. {run.scores.problem}", file=sys.stderr)
            if not waiting():
                return
            self._news.wait(_POLL_SECONDS)

    def _sum_up(self) -> None:
        run, day = self._run, self._run.training.day
        lines = [""]
        if run.answers or not run.none_due:
            lines.append(words.summary(run.answers, run.first_rating, run.scores.rating))
        if run.none_due:
            lines.append(none_due(run.none_due, datetime.now().astimezone()))
        elif day:
            lines.append(sentences.daily_result(run.answers, run.scores.days_in_a_row(day)))
        self._say("\n".join(lines))


def _as_typed(text: str) -> str:
    """With cards such as Td, which any terminal can show."""
    return re.sub(f"10(?=[{SUIT_SYMBOLS}])", "T", text).translate(_AS_TYPED)
