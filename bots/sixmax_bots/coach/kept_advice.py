"""Keeps the solver's advice on disk, so that no decision is solved twice."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from sixmax_bots.coach.solver_adviser import SolverAdviser
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.files.source_digest import source_digest
from sixmax_shared.files.stamped import read_stamped, write_stamped
from sixmax_shared.review.advice import Advice
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action
from sixmax_shared.view.checkpoints import decode, encode


class KeptAdvice:
    """A file for each key. What other code kept is deleted when this code first keeps any."""

    def __init__(self, folder: Callable[[], Path]) -> None:
        self._folder, self._stamp = folder, source_digest(KeptAdvice)
        self._ending = f".{hashlib.sha256(self._stamp).hexdigest()[:8]}.advice"
        self._cleared = False

    def get(self, key: str) -> Advice | None:
        return read_stamped(self._path(key), self._stamp, partial(decode, kind=Advice))

    def keep(self, key: str, advice: Advice) -> None:
        if not self._cleared:
            self._cleared = True
            for path in self._folder().glob("*.advice"):
                if not path.name.endswith(self._ending):
                    with suppress(OSError):
                        path.unlink()
        write_stamped(self._path(key), self._stamp, encode(advice))

    def _path(self, key: str) -> Path:
        return self._folder() / f"{key}{self._ending}"


class KeptAdviser(SolverAdviser):
    """Gives the advice that is kept. Where there is none it solves, or else only estimates."""

    def __init__(self, tracker: RangeTracker, kept: KeptAdvice, solve: bool) -> None:
        super().__init__(tracker)
        self._kept, self._solves = kept, solve
        self.unsolved = ""
        """If the last advice was an estimate that the solver can replace: the key for that."""

    def advise(self, spot: Spot, also: Action | None = None) -> Advice:
        self.unsolved = ""
        if self.can_solve(spot):
            key = self._key(spot, also)
            if advice := self._kept.get(key):
                return advice
            if self._solves:
                self._kept.keep(key, advice := super().advise(spot, also))
                return advice
            self.unsolved = key
        return self._expert.advise(spot, also)

    def _key(self, spot: Spot, also: Action | None) -> str:
        """The ranges are in it, since they depend on what earlier hands have shown."""
        tracker, view = self._tracker, self._tracker.view
        ranges = np.array([*tracker.street_ranges, tracker.beliefs.ranges]).tobytes()
        return hashlib.sha256(encode((view.hand, view.actions, spot, also)) + ranges).hexdigest()[
            :32
        ]
