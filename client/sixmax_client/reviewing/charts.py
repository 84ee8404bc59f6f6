"""Charts for the window, worked out in the coach's process."""

from collections.abc import Callable
from functools import partial

from sixmax_client.reviewing.analysis import Analyst, JobEnded, Send, Worker
from sixmax_shared.charts.chart import Chart, ChartSpot
from sixmax_shared.review.coach import Coach


def _keep(coach: Coach, send: Send[None]) -> Coach:
    return coach


def _chart(spot: ChartSpot, coach: Coach, send: Send[Chart]) -> None:
    send(coach.chart(spot))


class Charts:
    """Its process starts with the first question, and again after `stop`."""

    def __init__(self, analyst: Analyst | None, wake: Callable[[], None]) -> None:
        self._new_worker = partial(Worker, analyst, wake)
        self._worker: Worker | None = None
        self._known: dict[ChartSpot, Chart | JobEnded] = {}

    def get(self, spot: ChartSpot) -> Chart | JobEnded | None:
        """None until the answer has come. Ask again then: only one question waits at a time."""
        if self._worker:
            self._worker.poll()
        if spot not in self._known:
            if self._worker is None:
                self._worker = self._new_worker()
                self._worker.run(_keep)
                self._ask(self._worker, spot)
            elif not self._worker.busy:
                self._ask(self._worker, spot)
        return self._known.get(spot)

    def stop(self) -> None:
        """Failures are forgotten, so that they are tried again."""
        if self._worker:
            self._worker.stop()
        self._worker = None
        self._known = {spot: each for spot, each in self._known.items() if isinstance(each, Chart)}

    def _ask(self, worker: Worker, spot: ChartSpot) -> None:
        def keep(answer: Chart | JobEnded) -> None:
            self._known.setdefault(spot, answer)

        worker.run(partial(_chart, spot), keep, keep)
