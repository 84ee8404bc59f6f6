"""Opens the client somewhere other than at a game."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from sixmax.commands.play import as_preferred, client_services
from sixmax.hosting.local_games import LocalGames
from sixmax_bots.roster.lineup import line_up
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import Services
from sixmax_client.window.opening import run_in_window
from sixmax_shared.config.setup import Setup
from sixmax_shared.config.table_file import TableFile

if TYPE_CHECKING:
    from sixmax_client.scenes.app import App


def open_client(
    text: bool,
    in_window: Callable[["App"], None],
    in_text: Callable[[Services, SettingsFile], None],
    name: str = "",
) -> None:
    """Where no window can open, it says why and goes on in text."""
    settings, games, lineup = SettingsFile.of_user(), LocalGames(), line_up(TableFile(), 1)
    if settings.problem:
        print(f"sixmax: {settings.problem}", file=sys.stderr)
    setup = as_preferred(Setup(name, lineup.bots, lineup.rules), settings.values)
    services = client_services(games, setup)
    try:
        if text or not run_in_window(services, settings, in_window):
            in_text(services, settings)
    finally:
        games.stop()
