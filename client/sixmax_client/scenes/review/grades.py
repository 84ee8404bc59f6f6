"""A graded decision in signs and words, for every screen that shows one."""

from collections.abc import Sequence

from sixmax_client.reviewing.analysis import Doing
from sixmax_client.ui import pictures, pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.statistics import abbreviated
from sixmax_shared.cards.card import Card
from sixmax_shared.review.reviews import Grade, Graded, Option

ESTIMATES = "Estimates from the expert bot’s strategy, not a solver’s exact answers."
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


def paint_cards(canvas: Canvas, cards: Sequence[Card], left: Point, width: float) -> float:
    """Returns where they end."""
    for number, card in enumerate(cards):
        pieces.card(canvas, card, (left[0] + (width + 2) * (number + 0.5), left[1]), width)
    return left[0] + (width + 2) * len(cards)


def paint_progress(canvas: Canvas, track: Rect, doing: Doing) -> None:
    canvas.panel(track, theme.BUTTON, track.h / 2)
    if (done := (track.w - 4) * min(1, doing.share)) >= 1:
        canvas.fill(Rect(track.x + 2, track.y + 2, done, track.h - 4), theme.AMBER)


def figure(big_blinds: float, decimals: int = 1) -> str:
    """A size, with no more decimals than it can bear."""
    size = abs(big_blinds)
    return abbreviated(size) if size >= 99.95 else f"{size:.{decimals if size < 10 else 1}f}"


def cost(big_blinds: float) -> str:
    return f"−{figure(big_blinds, 2 if big_blinds < 0.1 else 1)} BB"


def spot(canvas: Canvas, decision: Graded) -> str:
    pot = _amounts(canvas, decision)(decision.pot)
    return f"{capitalised(decision.street)} · {decision.position} · Pot {pot}"


def label(canvas: Canvas, decision: Graded, option: Option) -> str:
    return decision.label_in(option, _amounts(canvas, decision))


def why(canvas: Canvas, decision: Graded) -> str:
    return decision.why_in(_amounts(canvas, decision))


def _amounts(canvas: Canvas, decision: Graded) -> Amounts:
    """As the table shows them."""
    return Amounts(decision.big_blind if canvas.settings.big_blinds else None, decision.decimals)
