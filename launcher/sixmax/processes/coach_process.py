"""Runs a coach's job in a child process: a thread would hold the window's interpreter lock."""

import base64
import contextlib
import pickle
import queue
import sys
import threading
from typing import Any

import psutil

from sixmax.coach import the_coach
from sixmax.processes.children import Child, read_config, reporter
from sixmax_client.reviewing.analysis import Job, JobEnded, Question, Running, Send, run_job

if sys.platform == "win32":
    _LOW_PRIORITY = psutil.BELOW_NORMAL_PRIORITY_CLASS
else:
    _LOW_PRIORITY = 10
_Jobs = queue.SimpleQueue[Question[object] | None]


def analyse(job: Job[object], send: Send[object]) -> Running:
    """A `sixmax_client.reviewing.analysis.Analyst`."""
    try:
        child = Child("sixmax.processes.coach_process")
    except OSError as error:
        send(JobEnded(f"The coach could not be started: {error.strerror}.", gone=True))
        return Running(lambda question: None, lambda: None)
    (jobs := _Jobs()).put(job)
    threading.Thread(target=_write, args=(child, jobs), daemon=True).start()
    threading.Thread(target=_relay, args=(child, jobs, send), daemon=True).start()
    return Running(jobs.put, child.kill)


def _write(child: Child, jobs: _Jobs) -> None:
    """Off the window's thread, since a long job fills the pipe."""
    for job in iter(jobs.get, None):
        child.send({"job": pickle.dumps(job)})


def _relay(child: Child, jobs: _Jobs, send: Send[object]) -> None:
    with contextlib.suppress(OSError), child:
        for message in child.reports():
            send(message)
    jobs.put(None)
    error = f"The coach’s process ended before it was done (status {child.wait()})."
    send(JobEnded(error, gone=True))


def _main() -> None:
    def unpacked(message: dict[str, Any]) -> Any:
        return pickle.loads(base64.b64decode(message["job"]))

    with contextlib.suppress(psutil.Error):
        psutil.Process().nice(_LOW_PRIORITY)
    questions: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    send, config = reporter(), read_config(on_message=questions.put)
    kept = run_job(unpacked(config), the_coach, send)
    while kept is not None:
        run_job(unpacked(questions.get()), lambda: kept, send)


if __name__ == "__main__":
    _main()
