"""A window that only replays. It starts no game, so leaving its first screen closes it."""

from collections.abc import Callable
from functools import partial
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
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.coach import Coach


def _no_game(wanted: object) -> NoReturn:
    raise AssertionError("no screen of a replay offers a game")


def replay_in_window(
    source: FileHands | GameSummary,
    row: int,
    coach: Callable[[], Coach],
    practice: PracticeTables,
    analyse: Analyst,
) -> None:
    """A stored game's hand opens with the browser behind it. Raises NoWindowError."""

    def begin(app: App) -> None:
        if isinstance(source, FileHands):
            show_file(app, source, row)
        else:
            app.show(browser := HistoryBrowser(app, played_again=source.restaged))
            browser.choose_game(source.id)
            browser.replay(row)

    setup = Setup("" if isinstance(source, FileHands) else source.name)
    services = Services(setup, _no_game, coach=coach, practice=practice, analyse=analyse)
    open_window_or_raise().run(services, SettingsFile.of_user(), begin)


def show_file(app: AppContext, hands: FileHands, first: int) -> None:
    def review(hand: HandRecord) -> None:
        app.show(ReviewScreen(app, hands.path, variant=hand.start.game))

    app.show(Replayer(app, hands, first, lambda hand: partial(review, hand)))
