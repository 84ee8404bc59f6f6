"""Ends a program and all that it has started.

As a script it does so when its input closes, to the program whose id it was last sent, or 0 for
none. So nothing is left however Sixmax ends.
"""

import contextlib
import os
import signal
import sys

import psutil


def kill_tree(pid: int, reaped: bool = False) -> None:
    """The group has those whose parents have gone, and the tree those that have left the group."""
    tree = []
    with contextlib.suppress(psutil.Error):
        if not reaped:  # If it is, its id may be another's by now.
            program = psutil.Process(pid)
            tree = [program, *program.children(recursive=True)]
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    for each in tree:
        with contextlib.suppress(psutil.Error):
            each.kill()


if __name__ == "__main__":
    if last := int(["0", *sys.stdin.read().split()][-1]):
        kill_tree(last)
