"""Local best response (Lisý and Bowling, 2017), for all of its holdings at once."""

import numpy as np

from sixmax_shared.rules.actions import CALL, FOLD, Action
from tests.benchmarks.heads_up.players import Player
from tests.benchmarks.heads_up.showdowns import COUNT, Showdowns, met

_RUNOUTS = 240


class LocalBestResponse(Player):
    """Takes the action that is best if the rival then folds or calls, and both check it down.

    On other `streets` it checks and calls. `sizes` are in pots.
    """

    def __init__(self, rival, streets, sizes, rng):
        self._rival, self._streets, self._sizes, self._rng = rival, streets, sizes, rng

    def folds_to(self, sitting, action):
        return None if sitting.view.street in self._streets else np.zeros(COUNT)

    def policy(self, sitting, holdings):
        view, stakes = sitting.view, sitting.stakes
        if view.street not in self._streets:
            return [CALL], np.ones((len(holdings), 1))
        seat, legal = view.turn.seat, view.turn.legal
        theirs, showdowns = sitting.range_of(1 - seat), Showdowns(view.board, _RUNOUTS, self._rng)
        # Each value is summed over the rival's range, whose weight is the same for every action.
        values = {CALL: max(stakes) * showdowns.margins(theirs)}
        if legal.to_call:
            values[FOLD] = -stakes[seat] * met(theirs)
        for action in self._raises(legal, view.total_pot):
            folding = theirs * self._rival.ask_about(sitting, action)
            called = sitting.stake_after(action) * showdowns.margins(theirs - folding)
            values[action] = stakes[1 - seat] * met(folding) + called
        best = np.argmax(list(values.values()), axis=0)
        return list(values), np.eye(len(values))[best[holdings]]

    def _raises(self, legal, pot):
        if not legal.raise_range:
            return []
        totals = legal.high_bet + np.array(self._sizes) * (pot + legal.to_call)
        return [
            Action("raise", int(to)) for to in np.unique(totals.clip(*legal.raise_range).round())
        ]
