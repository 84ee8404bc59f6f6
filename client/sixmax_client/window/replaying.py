"""A window that only replays. It starts no game, so leaving its first screen closes it."""

from typing import NoReturn

from sixmax_client.new_game import Setup, Venue
from sixmax_client.scenes.app import App
from sixmax_client.scenes.history import HistoryBrowser
from sixmax_client.scenes.replayer import Reel, Replayer
from sixmax_client.settings import SettingsFile
from sixmax_client.window.opening import window_or_reason


def _no_game(wanted: object) -> NoReturn:
    raise AssertionError("no screen of a replay offers a game")


def replay_file(settings: SettingsFile, reel: Reel, first: int) -> None:
    """Raises NoWindowError."""
    venue = Venue(Setup(""), _no_game)
    window_or_reason().run(venue, settings, lambda app: app.show(Replayer(app, reel, first)))


def replay_history(settings: SettingsFile, name: str, game: str, row: int) -> None:
    """Opens on a row of a game's hands, with the browser behind it. Raises NoWindowError."""

    def begin(app: App) -> None:
        app.show(browser := HistoryBrowser(app))
        browser.choose_game(game)
        browser.replay(row)

    window_or_reason().run(Venue(Setup(name), _no_game), settings, begin)
