from sixmax import Action, Bot, Turn


class Better(Bot):
    def decide(self, turn: Turn) -> Action:
        strength = turn.equity(rivals=1)
        if strength > 0.6 and turn.can_check:
            return turn.raise_to(turn.high_bet + turn.pot)
        if strength**2 > turn.pot_odds:
            return Action.call()
        return Action.fold()
