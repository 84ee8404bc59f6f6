"""A window that only replays. It starts no game, so leaving its first screen closes it."""

from collections.abc import Callable
from typing import NoReturn

from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.analysis import Analyst
from sixmax_client.reviewing.file_hands import FileHands
from sixmax_client.scenes.app import App
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.scenes.review.replayer import Replayer
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_client.services import PracticeTables, Services
from sixmax_client.window.opening import open_window_or_raise
from sixmax_shared.config.setup import Setup
from sixmax_shared.review.coach import Coach


def _no_game(wanted: object) -> NoReturn:
    raise AssertionError("no screen of a replay offers a game")


def replay_file(
    settings: SettingsFile,
    hands: FileHands,
    first: int,
    coach: Callable[[], Coach],
    practice: PracticeTables,
    analyse: Analyst,
) -> None:
    """Raises NoWindowError."""
    services = Services(Setup(""), _no_game, coach=coach, practice=practice, analyse=analyse)
    open_window_or_raise().run(services, settings, lambda app: show_file(app, hands, first))


def replay_history(
    settings: SettingsFile,
    name: str,
    game: str,
    row: int,
    coach: Callable[[], Coach],
    practice: PracticeTables,
    analyse: Analyst,
) -> None:
    """Opens on a row of a game's hands, with the browser behind it. Raises NoWindowError."""

    def begin(app: App) -> None:
        app.show(browser := HistoryBrowser(app))
        browser.choose_game(game)
        browser.replay(row)

    services = Services(Setup(name), _no_game, coach=coach, practice=practice, analyse=analyse)
    open_window_or_raise().run(services, settings, begin)


def show_file(app: AppContext, hands: FileHands, first: int) -> None:
    def review() -> None:
        app.show(ReviewScreen(app, hands.path))

    app.show(Replayer(app, hands, first, lambda hand: review))
