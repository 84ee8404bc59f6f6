"""Who sits where: a few tables as small felts, and more as lists."""

from collections.abc import Callable
from functools import partial

from sixmax_client.art.table import FELT_COLOURS
from sixmax_client.play.game import Game
from sixmax_client.scenes.felt.felt import felt_colour
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import tournament as words
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat

_GAP, _MOST_FELTS = 8, 4
_ACROSS = {2: 1, 4: 2, 6: 3}  # By the most tables that it is for. Beyond those, four.
_PLACES = ((0, 1), (-1, 0.5), (-1, -0.5), (0, -1), (1, -0.5), (1, 0.5))  # Clockwise.


def paint_tables(
    canvas: Canvas,
    game: Game,
    field: Field,
    area: Rect,
    marked: Seat,
    watch: Callable[[int], None] | None,
) -> None:
    """With `watch`, each can be clicked. `marked` is the player to point out."""
    tables = field.tables
    across = next((count for most, count in _ACROSS.items() if len(tables) <= most), 4)
    pitch = (area.h + _GAP) / max(1, -(-len(tables) // across))

    def ink(seat: Seat) -> theme.Colour:
        own = seat.player == game.view.player
        return theme.GOLD if own else theme.CHAT if seat is marked else theme.TEXT

    for index, (number, seats) in enumerate(tables.items()):
        row = Rect(area.x, area.y + pitch * (index // across), area.w, pitch - _GAP)
        card, key = row.columns(across, _GAP)[index % across], f"table {number}"
        face = theme.BUTTON if watch and canvas.hovered == key else theme.WELL
        canvas.panel(card, face, 9, theme.AMBER if number == game.view.table else None, 1.5)
        if watch:
            canvas.add(Control(key, card, partial(watch, number)))
        paint = _paint_felt if len(tables) <= _MOST_FELTS else _paint_list
        paint(canvas, game, card, words.table_name(field, number), seats, ink)


def _paint_felt(
    canvas: Canvas,
    game: Game,
    card: Rect,
    name: str,
    seats: list[Seat],
    ink: Callable[[Seat], theme.Colour],
) -> None:
    width, height = min(124, card.w / 3 - 6), 40
    reach = (card.w - width) / 2 - max(6, card.w / 10 - 24), min(112, (card.h - height) / 2 - 8)
    oval = Rect.around(card.centre, min(card.w - 24, 2 * reach[0] + 70), 2 * reach[1])
    felt, _ = FELT_COLOURS[felt_colour(canvas, game)]
    canvas.panel(oval, felt, oval.h / 2, theme.EDGE, 5, shaded=True)
    canvas.text(name, card.centre, 16, bold=True, align=CENTRE)
    near = next((seat.number for seat in seats if seat.player == game.view.player), 0)
    for seat in seats:
        x, y = _PLACES[seat.number - near]
        plate = Rect.around((card.cx + x * reach[0], card.cy + y * reach[1]), width, height)
        colour = ink(seat)
        canvas.panel(plate, theme.PLATE, 9, theme.EDGE if colour == theme.TEXT else colour)
        line = partial(canvas.text, align=CENTRE, width=width - 8)
        line(seat.name, (plate.cx, plate.y + 12), 13, colour)
        line(game.choices.amounts(seat.stack), (plate.cx, plate.y + 29), 13, theme.GOLD, True)


def _paint_list(
    canvas: Canvas,
    game: Game,
    card: Rect,
    name: str,
    seats: list[Seat],
    ink: Callable[[Seat], theme.Colour],
) -> None:
    """Each player has the line of their seat, with their chips where there is room."""
    pitch = (card.h - 10) / (game.view.rules.seats + 1)
    size, x, top = min(14, pitch * 0.64), card.x + 10, card.y + 5 + pitch / 2
    canvas.text(name, (x, top), size, theme.MUTED, bold=True)
    for seat in seats:
        y, end = top + pitch * (seat.number + 1), card.right - 8
        if card.w > 170:
            at, chips = (end - 2, y), game.choices.amounts(seat.stack)
            end = canvas.text(chips, at, size, theme.MUTED, False, RIGHT, card.w * 0.45).x - 8
        canvas.text(seat.name, (x, y), size, ink(seat), width=end - x)
