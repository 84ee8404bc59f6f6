from sixmax import Action, Bot, Turn


class MyBot(Bot):
    def decide(self, turn: Turn) -> Action:
        if turn.equity() > turn.pot_odds:
            return Action.call()
        return Action.fold()
