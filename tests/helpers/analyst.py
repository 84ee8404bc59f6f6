"""An analyst that works in the test's own process, and only when it is told to."""

import pickle

from sixmax.coach import the_coach
from sixmax_client.reviewing.analysis import run_job


class _Stop(BaseException):
    pass


class ManualAnalyst:
    def __init__(self):
        self.coach, self.jobs, self.started = the_coach, [], 0

    def __call__(self, job, send):
        self.jobs.append(order := (pickle.dumps(job), send))
        self.started += 1
        return lambda: self.jobs.remove(order)

    def work(self, most=None):
        """`most` stops it after so many messages, or after one that this function accepts."""
        [(job, send)], sent = self.jobs, []

        def relay(message):
            send(pickle.loads(pickle.dumps(message)))
            sent.append(message)
            if most(message) if callable(most) else len(sent) == most:
                raise _Stop

        try:
            run_job(pickle.loads(job), self.coach, relay)
        except _Stop:
            return
        self.jobs.clear()
