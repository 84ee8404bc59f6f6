"""The coach's own process."""

import os
import queue
import time
from functools import partial

import psutil

from sixmax.processes.coach_process import analyse
from sixmax_client.reviewing.analysis import JobEnded
from tests.helpers.paths import ROOT
from tests.helpers.programs import PATIENCE, eventually, is_alive


def _wait(coach, send):
    print("This must not get into the pipe.")
    send(os.getpid())
    time.sleep(PATIENCE)


def _crash(status, coach, send):
    os._exit(status)


def _start(job, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([os.environ.get("PYTHONPATH", ""), str(ROOT)]))
    messages = queue.SimpleQueue()
    return analyse(job, messages.put), partial(messages.get, timeout=PATIENCE)


def test_a_job_that_is_stopped_leaves_no_process(monkeypatch):
    stop, next_message = _start(_wait, monkeypatch)
    child = psutil.Process(next_message())
    assert child.ppid() == os.getpid()
    stop()
    eventually(lambda: not is_alive(child), "the child to go")


def test_a_process_that_dies_is_reported(monkeypatch):
    _, next_message = _start(partial(_crash, 9), monkeypatch)
    assert next_message() == JobEnded("The coach’s process ended before it was done (status 9).")
