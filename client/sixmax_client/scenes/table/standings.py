"""The standings, beside the table."""

from sixmax_client.play.game import Game
from sixmax_client.play.situation import nets_of, seats_in_use
from sixmax_client.scenes.hosting.ledger import net_ink
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect

_ROW = 32


def paint(canvas: Canvas, game: Game, area: Rect) -> float:
    """Returns where they end."""
    view = game.view
    cash = view.rules.format == "cash"
    nets = nets_of(game.view) if cash else {}
    title = canvas.text(
        "Stacks" if cash else "Standings", (area.x, area.y + 12), 14, theme.MUTED, bold=True
    )
    if view.in_hand:
        at, room = (area.right, title.cy), area.right - title.right - 8
        canvas.text("before this hand", at, 13, theme.MUTED, align=RIGHT, width=room)
    seats = view.standings
    most = max((view.worth(seat) for seat in seats), default=0) or 1
    for number, seat in enumerate(seats):
        y, worth = area.y + 40 + number * _ROW, view.worth(seat)
        place = seat.place or 1 + sum(view.worth(other) > worth for other in seats)
        ink = theme.MUTED if seat.out else theme.GOLD if seat is view.me else theme.TEXT
        canvas.text(str(place), (area.x, y), 14, theme.MUTED)
        chips = "Out" if seat.out else game.choices.amounts(worth)
        used = canvas.text(chips, (area.right, y), 15, ink, not seat.out, RIGHT, 100)
        x, note = area.x + 20, "you" if seat is view.me else seat.bot or ""
        if net := nets.get(seat.player, 0):
            note = game.choices.amounts.signed(net)
        name = canvas.text(seat.name, (x, y), 15, ink, seat is view.me, width=used.x - x - 8)
        if name.right + canvas.measure(note, 13) + 14 < used.x:
            canvas.text(note, (name.right + 7, y + 0.5), 13, net_ink(net))
        track = Rect(x, y + 13, area.right - x, 2)
        canvas.fill(track, theme.PANEL)
        if worth:
            colour = theme.AMBER if seat is view.me else (86, 104, 128)
            canvas.fill(track._replace(w=track.w * worth / most), colour)
    return area.y + 26 + len(seats_in_use(game.view)) * _ROW
