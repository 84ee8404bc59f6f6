"""The player's own chips, and whatever is being dragged."""

import math
from collections.abc import Callable
from functools import partial

from sixmax_client.play.drawing import PLACES, SORT
from sixmax_client.play.game import Game
from sixmax_client.play.gestures import Gestures, Held
from sixmax_client.play.layout import FAN_CARD, OWN_CARD, RACK_CHIP, RACK_TALLEST, Layout
from sixmax_client.play.motion import ease
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Point, Rect, lerp, shifted
from sixmax_client.wording.window import table as words

_SLIDE_SECONDS = 0.25
_HELD_ZOOM = 0.8
_TRAY = (70, 80, 96)  # Light enough for black chips.


def _slide_progress(gestures: Gestures, canvas: Canvas) -> float:
    """How far back a refused drop has slid; 1 when none is sliding."""
    release = gestures.release
    if release is None or release.played or canvas.settings.reduced_motion:
        return 1
    return min(1, (canvas.now - release.when) / _SLIDE_SECONDS)


def dragging_cards(gestures: Gestures, canvas: Canvas) -> bool:
    held, release = gestures.held, gestures.release
    if held and held.moved:
        return held.source == "cards"
    sliding = _slide_progress(gestures, canvas) < 1
    return release is not None and release.held.source == "cards" and sliding


def paint_rack(canvas: Canvas, game: Game, gestures: Gestures) -> None:
    me, layout, choices, held = game.view.me, gestures.layout, game.choices, gestures.held
    if me is None or not me.stack:
        return
    under = None if held else gestures.under(gestures.pointer)
    hovered = under.source if under else None
    tray = layout.tray
    _paint_handle(canvas, tray, hovered == "stack")
    canvas.text("Whole stack", tray.centre, 14, theme.MUTED, align=CENTRE, width=tray.w - 70)
    _paint_ribs(canvas, (tray.x + 12, tray.cy), 14, theme.EDGE)
    _paint_ribs(canvas, (tray.right - 26, tray.cy), 14, theme.EDGE)
    for slot, (value, count) in enumerate(piles := gestures.rack):
        if count > 0:
            foot = layout.rack_foot(slot, len(piles))
            pieces.pile(canvas, value, min(count, RACK_TALLEST), foot, RACK_CHIP)
    if (turn := choices.turn) is None:
        return
    taken = held.source if held and held.moved else None
    if owed := turn.legal.to_call:
        chips = 0 if taken == "call" else owed
        fill = theme.VIOLET if owed == me.stack else theme.GREEN
        title = "Call all in" if owed == me.stack else "Call"
        amount, lit = choices.amounts(owed), hovered == "call"
        _paint_counted_pile(canvas, layout.call_pile, title, amount, chips, fill, lit)
    if sizing := choices.sizing:
        title = "Raise to" if turn.legal.high_bet else "Bet"
        fill = theme.BLUE if sizing.least <= sizing.to < sizing.most else theme.BUTTON
        if sizing.to == sizing.most:
            title, fill = "All in", theme.VIOLET
        elif sizing.to < sizing.least:
            title = "Not enough"
        elif sizing.to > sizing.most:
            title = "Too much"
        chips = 0 if taken == "raise" else min(me.stack, sizing.to - me.bet)
        adding = taken == "rack" and layout.raise_pile.contains(gestures.pointer)
        amount, lit = choices.amounts(sizing.to), hovered == "raise" or adding
        _paint_counted_pile(canvas, layout.raise_pile, title, amount, chips, fill, lit)


def _paint_counted_pile(
    canvas: Canvas, rect: Rect, title: str, amount: str, chips: int, fill: theme.Colour, lit: bool
) -> None:
    """The chips for a call or a raise, counted out so that one drag plays it.

    Its tray has the colour of the button that does the same.
    """
    label = Rect(rect.x + 3, rect.bottom - 41, rect.w - 6, 38)
    edge = theme.GOLD if lit else theme.lighter(fill, 30)
    canvas.panel(rect, _TRAY, 10, edge, 1.5)
    canvas.panel(label, fill, 7)
    if chips > 0:
        pieces.heap(canvas, chips, (rect.cx, label.y - 3))
    canvas.text(title, (rect.cx, label.y + 10.5), 13, align=CENTRE, width=label.w - 4)
    size = min(15, 165 / len(amount))
    canvas.text(amount, (rect.cx, label.y + 27.5), size, bold=True, align=CENTRE, width=label.w - 2)


def paint_held(canvas: Canvas, game: Game, gestures: Gestures) -> None:
    held, pointer = gestures.held, gestures.pointer
    if (slid := _slide_progress(gestures, canvas)) < 1 and (release := gestures.release):
        canvas.animating = True
        _paint_dragged(canvas, game, release.held, lerp(release.at, release.held.home, ease(slid)))
    if held and held.moved and (result := gestures.drop_result()):
        _paint_dragged(canvas, game, held, pointer)
        fill = theme.AMBER if result.action or result.marks else theme.WELL
        above = {"card": 72, "cards": 66}.get(held.source, 60)
        if result.text:
            fill = theme.RED if result.illegal else fill
            size = widgets.pill_width(canvas, result.text, 17, 600), 17 * 1.6
            at = _clear_place(canvas, gestures.layout, pointer, above, size)
            _paint_tip(canvas, at, 0, result.text, fill, 17)
    elif held or not (under := gestures.under(pointer)):
        return
    elif under.source == "cards":
        if gestures.layout.draws and game.choices.turn and not game.drawing.turn:
            _paint_tip(canvas, pointer, 34, words.DRAG_TO_MUCK)
    elif under.denomination:
        count = under.amount // under.denomination
        worth = game.choices.amounts(under.amount)
        tip = f"{count} × {under.denomination:,} = {worth}" if count > 1 else worth
        _paint_tip(canvas, (pointer[0], gestures.layout.tray.y), 88, tip)


def _clear_place(canvas: Canvas, layout: Layout, pointer: Point, away: float, size: Point) -> Point:
    """Where the label of a drag hides least: never the board, and if it can be, no card or text."""
    (x, y), beside = pointer, size[0] / 2 + away - 14
    past_board = layout.board.h / 2 + size[1] / 2 + 4
    places = [(x, y - away), (x + beside, y), (x - beside, y), (x, y + away)]
    places.append((x, layout.board.cy + math.copysign(past_board, y - layout.board.cy)))
    others = [layout.own_cards, *(each.rect for each in canvas.texts)]

    def hidden(at: Point) -> tuple[bool, float, float]:
        label = Rect.around(at, *size)
        outside = label.x < 0 or label.right > canvas.area.w
        return outside, label.overlap(layout.board), sum(map(label.overlap, others))

    return min(places, key=hidden)


def _paint_tip(
    canvas: Canvas,
    at: Point,
    above: float,
    text: str,
    fill: theme.Colour = theme.WELL,
    size: float = 14,
) -> None:
    ink = theme.INK if fill == theme.AMBER else theme.TEXT
    half = widgets.pill_width(canvas, text, size, 600) / 2 + 6
    x, y = min(max(at[0], half), canvas.area.w - half), max(20, at[1] - above)
    widgets.pill(canvas, (x, y), text, fill, ink, size, edge=theme.lighter(fill, 40))


def _paint_dragged(canvas: Canvas, game: Game, held: Held, at: Point) -> None:
    if held.card:
        pieces.card(canvas, held.card, at, FAN_CARD, angle=4)
    elif held.source == "cards":
        cards = game.hand.order or (game.view.me.cards if game.view.me else ())
        pitch, turn = (36, 12) if len(cards) == 2 else (24, 6)
        for number, card in enumerate(cards):
            side = number - (len(cards) - 1) / 2
            spot = shifted(at, pitch * side, 0)
            pieces.card(canvas, card, spot, OWN_CARD, zoom=_HELD_ZOOM, angle=turn * side)
    elif held.denomination:
        count = min(RACK_TALLEST, held.amount // held.denomination)
        pieces.pile(canvas, held.denomination, count, shifted(at, 0, 20), RACK_CHIP)
    else:
        pieces.chips(canvas, held.amount, shifted(at, 0, 20), width=RACK_CHIP)


def paint_grip(
    canvas: Canvas, game: Game, gestures: Gestures, press: Callable[[str], None]
) -> None:
    """The bar by which a hand of five is dragged: over the cards, and under the name plate."""
    layout, hand = gestures.layout, game.hand
    if not (hand.may_arrange and hand.order):
        return
    under = None if gestures.held else gestures.under(gestures.pointer)
    grip, lit = layout.grip, under is not None and under.source == "cards"
    _paint_handle(canvas, grip, lit)
    _paint_ribs(canvas, (grip.x + 17, grip.cy), 28, theme.MUTED)
    sort = Rect(grip.right - 56, grip.y + 3, 53, grip.h - 6)
    widgets.button(canvas, sort, "Sort", partial(press, SORT), size=13)
    if hand.at_the_draw:
        for place, name in enumerate(PLACES):
            at = shifted(layout.fan_card(place), -10, -layout.own_cards.h / 2 - 12)
            widgets.pill(canvas, at, name, size=11)


def _paint_handle(canvas: Canvas, rect: Rect, lit: bool) -> None:
    canvas.panel(rect, theme.PLATE, 8, theme.GOLD if lit else theme.EDGE, shaded=True)


def _paint_ribs(canvas: Canvas, left: Point, width: float, colour: theme.Colour) -> None:
    """They show that something can be dragged."""
    for rib in range(3):
        canvas.fill(Rect(left[0], left[1] - 5 + 4 * rib, width, 1.5), colour)
