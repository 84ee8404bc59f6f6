"""The table screen: puts its parts together, and takes the keys."""

from functools import partial

from sixmax_client.art.sounds import Sound
from sixmax_client.play.choices import CALL_SLOT, FOLD_SLOT, RAISE_SLOT
from sixmax_client.play.game import Game
from sixmax_client.play.gestures import Gestures
from sixmax_client.play.layout import Layout
from sixmax_client.play.sizing import Sizing
from sixmax_client.scenes import action_bar, felt, rack, seats, standings, top_bar
from sixmax_client.scenes.between_turns import BetweenTurns
from sixmax_client.scenes.dialogs import CautionSheet, ConfirmFold, Results, Stall, Trouble
from sixmax_client.scenes.help import HelpSheet
from sixmax_client.scenes.history import HistoryBrowser
from sixmax_client.scenes.hud import Hud
from sixmax_client.scenes.log import LogPanel
from sixmax_client.scenes.new_game import NewGameScreen
from sixmax_client.scenes.replayer import replay_last_hand
from sixmax_client.scenes.scene import Scene, Stage
from sixmax_client.scenes.settings import SettingsSheet
from sixmax_client.scenes.statistics import StatisticsScreen
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import LEAST_HEIGHT, LEAST_WIDTH, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_shared.table_rules import MAX_SEATS, SPEEDS


class TableScreen(Scene):
    def __init__(self, stage: Stage, game: Game) -> None:
        self.game = game
        layout = Layout(Rect(0, 0, LEAST_WIDTH, LEAST_HEIGHT), MAX_SEATS, 0)
        self.gestures = Gestures(game.view, game.choices, layout)
        self._stage = stage
        self._log = LogPanel(game)
        self._hud = Hud(stage.records, game.view)
        self._between = BetweenTurns(game)
        self._told: set[str] = set()  # The news that a dialog has already given.

    def update(self, canvas: Canvas, front: Scene | None) -> None:
        game, view, stage = self.game, self.game.view, self._stage
        game.update(canvas.settings, canvas.now)
        self._between.update()
        self.gestures.layout = Layout(
            canvas.area, view.rules.seats, view.me.number if view.me else 0
        )
        self.gestures.update(canvas.now)
        if isinstance(front, ConfirmFold) and not game.choices.confirming_fold:
            stage.show(front := None)
        if isinstance(front, Stall) and (game.trouble or not game.stalled):
            stage.show(front := None)
        if front:
            return
        busted = view.me is not None and view.me.out
        news = "finished" if view.finished else "busted" if busted else None
        if game.trouble:
            stage.show(Trouble(stage, game.trouble))
        elif game.stalled:
            stage.show(Stall(stage, game))
        elif game.caution:
            stage.show(CautionSheet(stage, game.caution))
            game.caution = None
        elif game.choices.confirming_fold:
            stage.show(ConfirmFold(stage, game, lambda: self.gestures.layout.action_bar))
        elif news and news not in self._told:
            stage.show(Results(stage, game, self._told.add))

    def paint(self, canvas: Canvas) -> None:
        game, layout = self.game, self.gestures.layout
        canvas.moving |= game.motion.moving(canvas.now)
        canvas.rest = game.clock.until_tick(canvas.now)
        felt.paint_felt(canvas, game, layout, self.gestures.held, canvas.settings.hint)
        seats.paint_seats(canvas, game, layout, rack.cards_in_hand(self.gestures, canvas))
        if canvas.settings.hud:
            self._hud.paint(canvas, layout)
        rack.paint_rack(canvas, game, self.gestures)
        felt.paint_chips(canvas, game, layout)
        felt.paint_banner(canvas, game, layout)
        action_bar.paint(canvas, game, layout.action_bar, self._between, self._stage.now)
        top_bar.paint(canvas, game, layout.top_bar, self.key, not self._stage.venue.visit)
        side = layout.sidebar
        canvas.fill(side, theme.BAR)
        canvas.fill(side._replace(w=1), theme.BUTTON)
        foot = standings.paint(canvas, game, Rect(side.x + 14, side.y + 8, side.w - 28, 0))
        row = Rect(side.x + 10, side.bottom - 40, side.w - 20, 30)
        bottom = row.y - 8 if game.sets_pace else row.bottom
        self._log.paint(canvas, Rect(side.x + 14, foot + 8, side.w - 28, bottom - foot - 8))
        if not self._log.scrolled_back:
            click = partial(self.key, "l") if game.finished_hands else None
            last = Rect(row.right - 100, foot + 6, 100, 26)
            widgets.button(canvas, last, "Last hand", click, size=13)
        if game.sets_pace:
            top_bar.paint_pace(canvas, game, row, self.key)
        rack.paint_held(canvas, game, self.gestures)

    def take_sounds(self) -> set[Sound]:
        sounds, self.game.sounds = self.game.sounds, set()
        return sounds

    def key(self, name: str) -> None:
        game, stage, name = self.game, self._stage, name.lower()
        sizing = game.choices.sizing if game.choices.turn else None
        if name == "escape":
            self._take_back()
        elif self.gestures.held or (sizing and self._size(sizing, name)):
            return
        elif name in ("f", "c", "r"):
            self._press({"f": FOLD_SLOT, "c": CALL_SLOT, "r": RAISE_SLOT}[name])
        elif name in ("?", "f1"):
            stage.show(HelpSheet(stage))
        elif name == "m":
            stage.show(SettingsSheet(stage))
        elif name in ("h", "t"):
            stage.show((HistoryBrowser if name == "h" else StatisticsScreen)(stage))
        elif name == "l" and game.finished_hands:
            replay_last_hand(stage, game)
        elif name == "l":
            game.choices.tell("No hand has ended yet.", stage.now())
        elif name == "u":
            stage.settings.change(hud=not stage.settings.values.hud)
        elif name in ("n", "f2") and not stage.venue.visit:
            stage.show(NewGameScreen(stage))
        elif name in ("+", "=", "-", top_bar.NEXT_SPEED):
            at = SPEEDS.index(game.view.speed) + (-1 if name == "-" else 1)
            if game.sets_pace and (0 <= at < len(SPEEDS) or name == top_bar.NEXT_SPEED):
                stage.set_speed(SPEEDS[at % len(SPEEDS)])
        elif name in ("page up", "page down", "end"):
            self._log.scroll({"page up": 8, "page down": -8, "end": -len(game.log)}[name])
        else:
            self._between.key(name)

    def drop(self, point: Point) -> None:
        now = self._stage.now()
        self.gestures.drop(point, now)
        release = self.gestures.release
        if release and release.when == now and release.played:
            self.game.motion.dropped_at = point
            self._stage.settings.change(hint=False)

    def other_button(self, point: Point) -> None:
        if self.gestures.held:
            self._take_back()
        else:
            self.gestures.take_back(point)

    def wheel(self, point: Point, notches: int) -> None:
        if self.gestures.layout.sidebar.holds(point):
            self._log.scroll(2 * notches)
        else:
            self.gestures.wheel(notches)

    def _take_back(self) -> None:
        """Whatever is in hand first, then the amount and any pre-action, then full screen."""
        choices = self.game.choices
        if self.gestures.held:
            self.gestures.cancel(self._stage.now())
        elif choices.sizing and choices.sizing.chosen is not None:
            choices.sizing.choose(None)
        elif choices.pre_action:
            choices.pre_action = None
        else:
            self._stage.full_screen = False

    def _press(self, slot: int) -> None:
        choices, now = self.game.choices, self._stage.now()
        if slot == CALL_SLOT and choices.turn and choices.slots[slot] is None:
            choices.tell("Calling puts you all in: press R to do it.", now)
        choices.press(slot, now)

    def _size(self, sizing: Sizing, name: str) -> bool:
        """Returns whether the key was about the size of the raise."""
        amounts = self.game.choices.amounts
        if name == "backspace" or name in tuple("0123456789."):
            sizing.type(name, amounts)
        elif name == "," and amounts.big_blind:
            sizing.type(".", amounts)
        elif name in ("up", "down"):
            sizing.step(1 if name == "up" else -1)
        elif name in ("left", "right"):
            sizing.next_preset(1 if name == "right" else -1)
        elif name == "a":
            sizing.choose(sizing.most)
        elif name == "enter" and sizing.chosen is not None:
            self._press(RAISE_SLOT)
        else:
            return False
        return True
