"""Has the solver refine the expert's hint, in the coach's process."""

from collections.abc import Callable
from functools import partial

from sixmax_client.model.table_model import TableModel
from sixmax_client.reviewing.analysis import Analysis, Analyst, Send
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.reviews import Hint
from sixmax_shared.rules.events import Entry


class SolvedHint:
    """The process lasts for one hint, so none is left behind by a table that is closed."""

    def __init__(
        self, model: TableModel, analyst: Analyst | None, wake: Callable[[], None]
    ) -> None:
        self._model, self._analyst, self._wake = model, analyst, wake
        self._estimate: Hint | None = None
        self._analysis: Analysis[Hint] | None = None

    def update(self, shown: Hint | None) -> Hint | None:
        """Given the hint that the player can see, returns a better one once it has come."""
        if shown is not self._estimate:
            if self._analysis:
                self._analysis.stop()
            self._estimate, self._analysis = shown, self._start(shown)
        if self._analysis is None:
            return None
        self._analysis.poll()
        solved = self._analysis.result
        return solved if solved and solved.advice.source == "solver" else None

    def _start(self, hint: Hint | None) -> Analysis[Hint] | None:
        view = self._model.view
        if not (hint and self._analyst and view.player) or hint.advice.source == "solver":
            return None
        if not hint.spot.board or hint.spot.players > 2 or hint.spot.prizes:
            return None
        job = partial(_solve, self._model.recent_entries, view.player, view.game_id)
        analysis = Analysis(self._analyst, self._wake, job)
        analysis.start()
        return analysis


def _solve(entries: list[Entry], player: int, game: str, coach: Coach, send: Send[Hint]) -> None:
    if hint := coach.hint(entries, player, game, solve=True):
        send(hint)
