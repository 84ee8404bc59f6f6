"""Opens the window, or says why it cannot."""

import os
import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.services import Services
from sixmax_shared.errors import SixmaxError

if TYPE_CHECKING:
    from sixmax_client.scenes.app import App
    from sixmax_client.window.window import TableWindow

_X11 = sys.platform not in ("win32", "darwin")
_DEBIAN = "On Debian or Ubuntu: sudo apt install libgl1 libxrender1 libfontconfig1."
_LIBRARIES = {'"gl"': "OpenGL", '"x11"': "X11", "xrender": "Xrender", "fontconfig": "fontconfig"}


class NoWindowError(SixmaxError):
    """No window can open here. The message says why, and what to install."""


def run_in_window(
    services: Services, settings: SettingsFile, begin: Callable[["App"], None]
) -> bool:
    """Where no window can open, it says why and returns False, for the text client to go on."""
    try:
        window = open_window_or_raise()
    except NoWindowError as error:
        print(f"sixmax: {error} Playing in text instead.", file=sys.stderr)
        return False
    window.run(services, settings, begin)
    return True


def open_window_or_raise() -> "TableWindow":
    """Raises NoWindowError."""
    if _X11 and not os.environ.get("DISPLAY"):
        raise NoWindowError(
            "No window can open, because there is no display (DISPLAY is not set). "
            f"Run it on a desktop with X11 or XWayland. {_DEBIAN}"
        )
    try:
        return open_window()
    except Exception as error:  # Each missing piece raises a different exception.
        raise NoWindowError(f"No window can open, because {explain(error)}") from error


def open_window() -> "TableWindow":
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    if _X11:
        _allow_fractional_dpi()
    from sixmax_client.window.window import TableWindow  # Even the import needs a display.

    return TableWindow()


def _allow_fractional_dpi() -> None:
    """pyglet 2.1 reads Xft.dpi with int(), which fails on a value such as 115.2."""
    from pyglet.display.xlib import XlibScreen

    strict = XlibScreen.get_dpi

    def get_dpi(screen: XlibScreen) -> int:
        try:
            return strict(screen)
        except ValueError as error:
            number = re.search(r"'\s*([0-9]+)\.", str(error))
            return int(number[1]) if number else 96

    XlibScreen.get_dpi = get_dpi  # type: ignore[method-assign, assignment]


def explain(error: Exception) -> str:
    kind, message = type(error).__name__, str(error)
    if kind == "NoSuchDisplayException":
        display = os.environ.get("DISPLAY")
        return f"the display {display} does not answer. Run it on a desktop with X11 or XWayland."
    missing = [name for key, name in _LIBRARIES.items() if key in message.lower()]
    if missing:
        return f"the {missing[0]} library is missing. {_DEBIAN}"
    advice = "Sixmax needs OpenGL 3.3: install or update the graphics driver."
    if _X11:
        advice += f" {_DEBIAN}"
    return f"OpenGL could not start ({kind}: {' '.join(message.split())[:160]}). {advice}"
