"""A graded decision in signs and words, for every screen that shows one."""

from sixmax_client.ui import pictures, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.wording import review_reasons
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.review import option_label
from sixmax_client.wording.window.statistics import abbreviated
from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import best_five
from sixmax_shared.review.advice import Option
from sixmax_shared.review.reviews import Grade, GradedDecision

ESTIMATES = "Estimates from the expert bot’s strategy, except where a decision was solved."
INKS: dict[Grade, theme.Colour] = {
    "good": theme.MINT,
    "inaccuracy": theme.GOLD,
    "mistake": (255, 172, 96),
    "blunder": (255, 128, 128),
}
_SIGNS: dict[Grade, str] = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}  # As in chess.


def paint_badge(canvas: Canvas, grade: Grade, centre: Point, size: float) -> None:
    """The sign and the shape tell the grade without its colour."""
    radius = size / (4.5 if grade in ("mistake", "blunder") else 2)
    canvas.panel(Rect.around(centre, size, size), INKS[grade], radius)
    if sign := _SIGNS.get(grade):
        canvas.text(sign, centre, 0.64 * size / canvas.text_scale, theme.INK, True, CENTRE)
    else:
        canvas.put(Art(pictures.strokes, (canvas.px(0.7 * size), theme.INK, widgets.TICK)), centre)


def figure(big_blinds: float, decimals: int = 1) -> str:
    """Without its sign, and with fewer decimals as it grows."""
    size = abs(big_blinds)
    return abbreviated(size) if size >= 99.95 else f"{size:.{decimals if size < 10 else 1}f}"


def cost(big_blinds: float) -> str:
    return f"−{figure(big_blinds, 2 if big_blinds < 0.1 else 1)} BB"


def own_cards(decision: GradedDecision) -> Cards:
    """Five are sorted, so that the hand can be read."""
    cards = decision.spot.cards
    return best_five(cards) if decision.spot.draw else cards


def spot_line(canvas: Canvas, decision: GradedDecision) -> str:
    pot = _amounts(canvas, decision)(decision.spot.pot)
    return f"{capitalised(decision.spot.street)} · {decision.spot.position} · Pot {pot}"


def label(canvas: Canvas, decision: GradedDecision, option: Option) -> str:
    return option_label(decision.spot, option, _amounts(canvas, decision))


def why(canvas: Canvas, decision: GradedDecision) -> str:
    return review_reasons.why(decision, _amounts(canvas, decision))


def _amounts(canvas: Canvas, decision: GradedDecision) -> Amounts:
    """As the table shows them."""
    spot = decision.spot
    big_blind = spot.big_blind if canvas.settings.big_blinds else None
    return Amounts(big_blind, spot.decimals, spot.currency)
