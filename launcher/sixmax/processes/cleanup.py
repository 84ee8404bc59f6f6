"""Run as a script by `Yard`: when its input closes, it ends a process group and removes a folder.

It is a process, since no thread runs in a child that is killed, or is stuck in compiled code.
"""

import contextlib
import os
import signal
import sys


def sweep(folder: str) -> None:
    for pid in map(int, sys.stdin.read().split()):
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                os.kill(pid, signal.SIGTERM)
            else:
                os.killpg(pid, signal.SIGKILL)
    import shutil
    import time

    for _ in range(50):  # A process that is ending may still hold a file, or write one.
        shutil.rmtree(folder, ignore_errors=True)
        if not os.path.lexists(folder):
            return
        for inside, _, _ in os.walk(folder):
            with contextlib.suppress(OSError):
                os.chmod(inside, 0o700)  # noqa: PTH101
        time.sleep(0.02)


if __name__ == "__main__":
    sweep(sys.argv[1])
