"""A hosted game does not wait for a menu, so a strip over the menu tells of a decision."""

from sixmax_client.play.game import Game
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.phrases import whole_seconds


def paint_summons(canvas: Canvas, game: Game, go_back: Click) -> None:
    me = game.view.me
    if not (game.view.hosted and me and (game.choices.turn or me.rebuy_by)):
        return
    what, left = "Your turn", sum(game.clock.turn_left(canvas.now))
    if me.rebuy_by:
        what, left = "You can rebuy", me.rebuy_by - game.clock.read(canvas.now)
    strip = Rect(0, canvas.area.h - 32, canvas.area.w, 32)
    canvas.cover(strip, theme.AMBER)
    text = f"{what} · {whole_seconds(left)} s · Click here to go back to the table"
    canvas.text(text, strip.centre, 16, theme.INK, True, CENTRE)
    canvas.add(Control("summons", strip, go_back))
