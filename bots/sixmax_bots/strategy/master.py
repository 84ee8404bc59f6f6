"""The master: the expert, except that it solves each street that begins heads-up."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from time import perf_counter

import numpy as np

from sixmax_bots.api.turn import Turn
from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.solver.resolving import StreetSolver
from sixmax_bots.solver.solution import Budget, SolvedDecision
from sixmax_bots.solver.subgame import IP, OOP
from sixmax_bots.strategy.character import Character
from sixmax_bots.strategy.common.policy import Policy
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES, EXAMPLES
from sixmax_bots.strategy.holdem.heads_up import (
    WORK,
    PlayedStreet,
    action_of,
    heads_up_streets,
    hero_of,
    solver_for,
)
from sixmax_shared.config.personas import EXPERT
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, Action

_STOP, _GIVE_UP = 0.5, 0.75  # Shares of the clock: solving stops, and then the expert answers.
_LEAST_SECONDS = 1.0  # On a shorter clock it does not start to solve.


class Master(Character):
    """Its strategy is solved for its whole range at once, so its cards do not show in it."""

    def __init__(self) -> None:
        super().__init__(PRESETS[EXPERT], tilts=False)
        self._stop_at = self._give_up_at = math.inf
        self._abandoned: Future[tuple[StreetSolver, SolvedDecision]] | None = None
        self._new_hand()

    def observe(self, event: ev.Event) -> None:
        view = self.tracker.view
        if type(event) is ev.HandStarted:
            self._new_hand()
        elif type(event) is ev.Acted and view.my_turn and not (self.draw or view.board):
            self._narrow_own_range(event)
        super().observe(event)

    def decide(self, turn: Turn) -> Action:
        now, left = perf_counter(), turn.time_left
        self._solves &= left >= _LEAST_SECONDS and not self.tracker.hurried
        self._stop_at, self._give_up_at = now + _STOP * left, now + _GIVE_UP * left
        try:
            return super().decide(turn)
        finally:
            self._stop_at = self._give_up_at = math.inf

    def policy(self, holdings: list[int]) -> Policy:
        streets = heads_up_streets(self.tracker) if self._solves else []
        if not streets or not (decision := self._solve(self._with_own_range(streets))):
            return super().policy(holdings)
        assert self.tracker.view.turn
        actions = [action_of(move, self.tracker.view.turn.legal) for move in decision.moves]
        places = decision.holdings.searchsorted(holdings)
        values = np.nan_to_num(decision.values.T[places])
        return Policy(actions, decision.frequencies.T[places], values)

    def _new_hand(self) -> None:
        self._solver: StreetSolver | None = None
        self._solves = self._abandoned is None or self._abandoned.done()
        self._preflop = np.ones(CLASSES, np.float32)  # The chance that each class plays as it has.

    def _narrow_own_range(self, acted: ev.Acted) -> None:
        if acted.move == "fold":
            return
        actions, frequencies, _ = super().policy(EXAMPLES.tolist())
        if (action := CALL if acted.move == "check" else acted.action) in actions:
            self._preflop = self._preflop * frequencies[:, actions.index(action)]

    def _with_own_range(self, streets: list[PlayedStreet]) -> list[PlayedStreet]:
        """The tracker has its range as a rival would read it, and it knows better."""
        tracker, (start, moves) = self.tracker, streets[0]
        player, ranges = hero_of(tracker, None).player, list(start.ranges)
        at_flop = tracker.street_ranges[0][tracker.number_of(tracker.view.live[player].number)]
        ranges[player] = ranges[player] / (at_flop + 1e-30) * self._preflop[CLASS_OF]
        return [PlayedStreet(start._replace(ranges=(ranges[OOP], ranges[IP])), moves), *streets[1:]]

    def _solve(self, streets: list[PlayedStreet]) -> SolvedDecision | None:
        """In another thread, so that it can give up in time however slow the machine is."""
        hero, last = hero_of(self.tracker, None), self._solver
        budget = Budget(WORK, lambda: not self._solves or perf_counter() > self._stop_at)

        def solve() -> tuple[StreetSolver, SolvedDecision]:
            solver = solver_for(streets, hero, budget, last)
            return solver, solver.decision(streets[-1].moves)

        pool = ThreadPoolExecutor(1)
        solving = pool.submit(solve)
        pool.shutdown(wait=False)
        wait = self._give_up_at - perf_counter()
        try:
            self._solver, decision = solving.result(wait if wait < math.inf else None)
        except TimeoutError:
            self._solves, self._abandoned = False, solving
            return None
        return decision
