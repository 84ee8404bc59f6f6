"""A script that `ProcessGroup` runs: when its input closes, it kills a group and removes a folder.

A thread would not do: none runs in a process that is killed or is stuck in compiled code.
"""

import contextlib
import os
import signal
import sys


def clean_up(folder: str) -> None:
    for pid in map(int, sys.stdin.read().split()):
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                os.kill(pid, signal.SIGTERM)
            else:
                os.killpg(pid, signal.SIGKILL)
    import shutil  # Late, so that a slow import does not delay the kill.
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
    clean_up(sys.argv[1])
