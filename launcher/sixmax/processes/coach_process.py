"""Does a job of the coach's in a child, since a thread would share the window's interpreter lock.

The job goes down and its news comes up as pickles: both ends are this program.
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
from sixmax_client.reviewing.analysis import Ended, Job, Tell, perform

_NICENESS = 10


def analyse(job: Job[object], tell: Tell[object]) -> Callable[[], None]:
    """A `sixmax_client.reviewing.analysis.Analyst`."""
    try:
        command = children.command("sixmax.processes.coach_process")
        child = Popen(command, stdin=PIPE, stdout=PIPE, **children.spawn_options())
    except OSError as error:
        tell(Ended(f"The coach could not be started: {error.strerror}."))
        return lambda: None
    threading.Thread(target=_follow, args=(child, job, tell), daemon=True).start()
    return child.kill


def _follow(child: Popen[bytes], job: Job[object], tell: Tell[object]) -> None:
    assert child.stdin
    assert child.stdout
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), child:
        child.stdin.write(children.json_line({"job": pickle.dumps(job).hex()}))
        child.stdin.flush()
        while not isinstance(news := pickle.load(child.stdout), Ended):
            tell(news)
        tell(news)
        return
    tell(Ended(f"The coach’s process ended before it was done (status {child.wait()})."))


def _work() -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)
    pipe, order = children.take_output(), children.read_config()

    def tell(news: object) -> None:
        try:
            pipe.write(pickle.dumps(news))
            pipe.flush()
        except OSError:  # The window has gone.
            os._exit(0)

    perform(pickle.loads(bytes.fromhex(order["job"])), the_coach, tell)


if __name__ == "__main__":
    _work()
