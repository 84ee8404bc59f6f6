"""The draws of five-card draw, in a few words."""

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
