"""Takes the lessons as a player would: in text, and at the window's table."""

from sixmax.hosting.practice_tables import open_set_table
from sixmax_client.learning.course.lessons import lesson_named
from sixmax_client.learning.lesson import Move, Question
from sixmax_client.scenes.lessons.menu import LessonMenu
from sixmax_client.text.lessons import learn_in_text
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Draw
from tests.helpers.past_decisions import PracticeRig


class Typist:
    """A console whose lines are given. Input ends after the last."""

    def __init__(self, lines, interactive):
        self.said, self.interactive, self._lines = [], interactive, iter(lines)

    def say(self, text):
        self.said.append(text)

    def ask(self, question):
        self.say(question)
        return next(self._lines, None)


def in_text(lines, lesson=None, interactive=False):
    console = Typist(lines, interactive)
    learn_in_text(console, open_set_table, lesson and lesson_named(lesson))
    return "\n".join(console.said)


def typed_answers(lesson):
    for step in lesson.steps:
        if isinstance(step, Question):
            yield str(list(step.answers).index(step.right) + 1)
        elif isinstance(step, Move):
            yield f"raise {step.right}" if step.right.isdigit() else step.right.replace(":", " ")


class LessonRig(PracticeRig):
    """It starts at the menu of the lessons."""

    def __init__(self, **options):
        super().__init__(seated=False, **options)
        self.app.show(LessonMenu(self.app))
        self.frame()

    @property
    def run(self):
        return self.app.table.guide.run

    @property
    def reading(self):
        return " ".join(" ".join(self.texts).split()).replace(" .", ".").replace(" ,", ",")

    def take(self, lesson):
        self.app.front.start(lesson_named(lesson))
        return self.to_the_step()

    def to_the_step(self):
        self.frame()
        while not self.run.ready:
            self.wait(2)
        return self.wait(0.001).wait(2)

    def drag_for(self, move):
        """From where to where."""
        layout, over = self.layout, self.layout.at(120, 90)
        if move == FOLD:
            return layout.grip.centre if not layout.draws else (
                layout.grip.x + 20,
                layout.grip.cy,
            ), layout.muck.centre
        if move == CALL:
            return layout.call_pile.centre, over
        all_in = move == self.game.choices.turn.legal.all_in
        return (layout.tray if all_in else layout.raise_pile).centre, over

    def answer(self, steps=1):
        for _ in range(steps):
            self._answer(self.run.step)
            self.to_the_step()
        return self

    def _answer(self, step):
        if isinstance(step, Question):
            self.click(step.right)
        elif not isinstance(step, Move):
            self.keys("enter")
        elif isinstance(move := step.decision, Draw):
            for card in move.discards:
                self.drag(self.card(str(card)), self.layout.muck.centre)
            self.keys("d" if move.discards else "s")
        elif move == CHECK:
            self.click(self.layout.at(120, 90)).click(self.layout.at(120, 90))
        else:
            if not step.counted:
                self.click("½")
            self.drag(*self.drag_for(move))
