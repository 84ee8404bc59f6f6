"""Runs a coach's job in a child process: a thread would hold the window's interpreter lock."""

import contextlib
import os
import pickle
import sys
import threading
from collections.abc import Callable

from sixmax.coach import the_coach
from sixmax.processes.children import Child, read_config, reporter
from sixmax_client.reviewing.analysis import Job, JobEnded, Send, run_job

_NICENESS = 10


def analyse(job: Job[object], send: Send[object]) -> Callable[[], None]:
    """A `sixmax_client.reviewing.analysis.Analyst`."""
    try:
        child = Child("sixmax.processes.coach_process")
    except OSError as error:
        send(JobEnded(f"The coach could not be started: {error.strerror}."))
        return lambda: None
    threading.Thread(target=_relay, args=(child, job, send), daemon=True).start()
    return child.kill


def _relay(child: Child, job: Job[object], send: Send[object]) -> None:
    with contextlib.suppress(OSError), child:
        child.send({"job": pickle.dumps(job).hex()})
        for message in child.reports():
            send(message)
            if isinstance(message, JobEnded):
                return
    send(JobEnded(f"The coach’s process ended before it was done (status {child.wait()})."))


def _main() -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)
    send, config = reporter(), read_config()
    run_job(pickle.loads(bytes.fromhex(config["job"])), the_coach, send)


if __name__ == "__main__":
    _main()
