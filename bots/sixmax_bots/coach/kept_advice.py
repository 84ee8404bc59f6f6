"""Keeps the solver's advice on disk, so that no decision is solved twice."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from sixmax_bots.coach.expert_adviser import ExpertAdviser
from sixmax_bots.coach.solver_adviser import SolverAdviser
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.files.folders import write_privately
from sixmax_shared.files.source_digest import source_digest
from sixmax_shared.review.advice import Advice
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action
from sixmax_shared.view.checkpoints import decode, encode


class KeptAdviser:
    """A `sixmax_shared.review.advice.Adviser` that gives the advice kept in `folder`.

    Where there is none it asks the solver if `solve`, and otherwise the expert.
    """

    def __init__(self, tracker: RangeTracker, folder: Path, solve: bool) -> None:
        self._tracker, self._folder, self._solve = tracker, folder, solve
        self._solver, self._expert = SolverAdviser(tracker), ExpertAdviser(tracker)

    def advise(self, spot: Spot, also: Action | None = None) -> Advice:
        if not self._solver.can_solve(spot):
            return self._expert.advise(spot, also)
        view, stamp = self._tracker.view, source_digest(KeptAdviser)
        key = hashlib.sha256(encode((view.hand, view.actions, spot, also))).hexdigest()
        path = self._folder / f"{key[:32]}.advice"
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            if (data := path.read_bytes()).startswith(stamp):
                return decode(data.removeprefix(stamp), Advice)
        if not self._solve:
            return self._expert.advise(spot, also)
        advice = self._solver.advise(spot, also)
        with suppress(OSError):
            write_privately(path, stamp + encode(advice), durable=False)
        return advice
