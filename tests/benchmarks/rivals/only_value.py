"""Sees most flops and calls with a fair hand, but bets and raises only with a strong one."""

from hand_order import place
from plain_poker import give_up, pot_raise, preflop_raise

from sixmax import Action, Bot, Turn
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.ranking import strength
from sixmax_shared.odds.equity import HOLDING_MASKS, unseen


class OnlyValue(Bot):
    def decide(self, turn: Turn) -> Action:
        if turn.street == "preflop":
            if place(turn.cards) < 0.05:
                return preflop_raise(turn)
            width = min(0.8, 2 * turn.big_blind / turn.high_bet)
            return Action.call() if place(turn.cards) < width else give_up(turn)
        others = unseen(HOLDING_MASKS, mask_of(turn.cards + turn.board)) | mask_of(turn.board)
        beats = (strengths(others) < strength(turn.cards + turn.board)).mean()
        if beats > (0.85 if turn.can_check else 0.95):
            return pot_raise(turn, 0.7)
        return Action.call() if beats > 0.25 + turn.pot_odds else give_up(turn)
