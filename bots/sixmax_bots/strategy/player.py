"""The bot behind `safe`, `average` and `aggressive`."""

import numpy as np

from sixmax_bots.bot import Bot, Turn
from sixmax_shared.equity import equity
from sixmax_shared.rules.actions import CALL, Action


class StyledBot(Bot):
    def __init__(self, style: str) -> None:
        self._edge = {"safe": 0.25, "average": 0.2, "aggressive": 0.15}[style]

    def decide(self, turn: Turn) -> Action:
        view, legal = turn.view, turn.legal
        rng = np.random.default_rng(turn.rng.getrandbits(64))
        share = equity(turn.cards, view.board, [None] * (len(view.live) - 1), rng)
        if share > 1 / len(view.live) + self._edge:
            return turn.raise_to(legal.high_bet + 0.6 * view.total_pot)
        odds = legal.to_call / (view.total_pot + legal.to_call)
        return CALL if share > odds else legal.default
