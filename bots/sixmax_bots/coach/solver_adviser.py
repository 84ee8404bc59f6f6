"""The solver as an adviser, for heads-up pots after the flop. The expert answers the rest."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.expert_adviser import ExpertAdviser
from sixmax_bots.coach.hero_view import seats_in_order
from sixmax_bots.coach.ranges import Ranges
from sixmax_bots.solver.resolving import StreetSolver, StreetStart
from sixmax_bots.solver.solution import SolvedDecision
from sixmax_bots.solver.subgame import PLAYERS, STREETS, Floats, Subgame
from sixmax_bots.solver.tree import Move
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS, holding_index
from sixmax_shared.review.advice import Advice, Option
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import FOLD, Action
from sixmax_shared.rules.events import Acted

_ERROR = 0.02  # Of the pot after a call. It is above the error to which any street is solved.
_RARE = 0.02  # A line that the solver takes this seldom says little of the hands that take it.
_MOST_BETS = 3  # On a street. Each real size multiplies the tree.
_MOST_ON_FLOP = 300  # Holdings in a range. A flop's work grows with both players' together.
_UNLIKELY = 0.08, 0.01, 0.003  # By street: a holding with less of the top weight is left out.


class SolverAdviser:
    """A `sixmax_shared.review.advice.Adviser`, for the spot at which the tracker stands.

    The ranges start as the tracker has them on the first street with two players, and are then
    carried from street to street by the solutions.
    """

    def __init__(self, tracker: RangeTracker) -> None:
        self._tracker, self._expert = tracker, ExpertAdviser(tracker)
        self._hand: object = None
        self._street: StreetSolver | None = None

    def can_solve(self, spot: Spot) -> bool:
        """The solver counts chips, so it leaves a pot alone where prizes matter."""
        return bool(spot.board) and not spot.prizes and self._is_solvable(len(spot.board) - 3)

    def advise(self, spot: Spot, also: Action | None = None) -> Advice:
        estimate, street = self._expert.advise(spot, also), len(spot.board) - 3
        if not self.can_solve(spot):
            return estimate
        solver, played = self._solver(street, spot), self._moves(street)
        decision = solver.decision(played)
        rival = 1 - decision.player
        if decision.rival_range.sum() < _RARE * solver.start.ranges[rival].sum():
            return estimate
        if not (options := _options(spot, decision)):
            return estimate
        best = _most_frequent(list(options.values()))
        if also and also not in options:
            options[also] = _other_option(spot, solver, played, also, options)
        ranges = _SolvedRanges(spot, self._tracker, decision.rival_range)
        return replace(
            estimate,
            source="solver",
            options=tuple(sorted(options.values(), key=lambda o: (o.action != FOLD, o.action.to))),
            best=best,
            equity=float(ranges.equity),
        )

    def subgame(self, spot: Spot) -> tuple[Subgame, str]:
        """From the start of the street of a spot that it can solve, with the line to the spot."""
        street = len(spot.board) - 3
        return self._solver(street, spot).subgame(self._moves(street))

    def _solver(self, street: int, spot: Spot) -> StreetSolver:
        if self._hand is not self._tracker.view.hand:
            self._hand, self._street = self._tracker.view.hand, None
        if self._street and len(self._street.start.board) == 3 + street:
            return self._street
        view, live = self._tracker.view, self._tracker.view.live
        numbers = [seats_in_order(view).index(seat) for seat in live]
        ranges = [self._tracker.street_ranges[street][number] for number in numbers]
        if street and self._is_solvable(street - 1):
            earlier = self._solver(street - 1, spot)
            after = earlier.ranges_after(self._moves(street - 1))
            ranges = [_carried(earlier.start.ranges[p], after[p], ranges[p]) for p in PLAYERS]
        board = spot.board[: 3 + street]
        oop, ip = (
            _likely(weights, board, spot.cards if seat.player == view.player else ())
            for weights, seat in zip(ranges, live, strict=True)
        )
        since = self._actions(*STREETS[street:])
        pot = view.total_pot - sum(acted.paid for acted in since)
        stack = min(s.stack + sum(a.paid for a in since if a.seat == s.number) for s in live)
        self._street = StreetSolver(StreetStart(board, pot, stack, (oop, ip)))
        return self._street

    def _is_solvable(self, street: int) -> bool:
        """It must have begun with two players."""
        folds = any(acted.move == "fold" for acted in self._actions(*STREETS[street:]))
        bets = sum(bool(move.to) for move in self._moves(street))
        return len(self._tracker.view.live) == 2 and not folds and bets <= _MOST_BETS

    def _actions(self, *streets: str) -> list[Acted]:
        return [acted for street, acted in self._tracker.view.actions if street in streets]

    def _moves(self, street: int) -> list[Move]:
        actions = self._actions(STREETS[street])
        return [Move(a.move, a.total if a.move in ("bet", "raise") else 0) for a in actions]


class _SolvedRanges(Ranges):
    def __init__(self, spot: Spot, tracker: RangeTracker, rival_range: Floats) -> None:
        super().__init__(spot, tracker)
        self._rival_range = rival_range

    def of_player(self, player: int) -> Vector:
        return np.asarray(self._rival_range * self._possible, np.float64)


def _carried(before: Floats, after: Floats, tracked: Vector) -> Floats:
    """The solver's range, mixed with the tracker's as far as its line was a rare one."""
    share = float(after.sum() / before.sum())
    trust = share / (share + _RARE)
    solved = after / max(float(after.sum()), 1e-30)
    return np.asarray(trust * solved + (1 - trust) * tracked / tracked.sum(), np.float32)


def _likely(weights: Vector, board: Cards, own: Cards) -> Floats:
    """The hand that was really held stays in, however unlikely, so that it has values."""
    weights = weights * ((HOLDING_MASKS & mask_of(board)) == 0)
    weights, least = weights / weights.max(), _UNLIKELY[len(board) - 3]
    likely = np.where(weights >= least, weights, 0).astype(np.float32)
    if len(board) == 3 and np.count_nonzero(likely) > _MOST_ON_FLOP:
        likely = _sample(likely, board)
    if own:
        held = holding_index(own)
        likely[held] = max(likely[held], least)
    return likely


def _sample(weights: Floats, flop: Cards) -> Floats:
    """Holdings at even steps of weight, in order of flush draw and strength, for those between."""
    holdings = np.flatnonzero(weights)
    suits = [[card.suit for card in (*flop, DECK[a], DECK[b])] for a, b in HOLDINGS[holdings]]
    draws = np.array([max(Counter(each).values()) > 3 for each in suits])
    order = holdings[np.lexsort((strengths(HOLDING_MASKS[holdings] | mask_of(flop)), draws))]
    steps = (np.arange(_MOST_ON_FLOP) + 0.5) * weights.sum() / _MOST_ON_FLOP
    counts = np.bincount(order[weights[order].cumsum().searchsorted(steps)], minlength=len(weights))
    return np.asarray(counts / counts.max(), np.float32)


def _options(spot: Spot, decision: SolvedDecision) -> dict[Action, Option]:
    """None at all if the rival's whole range is blocked by the player's cards."""
    frequencies, values = decision.of_holding(holding_index(spot.cards))
    options: dict[Action, Option] = {}
    for move, frequency, value in zip(decision.moves, frequencies, values, strict=True):
        if np.isnan(value):
            return {}
        action = _action(spot, move)
        earlier = options[action].probability if action in options else 0.0
        options[action] = _option(spot, action, earlier + float(frequency), float(value))
    return options


def _other_option(
    spot: Spot,
    solver: StreetSolver,
    played: Sequence[Move],
    action: Action,
    options: dict[Action, Option],
) -> Option:
    """A size of the player's own loses what it does in a solution that has it, or one near it."""
    if action.move != "raise":
        return _option(spot, action, 0, 0)
    if spot.bet_after(action) <= spot.legal.high_bet:  # Nobody can put in more than a call.
        return replace(options[spot.check_or_call], action=action, probability=0.0)
    real = Move("raise" if spot.legal.high_bet else "bet", action.to)
    decision, move = solver.last_choice([*played, real])
    values = decision.of_holding(holding_index(spot.cards))[1]
    loss = float(np.nan_to_num(values.max() - values[decision.moves.index(move)]))
    top = max(each.value_bb for each in options.values()) * spot.big_blind
    return _option(spot, action, 0, top - loss)


def _option(spot: Spot, action: Action, probability: float, chips: float) -> Option:
    error = _ERROR * (spot.pot + spot.to_call) / spot.big_blind
    value = 0.0 if action == FOLD else round(chips / spot.big_blind, 2) + 0.0  # Never -0.0.
    return Option(action, probability, value, error)


def _action(spot: Spot, move: Move) -> Action:
    if not move.to:
        return FOLD if move.kind == "fold" else spot.check_or_call
    if spot.legal.raise_range is None:
        return spot.check_or_call
    least, most = spot.legal.raise_range
    return Action("raise", min(max(move.to, least), most))


def _most_frequent(options: Sequence[Option]) -> Option:
    """The most frequent size of the most frequent move."""

    def frequency(option: Option) -> tuple[float, float]:
        alike = (each for each in options if each.action.move == option.action.move)
        return sum(each.probability for each in alike), option.probability

    return max(options, key=frequency)
