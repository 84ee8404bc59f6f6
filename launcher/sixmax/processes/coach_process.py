"""Runs a job of the coach's in a child process: a thread would hold the window's interpreter lock.

The job and its messages are pickled, which is safe since both ends are this program.
"""

import contextlib
import os
import pickle
import sys
import threading
from collections.abc import Callable
from subprocess import PIPE, Popen

from sixmax.coach import the_coach
from sixmax.processes import children
from sixmax_client.reviewing.analysis import Job, JobEnded, Send, run_job

_NICENESS = 10


def analyse(job: Job[object], send: Send[object]) -> Callable[[], None]:
    """A `sixmax_client.reviewing.analysis.Analyst`."""
    try:
        command = children.command("sixmax.processes.coach_process")
        child = Popen(command, stdin=PIPE, stdout=PIPE, **children.spawn_options())
    except OSError as error:
        send(JobEnded(f"The coach could not be started: {error.strerror}."))
        return lambda: None
    threading.Thread(target=_relay, args=(child, job, send), daemon=True).start()
    return child.kill


def _relay(child: Popen[bytes], job: Job[object], send: Send[object]) -> None:
    assert child.stdin
    assert child.stdout
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), child:
        child.stdin.write(children.json_line({"job": pickle.dumps(job).hex()}))
        child.stdin.flush()
        while not isinstance(message := pickle.load(child.stdout), JobEnded):
            send(message)
        send(message)
        return
    send(JobEnded(f"The coach’s process ended before it was done (status {child.wait()})."))


def _main() -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)
    pipe, config = children.take_output(), children.read_config()

    def send(message: object) -> None:
        try:
            pipe.write(pickle.dumps(message))
            pipe.flush()
        except OSError:  # The window has gone.
            os._exit(0)

    run_job(pickle.loads(bytes.fromhex(config["job"])), the_coach, send)


if __name__ == "__main__":
    _main()
