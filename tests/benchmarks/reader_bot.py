"""The `random` bot as a file, which first reads what a real bot does."""

from sixmax import Action, Bot, Turn


class Reader(Bot):
    def decide(self, turn: Turn) -> Action:
        self.read = turn.street, turn.board, turn.players, turn.actions, turn.me, turn.rivals
        roll = turn.rng.random()
        if roll < 0.2 and turn.to_call:
            return Action.fold()
        if roll < 0.85:
            return Action.call()
        return turn.raise_to(0 if roll < 0.925 else turn.high_bet + turn.pot + turn.to_call)
