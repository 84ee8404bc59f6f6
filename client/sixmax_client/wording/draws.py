"""The draws of five-card draw, and the chances of a discard, in a few words."""

from sixmax_client.model import draw_hint
from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import Category
from sixmax_shared.history.summaries import HandSummary


def draw_label(drew: int) -> str:
    return f"Drew {drew}" if drew else "Stood pat"


def draw_summary(hand: HandSummary) -> str:
    """The viewer's draw, or in an imported hand everyone's."""
    if hand.discards is not None:
        return draw_label(len(hand.discards))
    if hand.net is None and hand.draws:
        return f"Drew {' '.join(map(str, hand.draws))}"
    return "Folded" if hand.draws else "No draw"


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
