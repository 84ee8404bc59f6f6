"""Times the history's commands and queries with 100,000 hands stored, beside an empty history.

python -m tests.benchmarks.history [--hands N] [--keep FOLDER]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import get_args
from unittest import mock

from msgspec.structs import replace

from sixmax_shared.history import recorder
from sixmax_shared.history.history import History
from sixmax_shared.history.recorder import Recorder
from sixmax_shared.history.summaries import HandFilter
from sixmax_shared.rules import events as ev
from tests.helpers.bot_games import BotGame

NAME = "Ann"
SPECS = ["safe", "average", "aggressive", "average", "safe", "aggressive"]
PLAYED_GAMES = 6
RUNS = 5


def played(seed):
    game = BotGame(SPECS, seed, level_hands=12)
    game.play_out(game.decide)
    return game.sent_to(0)


def build(folder, hands):
    """Records a few games again and again under new ids, working each hand out only once."""
    games, prepared, prepare = [played(seed) for seed in range(PLAYED_GAMES)], {}, recorder.prepare

    def remembered(hand):
        key = id(hand.entries[0])
        if key not in prepared:
            prepared[key] = prepare(hand)
        return prepared[key]

    with (
        closing(History(folder / "history.sqlite")) as history,
        mock.patch.object(recorder, "prepare", remembered),
    ):
        stored, count = history.count_hands(), len(history.games())
        while stored < hands:
            first, *rest = games[count % PLAYED_GAMES]
            game_id = f"{count * 0x9E3779B97F4A7C15 % 2**64:016x}"
            opening = ev.Entry(first.n, first.at, replace(first.event, game_id=game_id))
            Recorder(history, 1).add([opening, *rest])
            stored, count = stored + history.count_hands(game_id), count + 1
    return stored, count


def command(folder, *arguments):
    subprocess.run(
        [sys.executable, "-m", "sixmax", *arguments],
        env=os.environ | {"SIXMAX_HOME": str(folder)},
        stdout=subprocess.DEVNULL,
        check=True,
    )


def query(folder, *questions):
    with closing(History(folder / "history.sqlite")) as history:
        for question in questions:
            question(history)


def last_page(only, history):
    return history.hands(None, NAME, only, max(0, history.count_hands(None, NAME, only) - 50))


def tasks():
    commands = ("--version", "history", "history --filter biggest", "stats")
    for line in commands:
        yield f"sixmax {line}", command, line.split()
    pages = {f"count and last page: {f}": partial(last_page, f) for f in get_args(HandFilter)}
    questions = {
        "games()": lambda history: history.games(NAME),
        "players()": lambda history: history.players(NAME),
        "winnings()": lambda history: history.winnings(NAME),
    }
    yield "open", query, []
    for label, question in (questions | pages).items():
        yield label, query, [question]
    yield "all of these queries", query, list((questions | pages).values())


def median_ms(task, *arguments):
    """Elapsed time, and processor time, which other programs disturb less."""
    elapsed, used = [], []
    for _ in range(RUNS):
        start, before = time.perf_counter(), processor_seconds()
        task(*arguments)
        elapsed.append(time.perf_counter() - start)
        used.append(processor_seconds() - before)
    return 1000 * statistics.median(elapsed), 1000 * statistics.median(used)


def processor_seconds():
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build there, as a SIXMAX_HOME")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), options.keep or Path(scratch, "full")
        start = time.perf_counter()
        hands, games = build(full, options.hands)
        size = (full / "history.sqlite").stat().st_size / 1e6
        print(
            f"{hands:,} hands, {games:,} games, {size:.0f} MB, {time.perf_counter() - start:.0f} s"
        )
        print(f"{f'Median of {RUNS}, in ms':34}{'Empty':>8}{'CPU':>8}{'Full':>8}{'CPU':>8}")
        for label, task, arguments in tasks():
            times = (ms for folder in (empty, full) for ms in median_ms(task, folder, *arguments))
            print(f"{label:34}" + "".join(f"{ms:8.0f}" for ms in times), flush=True)


if __name__ == "__main__":
    main()
