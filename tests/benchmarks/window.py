"""Measures the whole game on software GL at 1280x720, beside a plain pyglet program.

python -m tests.benchmarks.window [start] [frames] [idle] [growth] [--history FILE]
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.helpers import xvfb
from tests.helpers.programs import SIXMAX, Desktop, eventually, family, is_alive, running

LAUNCHES = 12
PLAYER = (sys.executable, "-m", "tests.benchmarks.window_player")
PEER = (sys.executable, "-m", "tests.benchmarks.window_peer")


def spread(values, unit):
    ordered = sorted(values)
    tail = f", 95th percentile {ordered[int(0.95 * len(values))]:.1f}" if len(values) > 99 else ""
    return f"median {statistics.median(values):.2f} {unit}{tail}, worst {ordered[-1]:.2f}"


def _launch(desktop, home, command):
    """Seconds to the first screen, and for Sixmax to the first decision, pressing Enter at once."""
    eventually(lambda: not desktop.shows_a_screen(), "an empty screen")
    began = time.monotonic()
    with running(command, home, desktop.display, stdout=subprocess.DEVNULL) as process:
        eventually(desktop.shows_a_screen, "the first screen")
        screen = time.monotonic() - began
        if command is SIXMAX:
            desktop.xdotool("key", "Return")
            eventually(lambda: "Your turn" in desktop.title, "the first decision")
        decision, children = time.monotonic() - began, family(process)
    eventually(lambda: not any(map(is_alive, children)), "the children to go")
    return screen, decision


def start(desktop, home):
    runs = {"Plain pyglet": [], "New game": [], "Resumed game": []}
    for _ in range(LAUNCHES):
        shutil.rmtree(home / "games", ignore_errors=True)
        for name, command in zip(runs, (PEER, SIXMAX, SIXMAX), strict=True):
            runs[name].append(_launch(desktop, home, command))
    for name, times in runs.items():
        screens, decisions = zip(*times, strict=True)
        print(f"{name}: first screen {spread(screens, 's')}")
        if name != "Plain pyglet":
            within = sum(seconds <= 5 for seconds in decisions)
            print(f"  first decision {spread(decisions, 's')}; {within} of {LAUNCHES} within 5 s")


def frames(desktop, home):
    for name, command in (("Sixmax", (*PLAYER, "4", "--name", "Ann")), ("Plain pyglet", PEER)):
        with running(command, home, desktop.display, stdout=subprocess.PIPE) as process:
            reports = map(json.loads, process.stdout)
            times = next(report["frames"] for report in reports if "frames" in report)
        print(f"{name}, {len(times)} moving frames: {spread(times, 'ms')}")


def _everyone(process):
    return [psutil.Process(process.pid), *family(process)]


def _megabytes(processes):
    return [each.memory_info().rss / 1e6 for each in processes]


def idle(desktop, home, seconds=20):
    with running((*SIXMAX, "--name", "Ann"), home, desktop.display) as process:
        eventually(lambda: "Your turn" in desktop.title, "the first decision")
        time.sleep(2)
        everyone = _everyone(process)
        before = sum(sum(each.cpu_times()[:2]) for each in everyone)
        time.sleep(seconds)
        used = sum(sum(each.cpu_times()[:2]) for each in everyone) - before
        memory = sum(_megabytes(everyone))
    print(f"Waiting, {len(everyone)} processes: {used / seconds:.1%} of a core, {memory:.0f} MB")


def growth(desktop, home):
    table = home / "deep.toml"
    table.write_text("stack = 100_000_000\nlevel_minutes = 600")
    command = (*PLAYER, "1250", "--name", "Ann", "--speed", "instant", "--table", str(table))
    with running(command, home, desktop.display, stdout=subprocess.PIPE) as process:
        for report in map(json.loads, process.stdout):
            if report.get("hand") in (250, 750, 1250):
                window, server, *bots = _megabytes(_everyone(process))
                parts = f"window {window:.1f}, server {server:.1f}, bots {sum(bots):.1f}"
                print(f"Hand {report['hand']}: {window + server + sum(bots):.1f} MB ({parts})")


def main():
    parts = {part.__name__: part for part in (start, frames, idle, growth)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--history", help="a history.sqlite to start from a copy of")
    arguments = parser.parse_args()
    with xvfb.display() as display, tempfile.TemporaryDirectory() as home:
        (Path(home) / "settings.toml").write_text('name = "Ann"')
        desktop = Desktop(display)
        desktop.xdotool("mousemove", 5, 700)
        if arguments.history:
            shutil.copy(arguments.history, Path(home) / "history.sqlite")
        for name in arguments.parts or parts:
            shutil.rmtree(Path(home) / "games", ignore_errors=True)
            parts[name](desktop, Path(home))


if __name__ == "__main__":
    main()
