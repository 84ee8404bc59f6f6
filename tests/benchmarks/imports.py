"""Times `sixmax import` on a file and on one ten times as long, beside pokerkit's loader.

python -m tests.benchmarks.imports --hands 5000
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from sixmax_server.table.dealer import Dealer
from sixmax_shared.cards.card import DECK
from sixmax_shared.formats.phh_writing import phh_section
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Zoë \N{SPOUTING WHALE}")
SAMPLE = 300
POKERKIT = """
import sys, time, pokerkit
began = time.process_time()
hands = list(pokerkit.HandHistory.load_all(open(sys.argv[1], "rb")))
loaded = time.process_time()
for hand in hands:
    list(hand)
print(len(hands) / (loaded - began), len(hands) / (time.process_time() - began))
"""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def ordinary_hand(number, rng):
    """Six seats of uneven stacks, where most fold before the flop."""
    blinds = Blinds(50, 100)
    players = tuple(
        ev.Entrant(seat, seat, NAMES[(seat + number) % 6], rng.randint(5000, 15000), None)
        for seat in range(6)
    )
    start = ev.HandStarted(number, "holdem", players, 5, 0, 1, blinds, "each", ev.Level(1, blinds))
    dealer = Dealer(start, tuple(rng.sample(DECK, 20)))
    events = [start, *dealer.run()]
    while actor := dealer.hand.actor:
        legal, roll = dealer.hand.legal, rng.random()
        if legal.raise_range and roll < 0.17:
            least, most = legal.raise_range
            action = Action("raise", min(most, rng.randint(least, 2 * least)))
        else:
            action = FOLD if legal.to_call and roll > 0.3 else CALL
        events += dealer.act(actor.seat, action)
    return HandRecord(tuple(ev.Entry(n, 0, event) for n, event in enumerate(events, 1)))


def write_hands(path, hands):
    rng = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for number in range(1, hands + 1):
            file.write(phh_section(ordinary_hand(number, rng), number))
    return path


def timed_import(path, hands):
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "sixmax", "import", "--json", path],
        env=os.environ | {"SIXMAX_HOME": f"{path}.home"},
        stdout=subprocess.PIPE,
    ) as process:
        output = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    assert json.loads(output)["files"][0]["added"] == hands, output[:1000]
    peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, peak_mb)


def main():
    parser = argparse.ArgumentParser(description="Time the import of PHH files.")
    parser.add_argument("--hands", type=int, default=5000, help="in the shorter file")
    fewer = parser.parse_args().hands
    with tempfile.TemporaryDirectory() as folder:
        runs = []
        for hands in (fewer, 10 * fewer):
            runs.append(run := timed_import(write_hands(Path(folder, str(hands)), hands), hands))
            print(
                f"{hands:,} hands: {run.seconds:.1f} s, {run.cpu_seconds:.1f} s of CPU, "
                f"{hands / run.cpu_seconds:,.0f} hands a CPU second, peak {run.peak_mb:.0f} MB",
                flush=True,
            )
        sample = write_hands(Path(folder, "sample"), SAMPLE)
        rates = subprocess.check_output([sys.executable, "-c", POKERKIT, sample]).split()
    short, long = runs
    ratio = long.cpu_seconds / short.cpu_seconds
    print(f"Ten times the hands: {long.seconds / short.seconds:.1f}x the time, {ratio:.1f}x CPU")
    loads, replays = map(float, rates)
    print(f"pokerkit on {SAMPLE}: loads {loads:,.0f} a CPU second, and replays {replays:,.0f}")
    return 0 if ratio <= 12 and long.peak_mb < 300 else 1


if __name__ == "__main__":
    sys.exit(main())
