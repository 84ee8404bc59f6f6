from collections import Counter

from sixmax import Action, Bot, Card, Turn


class Drawer(Bot):
    """Keeps what is made, draws to four of a suit, and is wary of a rival who stood pat."""

    def discard(self, turn: Turn) -> list[Card]:
        if turn.best_hand not in ("high card", "pair", "two pair", "three of a kind"):
            return []
        [(suit, suited)] = Counter(card.suit for card in turn.cards).most_common(1)
        if suited == 4 and turn.best_hand == "high card":
            return [card for card in turn.cards if card.suit != suit]
        ranks = Counter(card.rank for card in turn.cards)
        odd = sorted(card for card in turn.cards if ranks[card.rank] == 1)
        return odd[:3]

    def decide(self, turn: Turn) -> Action:
        strength = turn.equity(rivals=1, trials=200)
        if any(rival.drew == 0 for rival in turn.rivals):
            strength **= 2
        if strength > 0.85 and turn.can_check:
            return turn.raise_to(turn.high_bet + turn.pot)
        return Action.call() if strength**2 > turn.pot_odds else Action.fold()
