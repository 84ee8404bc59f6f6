"""How long `sixmax train` keeps a quick player waiting, in text or in the real window.

    python -m tests.benchmarks.drills [--window] [--puzzles 30] [--think 1] [--seed N] [DRILL...]

The player checks or calls (in draw, stands pat) `--think` seconds after each puzzle appears, and
presses Enter as soon as there is a verdict. The clock runs from Enter until the next puzzle has
been printed, or until the window has drawn it and so changed its title.
"""

import argparse
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from sixmax_shared.learning.puzzles import Drill
from tests.helpers import owned_hands, xvfb
from tests.helpers.programs import SIXMAX, Desktop, running

RUNS = {"mix": (), "daily": ("--daily",)} | {each.value: (each.value,) for each in Drill}
_QUESTION = re.compile(rb"\?\n$|keep all five\.\n$")


def cpu_time(process):
    return sum(psutil.Process(process.pid).cpu_times()[:2])


def in_text(command, home, count, think):
    """Yields the seconds to each puzzle, and the CPU time that the client took of them."""
    keyboard, terminal = os.openpty()
    began = time.monotonic()
    with running((*command, "--text"), home, stdin=terminal, stdout=subprocess.PIPE) as train:

        def says(pattern):
            said = b""
            while not re.search(pattern, said):
                if not (more := os.read(train.stdout.fileno(), 65536)):
                    return b""
                said += more
            return said

        used = 0
        while count and (question := says(_QUESTION)):
            yield time.monotonic() - began, cpu_time(train) - used
            time.sleep(think)
            os.write(keyboard, b"stand\n" if b"Type discard" in question else b"call\n")
            says(rb"Rating \d")
            began, used, count = time.monotonic(), cpu_time(train), count - 1
            os.write(keyboard, b"\n")
    os.close(keyboard)
    os.close(terminal)


def in_window(command, home, count, think):
    with xvfb.display() as display:
        desktop, began = Desktop(display), time.monotonic()

        def comes(turn, patience):
            give_up = time.monotonic() + patience
            while ("Your turn" in desktop.title) != turn:
                if time.monotonic() > give_up:
                    return False
            return True

        with running(command, home, display) as train:
            used = 0
            while count and comes(True, 20):
                yield time.monotonic() - began, cpu_time(train) - used
                time.sleep(think)
                desktop.xdotool("mousemove", 5, 700, "key", "s" if "draw" in desktop.title else "c")
                if not comes(False, 1):
                    desktop.xdotool("key", "r")  # A call that is all in has that key.
                    comes(False, 1)
                began, used, count = time.monotonic(), cpu_time(train), count - 1
                desktop.xdotool("key", "Return")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drills", nargs="*", default=list(RUNS))
    parser.add_argument("--window", action="store_true")
    parser.add_argument("--puzzles", type=int, default=30)
    parser.add_argument("--think", type=float, default=1)
    parser.add_argument("--seed")
    options = parser.parse_args()
    print("Drill       First   Next: median  slowest  over 0.3 s  Most CPU")
    for name in options.drills:
        with tempfile.TemporaryDirectory() as folder:
            home, command = Path(folder), (*SIXMAX, "train", *RUNS[name])
            if name == "mistakes":
                owned_hands.write_hands(hands := home / "hands.txt", 300)
                with running((*SIXMAX, "import", hands), home, stdout=subprocess.PIPE) as importing:
                    importing.communicate()
            command += ("--seed", options.seed) if options.seed and name != "daily" else ()
            play = in_window if options.window else in_text
            count = min(options.puzzles, 5) if name == "daily" else options.puzzles
            (first, *rest), (_, *cpu) = zip(*play(command, home, count, options.think), strict=True)
        late = f"{sum(each > 0.3 for each in rest)} of {len(rest)}"
        middle, slowest = statistics.median(rest), max(rest)
        waits = f"{first:5.2f} s{middle:12.3f} s{slowest:7.3f} s{late:>12}"
        print(f"{name:<11}{waits}{max(cpu):8.2f} s", flush=True)


if __name__ == "__main__":
    main()
