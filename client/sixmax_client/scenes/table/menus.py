"""The screens and sheets that a key opens at the table."""

from collections.abc import Callable

from sixmax_client.play.game import Game
from sixmax_client.reviewing.jobs import ONLY_HOLDEM
from sixmax_client.scenes.common.scene import Scene, Stage
from sixmax_client.scenes.dialogs.help import HelpSheet
from sixmax_client.scenes.dialogs.settings import SettingsSheet
from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.scenes.history.statistics import StatisticsScreen
from sixmax_client.scenes.hosting.ledger import LedgerSheet
from sixmax_client.scenes.hosting.players import PLAYERS, PlayersSheet
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.scenes.review.replayer import REVIEW
from sixmax_client.scenes.table.review_links import may_review, replay_last_hand, review_game
from sixmax_client.scenes.table.sidebar import LEDGER

_MENUS: dict[str, Callable[[Stage], Scene]] = {
    "m": SettingsSheet,
    "h": HistoryBrowser,
    "t": StatisticsScreen,
    "n": NewGameScreen,
    "f2": NewGameScreen,
}


def open_menu(stage: Stage, game: Game, key: str, retrying: bool = False) -> bool:
    """Returns whether the key is for one. From a practice table, the only way on is back."""
    view = game.view
    if retrying and key in _MENUS and _MENUS[key] is not SettingsSheet:
        return True
    if key in ("?", "f1"):
        stage.show(HelpSheet(stage, view.rules))
    elif key in _MENUS:
        stage.show(_MENUS[key](stage))
    elif key == PLAYERS and view.hosted and view.started:
        stage.show(PlayersSheet(stage, game))
    elif key == LEDGER and view.rules.format == "cash" and view.started:
        stage.show(LedgerSheet(stage, game))
    elif key == "l" and game.past_hands.finished:
        replay_last_hand(stage, game)
    elif key == "l":
        game.choices.tell("No hand has ended yet.", stage.now())
    elif key == REVIEW and may_review(game):
        review_game(stage, game)
    elif key == REVIEW and view.game.draws:
        game.choices.tell(ONLY_HOLDEM, stage.now())
    else:
        return False
    return True
