"""Points at what a step speaks of, and shows the gesture for a move."""

import math
from collections.abc import Iterator

from sixmax_client.art.cards import CARD_ASPECT
from sixmax_client.learning.lesson import Move, Subject
from sixmax_client.play.game import Game
from sixmax_client.play.layout import FAN_CARD, FAN_PITCH, PLATE_SIZE, Layout
from sixmax_client.ui import pictures, theme, widgets
from sixmax_client.ui.canvas import Art, Canvas
from sixmax_client.ui.geometry import Point, Rect, lerp, shifted
from sixmax_client.wording.learning import lessons as words
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Draw, Legal
from sixmax_shared.view.table_view import TableView

_ARROWHEAD = ((0.1, 0.1), (1.0, 0.5), (0.1, 0.9))
_DOT_PITCH = 14
_TINT = (255, 176, 0, 120)  # An outline alone is lost on white cards.


def paint_subject(canvas: Canvas, view: TableView, layout: Layout, subject: Subject) -> None:
    for rect in _places_of(view, layout, subject):
        canvas.panel(rect, None, min(12, rect.h / 2), theme.CHAT, 2.5)


def _places_of(view: TableView, layout: Layout, subject: Subject) -> Iterator[Rect]:
    assert view.me
    own = layout.places[view.me.number]
    match subject:
        case "cards":
            cards = layout.own_cards.grown(5)
            yield cards._replace(h=own.plate[1] - PLATE_SIZE[1] / 2 - cards.y + 4)
        case "stack":
            yield Rect.around(own.plate, *PLATE_SIZE).grown(4)
        case "board":
            first, last = layout.board_card(0), layout.board_card(len(view.board) - 1)
            width = layout.board_card_width
            size = last[0] - first[0] + width, width * CARD_ASPECT
            yield Rect.around(lerp(first, last, 0.5), *size).grown(5)
        case "pot":
            bets_out = any(seat.bet for seat in view.seats.values())
            width = 440 if len(view.pots) > 1 else 380 if bets_out else 240
            yield Rect.around(shifted(layout.pot(0, 1), 0, -14), width, 40)
        case "button" if view.button is not None:
            yield Rect.around(layout.places[view.button].button, 44, 36)
        case "bets":
            for seat in view.seats.values():
                if seat.bet:
                    yield Rect.around(shifted(layout.bet_foot(seat.number, 164), 0, -12), 164, 40)
        case "rivals":
            for seat in view.live:
                if seat is not view.me:
                    x, y = layout.places[seat.number].plate
                    yield Rect(x - PLATE_SIZE[0] / 2, y - 92, PLATE_SIZE[0], 134).grown(5)


def paint_gesture(canvas: Canvas, game: Game, layout: Layout, move: Move, legal: Legal) -> None:
    wanted, target = move.decision, layout.at(-150, 104)
    if isinstance(wanted, Draw):
        for place, card in enumerate(game.hand.order):
            if card in wanted.discards and card not in game.hand.marked:
                at = shifted(layout.fan_card(place), (FAN_PITCH - FAN_CARD) / 2, -12)
                canvas.panel(Rect.around(at, FAN_PITCH, 84), _TINT, 8, theme.AMBER, 3)
        label = words.PICK_DISCARDS if wanted.discards else words.PICK_NONE
    elif wanted == CHECK:
        for size in (18, 38, 58):
            spot = Rect.around(layout.at(170, 112), size, size)
            canvas.panel(spot, theme.AMBER if size == 18 else None, size / 2, theme.AMBER, 2)
        label = words.DOUBLE_CLICK
    elif wanted == FOLD:
        start = layout.grip.x - 6, layout.grip.cy - 20 * (not layout.draws)
        _paint_arrow(canvas, start, (layout.muck.cx + 20, layout.muck.bottom + 8))
        label = words.DRAG_GRIP if layout.draws else words.DRAG_CARDS
    elif wanted == CALL:
        _paint_drag(canvas, layout.call_pile, shifted(target, -50, 0))
        label = words.DRAG_CALL
    elif wanted == legal.all_in:
        canvas.panel(layout.tray.grown(3), None, 10, theme.AMBER, 3)
        _paint_arrow(canvas, (layout.tray.cx, layout.tray.y - 4), layout.at(150, 104))
        label = words.DRAG_STACK
    else:
        _paint_drag(canvas, layout.raise_pile, shifted(target, 20, 0))
        label = words.DRAG_BET.format(pile="Raise" if legal.high_bet else "Bet")
        label = label if move.counted else words.PICK_SIZE
    if not game.choices.notice(canvas.now):
        widgets.pill(canvas, shifted(layout.banner, 0, 2), label, theme.AMBER, theme.INK, 16, 400)


def _paint_drag(canvas: Canvas, pile: Rect, end: Point) -> None:
    ring = pile.grown(2)
    canvas.panel(ring, None, 10, theme.AMBER, 3)
    _paint_arrow(canvas, (ring.cx, ring.y - 6), end)


def _paint_arrow(canvas: Canvas, start: Point, end: Point) -> None:
    dots = round(math.dist(start, end) / _DOT_PITCH)
    for dot in range(dots):
        canvas.panel(Rect.around(lerp(start, end, dot / dots), 8, 8), theme.AMBER, 4)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    canvas.put(
        Art(pictures.polygon, (canvas.px(26), theme.AMBER, _ARROWHEAD, True)), end, angle=angle
    )
