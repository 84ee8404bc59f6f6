"""Bots that never look at their cards: yardsticks for the others."""

from sixmax_bots.bot import Bot, Turn
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action

_FOLDS, _RAISES = 0.20, 0.15


class Caller(Bot):
    thinks = False

    def decide(self, turn: Turn) -> Action:
        return CALL if turn.legal.to_call else CHECK


class RandomBot(Bot):
    thinks = False

    def decide(self, turn: Turn) -> Action:
        legal, roll = turn.legal, turn.rng.random()
        if legal.to_call and roll < _FOLDS:
            return FOLD
        if legal.raise_range and roll >= 1 - _RAISES:
            pot_raise = legal.high_bet + turn.view.total_pot + legal.to_call
            return turn.raise_to(turn.rng.choice((legal.raise_range[0], pot_raise)))
        return CALL if legal.to_call else CHECK
