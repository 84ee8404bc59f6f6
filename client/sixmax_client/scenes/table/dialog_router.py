"""Decides which dialog the game itself brings up, and when."""

from collections.abc import Callable

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import Scene, Stage
from sixmax_client.scenes.table.game_dialogs import CautionSheet, ConfirmFold, Stall, Trouble
from sixmax_client.scenes.table.results import Results
from sixmax_client.scenes.table.seal import AlarmSheet
from sixmax_client.ui.geometry import Rect


class DialogRouter:
    """Only the alarm interrupts a menu. Results also wait for a line of chat to be finished."""

    def __init__(self, stage: Stage, game: Game, action_bar: Callable[[], Rect]) -> None:
        self._stage, self._game, self._action_bar = stage, game, action_bar
        self._told: set[str] = set()  # The news that a dialog has already given.
        self._alarms = 0

    def update(self, front: Scene | None, typing: bool, retrying: bool) -> None:
        """A practice table gives its news in the action bar, and leaves the cards in view."""
        stage, game = self._stage, self._game
        if len(game.alarms) > self._alarms:
            self._alarms = len(game.alarms)
            stage.show(AlarmSheet(stage, game))
        elif (front is None or front.expired) and (due := self._due(typing, retrying)) is not front:
            stage.show(due)

    def _due(self, typing: bool, retrying: bool) -> Scene | None:
        stage, game, view = self._stage, self._game, self._game.view
        if game.trouble:
            return None if retrying else Trouble(stage, game.trouble)
        if game.stalled:
            return Stall(stage, game)
        if caution := game.caution:
            game.caution = None
            return CautionSheet(stage, caution)
        if game.choices.confirming_fold:
            return ConfirmFold(stage, game, self._action_bar)
        if view.me and not view.me.out:
            self._told.discard("busted")  # One who left a cash game has sat down again.
        left = view.rules.format == "cash" and view.started and view.player in view.accounts
        out = view.me.out if view.me else left and bool(game.past_hands.finished)
        news = "finished" if view.finished else "busted" if out else None
        if news and news not in self._told and not (typing or retrying):
            return Results(stage, game, self._told.add)
        return None
