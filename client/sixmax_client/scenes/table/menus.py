"""The screens and sheets that open from the table."""

from collections.abc import Callable
from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.reviewing.jobs import RecentHands, Source, StoredGame
from sixmax_client.scenes.common.guide import Guide
from sixmax_client.scenes.common.keys import GLOSSARY, LEDGER, LOBBY, PLAYERS, RANKS
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.dialogs.glossary import GlossarySheet
from sixmax_client.scenes.dialogs.hand_ranks import HandRanksSheet
from sixmax_client.scenes.dialogs.help import HelpSheet
from sixmax_client.scenes.dialogs.settings import SettingsSheet
from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.scenes.history.statistics import StatisticsScreen
from sixmax_client.scenes.hosting.ledger import LedgerSheet
from sixmax_client.scenes.hosting.players import PlayersSheet
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.scenes.review.replayer import REVIEW, CountedHands, Replayer
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_client.scenes.tournament.lobby import LobbySheet
from sixmax_client.wording.window import table as words
from sixmax_shared.hands.hand_record import play_of

_MENUS: dict[str, Callable[[AppContext], Scene]] = {
    "m": SettingsSheet,
    "h": HistoryBrowser,
    "t": StatisticsScreen,
    "n": NewGameScreen,
    "f2": NewGameScreen,
}


def open_menu(app: AppContext, game: Game, key: str, guide: Guide | None = None) -> bool:
    """Returns whether the key is a menu's. A practice table ignores those that lead elsewhere."""
    view = game.view
    if guide and key in (*_MENUS, "l", REVIEW) and _MENUS.get(key) is not SettingsSheet:
        return True
    if key in ("?", "f1"):
        app.show(HelpSheet(app, view.rules, guide))
    elif key == RANKS:
        app.show(HandRanksSheet(app, view))
    elif key == GLOSSARY:
        app.show(GlossarySheet(app))
    elif key in _MENUS:
        app.show(_MENUS[key](app))
    elif key == PLAYERS and view.hosted and view.started:
        app.show(PlayersSheet(app, game))
    elif key == LEDGER and view.rules.format == "cash" and view.started:
        app.show(LedgerSheet(app, game))
    elif key == LOBBY and view.field and view.started:
        app.show(LobbySheet(app, game, view.field))
    elif key == "l" and game.past_hands.finished:
        replay_last_hand(app, game)
    elif key == "l":
        game.choices.notify(words.NO_LAST_HAND, app.now())
    elif key == REVIEW and may_review(game):
        review_game(app, game)
    else:
        return False
    return True


def replay_last_hand(app: AppContext, game: Game, own: bool = False) -> None:
    """Takes the hands from the game, since the history may be off or a hand behind.

    With `own`, it opens at the last that the player was dealt, if any, and not one watched since.
    """
    if hands := game.past_hands.finished:
        source = CountedHands(len(hands), lambda number: game.past_hands.record(hands[number]))
        review = partial(review_game, app, game) if may_review(game) else None
        dealt = [at for at, hand in enumerate(hands) if own and game.past_hands.is_own(hand[0])]
        first = max(dealt, default=len(hands) - 1)
        app.show(Replayer(app, source, first, lambda hand: review, game.avatars))


def may_review(game: Game) -> bool:
    """Whether the player has had a seat at it."""
    view = game.view
    return view.started and not view.restaged and view.player in view.accounts


def review_game(app: AppContext, game: Game) -> None:
    if may_review(game):
        app.show(ReviewScreen(app, _source(app, game)))


def _source(app: AppContext, game: Game) -> Source:
    player, past = game.view.player, game.past_hands
    name = game.view.accounts[player or 0].name
    if game.id and (
        listed := app.history_reader.query(lambda history: history.games(name, game.id))
    ):
        return StoredGame(app.history_reader.history.store.path, listed[0])
    hands = (past.record(play_of(each)) for each in past.finished)
    return RecentHands(tuple(h for h in hands if h.start.deals_in(player)))
