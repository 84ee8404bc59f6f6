"""The game behind the window: which scene is in front, and where input goes."""

import queue
from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from sixmax_client.art.sounds import Sound
from sixmax_client.new_game import SavedGame, Setup, Venue, Way
from sixmax_client.play.game import Game
from sixmax_client.records import Records
from sixmax_client.scenes.new_game import NewGameScreen
from sixmax_client.scenes.scene import Scene
from sixmax_client.scenes.table import TableScreen
from sixmax_client.session import Delivery, Session
from sixmax_client.settings import SettingsFile
from sixmax_client.ui.canvas import Canvas, Control
from sixmax_client.ui.geometry import Point
from sixmax_shared.protocol.messages import Pause, Request, SetSpeed, Welcome
from sixmax_shared.table_rules import Speed


class Line(Protocol):
    def send(self, request: Request) -> None: ...

    def close(self) -> None: ...


Connect = Callable[[Way, Callable[[Delivery], None]], Line]


class App:
    """Needs no window. Points come in as pixels from the top left.

    Messages are taken in only by `frame`, so input always meets the game that is on the screen.
    """

    def __init__(
        self,
        venue: Venue,
        settings: SettingsFile,
        now: Callable[[], float],
        wake: Callable[[], None],
        connect: Connect = Session,
    ) -> None:
        self.venue, self.settings, self.now = venue, settings, now
        self.setup = venue.setup
        self.records = Records()
        self.table: TableScreen | None = None
        self.front: Scene | None = None
        self.full_screen = self.quitting = False
        self.canvas = Canvas((1280, 720), 0, settings.values)
        self._wake, self._connect = wake, connect
        self._line: Line | None = None
        self._inbox: queue.SimpleQueue[Delivery] = queue.SimpleQueue()
        self._holding_game = False
        self._pointer: Point = (-1, -1)
        self._pressed: Control | None = None
        self._focus: str | None = None

    @property
    def seated(self) -> bool:
        return self.table is not None

    @property
    def can_return(self) -> bool:
        return self.table is not None and not self.table.game.trouble

    @property
    def title(self) -> str:
        return "Your turn – Sixmax" if self.table and self.table.game.choices.turn else "Sixmax"

    @property
    def hurrying(self) -> bool:
        """Whether the game is going by faster than anyone can watch."""
        return self.table is not None and not self.table.game.view.people_in

    @property
    def cursor(self) -> str | None:
        if control := self.canvas.control_at(self._pointer):
            return "hand" if control.click or control.slide else None
        gestures = self.table.gestures if self.table and not self.front else None
        return "hand" if gestures and (gestures.held or gestures.under(self._pointer)) else None

    def begin(self, way: Way | None) -> None:
        """With no way, the player is asked for a name first."""
        if way:
            self._sit_down(way)
        else:
            self.show(NewGameScreen(self))

    def start(self, setup: Setup) -> None:
        self.close()
        self.setup = setup
        self._sit_down(self.venue.start(setup))

    def saved_games(self) -> list[SavedGame]:
        return self.venue.saved_games()

    def resume(self, saved: SavedGame) -> None:
        if self.table and self.can_return and self.table.game.id == saved.id:
            self.show(None)
            return
        self.close()
        self.setup = replace(saved.setup, speed=self.setup.speed)
        self._sit_down(self.venue.start(replace(saved, setup=self.setup)))

    def show(self, scene: Scene | None) -> None:
        self.let_go()
        self.front, self._focus = scene, scene.first_focus if scene else None
        self.canvas.controls.clear()  # They belong to what was in front.

    def set_speed(self, speed: Speed) -> None:
        self.setup = replace(self.setup, speed=speed)
        self.settings.change(speed=speed)
        if self.table and self.table.game.sets_pace:
            self.table.game.send(SetSpeed(speed))

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> None:
        if self._line:
            self._line.close()

    def frame(self, size: tuple[int, int]) -> Canvas:
        canvas = Canvas(size, self.now(), self.settings.values)
        if self.table:
            for _ in range(self._inbox.qsize()):
                self.table.game.receive(delivery := self._inbox.get(), canvas.now)
                if isinstance(delivery, Welcome):
                    self._holding_game = False  # A server that was started again plays on.
            self.table.update(canvas, self.front)
            self._hold_game(self.table.game)
        return self._paint(canvas)

    def _repaint(self) -> None:
        """Two keys or clicks can come within one frame, and the second must meet fresh controls."""
        self._paint(Canvas(self.canvas.size, self.now(), self.settings.values))

    def _paint(self, canvas: Canvas) -> Canvas:
        hovered = self.canvas.control_at(self._pointer)
        canvas.hovered, canvas.focused = hovered.key if hovered else None, self._focus
        if self.table and not (self.front and self.front.fills_window):
            self.table.paint(canvas)
        if self.front:
            self.front.paint(canvas)
        self.canvas = canvas
        return canvas

    def take_sounds(self) -> set[Sound]:
        sounds = {
            each for scene in (self.table, self.front) if scene for each in scene.take_sounds()
        }
        return sounds if self.settings.values.sound else set()

    def key(self, name: str, held_down: bool = False) -> None:
        if held_down and not isinstance(self.front, NewGameScreen):
            return  # A key that repeats would play the next turn too.
        if not self._work_focus(name) and (scene := self.front or self.table):
            scene.key(name)
        self._repaint()

    def move(self, pixel: Point) -> None:
        self._pointer = pixel[0] / self.canvas.scale, pixel[1] / self.canvas.scale
        if self._pressed and self._pressed.slide:
            self._pressed.slide(self._pointer)
        elif self.table and not self.front:
            self.table.gestures.move(self._pointer)

    def press(self, pixel: Point) -> None:
        self._pressed = None
        self.move(pixel)
        self._pressed = self.canvas.control_at(self._pointer)
        self._focus = self.front.first_focus if self.front else None
        if self._pressed:
            self.move(pixel)
        elif self.table and not self.front:
            self.table.gestures.press(self._pointer, self.now())

    def release(self, pixel: Point) -> None:
        self.move(pixel)
        pressed, self._pressed = self._pressed, None
        control = self.canvas.control_at(self._pointer)
        if pressed is None:
            if self.table and not self.front:
                self.table.drop(self._pointer)
        elif pressed.click and control and control.click and control.key == pressed.key:
            control.click()
            self._repaint()

    def other_button(self, pixel: Point) -> None:
        self.move(pixel)
        if self.table and not self.front:
            self.table.other_button(self._pointer)

    def wheel(self, pixel: Point, notches: int) -> None:
        self.move(pixel)
        lists = (each for each in self.canvas.controls if each.rect.holds(self._pointer))
        if scroll := next((each.scroll for each in lists if each.scroll), None):
            scroll(notches)
        elif self.table and not self.front:
            self.table.wheel(self._pointer, notches)

    def let_go(self) -> None:
        self._pressed = None
        if self.table:
            self.table.gestures.cancel(self.now())

    def _sit_down(self, way: Way) -> None:
        self._inbox = queue.SimpleQueue()
        inbox = self._inbox  # The last game may still deliver to its own.

        def deliver(delivery: Delivery) -> None:
            inbox.put(delivery)
            self._wake()

        self._line = self._connect(way, deliver)
        self.table = TableScreen(self, Game(self._line.send))
        self._holding_game = False
        self.show(None)

    def _hold_game(self, game: Game) -> None:
        """No clock runs while the player is in a menu."""
        wanted = self.front is not None and self.front.holds_game
        if not game.sets_pace or wanted == self._holding_game or (wanted and game.view.paused):
            return
        self._holding_game = wanted
        game.send(Pause(wanted))

    def _work_focus(self, name: str) -> bool:
        """Tab reaches every control, as do the arrows in a menu. Returns whether it took it."""
        stops = [control for control in self.canvas.controls if control.tab_stop]
        keys = [control.key for control in stops]
        at = keys.index(self._focus) if self._focus in keys else None
        menu = self.front is not None and not self.front.takes_arrows
        steps = {"tab": 1, "back tab": -1} | ({"down": 1, "up": -1} if menu else {})
        if name in steps and keys:
            before = min(0, -steps[name]) if at is None else at
            self._focus = keys[(before + steps[name]) % len(keys)]
            return True
        if at is None:
            return False
        control = stops[at]
        if name in ("left", "right") and control.step:
            control.step(1 if name == "right" else -1)
        elif name in ("enter", " ") and control.click:
            control.click()
        else:
            if not menu:
                self._focus = None  # Otherwise Enter after a typed amount would press it.
            return False
        return True
