"""`sixmax train`."""

from datetime import date
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from sixmax.commands import options as flag
from sixmax.commands.learning.opening import open_client
from sixmax_client.learning.drills.run import Training
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import Services
from sixmax_client.text.drills import train_in_text
from sixmax_shared.errors import InputError
from sixmax_shared.learning.puzzles import Drill

if TYPE_CHECKING:
    from sixmax_client.scenes.app import App


def train(
    drill: Annotated[
        Drill | None, Argument(metavar="DRILL", hidden=True, case_sensitive=False)
    ] = None,
    text: flag.Text = False,
    daily: Annotated[bool, Option("--daily", help="Today's five puzzles.")] = False,
    seed: Annotated[
        int | None, Option(min=0, metavar="N", help="The same puzzles each time, for anyone.")
    ] = None,
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="Whose hands to search for mistakes.")
    ] = None,
) -> None:
    """Practise one decision at a time, with the answer, its cost and its reason at once.

    DRILL is opening, defending, three-bets, push-fold, postflop, discards or mistakes. Without
    one, the drills are mixed, with more of your weakest and of your own mistakes.
    """
    if daily and (drill or seed is not None):
        raise InputError(
            f"--daily takes no {'drill' if drill else '--seed'}: the date sets its puzzles"
        )
    training = Training(drill, date.today() if daily else None, seed)

    def in_window(app: "App") -> None:
        from sixmax_client.scenes.drills.guide import start_training
        from sixmax_client.scenes.progress.screen import ProgressScreen

        app.begin(None)
        app.show(ProgressScreen(app))  # For Back to lead to.
        start_training(app, training)

    def in_text(services: Services, settings: SettingsFile) -> None:
        own = services.setup.name or settings.values.name or None
        train_in_text(services, training._replace(name=own))

    open_client(text, in_window, in_text, flag.read_name(name))
