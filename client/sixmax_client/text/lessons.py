"""The lessons in the terminal."""

from collections.abc import Callable
from functools import partial

from sixmax_client.connection.session import Sendable
from sixmax_client.learning.course.lessons import LESSONS, lesson_after, lesson_named, number_of
from sixmax_client.learning.lesson import Lesson, Move, Question
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.learning.lesson_run import LessonRun
from sixmax_client.model.table_model import TableModel
from sixmax_client.model.usual_size import usual_size
from sixmax_client.text.commands import QUITS
from sixmax_client.text.console import Console
from sixmax_client.text.moves import is_move, read_move
from sixmax_client.text.reference import is_reference, look_up
from sixmax_client.wording.learning import lessons as words
from sixmax_client.wording.narration import Narrator
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.text import prompts, reports
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.learning.set_hand import OpenSetTable
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action

_MOST_MISSES = 3


def lesson_list(progress: LessonProgress) -> str:
    lines = []
    for number, lesson in enumerate(LESSONS, 1):
        state = words.standing(
            progress.is_done(lesson), progress.step_of(lesson), len(lesson.steps)
        )
        lines.append(f"{number}. {lesson.title} ({lesson.id}). {lesson.summary} {state}.")
    return "\n".join(lines)


def learn_in_text(console: Console, open_table: OpenSetTable, lesson: Lesson | None) -> None:
    """From this lesson, or from where the player stopped, until they quit or input ends."""
    progress = LessonProgress()
    console.say(words.WELCOME)
    if progress.problem:
        console.say(words.NOT_SAVED.format(problem=progress.problem))
    if (lesson := lesson or progress.next_lesson) is None:
        console.say(f"{lesson_list(progress)}\n{words.NOTHING_LEFT}")
    while lesson:
        lesson = _TextLesson(console, progress, open_table, lesson).take()


class _Narrated(TableModel):
    """Says what happens once the player has joined the hand."""

    def __init__(self, say: Callable[[str], None], send: Callable[[Sendable], None]) -> None:
        super().__init__(send)
        self._say, self._narrator = say, Narrator(self.view, spoken=True)

    def apply(self, entry: ev.Entry, now: float) -> None:
        super().apply(entry, now)
        for text, tone in self._narrator.narrate(entry.event):
            if entry.n > self.events_at_joining:
                self._say(text.partition(". ")[2] if tone == "heading" else text)


class _TextLesson:
    def __init__(
        self, console: Console, progress: LessonProgress, open_table: OpenSetTable, lesson: Lesson
    ) -> None:
        self._console, self._progress, self._lesson = console, progress, lesson
        self._run = LessonRun(
            lesson, progress, open_table, "instant", partial(_Narrated, console.say)
        )
        self._over = False
        self._next: Lesson | None = None

    def take(self) -> Lesson | None:
        """Returns the lesson to take next, if any."""
        run, lesson, say = self._run, self._lesson, self._console.say
        where = {"number": number_of(lesson), "lessons": len(LESSONS)}
        say("\n" + words.HEADING.format(title=lesson.title, summary=lesson.summary, **where))
        if run.number:
            say(words.RESUMED)
        model = None
        while not self._over:
            if run.play.model is not model:
                model = run.play.model
                self._introduce_hand()
            run.play.catch_up(0)
            self._take_step()
        return self._next

    def _introduce_hand(self) -> None:
        view = self._run.play.model.view
        stacks = [
            f"{s.name} {'all in' if s.all_in else format(s.stack, ',')}"
            for s in view.seats.values()
        ]
        self._console.say(f"\nNew cards. Chips: {', '.join(stacks)}.")
        if not self._run.hand.from_deal:
            self._console.say(reports.your_cards(view))

    def _take_step(self) -> None:
        run, console = self._run, self._console
        number, step = run.number, run.step
        count = words.STEP.format(number=number + 1, steps=len(self._lesson.steps))
        console.say(f"\n{count}. {run.text.format_map(words.COMMANDS).replace('*', '')}")
        if run.at_end:
            console.say(words.LESSON_DONE.format(number=number_of(self._lesson)))
        asks = isinstance(step, Move | Question)
        if not asks and not (console.interactive and self._prompt()):
            self._go_on()
        while run.number == number and not self._over:
            typed = console.ask(self._prompt())
            line = "quit" if typed is None else " ".join(typed.lower().split())
            if self._command(line):
                continue
            if not asks:
                self._go_on()
            elif line != "skip":
                self._try(line)
            if asks and run.number == number and (line == "skip" or run.misses >= _MOST_MISSES):
                self._give_answer()

    def _prompt(self) -> str:
        """Empty where there is nothing more to come."""
        run, step = self._run, self._run.step
        if isinstance(step, Question):
            answers = [f"  {n}) {label}" for n, label in enumerate(step.answers, 1)]
            return "\n".join(
                [*answers, f"Type your answer, or its number from 1 to {len(answers)}."]
            )
        if isinstance(step, Move):
            return self._move_prompt(step)
        if not run.at_end:
            return words.PRESS_ENTER
        following = lesson_after(self._lesson)
        return words.ASK_NEXT.format(title=following.title) if following else ""

    def _move_prompt(self, step: Move) -> str:
        view, wanted = self._run.play.model.view, step.decision
        turn = view.my_turn
        assert turn
        legal, pot = (
            turn.legal,
            f"The pot is {view.total_pot:,} and you have {view.seats[turn.seat].stack:,}.",
        )
        if step.told:
            return f"{pot} Type {words.as_typed(wanted, legal)}."
        if not isinstance(wanted, Action):
            return prompts.legal_moves(view, turn)
        moves = [FOLD, CALL] if legal.to_call else [CHECK]
        if legal.raise_range:
            sized = wanted.move == "raise" and wanted != legal.all_in
            moves += [wanted if sized else Action("raise", usual_size(view, legal)), legal.all_in]
        typed = list(dict.fromkeys(words.as_typed(move, legal) for move in moves))
        owed = f" It is {legal.to_call:,} to call." if legal.to_call else ""
        return f"{pot}{owed} Type {', '.join(typed[:-1])} or {typed[-1]}."

    def _command(self, line: str) -> bool:
        """Returns whether the line was one."""
        model, say = self._run.play.model, self._console.say
        word, _, rest = line.partition(" ")
        if line in QUITS:
            problem = self._progress.problem
            say(
                f"{words.LEFT} {words.NOT_SAVED.format(problem=problem)}"
                if problem
                else words.LEFT_SAVED
            )
            self._over = True
        elif line in ("help", "h", "?"):
            say(words.HELP)
        elif line == "cards":
            say(reports.your_cards(model.view))
        elif line == "status":
            say(reports.status(model, None))
        elif is_reference(line):
            say(look_up(line, model.view))
        elif line in ("lessons", "lesson"):
            say(lesson_list(self._progress))
        elif line == "restart":
            self._progress.save(self._lesson, 0, False)
            self._over, self._next = True, self._lesson
        elif word == "lesson":
            try:
                self._next, self._over = lesson_named(rest), True
            except InputError as error:
                say(f"{capitalised(str(error))}.")
        else:
            return False
        return True

    def _try(self, line: str) -> None:
        """A line that is no answer counts against a script, so that none can loop for ever."""
        run = self._run
        try:
            if isinstance(run.step, Question):
                run.answer(_read_answer(line, run.step))
            else:
                view = run.play.model.view
                assert view.my_turn
                if not is_move(line):
                    raise InputError(words.NOT_A_MOVE)
                run.move(read_move(line, view, view.my_turn))
        except SixmaxError as error:
            run.misses += not self._console.interactive
            self._console.say(str(error))
        else:
            assert run.feedback
            self._console.say(run.feedback.text.replace("*", ""))

    def _give_answer(self) -> None:
        run, step, say = self._run, self._run.step, self._console.say
        if isinstance(step, Question):
            number = list(step.answers).index(step.right) + 1
            reason = step.answers[step.right].removeprefix("Yes").lstrip(".:, ").replace("*", "")
            say(f"{words.SHOWN_ANSWER.format(number, step.right)} {capitalised(reason)}")
        elif isinstance(step, Move) and (turn := run.play.model.view.my_turn):
            say(words.SHOWN_MOVE.format(move=words.as_typed(step.decision, turn.legal)))
        run.go_on()

    def _go_on(self) -> None:
        if not self._run.at_end:
            self._run.go_on()
            return
        self._over, self._next = True, lesson_after(self._lesson)
        if self._next is None:
            self._console.say(words.ALL_DONE_IN_TEXT)


def _read_answer(line: str, question: Question) -> str:
    """By its number or its words. Raises InputError."""
    for number, label in enumerate(question.answers, 1):
        if _bare(line) in (str(number), _bare(label)):
            return label
    raise InputError(words.NOT_AN_ANSWER)


def _bare(answer: str) -> str:
    words_alone = answer.lower().translate(str.maketrans("", "", ",.%"))
    return words_alone.removeprefix("the ").removeprefix("about ")
