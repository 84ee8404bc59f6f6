"""The keyboard and the wheel, which pyglet reports differently on each system."""

import contextlib
from collections.abc import Callable

from pyglet.window import key

from sixmax_client.scenes.app import App
from sixmax_client.ui.geometry import Point
from sixmax_client.ui.text_field import SELECT_ALL

_KEYS = {
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.ESCAPE: "escape",
    key.TAB: "tab",
    key.F1: "f1",
    key.F2: "f2",
    key.F3: "f3",
}
_X11_BACK_TAB = 0xFE20
_MODIFIER_KEYS = {
    *(key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.CAPSLOCK),
    *(key.LOPTION, key.ROPTION, key.LCOMMAND, key.RCOMMAND, key.FUNCTION),
}
_MOTIONS = {
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
    key.MOTION_PREVIOUS_PAGE: "page up",
    key.MOTION_NEXT_PAGE: "page down",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BEGINNING_OF_FILE: "home",  # These two are Home and End on macOS.
    key.MOTION_END_OF_FILE: "end",
}
_ALTGR = key.MOD_CTRL | key.MOD_ALT


class Controls:
    """`platform` is as `sys.platform` gives it."""

    def __init__(self, app: App, clipboard: Callable[[], str], platform: str) -> None:
        self._app, self._clipboard = app, clipboard
        self._macos = platform == "darwin"
        self._last_text = ""  # If it comes again, its key is being held down.
        self._last_key: int | None = None
        self._wheel = 0.0

    def press(self, symbol: int, modifiers: int) -> None:
        # macOS sends a key's text before its press, so there only the release ends a repeat.
        if not self._macos:
            self._last_text = ""
        elif symbol not in _MODIFIER_KEYS:
            self._last_key = symbol
        if modifiers & _ALTGR == _ALTGR:  # Windows sends AltGr so. It types, and is no shortcut.
            modifiers &= ~_ALTGR
        shortcut = modifiers & (key.MOD_COMMAND if self._macos else key.MOD_CTRL)
        shift = modifiers & key.MOD_SHIFT
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self._app.full_screen = not self._app.full_screen
        elif symbol == key.Q and shortcut:
            self._app.quit()
        elif (symbol == key.V and shortcut) or (symbol == key.INSERT and shift):
            with contextlib.suppress(UnicodeDecodeError):
                self._app.paste(self._clipboard())
        elif symbol == key.A and shortcut:
            self._app.key(SELECT_ALL)
        elif symbol == _X11_BACK_TAB or (symbol == key.TAB and shift):
            self._app.key("back tab")
        elif symbol in _KEYS:
            self._app.key(_KEYS[symbol])

    def release(self, symbol: int) -> None:
        if self._macos and symbol == self._last_key:
            self._last_text = ""

    def lose_focus(self) -> None:
        """The keys that are down will come up unseen."""
        self._last_text = ""

    def text(self, text: str) -> None:
        held_down, self._last_text = text == self._last_text, text
        for character in text:
            if character.isprintable():
                self._app.key(character, held_down)

    def motion(self, motion: int) -> None:
        if motion in _MOTIONS:
            self._app.key(_MOTIONS[motion])

    def scroll(self, pixel: Point, amount: float) -> None:
        # A touchpad sends fractions of a notch, and on macOS pyglet turns the sign round.
        self._wheel += -amount if self._macos else amount
        if notches := int(self._wheel):
            self._wheel -= notches
            self._app.wheel(pixel, notches)
