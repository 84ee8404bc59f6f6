"""Runs `sixmax` on a private display and works it with the real mouse and keyboard."""

import contextlib
import os
import subprocess
import sys
import time

import psutil

SIXMAX = (sys.executable, "-m", "sixmax")
PATIENCE = 60


def eventually(reached, what, patience=PATIENCE):
    """Waits for other processes. Returns what `reached` gave."""
    end = time.monotonic() + patience
    while not (result := reached()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def family(process):
    """The living descendants of a process."""
    return [each for each in psutil.Process(process.pid).children(recursive=True) if is_alive(each)]


@contextlib.contextmanager
def running(command, home, display=None, **pipes):
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    environment |= {"SIXMAX_HOME": str(home), "PYTHONUTF8": "1"}
    if display:
        environment["DISPLAY"] = display
    with subprocess.Popen(command, env=environment, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


class Desktop:
    def __init__(self, display):
        self.display = display

    def xdotool(self, *arguments):
        environment = {**os.environ, "DISPLAY": self.display}
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    @property
    def title(self):
        return self.xdotool("search", "--name", "Sixmax", "getwindowname")

    def screenshot(self):
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.display)

    def shows_a_screen(self):
        return self.screenshot().getextrema()[0][1] > 200

    def drag(self, start, end):
        """In pixels from the top left, where the window is."""
        halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        start, halfway, end = ([round(part) for part in point] for point in (start, halfway, end))
        self.xdotool("mousemove", *start, "mousedown", 1, "mousemove", *halfway)
        self.xdotool("mousemove", *end, "mouseup", 1)
