"""Which entrants a league no longer asks, however its sittings are shared among workers."""

from collections import deque

from sixmax_server.arena.forfeits import is_withdrawn
from sixmax_server.arena.tally import SittingResult, Tally
from sixmax_server.league.schedule import Schedule


class Withdrawals:
    """Until an entrant has answered once or been withdrawn, its sittings are played one by one."""

    def __init__(self, schedule: Schedule) -> None:
        self.withdrawn: set[int] = set()
        self._schedule = schedule
        self._untried = {entrant: Tally() for entrant in range(schedule.entrants)}
        self._sittings = {entrant: deque[int]() for entrant in self._untried}
        for sitting in range(schedule.plan.sittings):
            for entrant in schedule.lineup(sitting):
                self._sittings[entrant].append(sitting)

    def may_start(self, sitting: int) -> bool:
        untried = self._untried.keys() & self._schedule.lineup(sitting)
        return all(self._sittings[entrant][0] == sitting for entrant in untried)

    def add(self, result: SittingResult) -> list[int]:
        """Returns the entrants that are withdrawn by it."""
        now = []
        lineup = self._schedule.lineup(result.sitting)
        for entrant, tally in zip(lineup, result.tallies, strict=True):
            if so_far := self._untried.get(entrant):
                so_far.add(tally)
                self._sittings[entrant].popleft()
                if is_withdrawn(so_far):
                    now.append(entrant)
                if so_far.answered or entrant in now:
                    del self._untried[entrant]
        self.withdrawn.update(now)
        return now
