"""Measures a game alone in a large field, in a real window, beside the six-seat game.

python -m tests.benchmarks.field [start] [memory] [resume] [skip] [kinds] [--entrants 6 18 60]

start   From the launch to the player's first turn, with the defaults, and the memory held once
        every bot is running.
memory  The most that all the processes hold in the player's first hands, at the instant speed.
resume  From the launch to the player's turn, after those hands and `kill -9`.
skip    From going out to the result, at the text table, for a player who is all in every hand.
kinds   The most that one bot of each kind holds, for `sixmax.processes.memory`.

Memory is PSS, which only Linux has. CPU time is that of all the processes.
"""

import argparse
import contextlib
import json
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from itertools import takewhile
from pathlib import Path

import psutil

from sixmax.processes.memory import bot_megabytes
from sixmax_bots.roster.specs import parse_spec
from tests.benchmarks.window import PLAYER, spread
from tests.helpers import xvfb
from tests.helpers.programs import SIXMAX, Desktop, eventually, family, is_alive, running

EXAMPLE = Path(__file__).parents[2] / "bots" / "examples" / "mybot.py"
NODE_CALLER = """
require("readline").createInterface({ input: process.stdin })
  .on("line", () => console.log('{"move": "call"}'));
"""
PATIENCE = 180


def _total(processes, measure):
    total = 0
    for each in processes:
        with contextlib.suppress(psutil.Error):
            total += measure(each)
    return total


def _everyone(process):
    return [psutil.Process(process.pid), *family(process)]


def _megabytes(processes):
    return _total(processes, lambda each: each.memory_full_info().pss / 1e6)


def _cpu(processes):
    return _total(processes, lambda each: sum(each.cpu_times()[:4]))


@contextlib.contextmanager
def _until_killed(command, home, display=None):
    with running(command, home, display, stdout=subprocess.PIPE) as process:
        yield process
        children = family(process)
    eventually(lambda: not any(map(is_alive, children)), "the children to go")


def _wait_until_quiet(process):
    """Every bot has started once the processes use under a fifth of a core."""
    before = -1
    while (used := _cpu(_everyone(process))) - before > 0.4:
        before = used
        time.sleep(2)


def _first_turn(desktop, home, options):
    """Seconds and CPU seconds to the turn, and then the processes and their megabytes."""
    began = time.monotonic()
    with _until_killed((*SIXMAX, *options), home, desktop.display) as process:
        eventually(lambda: "Your turn" in desktop.title, "the first decision", PATIENCE)
        seconds, cpu = time.monotonic() - began, _cpu(_everyone(process))
        _wait_until_quiet(process)
        everyone = _everyone(process)
        return seconds, cpu, len(everyone), _megabytes(everyone)


def _report(entrants, runs):
    seconds, cpu, processes, megabytes = zip(*runs, strict=True)
    print(f"{entrants} entrants: the turn {spread(seconds, 's')}; CPU {spread(cpu, 's')}")
    print(f"  {max(processes)} processes: {spread(megabytes, 'MB')}", flush=True)


def _new_game(home, entrants):
    shutil.rmtree(home / "games", ignore_errors=True)
    return "--name", "Ann", "--entrants", str(entrants)


def start(desktop, home, asked):
    runs = {entrants: [] for entrants in asked.entrants}
    for _ in range(asked.runs):
        for entrants, results in runs.items():
            results.append(_first_turn(desktop, home, _new_game(home, entrants)))
    for entrants, results in runs.items():
        _report(entrants, results)


def _play_hands(desktop, home, entrants, hands):
    """Returns the most megabytes. The stacks are deep, so that few bots go out and end."""
    (table := home / "deep.toml").write_text("stack = 1_000_000\nlevel_minutes = 600")
    options = *_new_game(home, entrants), "--speed", "instant", "--table", str(table)
    most, last = 0, hands * -(-entrants // 6)  # Hands are numbered across the tables.
    with _until_killed((*PLAYER, "1000000", *options), home, desktop.display) as process:
        for report in map(json.loads, process.stdout):
            if report["hand"] % (last // 5) == 0:
                most = max(most, _megabytes(_everyone(process)))
            if report["hand"] >= last:
                return most
    raise AssertionError("the game stopped")


def memory(desktop, home, asked):
    for entrants in asked.entrants:
        runs = [_play_hands(desktop, home, entrants, asked.hands) for _ in range(asked.runs)]
        print(f"{entrants} entrants, {asked.hands} hands a table: {spread(runs, 'MB')}", flush=True)


def resume(desktop, home, asked):
    for entrants in asked.entrants:
        _play_hands(desktop, home, entrants, asked.hands)
        _report(
            entrants, [_first_turn(desktop, home, ("--name", "Ann")) for _ in range(asked.runs)]
        )


def _skip_to_result(home, entrants):
    command = *SIXMAX, "play", "--text", "--speed", "instant", *_new_game(home, entrants)
    with running(command, home, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        print("allin\n" * 1000, file=process.stdin, flush=True)
        lines = takewhile(lambda line: "Final standings" not in line, process.stdout)
        times = [time.monotonic() for line in lines if "You finish" in line]
    # A player who won has skipped nothing, and plays again.
    return time.monotonic() - times[0] if times else _skip_to_result(home, entrants)


def skip(_desktop, home, asked):
    for entrants in asked.entrants:
        runs = [_skip_to_result(home, entrants) for _ in range(asked.runs)]
        print(f"{entrants} entrants: {spread(runs, 's')}", flush=True)


def kinds(desktop, home, asked):
    (script := home / "caller.cjs").write_text(NODE_CALLER)
    specs = ["caller", "Maya", "Sofia", "master", str(EXAMPLE), f"cmd:node {script}"]
    for game in ("holdem", "draw"):
        playing = specs if game == "holdem" else specs[:4]
        rules = f'game = "{game}"\nformat = "cash"\nbots = {json.dumps(playing)}'
        (table := home / "kinds.toml").write_text(rules)
        options = "--humans", "0", "--port", "0", "--speed", "instant", "--table", str(table)
        most = Counter()
        with _until_killed((*SIXMAX, "serve", *options), home) as process:
            for _ in range(asked.seconds):
                time.sleep(1)
                bots = [c for c in psutil.Process(process.pid).children() if _is_bot(c)]
                for spec, bot in zip(playing, sorted(bots, key=lambda c: c.pid), strict=False):
                    most[spec] = max(most[spec], _megabytes([bot, *bot.children(recursive=True)]))
        for spec, megabytes in most.items():
            allowed = bot_megabytes(parse_spec(spec), game)
            print(f"{game}, {spec}: {megabytes:.0f} MB, of {allowed} allowed")


def _is_bot(process):
    with contextlib.suppress(psutil.Error):
        return "sixmax.processes.bot_process" in process.cmdline()
    return False


def main():
    parts = {part.__name__: part for part in (start, memory, resume, skip, kinds)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--entrants", type=int, nargs="+", default=[6, 18, 60])
    parser.add_argument("--hands", type=int, default=50, help="at each table")
    parser.add_argument("--seconds", type=int, default=120, help="of each game, for `kinds`")
    asked = parser.parse_args()
    with xvfb.display() as display, tempfile.TemporaryDirectory() as home:
        (desktop := Desktop(display)).xdotool("mousemove", 5, 700)
        for name in asked.parts or parts:
            print(f"{name}:", flush=True)
            parts[name](desktop, Path(home), asked)


if __name__ == "__main__":
    main()
