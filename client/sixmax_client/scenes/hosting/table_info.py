"""Two panels about a hosted table: where to join it, and its rules."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import counted
from sixmax_client.wording.window import hosting as words
from sixmax_client.wording.window.lobby import GAMES

_MAX_ADDRESSES = 3
_COPIED_SECONDS = 2


class TableInfoPanels:
    def __init__(self, app: AppContext, game: Game) -> None:
        self._app, self._game = app, game
        self._copied, self._copied_at = "", 0.0

    def paint(self, canvas: Canvas, area: Rect) -> None:
        top = self._paint_addresses(canvas, area) + 12
        rules = self._game.view.rules
        lines = words.rule_lines(rules)
        panel = area._replace(y=top, h=54 + 28 * len(lines))
        canvas.panel(panel, theme.WELL, 10, theme.BUTTON)
        title = f"{GAMES.get(rules.game, rules.game)} · {counted(rules.seats, 'seat')}"
        canvas.text(title, (panel.x + 16, top + 24), 14, theme.MUTED, True, width=panel.w - 32)
        for number, (label, value) in enumerate(lines.items()):
            y = top + 56 + 28 * number
            room = panel.right - 28 - canvas.text(label, (panel.x + 16, y), 15, theme.MUTED).right
            canvas.text(value, (panel.right - 16, y), 15, align=RIGHT, width=room)

    def _paint_addresses(self, canvas: Canvas, area: Rect) -> float:
        """Returns where the panel ends."""
        remote_table, hosting = self._app.remote_table, self._app.setup.hosting
        addresses = self._game.addresses[:_MAX_ADDRESSES] or (
            (remote_table.address,) if remote_table else ()
        )
        password = remote_table.password if remote_table else hosting and hosting.password
        note = words.how_to_join(addresses, bool(password))
        width, pitch = area.w - 32, 18 * canvas.text_scale
        notes = canvas.wrap(note, 13, width)
        rows = [canvas.wrap(each, 13, width - 88, bold=True) for each in addresses]
        heights = [max(36, 6 + pitch * len(lines)) for lines in rows]
        panel = area._replace(h=58 + sum(heights) + pitch * len(notes))
        canvas.panel(panel, theme.WELL, 10, theme.BUTTON)
        x, y = panel.x + 16, panel.y + 40
        canvas.text("Address to share", (x, panel.y + 24), 14, theme.MUTED, bold=True)
        for address, lines, height in zip(addresses, rows, heights, strict=True):
            first = address is addresses[0]
            size, ink = 16 if first and len(lines) == 1 else 13, theme.GOLD if first else theme.TEXT
            for number, line in enumerate(lines):
                at = x, y + height / 2 + pitch * (number - (len(lines) - 1) / 2)
                canvas.text(line, at, size, ink, first, width=width - 82)
            done = address == self._copied and canvas.now - self._copied_at < _COPIED_SECONDS
            button = Rect(panel.right - 90, y + height / 2 - 14, 74, 28)
            click = partial(self._copy, address)
            widgets.button(
                canvas, button, "Copied" if done else "Copy", click, size=13, key=address
            )
            y += height
        for number, line in enumerate(notes):
            canvas.text(line, (x, y + 6 + pitch * (number + 0.5)), 13, theme.MUTED)
        return panel.bottom

    def _copy(self, address: str) -> None:
        self._app.to_clipboard = self._copied = address
        self._copied_at = self._app.now()
