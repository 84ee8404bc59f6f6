"""The solution that is open, the decision that is shown of it, and any work on another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from sixmax_client.reviewing import solver_jobs as jobs
from sixmax_client.reviewing.analysis import Analyst, Job, JobEnded, JobProgress, Question, Worker
from sixmax_client.reviewing.solver_jobs import Opened
from sixmax_shared.review.solving import Node, Solved, Steps

_REMEMBERED = 300  # Decisions.


class SolverSession:
    """Each solution has a process, so work that fails or is cancelled leaves the open one whole.

    Results and errors come in `poll`.
    """

    def __init__(
        self, analyst: Analyst | None, wake: Callable[[], None], on_error: Callable[[str], None]
    ) -> None:
        self.solved: Solved | None = None
        self.node: Node | None = None
        self.furthest: Node | None = None  # Down the line that leads through `node`.
        self.wanted: Steps | None = None  # The line that has been asked for and has not come.
        self.writing = 0  # Files that have been asked for and are not written yet.
        self._new_worker, self._on_error = partial(Worker, analyst, wake), on_error
        self._holder: Worker | None = None
        self._working: Worker | None = None
        self._job: Job[Any]  # That made the open solution.
        self._nodes: dict[Steps, Node] = {}

    @property
    def progress(self) -> JobProgress | None:
        """Of the work that `start` began."""
        return self._working.progress if self._working else None

    @property
    def busy(self) -> bool:
        """Whether the open solution has a question to answer."""
        return self._holder is not None and self._holder.busy

    def start(self, job: Job[Any], on_result: Callable[[Any], None]) -> None:
        """If the job sends `Opened`, its solution replaces the open one."""
        self.cancel()
        worker, results = self._new_worker(), list[object]()

        def ended(how: JobEnded) -> None:
            self._working = None
            if not how.error and isinstance(opened := results[0], Opened):
                self.close()
                self.solved, self._holder, self._job = opened.solved, worker, job
                self._show(opened.node)
            else:
                worker.stop()
            self._on_error(how.error) if how.error else on_result(results[0])

        self._working = worker
        worker.run(job, results.append, ended)

    def cancel(self) -> None:
        if self._working:
            self._working.stop()
        self._working = None

    def go(self, line: Steps) -> None:
        def arrived(node: Node) -> None:
            if self.wanted == line:
                self._show(node)

        def ended() -> None:
            self.wanted = None if self.wanted == line else self.wanted

        if line in self._nodes:
            self._show(self._nodes[line])
        elif line != self.wanted:
            self.wanted = line
            self._ask(partial(jobs.node, line), arrived, ended)

    def save(self, path: Path, done: Callable[[], None]) -> None:
        self._write(partial(jobs.save, path), done)

    def export(self, path: Path, done: Callable[[], None]) -> None:
        assert self.node
        self._write(partial(jobs.export, self.node.line, path), done)

    def poll(self) -> None:
        if self._holder:
            self._holder.poll()
        if self._working and not self.writing:  # Its result would end the process that writes.
            self._working.poll()

    def stop(self) -> None:
        """Ends the processes. The open solution is worked out again if it is asked for more."""
        self.cancel()
        if self._holder:
            self._holder.stop()
        self._holder, self.wanted, self.writing = None, None, 0

    def close(self) -> None:
        self.stop()
        self.solved = self.node = self.furthest = None
        self._nodes = {}

    def _write(self, question: Question[Any], done: Callable[[], None]) -> None:
        def ended() -> None:
            self.writing -= 1

        self.writing += 1
        self._ask(question, ended=ended, done=done)

    def _ask(
        self,
        question: Question[Any],
        on_result: Callable[[Any], None] = lambda result: None,
        ended: Callable[[], None] = lambda: None,
        done: Callable[[], None] = lambda: None,
    ) -> None:
        """`ended` is called either way, and `done` only if all went well."""

        def on_end(how: JobEnded) -> None:
            ended()
            self._on_error(how.error) if how.error else done()

        if self._holder is None or self._holder.gone:
            self._holder = self._new_worker()
            self._holder.run(self._job)
        self._holder.run(question, on_result, on_end)

    def _show(self, node: Node) -> None:
        if len(self._nodes) >= _REMEMBERED:
            del self._nodes[next(iter(self._nodes))]
        self._nodes[node.line] = self.node = node
        self.wanted = None
        if self.furthest is None or self.furthest.line[: len(node.line)] != node.line:
            self.furthest = node
