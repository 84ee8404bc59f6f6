from collections import Counter

from sixmax import Action, Bot, Event, Turn


class Thief(Bot):
    """Bets into rivals who have folded more often than they have called."""

    def __init__(self) -> None:
        self.names: dict[int, str] = {}  # By seat, in this hand.
        self.moves: Counter[tuple[str, str]] = Counter()

    def observe(self, event: Event) -> None:
        if event.type == "hand_started":
            self.names = {player.seat: player.name for player in event.players}
        elif event.type == "acted":
            self.moves[self.names[event.seat], event.move] += 1

    def decide(self, turn: Turn) -> Action:
        names = [rival.name for rival in turn.rivals]
        timid = all(self.moves[name, "fold"] > self.moves[name, "call"] for name in names)
        if timid and turn.can_check:
            return turn.raise_to(turn.high_bet + turn.pot / 2)
        return Action.call() if turn.equity() > turn.pot_odds else Action.fold()
