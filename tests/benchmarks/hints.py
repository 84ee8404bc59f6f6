"""How long a game's first hint takes, at the text table of the real command.

python -m tests.benchmarks.hints [--runs 3]

The player folds so many turns at a cash table, thinks for a second and types `hint`. The peer is
`status`, which asks nothing of the coach.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests.helpers.programs import SIXMAX

TURNS = 0, 100


def first_hint(turns):
    """The seconds for `status`, and for the hint."""
    with tempfile.TemporaryDirectory() as home:
        (table := Path(home, "cash.toml")).write_text('format = "cash"\nstack = 4000\n')
        command = [*SIXMAX, "--text", "--name", "Ann", "--speed", "instant", "--table", table]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=os.environ | {"SIXMAX_HOME": home}, **pipes) as game:

            def ask(line, answer):
                began = time.perf_counter()
                print(line, file=game.stdin, flush=True)
                next(each for each in game.stdout if answer in each)
                return time.perf_counter() - began

            ask("", "You can ")
            for _ in range(turns):
                ask("fold", "You can ")
            time.sleep(1)
            seconds = ask("status", "Ann"), ask("hint", "Your equity")
            game.communicate("quit\n")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    for turns in TURNS:
        status, hint = map(statistics.median, zip(*map(first_hint, [turns] * runs), strict=True))
        print(f"After {turns} turns: the hint {1000 * hint:.0f} ms, status {1000 * status:.0f} ms")


if __name__ == "__main__":
    main()
