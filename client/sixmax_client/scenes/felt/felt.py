"""The middle of the table: the board, the muck, the bets, the pots and the result."""

from collections.abc import Sequence

from sixmax_client.art.cards import CARD_ASPECT
from sixmax_client.art.table import table
from sixmax_client.play.game import Game
from sixmax_client.play.gestures import Held
from sixmax_client.play.layout import BOARD_CARD, LINE_INSET, MUCK_CARD, RAIL, Layout
from sixmax_client.play.motion import Spot, ease
from sixmax_client.play.situation import why_no_hand
from sixmax_client.scenes.felt import draw_felt
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Art, Canvas
from sixmax_client.ui.geometry import Point, Rect, between, shifted
from sixmax_client.wording.phrases import capitalised, counted, pot_name
from sixmax_shared.cards.card import Card
from sixmax_shared.rules.events import ButtonDrawn
from sixmax_shared.rules.pots import Pot
from sixmax_shared.view.table_view import TableView

DIMMED = 0.52
_LIFT = 5
_OUTLINE = (255, 255, 255, 44)
_HINT = (
    "Drag chips over the line to call or raise.",
    "Drag your cards to the muck to fold.",
    "Double-click the felt to check.",
)
_DRAW_HINT = (
    "Drag chips over the line to bet.",
    "Click cards to mark them for the draw.",
    "To fold, drag the bar under your cards.",
)


def winning_cards(view: TableView) -> set[Card]:
    """Those that won the pot now being awarded."""
    return (
        {card for share in view.awards[-1].shares for card in share.best} if view.awards else set()
    )


def paint_felt(
    canvas: Canvas, game: Game, layout: Layout, held: Held | None = None, hint: bool = False
) -> None:
    view, scale = game.view, canvas.scale
    oval = layout.table
    box = tuple(edge * scale for edge in (oval.x, oval.y, oval.right, oval.bottom))
    canvas.put(Art(table, (canvas.size, box, RAIL * scale, LINE_INSET * scale)), (0, 0), (0, 0))
    held = held if held and held.moved else None
    if held and held.amount:
        line = oval.grown(1 - LINE_INSET)
        canvas.panel(line, None, line.h / 2, theme.GOLD, 2)
    whole_hand = held is not None and held.source == "cards"
    one_card = held is not None and held.source == "card" and game.hand.may_mark
    _paint_muck(canvas, game, layout, inviting=whole_hand or one_card)
    if layout.draws:
        draw_felt.paint_deck(canvas, game, layout)
    first_hand = view.hand is not None and view.hand.hand == 1 and not view.awards
    if hint and first_hand and view.street == view.game.first_street and not held:
        _paint_hint(canvas, layout)
    elif layout.draws:
        draw_felt.paint_middle(canvas, game, layout, whole_hand)
    else:
        _paint_board(canvas, game, layout)


def _paint_muck(canvas: Canvas, game: Game, layout: Layout, inviting: bool) -> None:
    muck = layout.muck
    edge, line = (theme.GOLD, 2) if inviting else (_OUTLINE, 1)
    if game.hand.at_the_draw:  # It opens, to hold the discards until they are confirmed.
        tray = muck._replace(w=layout.middle_card(4)[0] + 38 - muck.x)
        canvas.panel(tray, (0, 0, 0, 50), 16, theme.GOLD if game.drawing.turn else edge, line)
    else:
        canvas.panel(muck, (0, 0, 0, 36), muck.w / 2, edge, line)
    mucked = 0
    for number, seat in game.view.seats.items():
        folded = (
            seat.cards and not seat.live and game.motion.share(("fold", number), canvas.now) == 1
        )
        drew = seat.discards and game.motion.share(("discard", number, 0), canvas.now) == 1
        mucked += bool(folded or drew) and number not in game.swept
    for angle in (-64, 72, -82)[:mucked]:
        pieces.card(
            canvas, None, shifted(muck.centre, 0, -10), MUCK_CARD - 10, angle=angle, light=0.8
        )
    at = (muck.cx, muck.bottom - 17) if mucked else muck.centre
    canvas.text(
        "Muck", at, 14, theme.GOLD if inviting else theme.TEXT, align=CENTRE, width=muck.w - 8
    )


def _paint_hint(canvas: Canvas, layout: Layout) -> None:
    lines, width, size = (_DRAW_HINT, 290, 14) if layout.draws else (_HINT, 374, 16)
    rect = Rect.around(layout.centre, width, 92 - 8 * layout.draws)
    canvas.panel(rect, theme.ON_FELT, 12, _OUTLINE)
    for number, line in enumerate(lines):
        at = shifted(rect.centre, 0, 26 * (number - 1))
        canvas.text(line, at, size, align=CENTRE, width=width - 20)


def _paint_board(canvas: Canvas, game: Game, layout: Layout) -> None:
    view, motion, now = game.view, game.motion, canvas.now
    for number in range(5):
        if number >= len(view.board) or motion.share(("board flip", number), now) < 1:
            slot = Rect.around(layout.board_card(number), BOARD_CARD, BOARD_CARD * CARD_ASPECT)
            canvas.panel(slot, (0, 0, 0, 22), 7, (255, 255, 255, 20))
    winning, marking = winning_cards(view), ease(motion.share("award", now))
    for number, card in enumerate(view.board):
        if not (dealt := motion.share(("board", number), now)):
            continue
        at = between(layout.deck, layout.board_card(number), ease(dealt))
        pieces.card(
            canvas,
            card,
            shifted(at, 0, -_LIFT * marking * (card in winning)),
            BOARD_CARD,
            turned=motion.share(("board flip", number), now),
            light=1 - (1 - DIMMED) * marking if winning and card not in winning else 1,
            opacity=min(1, 4 * dealt),
            marked=card in winning,
        )


def paint_chips(canvas: Canvas, game: Game, layout: Layout) -> None:
    view, motion, now, amounts = game.view, game.motion, canvas.now, game.choices.amounts
    pots = view.pots if motion.share("collect", now) == 1 else motion.pots_before
    count = view.awards[0].pot + 1 if view.awards else len(pots)
    _paint_pots(canvas, game, layout, pots, count)
    for number, seat in view.seats.items():
        won = seat.won if view.in_hand else 0
        arrived = seat.bet + won - motion.on_the_way(Spot("bet", number), now)
        if arrived > 0:
            label = f"+{amounts(arrived)}" if won else amounts(arrived)
            _paint_heap(canvas, layout.places[number].bet, arrived, label, most=160, won=bool(won))

    def find(spot: Spot) -> Point:
        if spot.kind == "pot":
            return layout.pot(spot.number, max(1, count))
        place = layout.places[spot.number]
        if spot.kind == "hand" and motion.dropped_at:
            return motion.dropped_at
        return place.bet if spot.kind == "bet" else place.plate

    for flight in motion.flights:
        share = flight.span.share(now)
        at = between(find(flight.source), find(flight.target), ease(share))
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
    elif count > 1 and not (view.awards or game.hand.at_the_draw):
        widgets.pill(canvas, layout.total, f"Total {total}", most=136)
    for number, pot in enumerate(pots):
        foot, amount = layout.pot(number, count), amounts(pot.amount)
        if count == 1:
            label = f"Pot {amount} · {total} with bets" if bets_out else f"Pot {amount}"
            _paint_heap(canvas, foot, pot.amount, label, most=400)
        elif count == 2:
            label = f"{capitalised(pot_name(number, count))} {amount}"
            _paint_heap(canvas, foot, pot.amount, label, most=204)
        else:
            _paint_one_of_many(canvas, foot, number, pot.amount, game)


def _paint_heap(
    canvas: Canvas, foot: Point, amount: int, label: str, most: float, won: bool = False
) -> None:
    """Chips with their label beside them. A long label leaves room for fewer piles."""
    label_width = widgets.pill_width(canvas, label, 15, most - pieces.BET_CHIP - 4)
    piles = next(
        n for n in (4, 3, 2, 1) if pieces.chips_width(amount, n) + 4 + label_width <= most + 1
    )
    chips_width = pieces.chips_width(amount, piles)
    left = foot[0] - (chips_width + 4 + label_width) / 2
    pieces.chips(canvas, amount, (left + chips_width / 2, foot[1] + 2), piles)
    centre = left + chips_width + 4 + label_width / 2, foot[1] - 10
    fill, ink = (theme.AMBER, theme.INK) if won else (theme.ON_FELT, theme.TEXT)
    widgets.pill(canvas, centre, label, fill, ink, 15, label_width)


def _paint_one_of_many(canvas: Canvas, foot: Point, number: int, amount: int, game: Game) -> None:
    rect = Rect(foot[0] - 56, foot[1] - 34, 112, 38)
    canvas.panel(rect, theme.ON_FELT, 9)
    pieces.chips(canvas, amount, (rect.x + 14, rect.bottom - 5), most=1, width=22)
    x, name = rect.cx + 12, f"Side {number}" if number else "Main pot"
    canvas.text(name, (x, rect.y + 10), 12.5, theme.MUTED, align=CENTRE, width=72)
    canvas.text(
        game.choices.amounts(amount), (x, rect.y + 27), 15, bold=True, align=CENTRE, width=82
    )


def paint_banner(canvas: Canvas, game: Game, layout: Layout) -> None:
    view, at = game.view, layout.banner
    if notice := game.choices.notice(canvas.now):
        widgets.pill(canvas, at, notice, theme.RED, size=16, most=540, edge=theme.ALARM)
    elif canvas.settings.chances and game.hand.weighs_discards:  # A pause is time to read them.
        draw_felt.paint_chances(canvas, game, layout)
    elif view.paused:
        widgets.pill(canvas, at, "Paused", theme.AMBER, theme.INK, 16)
    elif lull := why_no_hand(view):
        widgets.pill(canvas, at, lull, size=15, most=560)
    elif view.awards:
        widgets.pill(canvas, at, game.result, theme.WELL, theme.GOLD, 16, 560, theme.AMBER)
    elif game.result_unseen and view.street == view.game.first_street:
        widgets.pill(canvas, at, f"Last hand: {game.result}", size=15, most=560)
    elif view.button is not None and view.button in view.draw:
        (line,) = game.narrator.tell(ButtonDrawn(tuple(view.draw.items()), view.button))
        widgets.pill(canvas, at, line.text.rstrip("."), size=16, most=540)
    elif view.button is None:
        missing = view.rules.seats - len(view.seats) if view.me else 0
        waiting = f"waiting for {counted(missing, 'more player')}" if missing else "taking seats…"
        widgets.pill(canvas, at, capitalised(waiting), size=16)
