"""Measures the whole game on software GL at 1280x720, beside a plain pyglet program.

python -m tests.benchmarks.window [start] [frames] [idle] [growth]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests import xvfb
from tests.desktop import SIXMAX, Desktop, eventually, family, running

LAUNCHES = 15
PLAYER = (sys.executable, "-m", "tests.benchmarks.window_player")
PEER = (sys.executable, "-m", "tests.benchmarks.window_peer")


def spread(values, unit):
    ordered = sorted(values)
    tail = f", 95th percentile {ordered[int(0.95 * len(values))]:.1f}" if len(values) > 99 else ""
    return f"median {statistics.median(values):.2f} {unit}{tail}, worst {ordered[-1]:.2f}"


def start(desktop, home):
    """A returning player presses Enter on the first screen as soon as it is there."""
    screens, decisions, peers = [], [], []
    for _ in range(LAUNCHES):
        for command, times in ((PEER, peers), (SIXMAX, screens)):
            eventually(lambda: not desktop.shows_a_screen(), "an empty screen")
            began = time.monotonic()
            with running(command, home, desktop.display, stdout=subprocess.DEVNULL):
                eventually(desktop.shows_a_screen, "the first screen")
                times.append(time.monotonic() - began)
                if command is SIXMAX:
                    desktop.xdotool("key", "Return")
                    eventually(lambda: "Your turn" in desktop.title, "the first decision")
                    decisions.append(time.monotonic() - began)
    print(f"First screen: {spread(screens, 's')}; plain pyglet: {spread(peers, 's')}")
    within = sum(seconds <= 5 for seconds in decisions)
    print(f"First decision: {spread(decisions, 's')}; {within} of {LAUNCHES} within 5 s")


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
    command = (*PLAYER, "1500", "--name", "Ann", "--speed", "instant", "--table", str(table))
    with running(command, home, desktop.display, stdout=subprocess.PIPE) as process:
        for report in map(json.loads, process.stdout):
            if report.get("hand") in (250, 500, 1000, 1499):
                window, server, *bots = _megabytes(_everyone(process))
                parts = f"window {window:.1f}, server {server:.1f}, bots {sum(bots):.1f}"
                print(f"Hand {report['hand']}: {window + server + sum(bots):.1f} MB ({parts})")


def main():
    parts = {part.__name__: part for part in (start, frames, idle, growth)}
    with xvfb.display() as display, tempfile.TemporaryDirectory() as home:
        (Path(home) / "settings.toml").write_text('name = "Ann"')
        desktop = Desktop(display)
        desktop.xdotool("mousemove", 5, 700)
        for name in sys.argv[1:] or parts:
            parts[name](desktop, Path(home))


if __name__ == "__main__":
    main()
