"""`sixmax watch`."""

import contextlib
from typing import Annotated

from typer import Argument

from sixmax.commands import options as flag
from sixmax.commands.play import run_client
from sixmax.commands.table_commands import confirm_commands
from sixmax.hosting.watched_table import WatchedTable
from sixmax.processes.bot_check import check_bots
from sixmax.processes.memory import check_lineups
from sixmax_bots.roster.lineup import line_up
from sixmax_client.connection.target import LocalTable
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import DEFAULT_NAME
from sixmax_shared.config.setup import Setup


def watch(
    bots: Annotated[list[str] | None, Argument(metavar="SPEC", hidden=True)] = None,
    game: flag.Game = None,
    entrants: flag.Entrants = None,
    table: flag.TablePath = None,
    speed: flag.TableSpeed = None,
    text: flag.Text = False,
) -> None:
    """Watch bots play each other, with all their cards face up.

    Give two to six SPECs, as for `arena`, or more with --entrants. Nobody else can join, and
    nothing is saved.
    """
    file = flag.read_table(table, game, entrants)
    lineup, own = line_up(file, 0, bots or ()), line_up(flag.read_table(None, game), 1)
    confirm_commands(file, () if bots else lineup.bots)
    name = SettingsFile.of_user().values.name or DEFAULT_NAME
    check_lineups([lineup])
    check_bots(lineup.bots, game=lineup.rules.game)
    with contextlib.closing(WatchedTable(lineup, speed or "normal")) as watched:
        # The setup is for any game that the watcher then starts from the menu.
        run_client(Setup(name, own.bots, own.rules), None, text, local=LocalTable(watched.seat))
