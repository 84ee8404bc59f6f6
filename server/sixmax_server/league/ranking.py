"""Each entrant's win rate against the whole field, and which entrants are told apart.

An entrant's result at a table is taken as its strength less the mean strength of its rivals there,
and the strengths are fitted by least squares. So weak rivals earn nothing. Tables are the
independent units, since bots and deals are fresh at each.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_server.arena.win_rate import student_t
from sixmax_server.league.schedule import Lineup, meetings

Floats = NDArray[np.float64]
FALSE_ALARMS = 0.05
"""The chance that any two equal entrants of a league are told apart."""
_EPSILON = 1e-6
_ANGLES = np.linspace(0, np.pi / 2, 4001)


class Estimate(NamedTuple):
    bb_per_100: float
    ci95: float

    def differs_from(self, bb_per_100: float) -> bool:
        return abs(self.bb_per_100 - bb_per_100) > self.ci95 + _EPSILON


class Ranking(NamedTuple):
    rates: list[Estimate]
    ahead: NDArray[np.bool_]
    """Whether the row's entrant is told to be better than the column's."""


class _Errors(NamedTuple):
    """Each row of `shifts` is how one table's chance moved the estimates."""

    shifts: Floats
    degrees: Floats


def rank(entrants: int, tables: Sequence[Lineup], results: Floats) -> Ranking:
    """`results` has each table's bb/100, in the order of its lineup."""
    seated, met = np.array(tables), meetings(entrants, tables)
    seats = seated.shape[1]
    inverse = np.linalg.pinv((np.diag(met.sum(axis=0)) - met) / seats, 1e-9, hermitian=True)
    totals = np.bincount(seated.ravel(), results.ravel(), entrants).astype(np.float64)
    strengths: Floats = inverse @ totals
    repeats = defaultdict[Lineup, list[int]](list)
    for number, table in enumerate(tables):
        repeats[table].append(number)
    if len(repeats) == math.comb(entrants, seats) and min(map(len, repeats.values())) > 1:
        errors = _errors_by_repeats(inverse, repeats, results)
    else:
        errors = _errors_by_fit(inverse, seated, results, strengths)
    # From a strength to the rate against rivals that are drawn evenly from the others.
    scale = (seats - 1) / seats * entrants / (entrants - 1)
    rates, covariance = scale * strengths, scale**2 * errors.shifts.T @ errors.shifts
    halves = [student_t(int(each)) for each in errors.degrees] * np.sqrt(covariance.diagonal())
    estimates = list(map(Estimate, rates.tolist(), halves.tolist()))
    return Ranking(estimates, _told_apart(rates, covariance, errors.degrees))


def _errors_by_repeats(
    inverse: Floats, repeats: dict[Lineup, list[int]], results: Floats
) -> _Errors:
    """With every possible table played, only its repeats differ by chance."""
    shifts = []
    for table, numbers in repeats.items():
        spread = results[numbers] - results[numbers].mean(axis=0)
        shifts.append(math.sqrt(len(numbers) / (len(numbers) - 1)) * spread @ inverse[list(table)])
    # Satterthwaite's degrees of freedom: few, if a few of the lineups hold most of the variance.
    parts = np.array([(each**2).sum(axis=0) for each in shifts]) + _EPSILON**2
    free = np.array([[len(each) - 1] for each in shifts])
    degrees = parts.sum(axis=0) ** 2 / (parts**2 / free).sum(axis=0)
    return _Errors(np.concatenate(shifts), degrees + _EPSILON)


def _errors_by_fit(
    inverse: Floats, seated: NDArray[np.int64], results: Floats, strengths: Floats
) -> _Errors:
    """What the fit leaves over holds both the cards' chance and that of who sat together.

    It is scaled up for what the fit took from each table: Bell and McCaffrey's correction.
    """
    (tables, seats), entrants = seated.shape, len(strengths)
    centre = np.eye(seats) - 1 / seats
    leverage = centre @ inverse[seated[:, :, None], seated[:, None, :]] @ centre
    sizes, axes = np.linalg.eigh(np.eye(seats) - leverage)
    left = np.einsum("tij,ti->tj", axes, results - strengths[seated] @ centre)
    left = np.einsum("tij,tj->ti", axes, left / np.sqrt(np.maximum(sizes, _EPSILON)))
    shifts = np.zeros((tables, entrants))
    np.put_along_axis(shifts, seated, left, axis=1)
    return _Errors(shifts @ inverse, np.full(entrants, tables * seats // entrants - 1.0))


def _told_apart(rates: Floats, covariance: Floats, degrees: Floats) -> NDArray[np.bool_]:
    """Welch's test of every pair, with Holm's allowance for there being so many."""
    first, second = np.triu_indices(len(rates), 1)
    own = covariance.diagonal() + _EPSILON**2
    gaps = rates[first] - rates[second]
    variances = np.maximum(own[first] + own[second] - 2 * covariance[first, second], _EPSILON**2)
    # Two that often share a table share their evidence too.
    shared = 2 * covariance[first, second] ** 2 / np.sqrt(degrees[first] * degrees[second])
    unsure = own[first] ** 2 / degrees[first] + own[second] ** 2 / degrees[second] + shared
    free = np.maximum((own[first] + own[second]) ** 2 / unsure + _EPSILON, 1).astype(int)
    chances = _two_sided(np.abs(gaps) / np.sqrt(variances), free)
    order = chances.argsort()
    passed = np.logical_and.accumulate(chances[order] * np.arange(len(order), 0, -1) < FALSE_ALARMS)
    clear = order[passed]
    ahead = np.zeros(covariance.shape, bool)
    ahead[first[clear], second[clear]] = gaps[clear] > 0
    ahead[second[clear], first[clear]] = gaps[clear] < 0
    return ahead


def _two_sided(scores: Floats, degrees: NDArray[np.int64]) -> Floats:
    """The tails of Student's t. With t = √n·cot θ for n degrees, its density goes as sinⁿ⁻¹ θ."""
    chances, middles = np.ones(len(scores)), np.sin((_ANGLES[1:] + _ANGLES[:-1]) / 2)
    for free in set(degrees.tolist()):
        area, these = np.append(0, np.cumsum(middles ** (free - 1))), degrees == free
        angles = np.arctan2(math.sqrt(free), scores[these])
        chances[these] = np.interp(angles, _ANGLES, area / area[-1])
    return chances
