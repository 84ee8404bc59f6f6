"""Each player's figures over all games so far, by the seat."""

from sixmax_client.play.game import Game
from sixmax_client.play.layout import HUD_SIZE, Layout
from sixmax_client.reviewing.history_reader import HistoryReader
from sixmax_client.ui import theme
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window.statistics import abbreviated, aggression
from sixmax_shared.stats.tendencies import Tendencies

_COLUMNS = {"VPIP": 31, "PFR": 28, "3B": 26, "AF": 29, "Hands": 37}


class Hud:
    def __init__(self, history_reader: HistoryReader, game: Game) -> None:
        self._history_reader, self._game = history_reader, game
        self._read_at: object = None
        self._players: dict[tuple[str, bool, str | None], Tendencies] = {}

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        view, me = self._game.view, self._game.view.me
        own, names = view.name_of(view.player), [seat.name for seat in view.seats.values()]
        if own is None or view.hand is None or view.skips_pauses:
            return
        if self._read_at != (now := (view.hand.hand, view.finished, names)):
            self._read_at = now
            query, variant = self._history_reader.query, view.hand.game
            players = query(lambda history: history.players(own, variant, names)) or []
            self._players = {
                ("" if each.is_you else each.name, each.is_you, each.bot): each.tendencies
                for each in players
            }
        for seat in view.seats.values():
            if not (seat.out or self._game.bubble_of(seat.player, canvas.now)):
                who = ("" if seat is me else seat.name, seat is me, seat.bot)
                rect = Rect.around(layout.places[seat.number].hud, *HUD_SIZE)
                _paint_box(canvas, rect, self._players.get(who) or Tendencies())


def _paint_box(canvas: Canvas, rect: Rect, tendencies: Tendencies) -> None:
    rates = (tendencies.vpip.percent, tendencies.pfr.percent, tendencies.three_bet.percent)
    percents = ["–" if each is None else f"{each:.0f}" for each in rates]
    figures = [*percents, aggression(tendencies), abbreviated(tendencies.hands)]
    canvas.panel(rect, theme.WELL, 7, theme.BUTTON)
    x = rect.x + 3.0
    for (title, width), value in zip(_COLUMNS.items(), figures, strict=True):
        sample, middle = title == "Hands", x + width / 2
        canvas.text(title, (middle, rect.y + 10), 10.5, theme.MUTED, align=CENTRE, width=width - 3)
        ink = theme.MUTED if sample else theme.TEXT
        canvas.text(value, (middle, rect.y + 25), 12.5, ink, not sample, CENTRE, width - 4)
        x += width
