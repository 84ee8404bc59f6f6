from collections import Counter

from sixmax import Action, Bot, Event, Turn


class Thief(Bot):
    """Bets into rivals who have folded more often than they have called."""

    def __init__(self) -> None:
        self.moves: Counter[tuple[int, str]] = Counter()

    def observe(self, event: Event) -> None:
        if event.type == "acted":
            self.moves[event.seat, event.move] += 1

    def decide(self, turn: Turn) -> Action:
        seats = [rival.seat for rival in turn.rivals]
        timid = all(self.moves[seat, "fold"] > self.moves[seat, "call"] for seat in seats)
        if timid and turn.can_check:
            return turn.raise_to(turn.high_bet + turn.pot / 2)
        return Action.call() if turn.equity() > turn.pot_odds else Action.fold()
