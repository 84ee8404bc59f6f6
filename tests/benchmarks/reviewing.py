"""Times the window's frames while the coach works through a history, and its CPU afterwards.

python -m tests.benchmarks.reviewing [--history FILE]

The peer is the same work on a thread of the window's own process.
"""

import argparse
import contextlib
import itertools
import multiprocessing
import os
import shutil
import tempfile
import threading
import time
from concurrent.futures import CancelledError
from pathlib import Path

import psutil

from sixmax.coach import the_coach
from sixmax.processes.coach_process import analyse
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.analysis import Running, run_job
from sixmax_client.scenes.history.statistics import StatisticsScreen
from sixmax_client.services import Services
from sixmax_client.window.opening import open_window
from sixmax_shared.config.setup import Setup
from tests.benchmarks.window import spread
from tests.helpers import histories, xvfb

SECONDS = 10


def on_a_thread(job, send):
    stopped = threading.Event()

    def relay(message):
        if stopped.is_set():
            raise CancelledError
        send(message)

    def work():
        with contextlib.suppress(CancelledError):
            run_job(job, the_coach, relay)

    threading.Thread(target=work, daemon=True).start()
    return Running(None, stopped.set)


def measure(title, analyst):
    """The pointer sweeps the Coach page, so that frames keep coming. Then a decision is opened."""
    import pyglet
    from pyglet import gl

    window, times, ticks, busy = open_window(), [], itertools.count(), []
    real_draw, process = window.draw, psutil.Process()

    def draw(dt):
        began, before = time.perf_counter(), window.app.canvas
        real_draw(dt)
        gl.glFinish()
        if not busy and window.app.canvas.quads != before.quads:
            times.append(1000 * (time.perf_counter() - began))

    def sweep(dt):
        window.on_mouse_motion(400 + 300 * (next(ticks) % 3), 80, 0, 0)

    def open_a_decision(dt):
        pyglet.clock.unschedule(sweep)
        busy.append(window.app.front._coach._card)
        window.app.key("enter")

    def note_cpu(dt):
        busy.append(sum(process.cpu_times()[:2]))
        window.app.quitting = len(busy) == 3

    def begin(app):
        app.show(StatisticsScreen(app))
        app.key("left")
        pyglet.clock.schedule_interval(sweep, 1 / 60)
        pyglet.clock.schedule_once(open_a_decision, SECONDS)
        pyglet.clock.schedule_once(note_cpu, SECONDS + 3)
        pyglet.clock.schedule_once(note_cpu, 2 * SECONDS + 3)

    window.draw = draw
    window.run(Services(Setup(""), None, analyse=analyst), SettingsFile.of_user(), begin)
    card, before, after = busy
    print(f"{title}: {card.hands:,} hands charted, {len(times)} frames, {spread(times[1:], 'ms')}")
    print(f"  then idle at a decision: {(after - before) / SECONDS:.1%} of a core")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--history", help="a history.sqlite to start from a copy of")
    given = parser.parse_args().history
    with xvfb.display() as os.environ["DISPLAY"], tempfile.TemporaryDirectory() as folder:
        os.environ["SIXMAX_HOME"], path = folder, Path(folder) / "history.sqlite"
        if given:
            shutil.copy(given, path)
        for seed in () if given else range(40):
            histories.record_game(path, f"game {seed}", seed, hands=40, stack=20_000)
        for title, analyst in (("In a process", analyse), ("On a thread", on_a_thread)):
            shutil.rmtree(path.with_name("reviews"), ignore_errors=True)
            run = multiprocessing.Process(target=measure, args=(title, analyst))  # For a new loop.
            run.start()
            run.join()


if __name__ == "__main__":
    main()
