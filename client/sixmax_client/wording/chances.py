"""The chances of a discard, for the window's hint and the text table's."""

from sixmax_client.model import draw_hint
from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import Category


def discard_chances(
    hand: Cards, discards: Cards, most: int = len(Category)
) -> list[tuple[str, str]]:
    """Categories and percentages, from the weakest. Past `most`, the last sums up the rest."""
    rows = [(category.label, chance) for category, chance in draw_hint.chances(hand, discards)]
    if len(rows) > most:
        rows[most - 1 :] = [("better", sum(chance for _, chance in rows[most - 1 :]))]
    return [(label, _percent(chance)) for label, chance in rows]


def _percent(chance: float) -> str:
    if chance < 0.0001:
        return "<0.01%"
    return f"{chance:.{0 if chance == 1 else 1 if chance >= 0.01 else 2}%}"
