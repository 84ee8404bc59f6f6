"""The felt and what lies in its middle: the board or the deck, and the muck."""

from sixmax_client.art.cards import CARD_ASPECT
from sixmax_client.art.table import table
from sixmax_client.play.game import Game
from sixmax_client.play.gestures import Held
from sixmax_client.play.layout import LINE_INSET, MIDDLE_CARD, MUCK_CARD, RAIL, Layout
from sixmax_client.play.motion import ease
from sixmax_client.scenes.felt.boards import paint_boards
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas
from sixmax_client.ui.geometry import Rect, lerp, shifted
from sixmax_client.wording.window import table as words

_OUTLINE = (255, 255, 255, 44)

FELT_TEXT = (214, 224, 222)
_RESHUFFLED = 6  # How many cards the animation moves from the muck to the deck.


def paint_felt(
    canvas: Canvas,
    game: Game,
    layout: Layout,
    held: Held | None = None,
    tips: bool = False,
    replayed: bool = False,
) -> None:
    view, scale = game.view, canvas.scale
    oval = layout.table
    box = tuple(edge * scale for edge in (oval.x, oval.y, oval.right, oval.bottom))
    shape = canvas.size, box, RAIL * scale, LINE_INSET * scale
    canvas.put(Art(table, (*shape, felt_colour(canvas, game))), (0, 0), (0, 0))
    if game.on_break:
        return
    held = held if held and held.moved else None
    if held and held.amount:
        line = oval.grown(1 - LINE_INSET)
        canvas.panel(line, None, line.h / 2, theme.GOLD, 2)
    whole_hand = held is not None and held.source == "cards"
    one_card = held is not None and held.source == "card" and game.hand.may_mark
    if not layout.full_ring:
        _paint_muck(canvas, game, layout, lit=whole_hand or one_card)
    if layout.draws:
        _paint_deck(canvas, game, layout)
    first_hand = _is_first_hand(game) and not view.awards
    if tips and first_hand and view.street == view.game.first_street and not held:
        _paint_tips(canvas, layout)
    elif not layout.draws:
        paint_boards(canvas, game, layout)
    elif not (replayed and game.hand.at_the_draw):  # Nobody can drag cards in a replay.
        _paint_draw_middle(canvas, game, layout, whole_hand)


def felt_colour(canvas: Canvas, game: Game) -> str:
    """The final table has a felt of its own."""
    chosen, field = canvas.settings.felt, game.view.field
    if not (field and field.final_table):
        return chosen
    return "purple" if chosen == "blue" else "blue"


def _is_first_hand(game: Game) -> bool:
    """Hands are numbered across all the tables of a tournament."""
    view = game.view
    if view.hand is None or game.announcements.shown:
        return False
    if view.field:
        return view.hand.hand <= len(view.field.tables) and not game.past_hands.finished
    return view.hand.hand == 1


def _paint_muck(canvas: Canvas, game: Game, layout: Layout, lit: bool) -> None:
    muck = layout.muck
    edge, line = (theme.GOLD, 2) if lit else (_OUTLINE, 1)
    if game.hand.at_the_draw:  # It opens, to hold the discards until they are confirmed.
        tray = muck._replace(w=layout.middle_card(4)[0] + 38 - muck.x)
        canvas.panel(tray, (0, 0, 0, 50), 16, theme.GOLD if game.drawing.turn else edge, line)
    else:
        canvas.panel(muck, (0, 0, 0, 36), muck.w / 2, edge, line)
    mucked, progress = 0, game.motion.progress
    for number, seat in game.view.seats.items():
        folded = seat.cards and not seat.live and progress(("fold", number), canvas.now) == 1
        drew = seat.discards and progress(("discard", number, 0), canvas.now) == 1
        mucked += bool(folded or drew) and number not in game.reshuffled_seats
    for angle in (-64, 72, -82)[:mucked]:
        at = shifted(muck.centre, 0, -10)
        pieces.card(canvas, None, at, MUCK_CARD - 10, angle=angle, light=0.8)
    at = (muck.cx, muck.bottom - 17) if mucked else muck.centre
    canvas.text("Muck", at, 14, theme.GOLD if lit else theme.TEXT, align=CENTRE, width=muck.w - 8)


def _paint_tips(canvas: Canvas, layout: Layout) -> None:
    lines, width, size = (words.DRAW_TIPS, 290, 14) if layout.draws else (words.TIPS, 374, 16)
    rect = Rect.around(layout.centre, width, 92 - 8 * layout.draws)
    canvas.panel(rect, theme.ON_FELT, 12, _OUTLINE)
    widgets.centred_lines(canvas, lines, rect.centre, 26, size, width - 20)


def _paint_deck(canvas: Canvas, game: Game, layout: Layout) -> None:
    for level in range(4):
        at = shifted(layout.deck, 1.5 - level, 2 - 1.5 * level)
        pieces.card(canvas, None, at, MUCK_CARD + 2, light=0.7 + 0.1 * level)
    for number in range(_RESHUFFLED):
        share = game.motion.progress("reshuffle", canvas.now) * 1.5 - 0.5 * number / _RESHUFFLED
        if 0 < share < 1:
            at = lerp(layout.muck.centre, layout.deck, ease(share))
            pieces.card(canvas, None, at, MUCK_CARD, angle=-180 * (1 - ease(share)))


def _paint_draw_middle(canvas: Canvas, game: Game, layout: Layout, covered: bool) -> None:
    """`covered` is whether the whole hand is being dragged across it."""
    view, hand = game.view, game.hand
    if view.awards and (best := view.awards[-1].shares[0].best):
        shown = ease(game.motion.progress("award", canvas.now))
        for place, card in enumerate(best):
            pieces.card(canvas, card, layout.middle_card(place), MIDDLE_CARD, opacity=shown)
    elif hand.at_the_draw and not hand.marked:
        at, (drag, click) = layout.centre, words.DRAG_DISCARDS
        canvas.text(drag, shifted(at, 0, -11), 17, bold=True, align=CENTRE)
        canvas.text(click, shifted(at, 0, 13), 14, FELT_TEXT, align=CENTRE)
    elif hand.at_the_draw:
        for place in range(5):
            slot = Rect.around(layout.middle_card(place), MIDDLE_CARD, MIDDLE_CARD * CARD_ASPECT)
            canvas.panel(slot, (0, 0, 0, 22), 6, (255, 255, 255, 20))
    elif not covered and game.motion.progress("reshuffle", canvas.now) == 1:
        _paint_title(canvas, game, layout)


def _paint_title(canvas: Canvas, game: Game, layout: Layout) -> None:
    note = words.draw_note(game.view)
    at = shifted(layout.centre, 0, -18 if note else -6)
    canvas.text("FIVE-CARD DRAW", at, 19, FELT_TEXT, True, CENTRE, 270)
    canvas.text(note, shifted(at, 0, 22), 13, FELT_TEXT, align=CENTRE, width=270)
