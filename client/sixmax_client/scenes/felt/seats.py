"""Each seat: its cards, name plate, state and clock, and the dealer button."""

from sixmax_client.art.avatars import mood_face
from sixmax_client.art.chips import dealer_button
from sixmax_client.model.moods import Mood
from sixmax_client.model.situation import seat_is_free
from sixmax_client.play.game import LOW_SECONDS, Game
from sixmax_client.play.layout import PLATE_SIZE, Layout
from sixmax_client.play.motion import ease
from sixmax_client.scenes.felt.hole_cards import paint_cards
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Art, Canvas
from sixmax_client.ui.geometry import Rect, lerp
from sixmax_client.ui.theme import Colour
from sixmax_client.wording.draws import draw_label
from sixmax_client.wording.phrases import capitalised, mood_word, ordinal, percent, whole_seconds
from sixmax_client.wording.window import table as words
from sixmax_shared.cards.ranking import category_of, hand_name
from sixmax_shared.view.table_view import Seat, TableView

_STATE_COLOURS: dict[str, tuple[Colour, Colour]] = {
    "checked": (theme.GREEN, theme.TEXT),
    "called": (theme.GREEN, theme.TEXT),
    "bet": (theme.BLUE, theme.TEXT),
    "raised": (theme.BLUE, theme.TEXT),
    "all in": (theme.RED, theme.TEXT),
}
_TO_ACT = "To act", theme.AMBER, theme.INK

_MOOD_INKS = {-2: theme.ALARM, -1: theme.CHAT, 1: theme.MINT, 2: theme.GOLD}
_MOOD_SIZE, _MOOD_GAP = 11.5, 5
_SQUEEZE = 0.8  # Text can be set at this share of its normal size before it is cut short.


def paint_seats(
    canvas: Canvas, game: Game, layout: Layout, own_cards: bool = True, to_act: bool = False
) -> None:
    """Without `own_cards`, the player's have been painted already or are being dragged.

    `to_act` shows it as the player's turn in a replay, which has no turns.
    """
    view = game.view
    if view.button is not None and view.button in layout.places and not view.draw:
        start = view.button if game.motion.button_before is None else game.motion.button_before
        moved = ease(game.motion.progress("button", canvas.now))
        at = lerp(layout.places[start].button, layout.places[view.button].button, moved)
        canvas.put(Art(dealer_button, (canvas.px(32),)), at)
    equities = game.equities(canvas.now)
    for number, place in layout.places.items():
        plate = Rect.around(place.plate, *PLATE_SIZE)
        if (seat := view.seats.get(number)) is None:
            if not view.started or (seat_is_free(view) and not view.field):
                canvas.panel(plate, theme.PLATE, plate.h / 2, theme.EDGE)
                canvas.text("Open seat", plate.centre, 15, theme.MUTED, align=CENTRE)
            elif gone := game.seat_changes.departure(number, canvas.now):
                _paint_plate(canvas, game, gone.seat, plate, game.avatars.kind(gone.seat), False)
                _paint_state(canvas, plate, gone.label, theme.PANEL, theme.MUTED)
            continue
        if own_cards or seat is not view.me:
            paint_cards(canvas, game, layout, seat)
        replay_turn = to_act and seat is view.me
        _paint_plate(canvas, game, seat, plate, game.avatars.kind(seat), replay_turn)
        if seat.drew is not None and view.in_hand:
            drew = draw_label(seat.drew)
            widgets.pill(canvas, (plate.cx, plate.y - 4), drew, theme.BUBBLE, theme.INK, 12)
        text, fill, ink = _TO_ACT if replay_turn else _state(game, seat, equities, canvas.now)
        _paint_state(canvas, plate, text, fill, ink)
    label, room = game.hand_name(canvas.now), layout.hand_name[0] - layout.table.x + 40
    size = min(17, 16.5 * canvas.text_scale * room / max(1, canvas.measure(label, 17, True)))
    canvas.text(label, layout.hand_name, size, theme.GOLD, True, RIGHT, room)


def _paint_state(canvas: Canvas, plate: Rect, text: str, fill: Colour, ink: Colour) -> None:
    if text:
        widgets.pill(canvas, (plate.cx, plate.bottom + 7), text, fill, ink, 13.5, 182, theme.WELL)


def _takes_this_pot(view: TableView, seat: Seat) -> bool:
    """Checks `seat.won` too, since a newcomer may have just taken the winner's seat."""
    shares = view.awards[-1].shares if view.awards and seat.won else ()
    return any(share.seat == seat.number for share in shares)


def _paint_plate(
    canvas: Canvas, game: Game, seat: Seat, plate: Rect, kind: int, replay_turn: bool
) -> None:
    view, radius = game.view, plate.h / 2
    acting = replay_turn or (view.turn is not None and view.turn.seat == seat.number)
    playing = seat.live or (view.hand is None and not seat.out) or game.on_break
    lit = acting or (_takes_this_pot(view, seat) and not game.on_break)
    if lit:
        canvas.glow(plate.grown(4), (*theme.AMBER, 190), radius + 4, 14)
    else:
        canvas.glow(plate._replace(y=plate.y + 3), (0, 0, 0, 170), radius, 7)
    face = theme.BUTTON if acting else theme.PLATE
    edge, line = (theme.GOLD, 2.5) if lit else (theme.EDGE, 1)
    canvas.panel(plate, face, radius, edge, line, shaded=True)
    light = 1 if playing else 0.45
    pieces.avatar(canvas, seat.name, kind, (plate.x + radius, plate.cy), plate.h - 8, light)
    x, width = plate.x + plate.h + 3, plate.w - plate.h - 17
    name_ink, stack_ink = (theme.TEXT, theme.GOLD) if playing else (theme.MUTED, theme.MUTED)
    stack = "Unknown" if seat.number in game.unknown_stacks else game.choices.amounts(seat.stack)
    chips = canvas.text(stack, (x, plate.y + 36), 18, stack_ink, bold=True, width=width)
    if mood := game.moods.of(seat):
        name = Rect(x, plate.y + 8, canvas.measure(seat.name, 15), 16)
        width = min(width, _paint_mood(canvas, mood, plate, name, chips, playing) - x)
    canvas.text(seat.name, (x, plate.y + 16), 15, name_ink, width=width)


def _state(
    game: Game, seat: Seat, equities: dict[int, float], now: float
) -> tuple[str, Colour, Colour]:
    view, timed = game.view, game.clock.counts_down
    if seat.out and seat.place:
        return f"Out · {ordinal(seat.place)}", theme.PANEL, theme.MUTED
    if view.turn and view.turn.seat == seat.number and not seat.away:
        clock, bank = map(whole_seconds, game.clock.turn_left(now))
        label = words.acting(view, seat, clock if timed else None, bank)
        if not seat.connected or (timed and clock + bank <= LOW_SECONDS):
            return label, theme.RED, theme.TEXT
        return label, theme.AMBER, theme.INK
    if seat.rebuy_by:
        left = whole_seconds(game.clock.rebuy_left(seat, now)) if timed else None
        return words.deciding_on_rebuy(left), theme.AMBER, theme.INK
    if absence := words.absence(view, seat):
        return absence, theme.PANEL, theme.MUTED if seat.connected else theme.ALARM
    arrival = game.seat_changes.arrival(seat, now), theme.BUBBLE, theme.INK
    if game.on_break:
        return arrival
    if (equity := equities.get(seat.number)) is not None:
        leads = equity == max(equities.values())
        has_room = len(view.pots) < 5  # Five pots reach from seat to seat.
        label = f"{'All in · ' if seat.all_in and has_room else ''}{percent(equity)} to win"
        return (label, theme.AMBER, theme.INK) if leads else (label, theme.BUTTON, theme.TEXT)
    if seat.number in game.cashed_out:
        return "Cashed out", theme.BLUE, theme.TEXT
    if view.other_boards and seat.shown and seat.live:
        return _state_on_boards(view, seat)
    complete = len(view.board) + len(seat.cards) == (5 if view.game.draws else 7)
    if (
        (seat.shown or (seat.revealed and seat.live))
        and complete
        and (value := view.strength_of(seat)) is not None
    ):
        name = hand_name(value)
        label = name if len(name) < 16 else capitalised(category_of(value).label)
        if _takes_this_pot(view, seat):
            return f"Wins · {label}", theme.AMBER, theme.INK
        return label, theme.BUTTON, theme.TEXT
    if seat.won > 0 or seat.place == 1:
        return "Wins", theme.AMBER, theme.INK
    if seat.state == "waiting":
        return arrival
    mucked = seat.state == "folded" and seat.last_move not in ("fold", "")
    fill, ink = _STATE_COLOURS.get(seat.state, (theme.PANEL, theme.MUTED))
    return "Mucked" if mucked else capitalised(seat.state), fill, ink


def _state_on_boards(view: TableView, seat: Seat) -> tuple[str, Colour, Colour]:
    """The seat has a hand on each board, so no one name fits. Winning a side pot counts."""
    awards = (each for each in view.awards if any(s.seat == seat.number for s in each.shares))
    won = sorted({str(each.board + 1) for each in awards if each.hand_name})
    if won:
        return f"Wins {'boards' if won[1:] else 'board'} {', '.join(won)}", theme.AMBER, theme.INK
    return "All in" if seat.all_in else "Shown", theme.BUTTON, theme.TEXT


def _paint_mood(
    canvas: Canvas, mood: Mood, plate: Rect, name: Rect, chips: Rect, playing: bool
) -> float:
    """A face, and a word after the name or the chips. Returns where the name must end."""
    ink, right = _MOOD_INKS[mood.step], plate.right - 13
    picture = Art(mood_face, (mood.step, canvas.px(24), ink))
    canvas.put(picture, (plate.x + 9, plate.y + 6), light=1 if playing else 0.7)
    word = mood_word(mood.step)
    wide, after_chips = canvas.measure(word, _MOOD_SIZE), right - chips.right - _MOOD_GAP
    left, least = right - wide - _MOOD_GAP, wide * _SQUEEZE / canvas.text_scale
    if name.x + name.w * _SQUEEZE > left and after_chips >= least:
        canvas.text(word, (right, chips.cy + 1), _MOOD_SIZE, ink, align=RIGHT, width=after_chips)
        return right
    canvas.text(word, (right, name.cy + 1), _MOOD_SIZE, ink, align=RIGHT)
    return left
