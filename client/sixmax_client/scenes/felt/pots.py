"""The bets and the pots, and chips on their way between them."""

from collections.abc import Sequence

from sixmax_client.play.game import Game
from sixmax_client.play.layout import Layout
from sixmax_client.play.motion import ChipPlace, ease
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Point, Rect, lerp, shifted
from sixmax_client.wording.phrases import capitalised, pot_name
from sixmax_shared.rules.pots import Pot

_SQUEEZE = 0.87  # How far a label is narrowed before it takes the place of its chips.


def paint_chips(canvas: Canvas, game: Game, layout: Layout) -> None:
    view, motion, now, amounts = game.view, game.motion, canvas.now, game.choices.amounts
    pots = view.pots if motion.progress("collect", now) == 1 else motion.pots_before
    count = view.awards[0].pot + 1 if view.awards else len(pots)
    _paint_pots(canvas, game, layout, pots, count)
    for number, seat in view.seats.items():
        won = seat.won if view.in_hand else 0
        arrived = seat.bet + won - motion.on_the_way(ChipPlace("bet", number), now)
        if arrived > 0:
            label = f"+{amounts(arrived)}" if won else amounts(arrived)
            *_, width = _measure(canvas, arrived, label, layout.bet_width)
            foot = layout.bet_foot(number, width)
            _paint_labelled_chips(canvas, foot, arrived, label, layout.bet_width, won=bool(won))

    def find(spot: ChipPlace) -> Point:
        if spot.kind == "pot":
            return layout.pot(spot.number, max(1, count))
        place = layout.places[spot.number]
        if spot.kind == "hand" and motion.dropped_at:
            return motion.dropped_at
        return place.bet if spot.kind == "bet" else place.plate

    for flight in motion.flights:
        share = flight.span.progress(now)
        at = lerp(find(flight.source), find(flight.target), ease(share))
        fading = min(1, 3 * (1 - share)) if flight.target.kind == "stack" else 1
        pieces.chips(canvas, flight.amount, at, opacity=fading)


def _paint_pots(
    canvas: Canvas, game: Game, layout: Layout, pots: Sequence[Pot], count: int
) -> None:
    """`count` includes pots already awarded, so that the others keep their places."""
    view, amounts = game.view, game.choices.amounts
    bets_out = any(seat.bet for seat in view.seats.values())
    total = amounts(view.total_pot)
    if not pots and bets_out:
        at = shifted(layout.pot(0, 1), 0, -10)
        widgets.pill(canvas, at, f"Pot {total}", size=15)
    elif not pots and (rake := sum(each.rake for each in view.awards)):
        widgets.pill(canvas, shifted(layout.pot(0, 1), 0, -10), f"Rake {amounts(rake)}", size=15)
    elif count > 1 and not (view.awards or game.hand.at_the_draw):
        widgets.pill(canvas, layout.total, f"Total {total}", max_width=136)
    last = layout.most_pots - 1
    for number, pot in enumerate(pots[: layout.most_pots]):
        foot, amount = layout.pot(number, count), amounts(pot.amount)
        if count == 1:
            label = f"Pot {amount} · {total} with bets" if bets_out else f"Pot {amount}"
            _paint_labelled_chips(canvas, foot, pot.amount, label, max_width=400)
        elif count == 2:
            label = f"{capitalised(pot_name(number, count))} {amount}"
            _paint_labelled_chips(canvas, foot, pot.amount, label, max_width=204)
        elif number == last and len(pots) > layout.most_pots:
            rest = sum(each.amount for each in pots[last:])
            _paint_small_pot(canvas, foot, f"Sides {last}–{len(pots) - 1}", rest, amounts(rest))
        else:
            name = f"Side {number}" if number else "Main pot"
            _paint_small_pot(canvas, foot, name, pot.amount, amount)


def _measure(canvas: Canvas, amount: int, label: str, max_width: float) -> tuple[int, float, float]:
    """The piles, the label's width and the whole width. A long label leaves fewer piles."""
    label_width = widgets.pill_width(canvas, label, 15, max_width - 4)
    if _SQUEEZE * label_width <= (beside_a_pile := max_width - pieces.BET_CHIP - 4):
        label_width = min(label_width, beside_a_pile)
    room = max_width + 1
    piles = next(
        n for n in range(4, -1, -1) if pieces.chips_width(amount, n) + 4 + label_width <= room
    )
    return piles, label_width, pieces.chips_width(amount, piles) + 4 + label_width


def _paint_labelled_chips(
    canvas: Canvas, foot: Point, amount: int, label: str, max_width: float, won: bool = False
) -> None:
    piles, label_width, width = _measure(canvas, amount, label, max_width)
    chips_width, left = pieces.chips_width(amount, piles), foot[0] - width / 2
    pieces.chips(canvas, amount, (left + chips_width / 2, foot[1] + 2), piles)
    centre = left + chips_width + 4 + label_width / 2, foot[1] - 10
    fill, ink = (theme.AMBER, theme.INK) if won else (theme.ON_FELT, theme.TEXT)
    widgets.pill(canvas, centre, label, fill, ink, 15, label_width)


def _paint_small_pot(canvas: Canvas, foot: Point, name: str, amount: int, label: str) -> None:
    rect = Rect(foot[0] - 56, foot[1] - 34, 112, 38)
    canvas.panel(rect, theme.ON_FELT, 9)
    pieces.chips(canvas, amount, (rect.x + 14, rect.bottom - 5), max_piles=1, width=22)
    x = rect.cx + 12
    canvas.text(name, (x, rect.y + 10), 12.5, theme.MUTED, align=CENTRE, width=72)
    canvas.text(label, (x, rect.y + 27), 15, bold=True, align=CENTRE, width=82)
