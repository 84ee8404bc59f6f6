"""`sixmax learn`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sixmax.commands import options as flag
from sixmax.commands.learning.opening import open_client
from sixmax.hosting.practice_tables import open_set_table
from sixmax_client.learning.course.lessons import lesson_named
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.text.console import Console
from sixmax_client.text.lessons import learn_in_text, lesson_list
from sixmax_shared.errors import InputError

if TYPE_CHECKING:
    from sixmax_client.scenes.app import App


def learn(
    lesson: Annotated[str | None, Argument(metavar="LESSON", hidden=True)] = None,
    text: flag.Text = False,
    listing: Annotated[
        bool, Option("--list", help="List the lessons, and how far you are in each.")
    ] = False,
) -> None:
    """Learn poker from the start, in ten short lessons played at the table.

    LESSON is a number or a name, such as 7 or pot-odds. Without one, you go on where you stopped.
    """
    chosen = None if lesson is None else lesson_named(lesson)
    if listing:
        if (progress := LessonProgress()).problem:
            raise InputError(progress.problem)
        print(lesson_list(progress))
        return

    def in_window(app: "App") -> None:
        from sixmax_client.scenes.lessons.menu import LessonMenu  # Text needs none of the scenes.

        app.begin(None)
        app.show(menu := LessonMenu(app))
        if chosen:
            menu.start(chosen)

    open_client(text, in_window, lambda *_: learn_in_text(Console(), open_set_table, chosen))
