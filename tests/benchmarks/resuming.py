"""What it costs to go on with a long game, against five bots of the default line-up.

python -m tests.benchmarks.resuming [HANDS ...]

The peer is the same game with its checkpoints deleted, so that every event is read again.
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE

import psutil

from tests.helpers.programs import SIXMAX, family, running

RUNS = 5
TABLE = 'format = "cash"\nstack = 1000000\nblinds = [[5000, 10000]]'
PLAY = (*SIXMAX, "--text", "--name", "Ann", "--speed", "instant")
PIPES = {"stdin": PIPE, "stdout": PIPE}


def next_turn(game):
    """Returns the number of the hand, if one has started since the last turn."""
    hand = 0
    for line in game.stdout:
        if line.startswith("Hand "):
            hand = int(line.split()[1].rstrip(".").replace(",", ""))
        if "You can " in line or "Type rebuy" in line:
            return hand
    raise SystemExit("the game stopped")


def everyone(game):
    return [psutil.Process(game.pid), *family(game)]


def play_to(game, hand, last):
    while hand < last:
        print("fold", file=game.stdin, flush=True)
        hand = next_turn(game) or hand
    return hand


def resume(saved, scratch, checkpoints):
    """The CPU seconds of all seven processes, until a whole new hand has been dealt."""
    home = shutil.copytree(saved, Path(tempfile.mkdtemp(dir=scratch)) / "home")
    for folder in () if checkpoints else home.glob("games/*.checkpoints"):
        shutil.rmtree(folder)
    with running(PLAY, home, **PIPES) as game:
        hand = next_turn(game)
        play_to(game, hand, hand + 2)
        return sum(sum(each.cpu_times()[:2]) for each in everyone(game))


def main(lengths):
    with tempfile.TemporaryDirectory() as scratch:
        (table := Path(scratch, "table.toml")).write_text(TABLE)
        memory = {}
        with running((*PLAY, "--table", table), Path(scratch, "home"), **PIPES) as game:
            hand = next_turn(game)
            for length in lengths:
                hand = play_to(game, hand, length)
                memory[length] = sum(each.memory_info().rss for each in everyone(game)) / 2**20
                shutil.copytree(Path(scratch, "home"), Path(scratch, str(length)))
        print("Hands  Summed RSS in play  Resume, CPU  Without checkpoints")
        for length in lengths:
            saved = Path(scratch, str(length))
            quick, slow = (
                statistics.median(resume(saved, scratch, cached) for _ in range(RUNS))
                for cached in (True, False)
            )
            print(
                f"{length:5}  {memory[length]:15.0f} MB  {quick:9.2f} s  {slow:17.2f} s", flush=True
            )


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or [100, 1000, 3000])
