"""The window's keyboard and wheel, fed the events that pyglet sends on each system."""

import subprocess
import sys
from importlib.resources import files
from unittest.mock import Mock, call

import pyglet
import pytest

from tests.helpers import xvfb
from tests.helpers.programs import running

pytestmark = pytest.mark.usefixtures("needs_window")  # pyglet's key names need its libraries.


@pytest.fixture
def key(needs_window):
    pyglet.options.shadow_window = False
    from pyglet.window import key

    return key


@pytest.fixture
def on(key):
    from sixmax_client.window.controls import Controls

    def system(platform):
        app = Mock(full_screen=False)
        return app, Controls(app, lambda: "pasted", platform)

    return system


@pytest.mark.parametrize(("letter", "typed"), [("Q", "@"), ("V", "@"), ("A", "ą")])
def test_altgr_types_and_is_no_shortcut(on, key, letter, typed):
    """As on German, Czech and Polish keyboards."""
    app, controls = on("win32")
    controls.press(key.LCTRL, key.MOD_CTRL)
    controls.press(key.RALT, key.MOD_CTRL | key.MOD_ALT)
    controls.press(getattr(key, letter), key.MOD_CTRL | key.MOD_ALT)
    controls.text(typed)
    controls.press(key.ENTER, key.MOD_CTRL | key.MOD_ALT)
    assert app.mock_calls == [call.key(typed, False), call.key("enter")]
    assert not app.full_screen


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_the_shortcuts_take_ctrl_or_on_macos_cmd(on, key, platform):
    app, controls = on(platform)
    own, other = (key.MOD_CTRL, key.MOD_COMMAND)[:: -1 if platform == "darwin" else 1]
    for symbol in (key.A, key.V, key.Q):
        controls.press(symbol, other)
        controls.press(symbol, own | key.MOD_NUMLOCK)
    assert app.mock_calls == [call.key("select all"), call.paste("pasted"), call.quit()]


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_a_held_key_is_told_from_one_that_is_struck_again(on, key, platform):
    app, controls = on(platform)

    def strike(letter):
        steps = [lambda: controls.press(ord(letter), 0), lambda: controls.text(letter)]
        for step in steps[:: -1 if platform == "darwin" else 1]:
            step()

    strike("x")
    strike("c")
    controls.release(key.X)  # Late, as in quick typing.
    controls.text("c")
    controls.text("c")
    controls.release(key.C)
    strike("c")
    controls.lose_focus()
    strike("c")
    held = [each.args[1] for each in app.key.mock_calls]
    assert held == [False, False, True, True, False, False]


def test_home_and_end_work_on_macos(on, key):
    app, controls = on("darwin")
    controls.motion(key.MOTION_BEGINNING_OF_FILE)
    controls.motion(key.MOTION_END_OF_FILE)
    assert app.mock_calls == [call.key("home"), call.key("end")]


@pytest.mark.parametrize(("platform", "up"), [("linux", 0.5), ("win32", 0.5), ("darwin", -0.5)])
def test_the_wheel_turns_the_same_way_everywhere(on, platform, up):
    app, controls = on(platform)
    for _ in range(3):
        controls.scroll((5, 5), up)
    assert app.mock_calls == [call.wheel((5, 5), 1)]


def test_pyglet_still_does_on_macos_what_is_allowed_for():
    view, text, loop = (
        (files("pyglet") / name).read_text("utf-8")
        for name in (
            "window/cocoa/pyglet_view.py",
            "window/cocoa/pyglet_textview.py",
            "app/cocoa.py",
        )
    )
    assert "dy = -nsevent.deltaY()" in view
    assert "scroll_x, scroll_y = getMouseDelta(nsevent)" in view
    assert text.index("self.interpretKeyEvents_") < text.index("self.nextResponder().keyDown_")
    assert "applicationShouldTerminate" not in loop


# The real window, with a Cocoa that ends the process unless its delegate says no.
_QUIT_ON_MACOS = """
import os, signal, sys, types
from unittest.mock import Mock
import pyglet
from sixmax_shared.config.setup import Setup
from sixmax_client.services import Services
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.window.opening import open_window

methods = {}
runtime = Mock(add_method=lambda cls, name, method, types: methods.update({name: method}))
sys.modules["pyglet.libs.darwin.cocoapy.runtime"] = runtime

def terminate(*_):
    if methods.get("applicationShouldTerminate:", lambda *_: 1)(0, 0, 0):
        os._exit(0)

signal.signal(signal.SIGTERM, terminate)
for quit in (terminate, lambda _: os.kill(os.getpid(), signal.SIGTERM)):
    window = open_window()
    sys.modules[type(window).__module__].sys = types.SimpleNamespace(platform="darwin")
    pyglet.clock.schedule_once(quit, 0)
    window.run(Services(Setup(""), None), SettingsFile.of_user(), lambda app: None)
    pyglet.clock.unschedule(window.draw)
    print("cleaned up; asked:", window.app.quitting, flush=True)
    sys.modules[type(window).__module__].sys = sys
"""


@pytest.mark.slow
def test_cmd_q_and_a_signal_leave_through_the_clean_up(home):
    command = [sys.executable, "-c", _QUIT_ON_MACOS]
    with xvfb.display() as display, running(command, home, display, stdout=subprocess.PIPE) as app:
        said = app.communicate(timeout=60)[0]
    assert said == "cleaned up; asked: True\ncleaned up; asked: False\n"
