"""The solver as an adviser, for heads-up pots after the flop. The expert answers the rest."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.breakdown import Rival, break_down
from sixmax_bots.coach.expert_adviser import ExpertAdviser
from sixmax_bots.coach.ranges import Ranges
from sixmax_bots.solver.resolving import RARE, Moves, StreetSolver, carried
from sixmax_bots.solver.solution import Budget, SolvedDecision
from sixmax_bots.solver.subgame import IP, OOP, Floats, Subgame
from sixmax_bots.solver.tree import Move
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.heads_up import (
    WORK,
    action_of,
    heads_up_streets,
    hero_of,
    solver_for,
    street_solver,
)
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.review.advice import Advice, Option
from sixmax_shared.review.reviews import OFTEN, Hint
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import CALL, FOLD, Action

_ERRORS = {"flop": 0.04, "turn": 0.03, "river": 0.03}
"""Of the pot that is played for. The ranges are uncertain, and a flop is also solved roughly."""
_SELDOM = 3 * RARE


class SolverAdviser:
    """A `sixmax_shared.review.advice.Adviser`, for the spot at which the tracker stands.

    The ranges start as the tracker has them on the first street with two players, and are then
    carried from street to street by the solutions.
    """

    def __init__(self, tracker: RangeTracker) -> None:
        self._tracker, self._expert = tracker, ExpertAdviser(tracker)
        self._hand: object = None
        self._solver: StreetSolver | None = None

    def can_solve(self, spot: Spot) -> bool:
        return bool(heads_up_streets(self._tracker))

    def advise(self, spot: Spot, also: Action | None = None) -> Advice:
        estimate = self._expert.advise(spot, also)
        if not self.can_solve(spot):
            return estimate
        solver, played = self._street(spot)
        if self._is_rare(solver, played):
            solver = solver.branch(played, self._read_ranges(solver, played))
        decision = solver.decision(played)
        if not (options := solved_options(spot, decision)):
            return estimate
        usual = most_frequent(list(options.values())).action
        if also and also not in options:
            options[also] = _other_option(spot, solver, played, also, options)
        options = {action: _with_error(spot, each, usual) for action, each in options.items()}
        best = options[usual]
        if also and (also != FOLD or spot.to_call) and _seems_to_lose(options[also], best):
            options[also] = replace(options[also], other_loss_bb=self._loss_as_read(spot, also))
        return solver_advice(
            Hint(spot, estimate),
            self._tracker,
            list(options.values()),
            decision.rival_range,
            lambda move: solver.frequencies((*played, move)).values(),
            usual,
        )

    def subgame(self, spot: Spot) -> tuple[Subgame, str]:
        """From the start of the street of a spot that it can solve, with the line to the spot."""
        solver, played = self._street(spot)
        return solver.whole_street(played), ", ".join(map(str, played))

    def _street(self, spot: Spot) -> tuple[StreetSolver, Moves]:
        tracker = self._tracker
        if self._hand is not tracker.view.hand:
            self._hand, self._solver = tracker.view.hand, None
        streets, hero = heads_up_streets(tracker), hero_of(tracker, holding_index(spot.cards))
        self._solver = solver_for(streets, hero, Budget(WORK), self._solver)
        return self._solver, streets[-1].moves

    def _loss_as_read(self, spot: Spot, action: Action) -> float | None:
        """In big blinds, when the decision is solved from the ranges as the expert reads them."""
        tracker, (start, played) = self._tracker, heads_up_streets(self._tracker)[-1]
        oop, ip = (tracker.beliefs.ranges[tracker.number_of(s.number)] for s in tracker.view.live)
        hero = hero_of(tracker, holding_index(spot.cards))
        solver = street_solver(start._replace(ranges=(oop, ip)), hero, Budget(WORK))
        solver, move = solver.branch(played, solver.start.ranges), _move(spot, action)
        loss = _loss(spot, solver.last_choice((*played, move)), move)
        return None if math.isnan(loss) else loss / spot.big_blind

    def _is_rare(self, solver: StreetSolver, played: Moves) -> bool:
        """Whether either player has taken a line that the solver's ranges seldom take."""
        shares = solver.ranges_after(played).sum(axis=1) / np.sum(solver.start.ranges, axis=1)
        return bool(shares.min() < _SELDOM)

    def _read_ranges(self, solver: StreetSolver, played: Moves) -> tuple[Floats, Floats]:
        """The solver's ranges here, with the expert's reading of the street's play mixed in."""
        tracker, after, found = self._tracker, solver.ranges_after(played), []
        for player, seat in enumerate(tracker.view.live):
            number, start = tracker.number_of(seat.number), solver.start.ranges[player]
            read = tracker.beliefs.ranges[number] / (
                tracker.street_ranges[-1][number] + np.float32(1e-30)
            )
            weights = carried(start, after[player], (start * read).astype(np.float32), 1)
            found.append(weights / weights.max())
        return found[OOP], found[IP]


class _SolvedRanges(Ranges):
    def __init__(self, spot: Spot, tracker: RangeTracker, rival_range: Floats) -> None:
        super().__init__(spot, tracker)
        self._rival_range = rival_range

    def of_player(self, player: int) -> Vector:
        return np.asarray(self._rival_range * self._possible, np.float64)


def solver_advice(
    estimate: Hint,
    tracker: RangeTracker,
    options: Sequence[Option],
    rival_range: Floats,
    replies_to: Callable[[Move], Iterable[Floats]],
    usual: Action,
) -> Advice:
    """`replies_to` gives the frequencies of the rival's moves after a raise, by holding."""
    spot, ranges = estimate.spot, _SolvedRanges(estimate.spot, tracker, rival_range)
    moves = {each.action: _move(spot, each.action) for each in options}
    replies = {action: _replies(*replies_to(move)) for action, move in moves.items() if move.to}
    return replace(
        estimate.advice,
        source="solver",
        options=tuple(sorted(options, key=lambda each: (each.action != FOLD, each.action.to))),
        best=next(each for each in options if each.action == usual),
        equity=float(ranges.equity),
        opponent_range=ranges.opponent_grid(),
        breakdown=break_down(spot, Rival(rival_range, replies)),
    )


def solved_options(spot: Spot, decision: SolvedDecision) -> dict[Action, Option]:
    """None at all if the rival's whole range is blocked by the player's cards."""
    frequencies, values = decision.of_holding(holding_index(spot.cards))
    options: dict[Action, Option] = {}
    for move, frequency, value in zip(decision.moves, frequencies, values, strict=True):
        if np.isnan(value):
            return {}
        action = action_of(move, spot.legal)
        action = spot.check_or_call if action == CALL else action
        earlier = options[action].probability if action in options else 0.0
        options[action] = _option(spot, action, earlier + float(frequency), float(value))
    return options


def _other_option(
    spot: Spot, solver: StreetSolver, played: Moves, action: Action, options: dict[Action, Option]
) -> Option:
    """A size of the player's own loses what it does in a solution that has it."""
    if action.move != "raise":
        return _option(spot, action, 0, 0)
    if not (move := _move(spot, action)).to:
        return replace(options[spot.check_or_call], action=action, probability=0.0)
    loss = float(np.nan_to_num(_loss(spot, solver.last_choice((*played, move)), move)))
    top = max(each.value_bb for each in options.values()) * spot.big_blind
    return _option(spot, action, 0, top - loss)


def _loss(spot: Spot, decision: SolvedDecision, move: Move) -> float:
    values = decision.of_holding(holding_index(spot.cards))[1]
    return float(values.max() - values[decision.moves.index(move)])


def _seems_to_lose(option: Option, best: Option) -> bool:
    return option.frequency < OFTEN and best.value_bb - option.value_bb > option.error_bb


def _option(spot: Spot, action: Action, probability: float, chips: float) -> Option:
    value = 0.0 if action == FOLD else round(chips / spot.big_blind, 2) + 0.0  # Never -0.0.
    return Option(action, probability, value)


def _with_error(spot: Spot, option: Option, best: Action) -> Option:
    chips = _ERRORS[spot.street] * spot.pot_played_for(option.action, best)
    return replace(option, error_bb=chips / spot.big_blind)


def _move(spot: Spot, action: Action) -> Move:
    """A raise that nobody can put more than a call into is a call."""
    if (total := spot.bet_after(action)) > spot.legal.high_bet:
        return Move("raise" if spot.legal.high_bet else "bet", total)
    return Move("fold" if action == FOLD else "call" if spot.to_call else "check")


def _replies(folds: Floats, calls: Floats, *raises: Floats) -> tuple[Vector, Vector, Vector]:
    """How often each holding folds, calls and raises."""
    return folds, calls, sum(raises, np.zeros_like(calls))


def most_frequent(options: Sequence[Option]) -> Option:
    """The most frequent size of the most frequent move."""

    def frequency(option: Option) -> tuple[float, float]:
        alike = (each for each in options if each.action.move == option.action.move)
        return sum(each.probability for each in alike), option.probability

    return max(options, key=frequency)
