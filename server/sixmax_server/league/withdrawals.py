"""Which entrants a league no longer asks, however its sittings are shared among workers.

A sitting waits for all the results that could withdraw one of its entrants.
"""

from collections import Counter, deque

from sixmax_server.arena.forfeits import MAX_MISSES
from sixmax_server.arena.tally import SittingResult, Tally
from sixmax_server.league.schedule import Schedule

_STAGES = 10
_LEAGUE_WAIT_MS, _HANDS_FOR_A_TIMEOUT = 120_000, 10


class Withdrawals:
    def __init__(self, schedule: Schedule) -> None:
        self.withdrawn: dict[int, str] = {}
        """By entrant, the reason."""
        self._schedule, plan = schedule, schedule.plan
        self._stage = -(-plan.blocks // _STAGES) * plan.sittings_per_block
        self._played, self._hands, self._timeouts = 0, Counter[int](), Counter[int]()
        self._failures = Counter[int]()
        # The sittings left to each entrant that has yet to answer. It plays them one by one.
        self._untried = {entrant: deque[int]() for entrant in range(schedule.entrants)}
        for sitting in range(plan.sittings):
            for entrant in schedule.lineup(sitting):
                self._untried[entrant].append(sitting)

    def may_start(self, sitting: int) -> bool:
        untried = self._untried.keys() & self._schedule.lineup(sitting)
        return sitting // self._stage <= self._played // self._stage and all(
            self._untried[entrant][0] == sitting for entrant in untried
        )

    def add(self, result: SittingResult) -> None:
        lineup = self._schedule.lineup(result.sitting)
        for entrant, tally in zip(lineup, result.tallies, strict=True):
            self._hands[entrant] += tally.hands
            self._timeouts[entrant] += tally.timeouts
            if entrant in self._untried:
                self._try(entrant, tally)
        self._played += 1
        if self._played % self._stage == 0 and self._played < self._schedule.plan.sittings:
            self._withdraw_the_slow()

    def _try(self, entrant: int, tally: Tally) -> None:
        self._untried[entrant].popleft()
        self._failures[entrant] += tally.timeouts + tally.exits
        if tally.answered:
            del self._untried[entrant]
        elif (failures := self._failures[entrant]) >= MAX_MISSES:
            del self._untried[entrant]
            self.withdrawn[entrant] = f"it hung or crashed {failures} times, and never answered"

    def _withdraw_the_slow(self) -> None:
        for entrant, timeouts in self._timeouts.items():
            hands, waited = self._hands[entrant], timeouts * self._schedule.plan.rules.action_ms
            if waited >= _LEAGUE_WAIT_MS and timeouts * _HANDS_FOR_A_TIMEOUT > hands:
                reason = f"it ran out of time {timeouts:,} times in {hands:,} hands"
                self.withdrawn.setdefault(entrant, reason)
