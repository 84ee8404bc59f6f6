"""Runs `sixmax arena` as a user does, and checks that it leaves nothing behind."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.helpers.bot_files import bot_file, write

MODES = ("", "--in-process")


class Arena:
    def __init__(self, folder, bots, flags=""):
        self._own = Path(tempfile.mkdtemp(dir=folder))
        (self._own / "tmp").mkdir()
        self.errors, out = "", ["--out", self._own / "hands.phhs"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sixmax", "arena", *bots, *flags.split(), "--json", *out],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env={**os.environ, "TMPDIR": str(self._own / "tmp")},
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    def wait_for(self, text):
        while text not in self.errors:
            line = self.process.stderr.readline()
            assert line, self.errors
            self.errors += line.decode().replace("\r\n", "\n")

    def finish(self, status=0):
        """Every process that it starts holds its standard error, so this waits for them all."""
        self.output, errors = self.process.communicate(timeout=120)
        self.errors += errors.decode().replace("\r\n", "\n")
        assert self.process.returncode == status, self.errors
        assert os.listdir(self._own / "tmp") == []  # noqa: PTH208
        return self

    @property
    def result(self):
        return json.loads(self.output)

    @property
    def hands(self):
        return (self._own / "hands.phhs").read_text(encoding="utf-8")

    def faults(self, bot=0):
        figures = self.result["players"][bot]
        names = ("errors", "exits", "timeouts", "illegal")
        return {name: figures[name] for name in names if figures[name]}


def arena(folder, bots, flags="", status=0):
    with Arena(folder, bots, flags) as played:
        return played.finish(status)


def untimed(result):
    timed = {"seconds", "mean_ms", "max_ms", "printed"}
    players = [{key: each[key] for key in each.keys() - timed} for each in result["players"]]
    return {key: result[key] for key in result.keys() - timed} | {"players": players}


def learner(folder, gate="."):
    """Its play follows from all that a bot can draw on. In hand 3 it waits for `gate` to exist."""
    write(folder / "data/sizes.txt", "2 3 5")
    write(folder / "habits.py", "import random, numpy\nHEARD = []")
    decide = f"""
    if turn.hand_number == 3 and not os.path.exists({str(gate)!r}):
        os.write(2, b"at the gate" + os.linesep.encode())  # A print would be kept with the hand.
        while not os.path.exists({str(gate)!r}): time.sleep(0.01)
    with open(os.path.join(os.environ["BOT_DATA_DIR"], "sizes.txt"), "r+") as file:
        size = int(turn.rng.choice(file.read().split()))
        file.write(f" {{turn.hand_number}}")
    luck = random.random() + numpy.random.normal(), turn.actions, turn.cards, hand()
    mood = zlib.crc32(repr((HEARD, luck)).encode()) % 4
    turn.note(mood=mood)
    if mood < 2:
        return turn.raise_to(size * turn.big_blind) if mood else Action.fold()
    """
    top = "import zlib\nfrom sixmax import hand\nfrom habits import HEARD, numpy, random"
    return bot_file(folder / "learner.py", decide, top, observe="HEARD.append(event)")
