"""The window: turns pyglet's events into the app's, and draws a frame only when one is due."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import pyglet
from pyglet.window import mouse

from sixmax_client.art.emblem import emblem
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.scenes.app import App
from sixmax_client.services import Services
from sixmax_client.window.controls import Controls
from sixmax_client.window.macos import take_over_quitting
from sixmax_client.window.renderer import Renderer
from sixmax_client.window.speaker import Speaker

if sys.platform in ("win32", "darwin"):
    from pyglet.window import Window
else:
    from sixmax_client.window.x11_drops import DropWindow as Window

DEFAULT_SIZE, MIN_SIZE = (1280, 720), (960, 600)
FRAME, FAST_FORWARD_FRAME = 1 / 60, 1 / 10
_RESIZE_SECONDS = 0.15


class TableWindow(Window):
    app: App

    def __init__(self) -> None:
        self._due = self._drawn_at = self._resized_at = 0.0
        self._exposed = True
        self._woken = False
        self._cursor_name: str | None = None
        super().__init__(*_starting_size(), caption="Sixmax", resizable=True, file_drops=True)
        self.set_minimum_size(*MIN_SIZE)
        icon = emblem(64)
        self.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), -4 * 64))
        self.renderer = Renderer()
        self._speaker = Speaker()

    def run(self, services: Services, settings: SettingsFile, begin: Callable[[App], None]) -> None:
        self.app = App(services, settings, time.monotonic, self._wake)
        self._controls = Controls(self.app, self.get_clipboard_text, sys.platform)
        if sys.platform == "darwin":
            take_over_quitting(self.on_close)
        begin(self.app)
        self._schedule_frame(0)
        try:
            # On macOS the loop spins unless it is given an interval.
            pyglet.app.run(FRAME if sys.platform == "darwin" else None)
        finally:
            self.app.close()
            self.app.history_reader.close()
            self.close()

    def draw(self, dt: float) -> None:
        began = time.monotonic()
        if began < self._due - 0.002:
            self._schedule_frame(self._due - began)
            return
        self._woken = False
        width, height = self.get_framebuffer_size()
        size = max(width, 480), max(height, 300)  # A minimised window can be of no size at all.
        self.switch_to()
        # Until the size holds still, the last frame is stretched.
        resizing = self._drawn_at and began - self._resized_at < _RESIZE_SECONDS
        canvas = self.app.canvas if resizing else self.app.frame(size)
        if (not resizing and self.renderer.draw(canvas.quads, canvas.size)) or self._exposed:
            self.renderer.present(size)
            self.flip()  # type: ignore[no-untyped-call, unused-ignore]
        self._exposed, self._drawn_at = False, began
        self._sync_with_app()
        self._due = float("inf")
        wait = FRAME if canvas.animating or resizing else canvas.next_frame_in
        self._schedule_frame(began + wait - time.monotonic())

    def _sync_with_app(self) -> None:
        app = self.app
        for sound in app.take_sounds():
            self._speaker.play(sound, app.settings.values.volume)
        if app.to_clipboard is not None:
            self.set_clipboard_text(app.to_clipboard)
            app.to_clipboard = None
        if app.title != self.caption:
            self.set_caption(app.title)
        if app.cursor != self._cursor_name:
            self._cursor_name = app.cursor
            self.set_mouse_cursor(self.get_system_mouse_cursor(app.cursor) if app.cursor else None)
        if app.full_screen != self.fullscreen:
            self.set_fullscreen(app.full_screen)
            # X11 gets a new window, which never hears of the key coming up.
            getattr(self, "pressed_keys", set()).clear()
            if not self.fullscreen:
                self.set_minimum_size(*MIN_SIZE)
        if app.quitting:
            pyglet.app.exit()

    def _schedule_frame(self, within: float) -> None:
        self._due = min(self._due, time.monotonic() + within)
        pyglet.clock.unschedule(self.draw)
        pyglet.clock.schedule_once(self.draw, max(0.001, self._due - time.monotonic()))

    def _changed(self, gap: float = FRAME) -> None:
        self._schedule_frame(self._drawn_at + gap - time.monotonic())

    def _wake(self) -> None:
        """Called on the session's thread."""
        if not self._woken:
            self._woken = True
            pyglet.app.platform_event_loop.post_event(self, "on_message")

    def on_message(self) -> None:
        self._changed(FAST_FORWARD_FRAME if self.app.fast_forwarding else FRAME)

    def on_expose(self) -> None:
        self._exposed = True
        self._changed()

    def on_resize(self, width: int, height: int) -> None:
        self._resized_at = time.monotonic()
        self.on_expose()

    def on_close(self) -> None:
        self.app.quit()
        self._changed()

    def on_deactivate(self) -> None:
        self.app.cancel_drag()
        self._controls.lose_focus()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._controls.press(symbol, modifiers)
        self._changed()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._controls.release(symbol)

    def on_text(self, text: str) -> None:
        self._controls.text(text)
        self._changed()

    def on_text_motion(self, motion: int) -> None:
        self._controls.motion(motion)
        self._changed()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.move(self._pixel(x, y))
        self._changed()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.press(self._pixel(x, y))
        elif button == mouse.RIGHT:
            self.app.right_click(self._pixel(x, y))
        self._changed()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.release(self._pixel(x, y))
            self._changed()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._controls.scroll(self._pixel(x, y), scroll_y)
        self._changed()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.app.import_files([Path(each) for each in paths])
        self._changed()

    def _pixel(self, x: int, y: int) -> tuple[float, float]:
        return x, self.get_framebuffer_size()[1] - y


TableWindow.register_event_type("on_message")


def _starting_size() -> tuple[int, int]:
    """The usual size at the screen's scale, or as much of it as fits."""
    screen = pyglet.display.get_display().get_default_screen()
    scale = 1 if sys.platform == "darwin" else max(1, screen.get_scale())  # macOS counts in points.
    width = min(screen.width, DEFAULT_SIZE[0] * scale)
    height = min(screen.height, DEFAULT_SIZE[1] * scale)
    return max(MIN_SIZE[0], round(width)), max(MIN_SIZE[1], round(height))
