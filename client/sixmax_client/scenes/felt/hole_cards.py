"""The cards at each seat: dealt, drawn, discarded, shown and folded."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from sixmax_client.art.cards import CARD_ASPECT
from sixmax_client.play.fan import CardPosition
from sixmax_client.play.game import Game
from sixmax_client.play.layout import (
    FAN_CARD,
    FAN_PITCH,
    MUCK_CARD,
    OWN_CARD,
    RIVAL_CARD,
    RIVAL_FAN_CARD,
    Layout,
)
from sixmax_client.play.motion import ease
from sixmax_client.play.own_hand import first_drawn
from sixmax_client.scenes.felt.boards import DIMMED, winning_cards
from sixmax_client.ui import pictures, pieces, theme, widgets
from sixmax_client.ui.canvas import Art, Canvas
from sixmax_client.ui.geometry import Point, Rect, lerp, shifted
from sixmax_shared.cards.card import Card, face_up
from sixmax_shared.cards.ranking import best_five
from sixmax_shared.view.table_view import Seat

_LEGIBLE = 0.7  # Five overlapping cards are dimmed less, to stay legible.
_CROSS = ((0.2, 0.2), (0.8, 0.8), (0.5, 0.5), (0.8, 0.2), (0.2, 0.8))


class Placed(NamedTuple):
    number: int  # In the order of the deal.
    card: Card | None
    position: CardPosition
    zoom: float = 1


def paint_cards(
    canvas: Canvas, game: Game, layout: Layout, seat: Seat, held: tuple[Card, Point] | None = None
) -> None:
    """`held` is a card of the player's five that is being dragged, and where it is."""
    if game.on_break:
        return
    if game.view.draw or not game.view.game.draws:
        for placed in _holdem_cards(canvas, game, layout, seat):
            _paint_card(canvas, game, layout, seat, placed)
        return
    own = seat is game.view.me
    if own:
        five = list(_own_draw_cards(canvas, game, layout, seat, held))
    else:
        five = list(_opponent_draw_cards(canvas, game, layout, seat))
    for placed in five:
        _paint_card(canvas, game, layout, seat, placed)
    _paint_discards(canvas, game, layout, seat)
    if own and seat.live and not game.view.awards:
        for placed in five:
            _paint_tag(canvas, game, seat, placed)
            if placed.card and placed.card == game.hand.picked:
                at = shifted(placed.position.at, -8, 14)
                widgets.pill(canvas, at, "← →", theme.GOLD, theme.INK, 13)


def _raised(canvas: Canvas, game: Game, seat: Seat, card: Card | None) -> float:
    """0 for an opponent's hidden cards, which sit low and overlap; 1 once they are shown."""
    if seat is game.view.me:
        return 1
    return 0 if card is None else ease(game.motion.progress(("flip", seat.number), canvas.now))


def _holdem_cards(canvas: Canvas, game: Game, layout: Layout, seat: Seat) -> Iterator[Placed]:
    """Two hole cards, or the one card that is drawn for the button."""
    view = game.view
    cards = (view.draw[seat.number],) if seat.number in view.draw else seat.cards
    width = OWN_CARD if seat is view.me else RIVAL_CARD
    for number, card in enumerate(cards):
        offset, raised = number - (len(cards) - 1) / 2, _raised(canvas, game, seat, card)
        pitch = width * 0.62 + (width * 0.38 + 7) * raised
        home = shifted(layout.places[seat.number].cards, offset * pitch, 14 * (1 - raised))
        yield Placed(number, card, CardPosition(home, width))


def _opponent_position(layout: Layout, seat: Seat, place: int, raised: float) -> CardPosition:
    dx, dy = (place - 2) * (22 + 10 * raised), 14 * (1 - raised)
    return CardPosition(shifted(layout.places[seat.number].cards, dx, dy), RIVAL_FAN_CARD)


def _opponent_draw_cards(
    canvas: Canvas, game: Game, layout: Layout, seat: Seat
) -> Iterator[Placed]:
    """A hand that is shown is laid out with its combination first."""
    numbers = list(range(len(seat.cards)))
    if seat.shown or seat.revealed:
        numbers = [seat.cards.index(card) for card in best_five(face_up(seat.cards))]
    for place, number in enumerate(numbers):
        card = seat.cards[number]
        raised = _raised(canvas, game, seat, card)
        yield Placed(number, card, _opponent_position(layout, seat, place, raised))


def _own_draw_cards(
    canvas: Canvas, game: Game, layout: Layout, seat: Seat, held: tuple[Card, Point] | None
) -> Iterator[Placed]:
    fan, order = game.fan, game.hand.order
    dragged = held[0] if held else None
    if held and dragged:
        order = fan.order_with(layout, dragged, held[1])
        fan.glide(dragged, CardPosition(held[1], FAN_CARD), canvas.now, at_once=True)
    positions = fan.positions(layout, order)
    for place, card in enumerate(order):
        if card is None or card == dragged or positions[card].width != FAN_CARD:
            gap = Rect.around(layout.fan_card(place), FAN_CARD, FAN_CARD * CARD_ASPECT)
            gap = gap._replace(w=FAN_PITCH - 3 if place < 4 else gap.w)
            canvas.panel(gap, (0, 0, 0, 50), 7, (255, 255, 255, 40))
    for card, position in positions.items():
        if card != dragged:
            now_at = fan.glide(card, position, canvas.now, canvas.settings.reduced_motion)
            canvas.animating |= now_at != position
            zoom = now_at.width / position.width
            yield Placed(seat.cards.index(card), card, position._replace(at=now_at.at), zoom)


def _paint_card(canvas: Canvas, game: Game, layout: Layout, seat: Seat, placed: Placed) -> None:
    view, motion, now, own = game.view, game.motion, canvas.now, seat is game.view.me
    number, card, (home, width), zoom = placed
    turned = motion.progress(("flip", seat.number), now)
    if number >= first_drawn(seat):
        turned = min(turned, motion.progress(("drawn flip", seat.number), now))
    winning, highlight = winning_cards(view), ease(motion.progress("award", now))
    if view.draw and motion.progress(("flip", max(view.draw)), now) == 1:
        winning = {max(view.draw.values())}
    folded = motion.progress(("fold", seat.number), now) if seat.cards and not seat.live else 0
    if 0 < folded < 1:
        start = motion.dropped_at if own and motion.dropped_at else home
        spread = (number + 0.5) / len(seat.cards) - 0.5
        _paint_mucking(canvas, layout, CardPosition(start, width), folded, 80 * spread)
    if folded and not (seat.shown or seat.revealed):
        if card is not None and folded == 1:
            pieces.card(canvas, card, home, width, light=DIMMED)
    elif dealt := motion.progress(("deal", seat.number, number), now):
        dimmed = _LEGIBLE if layout.draws else DIMMED
        light = 1 - (1 - dimmed) * highlight if winning and card not in winning else 1
        if seat.revealed and not seat.shown:  # Revealed for practice, so kept legible.
            light = 1 if seat.live else _LEGIBLE
        elif own and card in game.hand.marked and not game.hand.at_the_draw:
            light = dimmed
        pieces.card(
            canvas,
            card,
            lerp(layout.deck if layout.draws else layout.centre, home, ease(dealt)),
            width,
            turned=turned,
            zoom=zoom * (0.6 + 0.4 * ease(dealt)),
            angle=-120 * (1 - ease(dealt)),
            light=light,
            opacity=min(1, 5 * dealt),
            marked=card in winning,
        )


def _paint_mucking(
    canvas: Canvas, layout: Layout, start: CardPosition, share: float, spin: float
) -> None:
    at, zoom = lerp(start.at, layout.muck.centre, ease(share)), MUCK_CARD / start.width
    zoom += (1 - zoom) * (1 - ease(share))
    pieces.card(canvas, None, at, start.width, zoom=zoom, angle=spin * math.sin(3 * share))


def _paint_discards(canvas: Canvas, game: Game, layout: Layout, seat: Seat) -> None:
    for number, card in enumerate(seat.discards):
        if (share := game.motion.progress(("discard", seat.number, number), canvas.now)) < 1:
            start = game.fan.last_seen(card) if seat is game.view.me else None
            start = start or _opponent_position(layout, seat, first_drawn(seat) + number, 0)
            _paint_mucking(canvas, layout, start, share, 14 * number - 28)


def _paint_tag(canvas: Canvas, game: Game, seat: Seat, placed: Placed) -> None:
    """Marks a card that has just been drawn, or that is chosen as a discard."""
    (x, y), width = placed.position
    at = x - 10, y - width * CARD_ASPECT / 2 - 1
    if placed.card in game.hand.marked and not game.hand.at_the_draw:
        at = x + 4, at[1] + 16
        canvas.panel(Rect.around(at, 24, 24), theme.RED, 12, theme.TEXT, 1.5)
        canvas.put(Art(pictures.strokes, (canvas.px(14), theme.TEXT, _CROSS)), at)
    elif placed.number >= first_drawn(seat) and (
        game.motion.progress(("drawn flip", seat.number), canvas.now) == 1
    ):
        widgets.pill(canvas, at, "New", theme.MINT, theme.INK, 11)
