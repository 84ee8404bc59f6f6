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


def _keep(data, coach, send):
    return data


def _divide(divisor, data, send):
    send(len(data) // divisor)


def _start(job, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([os.environ.get("PYTHONPATH", ""), str(ROOT)]))
    messages = queue.SimpleQueue()
    return analyse(job, messages.put), partial(messages.get, timeout=PATIENCE)


def test_a_job_that_is_stopped_leaves_no_process(monkeypatch):
    running, next_message = _start(_wait, monkeypatch)
    child = psutil.Process(next_message())
    assert child.ppid() == os.getpid()
    assert child.nice() >= 10  # Windows' class for below normal is a large number.
    running.stop()
    eventually(lambda: not is_alive(child), "the child to go")


def test_a_process_that_dies_is_reported(monkeypatch):
    _, next_message = _start(partial(_crash, 9), monkeypatch)
    error = "The coach’s process ended before it was done (status 9)."
    assert next_message() == JobEnded(error, gone=True)


def test_what_a_job_returns_answers_questions_in_order_and_outlasts_a_failure(monkeypatch):
    running, next_message = _start(partial(_keep, bytes(3_000_000)), monkeypatch)
    for divisor in (3, 0, 1000):
        running.ask(partial(_divide, divisor))
    _, first, _, failure, second, _ = (next_message() for _ in range(6))
    running.stop()
    assert (first, second, "ZeroDivisionError" in failure.error) == (1_000_000, 3000, True)
