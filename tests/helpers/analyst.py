"""An analyst that works in the test's own process, and only when it is told to."""

import pickle

from sixmax.coach import the_coach
from sixmax_client.reviewing.analysis import JobEnded, Running, run_job


class _Stop(BaseException):
    pass


class _Process:
    def __init__(self, send):
        self.send, self.kept = send, None


class ManualAnalyst:
    """`jobs` has the jobs and questions that wait, and `processes` those that have not ended."""

    def __init__(self):
        self.coach, self.jobs, self.processes, self.started = the_coach, [], [], 0

    def __call__(self, job, send):
        self.processes.append(process := _Process(send))
        self.started += 1

        def ask(question):
            self.jobs.append((pickle.dumps(question), process))

        ask(job)
        return Running(ask, lambda: self._end(process))

    def work(self, most=None):
        """Does all that waits. `most` stops it after so many messages, or one that it accepts."""
        assert self.jobs
        sent = []

        def count(message):
            sent.append(message)
            if most(message) if callable(most) else len(sent) == most:
                raise _Stop

        while self.jobs:
            try:
                self.work_once(on_message=count)
            except _Stop:
                return

    def work_once(self, process=None, on_message=lambda message: None):
        """Does the oldest job, or the oldest of this process."""
        job, process = waiting = next(each for each in self.jobs if process in (None, each[1]))

        def relay(message):
            process.send(pickle.loads(pickle.dumps(message)))
            on_message(message)

        subject = self.coach if process.kept is None else lambda: process.kept
        kept = run_job(pickle.loads(job), subject, relay)
        self.jobs.remove(waiting)
        process.kept = process.kept or kept
        if process.kept is None:
            self.kill(process)

    def kill(self, process):
        self._end(process)
        process.send(JobEnded("The process ended.", gone=True))

    def _end(self, process):
        self.jobs = [each for each in self.jobs if each[1] is not process]
        self.processes = [each for each in self.processes if each is not process]
