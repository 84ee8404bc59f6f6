"""Two cards about a hosted table: where to join it, and its rules."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.lobby.rules_form import FORMATS, GAMES
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.phrases import counted
from sixmax_shared.rules.table_rules import TableRules

_MOST_ADDRESSES = 3
_COPIED_SECONDS = 2
_LOOPBACK = ("//127.", "//[::1]", "//localhost")


def rule_lines(rules: TableRules) -> dict[str, str]:
    lines = {"Format": FORMATS.get(rules.format, "Match")}
    if rules.format == "cash":
        lines["Blinds"] = str(rules.blinds[0])
        lines["Buy-in"] = "{:,} to {:,}".format(*rules.buy_in_range)
    else:
        lines["Stack"] = f"{rules.stack:,}"
        lines["Blinds"] = f"{rules.blinds[0]}, up every {rules.level_ms / 60_000:g} min"
        lines["Rebuys"] = (
            f"{rules.rebuys}, to level {rules.rebuy_levels}" if rules.rebuys else "None"
        )
        if len(rules.prizes) > 1:
            lines["Prizes"] = " / ".join(f"{share:.3g}%" for share in rules.prizes)
    if rules.tiebreak == "suit":
        lines["House rule"] = "Suits break ties"
    bank = f" + {rules.time_bank_ms / 1000:g} s bank" if rules.time_bank_ms else ""
    return lines | {"Time to act": f"{rules.action_ms / 1000:g} s{bank}"}


class TableInfoPanels:
    def __init__(self, app: AppContext, game: Game) -> None:
        self._app, self._game = app, game
        self._copied, self._copied_at = "", 0.0

    def paint(self, canvas: Canvas, area: Rect) -> None:
        top = self._paint_addresses(canvas, area) + 12
        rules = self._game.view.rules
        lines = rule_lines(rules)
        card = area._replace(y=top, h=54 + 28 * len(lines))
        canvas.panel(card, theme.WELL, 10, theme.BUTTON)
        title = f"{GAMES.get(rules.game, rules.game)} · {counted(rules.seats, 'seat')}"
        canvas.text(title, (card.x + 16, top + 24), 14, theme.MUTED, True, width=card.w - 32)
        for number, (label, value) in enumerate(lines.items()):
            y = top + 56 + 28 * number
            room = card.right - 28 - canvas.text(label, (card.x + 16, y), 15, theme.MUTED).right
            canvas.text(value, (card.right - 16, y), 15, align=RIGHT, width=room)

    def _paint_addresses(self, canvas: Canvas, area: Rect) -> float:
        """Returns where the card ends."""
        remote_table, hosting = self._app.remote_table, self._app.setup.hosting
        addresses = self._game.addresses[:_MOST_ADDRESSES] or (
            (remote_table.address,) if remote_table else ()
        )
        note = "Friends choose Join a table. If yours is not listed there, they type this address."
        if addresses and any(part in addresses[0] for part in _LOOPBACK):
            note = "Only this machine can reach this address."
        if remote_table.password if remote_table else hosting and hosting.password:
            note += " They need the password too."
        width, pitch = area.w - 32, 18 * canvas.text_scale
        notes = canvas.wrap(note, 13, width)
        rows = [canvas.wrap(each, 13, width - 88, bold=True) for each in addresses]
        heights = [max(36, 6 + pitch * len(lines)) for lines in rows]
        card = area._replace(h=58 + sum(heights) + pitch * len(notes))
        canvas.panel(card, theme.WELL, 10, theme.BUTTON)
        x, y = card.x + 16, card.y + 40
        canvas.text("Address to share", (x, card.y + 24), 14, theme.MUTED, bold=True)
        for address, lines, height in zip(addresses, rows, heights, strict=True):
            first = address is addresses[0]
            size, ink = 16 if first and len(lines) == 1 else 13, theme.GOLD if first else theme.TEXT
            for number, line in enumerate(lines):
                at = x, y + height / 2 + pitch * (number - (len(lines) - 1) / 2)
                canvas.text(line, at, size, ink, first, width=width - 82)
            done = address == self._copied and canvas.now - self._copied_at < _COPIED_SECONDS
            button = Rect(card.right - 90, y + height / 2 - 14, 74, 28)
            click = partial(self._copy, address)
            widgets.button(
                canvas, button, "Copied" if done else "Copy", click, size=13, key=address
            )
            y += height
        for number, line in enumerate(notes):
            canvas.text(line, (x, y + 6 + pitch * (number + 0.5)), 13, theme.MUTED)
        return card.bottom

    def _copy(self, address: str) -> None:
        self._app.to_clipboard = self._copied = address
        self._copied_at = self._app.now()
