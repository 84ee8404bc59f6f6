"""Runs `sixmax` on a private display and works it with the real mouse and keyboard."""

import contextlib
import json
import os
import re
import subprocess
import sys
import threading
import time

import psutil
import pytest

SIXMAX = (sys.executable, "-m", "sixmax")
PATIENCE = 60


def eventually(reached, what, patience=PATIENCE):
    """Waits for other processes. Returns what `reached` gave."""
    end = time.monotonic() + patience
    while not (result := reached()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


def json_lines(*arguments):
    done = subprocess.run([*SIXMAX, *arguments, "--json"], capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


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


class Program:
    """A running `sixmax`, whose output is read as it comes."""

    def __init__(self, process):
        self.process, self.out, self._read = process, "", 0
        self._reader = threading.Thread(target=self._listen, daemon=True)
        self._reader.start()

    def _listen(self):
        with contextlib.suppress(ValueError):  # The test is over, and has closed the pipe.
            for line in self.process.stdout:
                self.out += line

    def says(self, pattern):
        """Waits for it, after whatever was last waited for."""
        try:
            match = eventually(lambda: re.compile(pattern).search(self.out, self._read), pattern)
        except AssertionError as error:
            raise AssertionError(f"{error}, after:\n{self.out[-2000:]}") from None
        self._read = match.end()
        return match

    def address(self):
        return self.says(r"wss?://127\.0\.0\.1:\d+")[0]

    def type(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        return self

    def ends(self, status=0):
        """Once its input has. Returns what it said on standard error."""
        self.process.stdin.close()
        assert self.process.wait(60) == status, self.out[-2000:] + self.process.stderr.read()
        self._reader.join()
        return self.process.stderr.read()

    def kill(self):
        everyone = family(self.process)
        self.process.kill()
        self.process.wait()
        eventually(lambda: not any(map(is_alive, everyone)), "its children to go")
