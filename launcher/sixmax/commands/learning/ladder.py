"""`sixmax ladder`."""

import json
import sys
from contextlib import closing, suppress
from datetime import datetime
from typing import Annotated

from typer import Argument, Option

from sixmax.commands import options as flag
from sixmax.commands.play import run_client
from sixmax.hosting.saved_games import SavedGames
from sixmax.reports import learning as report
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import DEFAULT_NAME
from sixmax_client.wording.learning.ratings import rung_title
from sixmax_shared.errors import InputError, StoreError
from sixmax_shared.files.typed_values import shown, suggestion
from sixmax_shared.history.history import History
from sixmax_shared.learning.ladder import RUNGS, Rung, unfinished_tries
from sixmax_shared.learning.overview import Overview, read_overview
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.rated_games import RatedGames


def ladder(
    rung: Annotated[str | None, Argument(metavar="RUNG", hidden=True)] = None,
    listing: Annotated[bool, Option("--list", help="List the rungs, and play none.")] = False,
    as_json: Annotated[bool, Option("--json", help="List the rungs as JSON.")] = False,
    name: flag.Name = None,
    speed: flag.TableSpeed = None,
    new: flag.New = False,
    text: flag.Text = False,
    clock: flag.Clock = None,
) -> None:
    """Climb from the weakest table to the masters: win one to open the next.

    RUNG is the name or number of one that is open. Without it, you play the highest.
    """
    asked = None if rung is None else _named(rung)
    if listing or as_json:
        overview = _read()
        print(
            json.dumps(report.ladder_fields(overview)) if as_json else report.ladder_text(overview)
        )
        return
    try:
        current = _read().current_rung
    except StoreError as error:
        print(f"sixmax: {error}", file=sys.stderr)
        current = asked or RUNGS[0]
    chosen = asked or current
    if chosen.number > current.number:
        raise InputError(
            f"{rung_title(chosen)} is not open yet: first win rung {current.number}, "
            f"{rung_title(current)}, with `sixmax ladder`"
        )
    settings = SettingsFile.of_user().values
    player = flag.read_name(name) or settings.name or DEFAULT_NAME
    setup = chosen.setup(player, settings.speed, settings.clock if clock is None else clock)
    saved = None if new else unfinished_tries(SavedGames().listing(), player).get(chosen)
    # With hints or open cards a game would not count, so it starts without them.
    aids = {"advice": False, "reveal": False}
    run_client(setup, speed, text, new=True, saved=saved, aids=aids)


def _read() -> Overview:
    with closing(Progress.of_user()) as progress:
        with suppress(StoreError), closing(History.of_user()) as history:  # The game will say why.
            RatedGames(progress).count_finished(history)
        return read_overview(progress, datetime.now().astimezone())


def _named(typed: str) -> Rung:
    word = typed.strip().lower()
    for rung in RUNGS:
        if word in (rung.id, str(rung.number), rung_title(rung).lower()):
            return rung
    hint = suggestion(word, [rung.id for rung in RUNGS])
    raise InputError(f"there is no rung {shown(typed)}{hint}")
