"""The dialogs that the game itself brings up, and when."""

from collections.abc import Callable
from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.lobby.new_game import NewGameScreen, leave_table
from sixmax_client.scenes.table import action_bar
from sixmax_client.scenes.table.field_results import FieldResults, stage_of
from sixmax_client.scenes.table.results import Results
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window import dialogs as words
from sixmax_client.wording.window.dialogs import Message
from sixmax_shared.rules.actions import CHECK, FOLD, Action


class DialogRouter:
    """Only a broken seal interrupts a menu. Results also wait for a chat line to be finished."""

    def __init__(self, app: AppContext, game: Game, action_bar: Callable[[], Rect]) -> None:
        self._app, self._game, self._action_bar = app, game, action_bar
        self._shown: set[str] = set()  # Of the results: "busted", "skipping", "finished".
        self._alarms = 0

    def update(self, front: Scene | None, typing: bool, guided: bool) -> None:
        """A practice table shows its outcome in the action bar, so that the cards stay in view."""
        app, game = self._app, self._game
        if len(game.alarms) > self._alarms:
            self._alarms = len(game.alarms)
            app.show(BrokenSealDialog(app, game))
        elif (front is None or front.expired) and (due := self._due(typing, guided)) is not front:
            app.show(due)

    def show_results(self) -> None:
        self._shown.clear()

    def _due(self, typing: bool, guided: bool) -> Scene | None:
        app, game, view = self._app, self._game, self._game.view
        if game.error:
            return None if guided else GameErrorDialog(app, game.error)
        if game.stalled:
            return StalledDialog(app, game)
        if warning := game.warning:
            game.warning = None
            return WarningDialog(app, warning)
        if game.choices.confirming_fold:
            return ConfirmFold(app, game, self._action_bar)
        if (me := view.entrant(view.player)) and not me.out:
            self._shown.discard("busted")  # The player has sat down again, or re-entered.
        if view.field:
            stage = stage_of(game) if game.caught_up and not typing else None
            due = stage is not None and stage not in self._shown
            return FieldResults(app, game, view.field, self._shown.add) if due else None
        left = view.rules.format == "cash" and view.started and view.player in view.accounts
        out = view.me.out if view.me else left and bool(game.past_hands.finished)
        outcome = "finished" if view.finished else "busted" if out else None
        if outcome and outcome not in self._shown and not (typing or guided):
            return Results(app, game, self._shown.add)
        return None


class ConfirmFold(Dialog):
    pauses_game = False

    def __init__(self, app: AppContext, game: Game, bar: Callable[[], Rect]) -> None:
        super().__init__(app)
        self._choices, self._bar = game.choices, bar

    @property
    def expired(self) -> bool:
        return not self._choices.confirming_fold

    def paint(self, canvas: Canvas) -> None:
        """Over the action bar, so that the cards stay in view. Check is where it always is."""
        canvas.controls.clear()
        bar = self._bar()
        canvas.cover(bar, theme.PANEL)
        canvas.fill(bar._replace(h=2), theme.AMBER)
        title, question = words.FOLD_ANYWAY
        left, _, (back, check, fold) = action_bar.parts(bar)
        canvas.text(title, (left.x, bar.y + 34), 21, theme.GOLD, True, width=left.w)
        canvas.text(question, (left.x, bar.y + 66), 16, width=left.w)
        for rect, label, keys, click, fill in (
            (back, "Go back", "Esc", self.close, theme.BUTTON),
            (check, "Check", "C or Enter", partial(self._answer, CHECK), theme.GREEN),
            (fold, "Fold anyway", "F", partial(self._answer, FOLD), theme.RED),
        ):
            canvas.text(keys, (rect.cx, rect.y - 16), 14, theme.MUTED, align=CENTRE)
            widgets.button(canvas, rect, label, self._guarded(click), fill, 18)

    def key(self, name: str) -> None:
        if name == "escape":
            self.close()
        elif name.lower() in ("f", "c", "enter"):
            self._guarded(partial(self._answer, FOLD if name.lower() == "f" else CHECK))()

    def _answer(self, action: Action) -> None:
        self._choices.submit(action, self._app.now(), confirmed=True)
        self.close()

    def close(self) -> None:
        self._choices.confirming_fold = False
        self._app.show(None)


class GameErrorDialog(Dialog):
    pauses_game = False

    def __init__(self, app: AppContext, reason: str) -> None:
        super().__init__(app)
        self._reason = reason
        self._clicks: dict[str, Click] = {"Quit": app.quit, "Start screen": self._start_screen}
        if app.remote_table:
            self._clicks["Join again"] = partial(app.join, app.remote_table)

    def paint(self, canvas: Canvas) -> None:
        message = words.game_error(self._reason, bool(self._app.remote_table))
        self._buttons(canvas, self._message(canvas, message), self._clicks)

    def key(self, name: str) -> None:
        if name == "enter":
            self._guarded([*self._clicks.values()][-1])()
        elif name.lower() == "n":
            self._guarded(self._start_screen)()

    def _start_screen(self) -> None:
        self._app.show(NewGameScreen(self._app))


class StalledDialog(Dialog):
    pauses_game = False
    close_keys = ()  # A key was probably meant for the table.

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._game = game

    @property
    def expired(self) -> bool:
        return bool(self._game.error) or not self._game.stalled

    def paint(self, canvas: Canvas) -> None:
        app, game = self._app, self._game
        clicks: dict[str, Click] = {"Quit for now": app.quit}
        if app.remote_table:
            clicks["Start screen"] = partial(leave_table, app)
        message = words.stalled(game.stalled or "", bool(app.remote_table), bool(game.view.me))
        self._buttons(canvas, self._message(canvas, message), clicks)


class WarningDialog(Dialog):
    def __init__(self, app: AppContext, text: str) -> None:
        super().__init__(app)
        self._text = text

    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, Message(words.WARNING, self._text))
        self._buttons(canvas, sheet, {"Play on": self.close})

    def key(self, name: str) -> None:
        if name in ("enter", "escape"):
            self._guarded(self.close)()


class SealDialog(Dialog):
    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, words.SEALED)
        self._buttons(canvas, sheet, {"Close": self.close})


class BrokenSealDialog(Dialog):
    """Enter does not dismiss it, since the player may be in the middle of typing."""

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._text = game.alarms[-1]

    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, Message(words.SEAL_BROKEN, self._text), theme.ALARM)
        canvas.panel(sheet, None, 16, theme.ALARM, 3)
        clicks: dict[str, Click] = {"Stay anyway": self.close}
        if self._app.remote_table:
            clicks["Leave the table"] = partial(leave_table, self._app)
        self._buttons(canvas, sheet, clicks, theme.RED)

    def key(self, name: str) -> None:
        if name == "escape":
            self._guarded(self.close)()
