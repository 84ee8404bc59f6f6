"""The middle of a draw table: the deck, the open muck, the winning hand and the hint."""

from sixmax_client.art.cards import CARD_ASPECT
from sixmax_client.model import draw_hint
from sixmax_client.play.game import Game
from sixmax_client.play.layout import MIDDLE_CARD, MUCK_CARD, Layout
from sixmax_client.play.motion import ease
from sixmax_client.scenes.felt.strip import paint_strip
from sixmax_client.ui import pieces
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect, between, shifted
from sixmax_client.wording.phrases import capitalised
from sixmax_shared.cards.card import face_up

_PRINT = (196, 228, 208)
_SWEPT = 6  # The cards that are seen to go from the muck to the deck.
_MOST_COLUMNS = 6


def paint_deck(canvas: Canvas, game: Game, layout: Layout) -> None:
    for level in range(4):
        at = shifted(layout.deck, 1.5 - level, 2 - 1.5 * level)
        pieces.card(canvas, None, at, MUCK_CARD + 2, light=0.7 + 0.1 * level)
    for number in range(_SWEPT):
        share = game.motion.share("reshuffle", canvas.now) * 1.5 - 0.5 * number / _SWEPT
        if 0 < share < 1:
            at = between(layout.muck.centre, layout.deck, ease(share))
            pieces.card(canvas, None, at, MUCK_CARD, angle=-180 * (1 - ease(share)))


def paint_middle(canvas: Canvas, game: Game, layout: Layout, covered: bool) -> None:
    """`covered` is whether the whole hand is being dragged across it."""
    view, hand = game.view, game.hand
    if view.awards and (best := view.awards[-1].shares[0].best):
        shown = ease(game.motion.share("award", canvas.now))
        for place, card in enumerate(best):
            pieces.card(canvas, card, layout.middle_card(place), MIDDLE_CARD, opacity=shown)
    elif hand.at_the_draw and not hand.marked:
        at = layout.centre
        canvas.text("Drag your discards here", shifted(at, 0, -11), 17, bold=True, align=CENTRE)
        canvas.text("or click them", shifted(at, 0, 13), 14, _PRINT, align=CENTRE)
    elif hand.at_the_draw:
        for place in range(5):
            slot = Rect.around(layout.middle_card(place), MIDDLE_CARD, MIDDLE_CARD * CARD_ASPECT)
            canvas.panel(slot, (0, 0, 0, 22), 6, (255, 255, 255, 20))
    elif not covered and game.motion.share("reshuffle", canvas.now) == 1:
        _paint_print(canvas, game, layout)


def _paint_print(canvas: Canvas, game: Game, layout: Layout) -> None:
    view = game.view
    suits = (view.hand or view.rules).tiebreak == "suit"
    note = "The muck was reshuffled" if view.reshuffled else "Suits break ties" * suits
    at = shifted(layout.centre, 0, -18 if note else -6)
    canvas.text("FIVE-CARD DRAW", at, 19, _PRINT, True, CENTRE, 270)
    canvas.text(note, shifted(at, 0, 22), 13, _PRINT, align=CENTRE, width=270)


def paint_chances(canvas: Canvas, game: Game, layout: Layout) -> None:
    """What the hand may become, if the marked cards go."""
    me, marked = game.view.me, game.hand.marked
    if me is None:
        return
    found = draw_hint.chances(face_up(me.cards), marked, _MOST_COLUMNS)
    figures = [(capitalised(label), draw_hint.percent(chance)) for label, chance in found]
    paint_strip(canvas, shifted(layout.banner, 0, -3), figures)
