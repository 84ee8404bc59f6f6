"""An analyst that works in the test's own process, and only when it is told to."""

import pickle

from sixmax.coach import the_coach
from sixmax_client.reviewing.analysis import run_job


class _Stop(BaseException):
    pass


class ManualAnalyst:
    def __init__(self):
        self.coach, self.jobs, self.started = the_coach, [], 0

    def __call__(self, job, tell):
        self.jobs.append(order := (pickle.dumps(job), tell))
        self.started += 1
        return lambda: self.jobs.remove(order)

    def work(self, most=None):
        """`most` stops it after so many messages, or after one that this function accepts."""
        [(job, tell)], told = self.jobs, []

        def passed_on(news):
            tell(pickle.loads(pickle.dumps(news)))
            told.append(news)
            if most(news) if callable(most) else len(told) == most:
                raise _Stop

        try:
            run_job(pickle.loads(job), self.coach, passed_on)
        except _Stop:
            return
        self.jobs.clear()
