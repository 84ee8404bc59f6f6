"""A finished league's results, best first."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from sixmax_server.arena.tally import SittingResult, Tally
from sixmax_server.league.ranking import Estimate, rank
from sixmax_server.league.schedule import Schedule, meetings


class Meeting(NamedTuple):
    """Two entrants' shared hands, and how far the first finished ahead in them, in bb/100."""

    hands: int
    gap: float


class Place(NamedTuple):
    entrant: int
    tally: Tally
    rate: Estimate
    best: int
    worst: int
    level_with: list[int]  # The other places, from 1, that it is not told apart from.
    meetings: list[Meeting | None]  # By place.


def standings(schedule: Schedule, results: Iterable[SittingResult]) -> list[Place]:
    """Given every sitting in order, so that the sums do not depend on who finished first."""
    plan, count, seated = schedule.plan, schedule.entrants, np.array(schedule.tables)
    tallies, won = [Tally() for _ in range(count)], np.zeros(seated.shape)
    for result in results:
        won[result.sitting // plan.sittings_per_block] += [t.big_blinds for t in result.tallies]
        for entrant, tally in zip(schedule.lineup(result.sitting), result.tallies, strict=True):
            tallies[entrant].add(tally)
    table_hands = plan.length // plan.blocks
    won *= 100 / table_hands
    rates, ahead = rank(count, schedule.tables, won)
    met, leads = meetings(count, schedule.tables).tolist(), np.zeros((count, count))
    np.add.at(leads, (seated[:, :, None], seated[:, None, :]), won[:, :, None] - won[:, None, :])
    order = sorted(range(count), key=lambda each: -round(rates[each].bb_per_100, 6))

    def meeting(one: int, other: int) -> Meeting | None:
        tables = met[one][other]
        return Meeting(tables * table_hands, float(leads[one, other] / tables)) if tables else None

    level = ~(ahead | ahead.T | np.eye(count, dtype=bool))
    return [
        Place(
            each,
            tallies[each],
            rates[each],
            1 + int(ahead[:, each].sum()),
            count - int(ahead[each].sum()),
            [place for place, other in enumerate(order, 1) if level[each, other]],
            [meeting(each, other) for other in order],
        )
        for each in order
    ]


def undecided_runs(places: list[Place]) -> list[tuple[int, int]]:
    """The first and last of each longest run of places in which no two are told apart."""
    runs: list[tuple[int, int]] = []
    first = 1
    for last, place in enumerate(places, 1):
        apart = set(range(first, last)).difference(place.level_with)
        first = max(apart, default=first - 1) + 1
        if runs and runs[-1][0] == first:
            runs.pop()
        if first < last:
            runs.append((first, last))
    return runs
