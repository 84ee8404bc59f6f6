"""Five-card draw by rules of thumb. Each exploiter departs from it in one way."""

from plain_poker import give_up, pot_raise, preflop_raise, raises

from sixmax import Action, Bot, Card, Turn
from sixmax_shared.cards.ranking import Category, strength

_LADDER = ("22", "88", "JJ", "AA", "JJ22", "AA22", "222", "TTT", "23456", "22233")
_DEALT = [[Card(rank + "cdhs"[at % 4]) for at, rank in enumerate(hand)] for hand in _LADDER]
PAIR, EIGHTS, JACKS, ACES, JACKS_UP, ACES_UP, TRIPS, TENS_THRICE, STRAIGHT, FULL = map(
    strength, _DEALT
)


class PlainDraw(Bot):
    """Tight and honest: it never bluffs, and it heeds a pat hand and the size of a bet."""

    def decide(self, turn: Turn) -> Action:
        return self.before_the_draw(turn) if turn.street == "predraw" else self.after_it(turn)

    def before_the_draw(self, turn: Turn) -> Action:
        held, level = strength(turn.cards), len(raises(turn))
        if turn.to_call > 15 * turn.big_blind:
            level = max(level, 2)
        few = len(turn.rivals) <= 2
        raising = (PAIR if few else JACKS, JACKS_UP if few else TRIPS, TENS_THRICE, FULL)
        calling = (FULL, EIGHTS if few else ACES, ACES if few else ACES_UP, TRIPS)
        if held >= raising[min(level, 3)]:
            return preflop_raise(turn)
        return Action.call() if held >= calling[min(level, 3)] else give_up(turn)

    def after_it(self, turn: Turn) -> Action:
        held, level = strength(turn.cards), len(raises(turn))
        fewest = min(3, *(rival.drew or 0 for rival in turn.rivals))
        good = (STRAIGHT, ACES_UP, JACKS_UP, ACES)[fewest]
        if held >= (good, max(good, TENS_THRICE), FULL)[min(level, 2)]:
            return pot_raise(turn, 0.7)
        needed = max(good, TRIPS) if level > 1 or turn.pot_odds > 0.4 else good
        return Action.call() if held >= needed else give_up(turn)

    def discard(self, turn: Turn) -> list[Card]:
        cards = sorted(turn.cards)
        if strength(cards) >> 20 >= Category.STRAIGHT:
            return []
        ranks, suits = [card.rank for card in cards], [card.suit for card in cards]
        if len(set(ranks)) < 5:
            return [card for card in cards if ranks.count(card.rank) == 1]
        odd = [card for card in cards if suits.count(card.suit) < 4]
        return odd if len(odd) == 1 else cards[:4]
