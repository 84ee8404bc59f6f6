"""A private X display for tests, benchmarks and the gallery."""

import contextlib
import os
import shutil
import subprocess

PACKAGES = "xvfb xdotool libgl1 libgl1-mesa-dri libxrender1 libfontconfig1"


def missing():
    """Why no window can be tested here, or None."""
    import ctypes.util

    absent = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
    absent += [name for name in ("GL", "Xrender") if not ctypes.util.find_library(name)]
    return f"no {', '.join(absent)}: install the packages {PACKAGES}" if absent else None


@contextlib.contextmanager
def display(size=(1280, 720)):
    """Yields the value for DISPLAY."""
    reading, writing = os.pipe()
    screen = f"{size[0]}x{size[1]}x24"
    server = subprocess.Popen(
        [
            "Xvfb",
            "-displayfd",
            str(writing),
            "-screen",
            "0",
            screen,
            "-nolisten",
            "tcp",
            "-noreset",
        ],
        pass_fds=[writing],
        stderr=subprocess.DEVNULL,
    )
    os.close(writing)
    try:
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
